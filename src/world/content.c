// What a portfolio holds, and what of it is open.
#include "world/world.h"

int holm_content_count(const HolmWorld *world, HolmTopic topic) {
    const HolmPortfolio *portfolio = &world->recipe->portfolio;
    if (topic != HOLM_PROJECT && topic != HOLM_SKETCH) return topic == HOLM_OWNER && portfolio->has_owner;
    HolmPictureRole role = topic == HOLM_PROJECT ? HOLM_PROJECT_PICTURE : HOLM_SKETCH_PICTURE;
    int count = 0;
    for (int i = 0; i < portfolio->pictures.count; i++) count += portfolio->pictures.items[i].role == role;
    return count;
}

static bool exists(const HolmWorld *world, HolmOpened opened) {
    return opened.topic != HOLM_NOTHING && opened.index >= 0 && opened.index < holm_content_count(world, opened.topic);
}

bool holm_open(HolmWorld *world, HolmTopic topic, int index) {
    HolmOpened opened = {topic, index};
    if (topic != HOLM_NOTHING && !exists(world, opened)) return false;
    world->opened = opened;
    return true;
}

// A new recipe may have taken it away.
HolmOpened holm_opened(const HolmWorld *world) {
    return exists(world, world->opened) ? world->opened : (HolmOpened){HOLM_NOTHING, 0};
}

const HolmPortfolio *holm_portfolio(const HolmWorld *world) {
    return &world->recipe->portfolio;
}

int holm_find_picture(const HolmWorld *world, HolmPictureRole role, int index) {
    const HolmPortfolio *portfolio = &world->recipe->portfolio;
    for (int i = 0; i < portfolio->pictures.count; i++)
        if (portfolio->pictures.items[i].role == role && index-- == 0) return i;
    return HOLM_NO_PICTURE;
}

const HolmPictureInfo *world_picture(const HolmWorld *world, int picture) {
    const HolmPortfolio *portfolio = &world->recipe->portfolio;
    return picture >= 0 && picture < portfolio->pictures.count ? &portfolio->pictures.items[picture] : NULL;
}

float holm_picture_aspect(const HolmWorld *world, int picture) {
    const HolmPictureInfo *info = world_picture(world, picture);
    return info ? info->aspect : 1;
}

vec3s holm_picture_color(const HolmWorld *world, int picture) {
    const HolmPictureInfo *info = world_picture(world, picture);
    return holm_hex(info ? info->hex : 0);
}

vec2s holm_picture_fit(const HolmWorld *world, int picture, vec2s room) {
    float aspect = holm_picture_aspect(world, picture), width = holm_min(room.x, room.y * aspect);
    return holm_v2(width, width / aspect);
}
