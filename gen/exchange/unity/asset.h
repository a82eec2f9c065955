/* One of Unity's settings files: a YAML document that holds one object. */
#ifndef EXCHANGE_UNITY_ASSET_H
#define EXCHANGE_UNITY_ASSET_H

#include "exchange/unity/outline.h"

typedef struct {
    ProjectFile file;
    Span top_key;
    const Node *fields; /* the map under the top key */
} Asset;

bool read_asset(Job *job, const char *path, const char *top_key, Asset *asset, Fault *fault);

/* `*key` becomes NULL if the field is not there; its value is node_after(*key). It is a fault for
 * a field to be there twice. */
bool find_field(Job *job, const Asset *asset, const char *name, const Node **key, Fault *fault);

#endif
