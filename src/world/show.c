// What kinds put into the frame.
#include "world/world.h"

HolmLight *holm_light(HolmWorld *world) {
    return &world->frame.light;
}

HolmSky *holm_sky(HolmWorld *world) {
    return &world->frame.sky;
}

void holm_show_glow(HolmWorld *world, vec3s at, float radius, vec3s color) {
    Frame *frame = &world->frame;
    if (frame->glow_count == MAX_GLOWS || glms_vec3_max(color) <= 0 || !frame_sees(frame, at, at, radius * 2)) return;
    if (land_has_ended(&world->land, holm_xz(at))) return;
    frame->glows[frame->glow_count++] = (Sprite){at, radius, {color.x, color.y, color.z}};
}

void holm_show_cloud(HolmWorld *world, const HolmCloud *cloud) {
    Frame *frame = &world->frame;
    vec3s at = glms_vec3_add(frame->view.eye, cloud->at);
    float reach = cloud->width + fabsf(cloud->height);
    if (frame->cloud_count == MAX_CLOUDS || cloud->melt >= 1 || !frame_sees(frame, at, at, reach)) return;
    // Kept from far to near, for blending.
    int slot = frame->cloud_count++;
    for (; slot > 0 && glms_vec3_norm2(frame->clouds[slot - 1].at) < glms_vec3_norm2(cloud->at); slot--)
        frame->clouds[slot] = frame->clouds[slot - 1];
    frame->clouds[slot] =
        (Sprite){cloud->at, cloud->width, {cloud->height, (float)cloud->shape, cloud->melt, cloud->fade}};
}

void holm_show_ground(HolmWorld *world, const HolmSoil *soil) {
    world->frame.soil = *soil;
    world->frame.has_ground = true;
}

void holm_show_sea(HolmWorld *world, const HolmSea *sea) {
    world->frame.sea = *sea;
    world->frame.has_sea = world->land.tide.mean > -INFINITY;
}

void holm_show_grass(HolmWorld *world, int sward, const HolmGrass *grass) {
    if (sward < 0 || sward >= world->land.swards.count || grass->height <= 0 || grass->density <= 0) return;
    world->frame.grasses[sward] = *grass;
    world->frame.has_grass[sward] = true;
}
