/* Draws a match as an SVG: the level, who stands where, and every shot that hit a soldier. */
#ifndef PICTURE_H
#define PICTURE_H

#include "match.h"

bool save_picture(const Match *match, const char *path);

#endif
