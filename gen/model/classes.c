#include "model/classes.h"

Classifier classifier_new(Arena *arena, size_t things) {
    return (Classifier){.classes = {.of = NEW_ARRAY(arena, uint32_t, things),
                                    .sample = NEW_ARRAY(arena, uint32_t, things)},
                        .keys = {.arena = arena}};
}

void classify(Classifier *classifier, uint64_t number, Text bytes) {
    Classes *classes = &classifier->classes;
    uint32_t found = map_classify(&classifier->keys, number, bytes);
    if (found == classes->count) {
        classes->sample[classes->count++] = (uint32_t)classifier->things;
    }
    classes->of[classifier->things++] = found;
}

Range classes_in(const Classes *classes, Range things) {
    Range found = {0, 0};
    for (uint32_t thing = things.first; thing < things.end; thing++) {
        found.first = classes->of[things.first];
        found.end = classes->of[thing] < found.end ? found.end : classes->of[thing] + 1;
    }
    return found;
}
