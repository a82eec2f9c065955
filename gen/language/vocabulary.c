#include "syntax/tree.h"

#include "layerc.h"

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

Text unquote(Arena *arena, Text quoted) {
    char *bytes = NEW_ARRAY(arena, char, quoted.length);
    size_t length = 0;
    for (size_t i = 1; i + 1 < quoted.length; i++) {
        i += quoted.bytes[i] == '\\';
        bytes[length++] = quoted.bytes[i];
    }
    return (Text){bytes, length};
}
