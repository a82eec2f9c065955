/* The language's words, for parsing them and for messages. */
#include "language/vocabulary.h"

#include "base/limits.h"
#include "layerc.h"

Range number_range(Kind kind) {
    static const Range ranges[] = {
        [KIND_LAYER] = {0, MAX_LAYERS},     [KIND_SET] = {0, MAX_SETS},
        [KIND_GROUP] = {1, MAX_GROUPS + 1}, [KIND_SHAPE] = {1, MAX_SHAPES + 1},
        [KIND_EVENT] = {1, MAX_EVENTS + 1}, [KIND_OPTION] = {0, MAX_OPTIONS}};
    return ranges[kind];
}

const char *relation_word(Relation relation) {
    static const char *const words[] = {
        [RELATION_COLLIDE] = "collide", [RELATION_FLOW] = "flow", [RELATION_SENSE] = "sense"};
    return words[relation];
}

const char *expectation_word(unsigned outcome) {
    static const char *const words[] = {[LAYERC_NONE] = "ignore",
                                        [LAYERC_COLLISION] = "collide",
                                        [LAYERC_FLUID] = "flow",
                                        [LAYERC_SENSOR] = "sense"};
    return words[outcome];
}

const char *part_word(unsigned kind) {
    static const char *const words[] = {
        [PART_SHAPE] = "shape", [PART_BODY] = "body", [PART_COMPOUND] = "compound"};
    return words[kind];
}

const char *kind_word(Kind kind) {
    static const char *const words[] = {
        [KIND_LAYER] = "layer", [KIND_SET] = "set",     [KIND_GROUP] = "group",
        [KIND_SHAPE] = "shape", [KIND_EVENT] = "event", [KIND_OPTION] = "option"};
    return words[kind];
}

const char *kinship_words(unsigned kinship) {
    static const char *const words[] = {[KIN_NEUTRAL] = "neutral",
                                        [KIN_SAME_TEAM] = "same team",
                                        [KIN_OTHER_TEAM] = "other team",
                                        [KIN_SAME_OWNER] = "same owner"};
    return words[kinship];
}
