/* Sorts things that are alike into classes, so that one of each can stand for the rest. */
#ifndef MODEL_CLASSES_H
#define MODEL_CLASSES_H

#include "model/model.h"

/* Numbered in order of first appearance. */
typedef struct {
    uint32_t *of;     /* each thing's class */
    uint32_t *sample; /* the first thing of each class */
    size_t count;
} Classes;

typedef struct {
    Classes classes;
    Map keys;
    size_t things;
} Classifier;

Classifier classifier_new(Arena *arena, size_t things);
/* Puts the next thing in the class of all those with this key. */
void classify(Classifier *classifier, uint64_t number, Text bytes);

/* Shape 0 has a class to itself, and is not asked for a key. */
typedef uint64_t ShapeKey(const Model *model, size_t shape);
Classes classify_shapes_by(Arena *arena, const Model *model, ShapeKey *key);

/* The classes of a run of things that shares no class with any other thing. */
Range classes_in(const Classes *classes, Range things);

#endif
