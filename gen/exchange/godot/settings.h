/* project.godot: the version of Godot, and the names of the physics bits. */
#ifndef EXCHANGE_GODOT_SETTINGS_H
#define EXCHANGE_GODOT_SETTINGS_H

#include "exchange/godot/physics.h"

typedef struct {
    const char *names[GODOT_BITS]; /* "" for a bit with none */
    Span places[GODOT_BITS];       /* of the values; NOWHERE for a bit with no line */
} BitNames;

typedef struct {
    ProjectFile file;
    GodotVersion version;
    BitNames names_2d, names_3d;
    Span section_end; /* the last statement of [layer_names], or NOWHERE */
} GodotSettings;

bool read_godot_settings(Job *job, const char *path, GodotSettings *settings, Fault *fault);

static inline const BitNames *bit_names(const GodotSettings *settings, Dimension dimension) {
    return dimension == DIMENSION_2D ? &settings->names_2d : &settings->names_3d;
}

/* Changes the lines of the names that differ. */
void change_bit_names(Changes *changes, const GodotSettings *settings, Dimension dimension,
                      const char *const *names);

#endif
