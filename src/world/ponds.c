// Ponds and the rings that spread over them, and so the height of any water.
#include "world/world.h"

// These are also in pond.glsl.
static const float ring_speed = 1.15f, ring_life = 5, ring_height = 0.045f, rings_per_metre = 11;

int holm_add_pond(HolmWorld *world, const HolmPond *pond) {
    Land *land = &world->land;
    if (land->ponds.count == MAX_PONDS) holm_refuse(world, "a world holds at most %d ponds; remove one", MAX_PONDS);
    if (world->growth.failed) return -1;
    land->ponds.items[land->ponds.count] = (Pond){*pond, (int)(world->current - world->parts)};
    return land->ponds.count++;
}

void holm_show_pond(HolmWorld *world, int pond, const HolmPondPaint *paint) {
    if (pond >= 0 && pond < world->land.ponds.count) world->frame.ponds[pond] = *paint;
}

const Pond *land_pond_at(const HolmWorld *world, vec2s at) {
    const Pond *found = NULL;
    float least = INFINITY;
    for (const Pond *pond = world->land.ponds.items; pond < world->land.ponds.items + world->land.ponds.count; pond++) {
        const HolmPond *place = &pond->place;
        if (at.x < place->low.x || at.y < place->low.y || at.x > place->high.x || at.y > place->high.y) continue;
        // The bounds of neighbours may overlap.
        float out = glms_vec2_distance(at, glms_vec2_lerp(place->low, place->high, 0.5f)) /
                    glms_vec2_distance(place->low, place->high);
        if (out < least) least = out, found = pond;
    }
    return found && holm_margins_at(world, at).to_pond < 0 ? found : NULL;
}

float holm_pond_level(const HolmWorld *world, vec2s at) {
    const Pond *pond = land_pond_at(world, at);
    return pond ? pond->place.level : -INFINITY;
}

vec4s ripple_now(const HolmWorld *world, const Ripple *ripple) {
    float age = (float)fmin(world->time - ripple->start, ring_life), left = 1 - age / ring_life;
    return (vec4s){{ripple->at.x, ripple->at.y, age, ripple->strength * left * left}};
}

void holm_stir_water(HolmWorld *world, vec2s at, float strength) {
    Ripple *ripples = world->land.ripples, *faintest = ripples;
    for (Ripple *ripple = ripples; ripple < ripples + MAX_RIPPLES; ripple++)
        if (ripple_now(world, ripple).w < ripple_now(world, faintest).w) faintest = ripple;
    if (ripple_now(world, faintest).w <= strength) *faintest = (Ripple){at, strength, world->time};
}

static float waves_at(const HolmWorld *world, vec2s at) {
    float height = 0;
    for (int i = 0; i < MAX_RIPPLES; i++) {
        vec4s ring = ripple_now(world, &world->land.ripples[i]);
        if (ring.w <= 0) continue;
        float behind = ring_speed * ring.z - glms_vec2_distance(at, holm_v2(ring.x, ring.y));
        float within = holm_clamp(behind / (1 + 0.4f * ring.z), 0, 1);
        height += ring.w * ring_height * 4 * within * (1 - within) * holm_sin(behind * rings_per_metre);
    }
    return height;
}

float holm_water_height(const HolmWorld *world, float x, float z) {
    const Pond *pond = land_pond_at(world, holm_v2(x, z));
    if (pond) return pond->place.level + waves_at(world, holm_v2(x, z));
    return holm_ground_height(world, x, z) < world->land.tide.level ? world->land.tide.level : -INFINITY;
}
