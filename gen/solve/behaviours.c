/* Keeps one copy of each behaviour, with a summary of what it depends on. */
#include "solve/behaviours.h"

unsigned relations_in(const Behaviour *behaviour, size_t situation) {
    unsigned relations = 0;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        relations |= (unsigned)bits_has(behaviour->holds[relation].words, situation) << relation;
    }
    return relations;
}

SituationSet situations_giving(const Behaviours *behaviours, const Behaviour *behaviour,
                               unsigned flags, layerc_interaction response) {
    SituationSet found = {{0}};
    for (unsigned relations = 0; relations <= ALL_RELATIONS; relations++) {
        if (response_of(relations, flags) != response) {
            continue;
        }
        for (size_t i = 0; i < behaviours->words; i++) {
            Word matching = low_bits(behaviours->situation_count);
            for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
                Word holds = behaviour->holds[relation].words[i];
                matching &= (relations >> relation) & 1 ? holds : ~holds;
            }
            found.words[i] |= matching;
        }
    }
    return found;
}

SituationSet situations_where(const Behaviours *behaviours, Condition condition) {
    SituationSet found = {{0}};
    for (size_t i = 0; i < behaviours->situation_count; i++) {
        found.words[i / 64] |= (Word)condition_holds(condition, situation_at(i)) << i % 64;
    }
    return found;
}

/* Whether flipping one bit of a situation's index ever changes whether it is in the set. */
static bool depends_on_bit(const Behaviours *behaviours, const SituationSet *set, size_t bit) {
    /* Dividing all ones by 2^n + 1 leaves n ones and n zeros by turns. */
    Word lower_halves = bit < 64 ? ~(Word)0 / (((Word)1 << bit) + 1) : 0;
    for (size_t i = 0; i < behaviours->words; i++) {
        Word word = set->words[i];
        if (bit < 64 ? (word ^ word >> bit) & lower_halves : word ^ set->words[i ^ bit / 64]) {
            return true;
        }
    }
    return false;
}

static void note_dependencies(const Behaviours *behaviours, const SituationSet *set,
                              Behaviour *behaviour) {
    const Word neutral = ~(Word)0 / ((1U << KINSHIPS) - 1);
    for (size_t i = 0; i < behaviours->words; i++) {
        Word word = set->words[i];
        Word differs = (word ^ word >> KIN_SAME_TEAM) | (word ^ word >> KIN_OTHER_TEAM);
        behaviour->depends_on_teams |= (differs & neutral) != 0;
        behaviour->depends_on_owners |= (word >> KIN_SAME_OWNER & neutral) != 0;
    }
    for (size_t option = 1; option * KINSHIPS < behaviours->situation_count; option *= 2) {
        if (depends_on_bit(behaviours, set, option * KINSHIPS)) {
            behaviour->options |= (uint8_t)option;
        }
    }
}

static void summarise(const Behaviours *behaviours, Behaviour *behaviour) {
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        note_dependencies(behaviours, &behaviour->holds[relation], behaviour);
    }
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        for (layerc_interaction response = LAYERC_NONE; response <= LAYERC_SENSOR; response++) {
            SituationSet giving = situations_giving(behaviours, behaviour, flags, response);
            if (bits_overlap(giving.words, behaviours->possible.words, behaviours->words)) {
                behaviour->responses[flags] |= (uint8_t)(1U << response);
            }
        }
    }
}

size_t add_behaviour(Behaviours *behaviours, const SituationSet holds[RELATION_COUNT]) {
    Arena *arena = behaviours->indexes.arena;
    Word words[RELATION_COUNT * SITUATION_WORDS];
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        bits_copy(words + relation * behaviours->words, holds[relation].words, behaviours->words);
    }
    Text key = {(const char *)words, RELATION_COUNT * behaviours->words * sizeof(Word)};
    uint32_t index = map_find(&behaviours->indexes, 0, key);
    if (index != NOT_FOUND) {
        return index;
    }
    Behaviour behaviour = {0};
    memcpy(behaviour.holds, holds, sizeof behaviour.holds);
    summarise(behaviours, &behaviour);
    LIST_ADD(arena, behaviours->all, behaviour);
    key.bytes = arena_copy_text(arena, key.bytes, key.length);
    return map_classify(&behaviours->indexes, 0, key);
}

Behaviours behaviours_new(Arena *arena, const Model *model) {
    Behaviours behaviours = {.situation_count = (size_t)KINSHIPS
                                                << model->numbers[KIND_OPTION].count,
                             .indexes = {.arena = arena}};
    behaviours.words = words_for(behaviours.situation_count);
    for (size_t i = 0; i < behaviours.situation_count; i++) {
        bits_set_range(behaviours.possible.words, i, i + 1,
                       kinship_can_occur(model, situation_at(i).kinship));
    }
    SituationSet usual = situations_where(&behaviours, (Condition){0});
    for (unsigned relations = 0; relations < PLAIN_BEHAVIOURS; relations++) {
        SituationSet holds[RELATION_COUNT];
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            holds[relation] = (relations >> relation) & 1 ? usual : (SituationSet){{0}};
        }
        add_behaviour(&behaviours, holds);
    }
    return behaviours;
}
