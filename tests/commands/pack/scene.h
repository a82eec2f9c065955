/* Rules made up in memory, and a plain judge of the words that are packed for them. */
#ifndef PACK_SCENE_H
#define PACK_SCENE_H

#include "base/hash.h"
#include "pack/pack.h"
#include "pack/reduction.h"

typedef struct {
    Model model;
    BitMatrix wanted;
} Scene;

/* No pair is wanted, and every query is empty. */
Scene scene_new(size_t layers, size_t queries);
void scene_want(Scene *scene, size_t a, size_t b);
void scene_see(Scene *scene, size_t a, size_t b); /* in one direction only */
void scene_fix(Scene *scene, size_t layer, Word word);
/* Wants each pair, and puts each layer in each query, with this chance in a hundred. */
void scene_scatter(Scene *scene, Random *random, uint32_t percent);

/* Under RULE_ONE_WAY, whether a sees b. */
bool words_pass(FilterRule rule, Word category_a, Word mask_a, Word category_b, Word mask_b);

PackRows *scene_rows(const Scene *scene);
Reduction scene_reduce(const Scene *scene, PackRequest request);

/* Packs, with queries, and fails the test unless the result is all that it says it is. */
Packing scene_pack(const Scene *scene, PackRequest request);

#endif
