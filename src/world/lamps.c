// Lamps. The nearest few light everything. Each of the rest is drawn into a map, as the pool that it lays on the
// ground.
#include "world/world.h"

static void add_pool(HolmWorld *world, const Lamp *lamp, float share) {
    Frame *frame = &world->frame;
    if (frame->pool_count == MAX_POOLS || share <= 0 || !frame_sees(frame, lamp->at, lamp->at, lamp->reach)) return;
    vec3s color = glms_vec3_scale(lamp->color, share);
    float height = lamp->at.y - holm_ground_height(world, lamp->at.x, lamp->at.z);
    frame->pools[frame->pool_count++] = (Sprite){lamp->at, lamp->reach, {color.x, color.y, color.z, height}};
}

void holm_show_lamp(HolmWorld *world, vec3s at, vec3s color, float reach) {
    Frame *frame = &world->frame;
    if (reach <= 0 || glms_vec3_max(color) <= 0 || land_has_ended(&world->land, holm_xz(at))) return;
    // Measured from a little ahead, as lamps behind the viewer light nothing that can be seen.
    Lamp lamp = {at, reach, color, glms_vec3_distance(at, holm_along(frame->view.eye, frame->view.forward, 10))};
    for (Lamp *nearer = frame->lamps; nearer < frame->lamps + frame->lamp_count; nearer++) {
        if (nearer->distance <= lamp.distance) continue;
        Lamp displaced = *nearer;
        *nearer = lamp;
        lamp = displaced;
    }
    if (frame->lamp_count < HOLM_COUNT(frame->lamps))
        frame->lamps[frame->lamp_count++] = lamp;
    else
        add_pool(world, &lamp, 1);
}

// A lamp that is about to be displaced has already handed its light over to its pool, so none is seen to switch.
void frame_settle_lamps(HolmWorld *world) {
    Frame *frame = &world->frame;
    if (frame->lamp_count <= MAX_LAMPS) return;
    frame->lamp_count = MAX_LAMPS;
    float limit = frame->lamps[MAX_LAMPS].distance + 0.01f;
    for (Lamp *lamp = frame->lamps; lamp <= frame->lamps + MAX_LAMPS; lamp++) {
        float kept = holm_smooth(limit, limit * 0.8f, lamp->distance);
        add_pool(world, lamp, 1 - kept);
        lamp->color = glms_vec3_scale(lamp->color, kept);
    }
    // On whole texels, so that pools hold still as the viewer moves.
    const float texel = 2.0f * POOL_MAP_REACH / POOL_MAP_SIZE;
    vec3s ahead = holm_along(frame->view.eye, frame->view.forward, POOL_MAP_REACH * 0.5f);
    frame->pool_middle = holm_v2(texel * roundf(ahead.x / texel), texel * roundf(ahead.z / texel));
}
