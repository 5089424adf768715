// The viewer's lens.
#ifndef WORLD_VIEWER_H
#define WORLD_VIEWER_H

#include "world/world.h"

// The direction from the eye through a point of the host's picture.
vec3s viewer_ray(const HolmWorld *world, vec2s at);

#endif
