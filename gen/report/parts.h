/* The report's records of shapes, bodies and prefabs. */
#ifndef REPORT_PARTS_H
#define REPORT_PARTS_H

#include "report/pools.h"

void put_report_parts(JsonWriter *root, Pools *pools);

#endif
