/* Numbers distinct keys in the order in which they appear. */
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

Classes classify_shapes_by(Arena *arena, const Model *model, ShapeKey *key) {
    Classifier classifier = classifier_new(arena, model->shape_count);
    classify(&classifier, UINT64_MAX, NO_TEXT);
    for (size_t id = 1; id < model->shape_count; id++) {
        classify(&classifier, key(model, id), NO_TEXT);
    }
    return classifier.classes;
}

Range classes_in(const Classes *classes, Range things) {
    if (range_size(things) == 0) {
        return (Range){0, 0};
    }
    Range found = {classes->of[things.first], classes->of[things.first]};
    while (found.end < classes->count && classes->sample[found.end] < things.end) {
        found.end++;
    }
    return found;
}
