/* Physics objects that an import treats as one. */
#ifndef EXCHANGE_GODOT_CLUSTERS_H
#define EXCHANGE_GODOT_CLUSTERS_H

#include "exchange/godot/project.h"

typedef struct {
    NodeFilter filter; /* of the first */
    const char *group; /* the NAME of their layerc_NAME, or NULL */
    LIST(const PhysicsObject *) objects;
} Cluster;

typedef LIST(Cluster) Clusters;

/* Whether its words come from its own heading, and not unchanged from another node. */
static inline bool is_original(const PhysicsObject *object) {
    const SceneNode *node = object->node;
    return !node->base || node->tiles != node->base->tiles ||
           memcmp(&node->filter, &node->base->filter, sizeof node->filter) != 0;
}

/* Warns of what is probably not meant. All objects of a cluster must have one filter. */
void report_slips(const GodotProject *project, Clusters clusters);

/* A title for each, made of its nodes' names. Few are equal. */
const char **choose_titles(const GodotProject *project, Clusters clusters);

#endif
