/* Takes claims until every pair that was asked about has its rule. */
#include "solve/decision.h"

#include "model/selection.h"
#include "solve/claims.h"

typedef struct {
    const Model *model;
    Situation situation;
    size_t layer;
    Direction direction;
    size_t first_other; /* the layer that `found` starts at */
    Decisions *found;
    Word undecided[RELATION_COUNT][MAX_LAYER_WORDS];
    size_t undecided_count;
    uint64_t steps;
} Inquiry;

static void decide(Inquiry *inquiry, const Claim *claim, Relation relation, size_t other) {
    if (bits_has(inquiry->undecided[relation], other)) {
        bits_remove(inquiry->undecided[relation], other);
        inquiry->undecided_count--;
        inquiry->found[other - inquiry->first_other].of[relation] =
            (Decision){claim->rule, claim->at, claim->row, claim->holds};
    }
}

static void take_side(Inquiry *inquiry, const Claim *claim, Selection own, Selection opposite) {
    const Model *model = inquiry->model;
    inquiry->steps += range_size(selection_mentions(own));
    if (!selection_has_layer(model, own, inquiry->layer)) {
        return;
    }
    inquiry->steps += range_size(selection_mentions(opposite)) * model->layer_words;
    Word others[MAX_LAYER_WORDS];
    select_layers(model, opposite, others);
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        for (size_t i = 0; i < model->layer_words && (claim->rule->relations >> relation & 1);
             i++) {
            for (Word hits = others[i] & inquiry->undecided[relation][i]; hits; hits &= hits - 1) {
                decide(inquiry, claim, relation, i * 64 + word_lowest_bit(hits));
            }
        }
    }
}

static bool take_claim(void *taker, const Claim *claim) {
    Inquiry *inquiry = taker;
    const Rule *rule = claim->rule;
    inquiry->steps++;
    if (!condition_holds(rule->condition, inquiry->situation)) {
        return true;
    }
    for (Relation relation = 0; claim->row && relation < RELATION_COUNT; relation++) {
        decide(inquiry, claim, relation, claim->a == inquiry->layer ? claim->b : claim->a);
    }
    if (!claim->row && (!rule->one_way || inquiry->direction == FROM_LAYER)) {
        take_side(inquiry, claim, rule->pairs.left, rule->pairs.right);
    }
    if (!claim->row && (!rule->one_way || inquiry->direction == TO_LAYER)) {
        take_side(inquiry, claim, rule->pairs.right, rule->pairs.left);
    }
    return inquiry->undecided_count > 0;
}

static void ask_about(Inquiry *inquiry, Relation relation, size_t other) {
    inquiry->found[other - inquiry->first_other].of[relation] =
        (Decision){.holds = inquiry->situation.kinship != KIN_SAME_OWNER};
    if (bits_has(inquiry->model->used_layers, other)) {
        bits_add(inquiry->undecided[relation], other);
        inquiry->undecided_count++;
    }
}

Decision find_decision(const Model *model, Situation situation, Relation relation, size_t a,
                       size_t b) {
    Decisions found;
    Inquiry inquiry = {model, situation, a, FROM_LAYER, b, .found = &found};
    ask_about(&inquiry, relation, b);
    offer_claims(model, model->files[0].rules, a, take_claim, &inquiry);
    return found.of[relation];
}

uint64_t find_row_decisions(const Model *model, Situation situation, size_t layer,
                            Direction direction, Decisions *row) {
    Inquiry inquiry = {model, situation, layer, direction, 0, .found = row};
    for (size_t other = 0; other < model->layer_count; other++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            ask_about(&inquiry, relation, other);
        }
    }
    offer_claims(model, model->files[0].rules, layer, take_claim, &inquiry);
    return inquiry.steps;
}
