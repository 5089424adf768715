// The two sheets of pictures that are painted once, from code, when a painter is made.
#ifndef DRAW_PAINTINGS_H
#define DRAW_PAINTINGS_H

#include "world/land.h"

// A row of eight cells, and then a row of four that are twice the size; foliage.glsl says what they hold.
enum { SPRIG_CELL = 128, SPRIGS_WIDTH = 8 * SPRIG_CELL, SPRIGS_HEIGHT = 3 * SPRIG_CELL };
bool paint_sprigs(Rgba *pixels);

// Two cells by four; cloud.glsl says what they hold.
enum { CLOUD_WIDTH = 320, CLOUD_HEIGHT = 160, CLOUDS_WIDTH = 2 * CLOUD_WIDTH, CLOUDS_HEIGHT = 4 * CLOUD_HEIGHT };
bool paint_clouds(Rgba *pixels);

#endif
