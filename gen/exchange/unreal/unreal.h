/* Unreal's collision profiles and channels, as a project format. */
#ifndef EXCHANGE_UNREAL_UNREAL_H
#define EXCHANGE_UNREAL_UNREAL_H

#include "exchange/common/format.h"

extern const ProjectFormat unreal_format;

#endif
