// A portfolio's pictures in GL. They share one array texture, so that every sheet is in one draw: captions lie in rows
// of its first layer, and each other picture in the corner of a layer of its own. The longest unseen gives way.
#include "draw/painter.h"

enum { LEVELS = 7 }; // As in sheet.inc.

static void make_layers(const Album *album, int side, int layers) {
    album_bind(album);
    for (int level = 0; level < LEVELS; level++)
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side >> level, side >> level, layers, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
}

void album_bind(const Album *album) {
    glActiveTexture(GL_TEXTURE0 + UNIT_COUNT);
    glBindTexture(GL_TEXTURE_2D_ARRAY, album->texture);
    glBindSampler(UNIT_COUNT, 0);
}

void album_begin(HolmPainter *painter) {
    glGenTextures(1, &painter->album.texture);
    make_layers(&painter->album, 1 << (LEVELS - 1), 1);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, LEVELS - 1);
    glUseProgram(painter->programs[PROGRAM_STARS]);
    glUniform1i(glGetUniformLocation(painter->programs[PROGRAM_STARS], "picture_map"), UNIT_COUNT);
}

static bool is_caption(const HolmPictureInfo *info) {
    return info->role == HOLM_PROJECT_CAPTION || info->role == HOLM_SKETCH_CAPTION;
}

static void follow_portfolio(Album *album, const HolmPortfolio *portfolio) {
    if (album->digest == portfolio->digest) return;
    *album = (Album){.texture = album->texture, .digest = portfolio->digest, .slot_count = CAPTION_SLOTS};
    for (int i = 0; i < portfolio->pictures.count && album->slot_count < MOST_SLOTS; i++)
        album->slot_count += !is_caption(&portfolio->pictures.items[i]);
}

Slot *album_find(Album *album, int picture) {
    for (Slot *slot = album->slots; slot < album->slots + album->slot_count; slot++)
        if (slot->width && slot->picture == picture) return slot;
    return NULL;
}

// NULL if all that could hold it are in sight.
static Slot *spare_slot(Album *album, const HolmPictureInfo *info) {
    Slot *spare = NULL;
    for (int i = 0; i < album->slot_count; i++) {
        Slot *slot = &album->slots[i];
        if ((i < CAPTION_SLOTS) != is_caption(info)) continue;
        if (!slot->width) return slot;
        if (slot->seen != album->frame && (!spare || slot->seen < spare->seen)) spare = slot;
    }
    return spare;
}

void album_follow(Album *album, const HolmWorld *world) {
    const Sheets *sheets = &world->frame.sheets;
    follow_portfolio(album, holm_portfolio(world));
    album->frame++;
    album->wanted_count = 0;
    for (int i = 0; i < sheets->near_count; i++) {
        Slot *slot = album_find(album, sheets->near[i]);
        if (slot) slot->seen = album->frame;
    }
    for (int i = 0; i < sheets->near_count; i++)
        if (!album_find(album, sheets->near[i]) && spare_slot(album, world_picture(world, sheets->near[i])))
            album->wanted[album->wanted_count++] = sheets->near[i];
}

int holm_wanted_picture(const HolmPainter *painter, int index) {
    return index >= 0 && index < painter->album.wanted_count ? painter->album.wanted[index] : HOLM_NO_PICTURE;
}

bool holm_picture_in_sight(HolmPainter *painter, int picture) {
    const Slot *slot = album_find(&painter->album, picture);
    return slot && slot->seen == painter->album.frame;
}

static Slot *take_slot(Album *album, const HolmWorld *world, int picture, int width, int height) {
    follow_portfolio(album, holm_portfolio(world));
    const HolmPictureInfo *info = world_picture(world, picture);
    if (!info || width < 1 || height < 1 || width > HOLM_PICTURE_SIDE ||
        height > (is_caption(info) ? HOLM_CAPTION_HEIGHT : HOLM_PICTURE_SIDE))
        return NULL;
    Slot *slot = album_find(album, picture);
    if (!slot) slot = spare_slot(album, info);
    if (!slot) return NULL;
    reset_unpacking();
    if (!album->has_layers) make_layers(album, HOLM_PICTURE_SIDE, album->slot_count - CAPTION_SLOTS + 1);
    album->has_layers = true;
    album_bind(album);
    int index = (int)(slot - album->slots);
    *slot = (Slot){.picture = picture, .width = width, .height = height, .seen = album->frame};
    if (index < CAPTION_SLOTS)
        slot->top = index * HOLM_CAPTION_HEIGHT;
    else
        slot->layer = index - CAPTION_SLOTS + 1;
    return slot;
}

// In place, rounding its size up. GL could only make the mipmaps of every layer at once.
static void halve(uint8_t *pixels, int width, int height) {
    const size_t stride = (size_t)width * 4;
    uint8_t *out = pixels;
    for (int y = 0; y < height; y += 2) {
        const uint8_t *upper = pixels + (size_t)y * stride, *lower = y + 1 < height ? upper + stride : upper;
        for (size_t left = 0; left < stride; left += 8) {
            size_t right = left + 4 < stride ? 4 : 0;
            for (size_t i = left; i < left + 4; i++)
                *out++ = (uint8_t)((upper[i] + upper[i + right] + lower[i] + lower[i + right] + 2) / 4);
        }
    }
}

bool holm_give_picture(HolmPainter *painter, const HolmWorld *world, int picture, uint8_t *pixels, int width,
                       int height) {
    const Slot *slot = take_slot(&painter->album, world, picture, width, height);
    if (!slot) return false;
    for (uint8_t *pixel = pixels, *end = pixels + (size_t)width * (size_t)height * 4; pixel < end; pixel += 4)
        for (int i = 0; i < 3 && pixel[3] < 255; i++) pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
    for (int level = 0; level < LEVELS; level++) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, slot->top >> level, slot->layer, width, height, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, pixels);
        halve(pixels, width, height);
        width = (width + 1) / 2;
        height = (height + 1) / 2;
    }
    return true;
}

int holm_give_clip_frame(HolmPainter *painter, const HolmWorld *world, int picture, const uint8_t *pixels, int width,
                         int height) {
    Slot *slot =
        holm_picture_in_sight(painter, picture) ? take_slot(&painter->album, world, picture, width, height) : NULL;
    if (!slot) return -1;
    slot->is_clip = true;
    if (pixels)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, slot->top, slot->layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels);
    return slot->layer;
}
