/* What the game asks of a physics engine. chipmunk.c and box2d3.c each provide it. */
#ifndef ENGINE_H
#define ENGINE_H

/* ENGINE(why) is shooter_box2d3_why or shooter_chipmunk_why. */
#ifdef WITH_BOX2D3
#include "shooter_box2d3.h"
#define ENGINE(name) shooter_box2d3_##name
typedef b2ShapeId Shape;
#else
#include "shooter_chipmunk.h"
#define ENGINE(name) shooter_chipmunk_##name
typedef cpShape *Shape;
#endif

typedef struct {
    float x, y;
} Point;

/* It installs the adapter, for which each shape's user data begins with a layerc_object. */
void open_world(ENGINE(adapter) * adapter);
void step_world(float seconds);
void close_world(void);

/* A static box, or a dynamic ball of radius `half.x` if `half.y` is 0. */
Shape add_shape(void *user_data, Point at, Point half);
void remove_shape(Shape shape);
void *user_data_of(Shape shape);
Point position_of(Shape shape);
void set_velocity(Shape shape, Point velocity);

#endif
