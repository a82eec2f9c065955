/* Brings an Unreal project's profiles and channels into line with the rules. */
#ifndef EXCHANGE_UNREAL_EXPORT_H
#define EXCHANGE_UNREAL_EXPORT_H

#include "exchange/common/changes.h"
#include "exchange/unreal/config.h"
#include "solve/solution.h"

void export_profiles(const CollisionConfig *config, const Solution *solution, Changes *changes);

#endif
