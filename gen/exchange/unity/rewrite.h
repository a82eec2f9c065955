/* The settings files with new values spliced in, and every other byte as it was. */
#ifndef EXCHANGE_UNITY_REWRITE_H
#define EXCHANGE_UNITY_REWRITE_H

#include "exchange/unity/export.h"

/* Adds the files that must change. */
void rewrite_assets(Changes *changes, const Export *plan);

#endif
