/* Draws the scene as a picture. */
#ifndef PICTURE_H
#define PICTURE_H

#include "level.h"

#include <stdio.h>

/* Writes an SVG of where things ended, and how the hero, the shot and the crate got there. */
bool save_picture(const Level *level, const char *path);

#endif
