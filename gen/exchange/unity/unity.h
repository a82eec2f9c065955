/* Unity's layer names and collision matrices, as a project format. */
#ifndef EXCHANGE_UNITY_UNITY_H
#define EXCHANGE_UNITY_UNITY_H

#include "exchange/common/format.h"

extern const ProjectFormat unity_format;

#endif
