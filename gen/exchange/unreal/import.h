/* Turns profiles into layers, and trace channels into queries. */
#ifndef EXCHANGE_UNREAL_IMPORT_H
#define EXCHANGE_UNREAL_IMPORT_H

#include "exchange/common/import_matrix.h"
#include "exchange/unreal/config.h"

/* Returns NULL after reporting what a rule file cannot hold. */
const ImportMatrix *import_profiles(Job *job, const CollisionConfig *config);

/* For each trace channel, the name that import gives its query; otherwise NULL. */
const char **query_names(Arena *arena, const CollisionConfig *config);

#endif
