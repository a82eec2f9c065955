/* The settings files with new values spliced in, and every other byte as it was. */
#ifndef EXCHANGE_UNITY_REWRITE_H
#define EXCHANGE_UNITY_REWRITE_H

#include "exchange/unity/export.h"
#include "host/outputs.h"

enum { ASSET_COUNT = 2 };

/* Fills `outputs` with those of the ASSET_COUNT files that must change. Returns how many. */
size_t rewrite_assets(Arena *arena, const Export *plan, Output *outputs);

#endif
