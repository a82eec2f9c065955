/* The report's records of groups and teams. */
#ifndef REPORT_GROUPS_H
#define REPORT_GROUPS_H

#include "report/pools.h"

void put_report_groups(JsonWriter *root, Pools *pools);

#endif
