/* The errors for words fixed by `bits` that cannot be kept. */
#ifndef PACK_CLASH_H
#define PACK_CLASH_H

#include "pack/fixed.h"
#include "pack/reduction.h"

/* Reports each word that is wrong by itself: wider than the request allows, or empty where
 * the rule needs a bit. Returns whether there is none. */
bool check_fixed_words(Job *job, const Reduction *reduction);

void report_clash(Job *job, const Reduction *reduction, const Problem *problem,
                  const FixedMasks *fixed);

#endif
