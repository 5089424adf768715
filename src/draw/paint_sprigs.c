// Paints the sheet that foliage cards show: sprigs, whole masses of leaves, a puff's shadow and the matcap's sphere.
// It holds no colour, only outlines and the way that each leaf faces. Places in a cell run from -1 to 1, with y up.
#include "draw/paintings.h"

enum { SHADOW_CELL = HOLM_SPRIG_COUNT, MATCAP_CELL };
enum { STRAYS = 24 };
enum { COVER, FACING_X, FACING_Y, FRUIT };

static const float golden_angle = 2.39996f;
static const float edge_texels =
    2.5f; // An outline fades over this many each way, so that it stays smooth when enlarged.

typedef struct Cell {
    Rgba *pixels;
    int size;
} Cell;

typedef struct Leaf {
    vec2s at, facing;
    float angle;
    float length, width; // From its middle.
} Leaf;

// Sizes are for a sprig; a mass has leaves of the same shape.
typedef struct Hand {
    int sprig_leaves, lobes, lobe_leaves;
    float length, width, mass_scale;
    float fan;  // Radians to either side of straight down that a sprig spreads.
    int petals; // Of each leaf, if it is a flower,
    int fruit_petals;
    float hang; // How far the leaves of a mass point to its lower left, which is down when it sags.
} Hand;

static const Hand hands[HOLM_SPRIG_COUNT] = {
    [HOLM_SPRIG_BROAD] = {17, 16, 12, 0.27f, 0.15f, 0.44f, 2.6f, 0, 5, 0},
    [HOLM_SPRIG_FINE] = {30, 18, 16, 0.18f, 0.1f, 0.51f, 1.3f, 0, 1, 0.8f},
    [HOLM_SPRIG_BLOSSOM] = {16, 17, 9, 0.2f, 0.2f, 0.44f, 3.1f, 5, 1, 0},
    [HOLM_SPRIG_NEEDLES] = {22, 15, 14, 0.4f, 0.075f, 0.5f, 0.85f, 0, 0, 0.4f},
};

static vec2s polar(vec2s from, float angle, float distance) {
    return holm_v2(from.x + holm_cos(angle) * distance, from.y + holm_sin(angle) * distance);
}

static int texel_of(Cell cell, float place) {
    return (int)holm_clamp((place + 1) * (float)cell.size / 2, 1, (float)cell.size - 2);
}

static float place_of(Cell cell, int texel) {
    return ((float)texel + 0.5f) * 2 / (float)cell.size - 1;
}

// A leaf is the overlap of two circles, so one as wide as it is long is a disc. Fruit shows only above the height of
// `ripeness`, which lets a shader choose how many to show.
static void dab(Cell cell, Leaf leaf, int channel, float ripeness) {
    float radius = (leaf.length * leaf.length + leaf.width * leaf.width) / (2 * leaf.width);
    float cosine = holm_cos(leaf.angle), sine = holm_sin(leaf.angle), edge = edge_texels * 2 / (float)cell.size;
    float reach_x = holm_min(fabsf(cosine) * leaf.length + leaf.width, leaf.length) + edge;
    float reach_y = holm_min(fabsf(sine) * leaf.length + leaf.width, leaf.length) + edge;
    int first_x = texel_of(cell, leaf.at.x - reach_x), last_x = texel_of(cell, leaf.at.x + reach_x);
    float facing_x = 0.5f + leaf.facing.x / 2, facing_y = 0.5f + leaf.facing.y / 2;
    for (int y = texel_of(cell, leaf.at.y - reach_y); y <= texel_of(cell, leaf.at.y + reach_y); y++) {
        for (int x = first_x; x <= last_x; x++) {
            float u = place_of(cell, x) - leaf.at.x, v = place_of(cell, y) - leaf.at.y;
            float along = u * cosine + v * sine, across = fabsf(v * cosine - u * sine) + radius - leaf.width;
            float inside = (radius - sqrtf(along * along + across * across)) / edge;
            if (inside < -1) continue;
            uint8_t *pixel = cell.pixels[y * SPRIGS_WIDTH + x],
                    cover = holm_byte(holm_min(0.5f + inside / 2, ripeness));
            if (channel == COVER) {
                float over =
                    pixel[COVER] < 128 && cover > pixel[COVER] ? 1 : holm_clamp(inside * edge_texels + 0.5f, 0, 1);
                pixel[FACING_X] = holm_byte(holm_mix((float)pixel[FACING_X] / 255, facing_x, over));
                pixel[FACING_Y] = holm_byte(holm_mix((float)pixel[FACING_Y] / 255, facing_y, over));
            }
            if (cover > pixel[channel]) pixel[channel] = cover;
        }
    }
}

static void dab_flower(Cell cell, Leaf flower, int petals, int channel, float ripeness) {
    if (petals < 2) {
        dab(cell, flower, channel, ripeness);
        return;
    }
    for (int i = 0; i < petals; i++) {
        Leaf petal = {.facing = flower.facing, .length = flower.length * 0.46f, .width = flower.length * 0.38f};
        petal.angle = flower.angle + HOLM_TAU * (float)i / (float)petals;
        petal.at = polar(flower.at, petal.angle, flower.length * 0.6f);
        dab(cell, petal, channel, ripeness);
    }
}

// Beyond the leaves it faces outward, so that smaller copies of the sheet keep their rims.
static void prime(Cell cell) {
    for (int y = 0; y < cell.size; y++) {
        for (int x = 0; x < cell.size; x++) {
            cell.pixels[y * SPRIGS_WIDTH + x][FACING_X] = (uint8_t)(x * 256 / cell.size);
            cell.pixels[y * SPRIGS_WIDTH + x][FACING_Y] = (uint8_t)(y * 256 / cell.size);
        }
    }
}

static vec2s jittered(vec2s point, float amount, HolmRandom *random) {
    point.x += holm_random(random, -amount, amount);
    point.y += holm_random(random, -amount, amount);
    return point;
}

// The `index`th of `count` points that fill a disc evenly, from its rim inward.
static vec2s in_disc(int index, int count, float radius) {
    return polar(holm_v2(0, 0), (float)index * golden_angle, radius * sqrtf(1 - ((float)index + 0.6f) / (float)count));
}

// Empty texels cost as much to draw as leaves do, so leaves crowd up to a cell's edge, but none is cut by it.
static void dab_leaf(Cell cell, Leaf leaf, const Hand *hand) {
    float room_x = 0.95f - holm_max(fabsf(holm_cos(leaf.angle)) * leaf.length, leaf.width);
    float room_y = 0.95f - holm_max(fabsf(holm_sin(leaf.angle)) * leaf.length, leaf.width);
    leaf.at = holm_v2(holm_clamp(leaf.at.x, -room_x, room_x), holm_clamp(leaf.at.y, -room_y, room_y));
    dab_flower(cell, leaf, hand->petals, COVER, 1);
}

static void paint_fruit(Cell cell, const Hand *hand, int count, float size, HolmRandom *random) {
    for (int i = 0; i < count && hand->fruit_petals; i++) {
        Leaf fruit = {.at = jittered(in_disc(i, count, 0.66f), size, random), .angle = (float)i};
        fruit.length = fruit.width = size * (hand->fruit_petals > 1 ? 1.5f : 0.8f) * holm_random(random, 0.8f, 1.1f);
        dab_flower(cell, fruit, hand->fruit_petals, FRUIT, holm_random(random, 0.4f, 1.1f));
    }
}

// Leaves fan out from a stalk above the middle, the outer ones first.
static void paint_sprig(Cell cell, const Hand *hand, HolmRandom *random) {
    prime(cell);
    for (int i = 0; i < hand->sprig_leaves; i++) {
        float size = holm_random(random, 0.95f, 1.3f);
        Leaf leaf = {.length = hand->length * size, .width = hand->width * size};
        leaf.at = jittered(in_disc(i, hand->sprig_leaves, 1.08f - hand->length), 0.05f, random);
        leaf.angle = -HOLM_TAU / 4 + hand->fan * leaf.at.x * (0.9f + 0.5f * leaf.at.y);
        leaf.angle += holm_random(random, -0.16f, 0.16f) * hand->fan;
        leaf.facing = jittered(glms_vec2_scale(leaf.at, 0.85f), 0.28f, random);
        dab_leaf(cell, leaf, hand);
    }
    paint_fruit(cell, hand, 5, 0.14f, random);
}

// A mass is lobes within lobes: from afar the large ones show, and from near the leaves on them.
static void paint_mass(Cell cell, const Hand *hand, HolmRandom *random) {
    prime(cell);
    float length = hand->length * hand->mass_scale, width = hand->width * hand->mass_scale;
    dab(cell, (Leaf){.facing = holm_v2(0, -0.6f), .length = 0.55f, .width = 0.55f}, COVER, 1);
    for (int i = 0; i < hand->lobes; i++) {
        float radius = holm_random(random, 0.16f, 0.24f) + 0.13f * (float)i / (float)hand->lobes;
        vec2s middle = jittered(in_disc(i, hand->lobes, 1.03f - radius - length * 0.6f), 0.05f, random);
        vec2s facing = glms_vec2_scale(middle, 0.97f);
        dab(cell, (Leaf){middle, facing, 0, radius * 0.72f, radius * 0.72f}, COVER, 1);
        for (int j = 0; j < hand->lobe_leaves; j++) {
            vec2s out = jittered(in_disc(j, hand->lobe_leaves, radius * 1.05f), 0.025f, random);
            Leaf leaf = {.at = glms_vec2_add(middle, out), .length = length, .width = width};
            vec2s pointing = glms_vec2_subs(glms_vec2_add(leaf.at, glms_vec2_scale(out, hand->fan)), hand->hang);
            leaf.angle = atan2f(pointing.y, pointing.x) + holm_random(random, -0.25f, 0.25f) * hand->fan;
            leaf.facing =
                jittered(glms_vec2_add(glms_vec2_scale(middle, 0.76f), glms_vec2_scale(out, 1.3f)), 0.13f, random);
            dab_leaf(cell, leaf, hand);
        }
    }
    // Stray leaves soften the outline.
    for (int i = 0; i < STRAYS; i++) {
        float angle = (float)i * golden_angle, out = holm_random(random, 0.86f, 1.05f) - length * 0.8f;
        Leaf leaf = {.at = polar(holm_v2(0, 0), angle, out), .length = length * 0.8f, .width = width * 0.8f};
        leaf.angle = angle + holm_random(random, -0.4f, 0.4f) * hand->fan;
        leaf.facing = leaf.at;
        dab_leaf(cell, leaf, hand);
    }
    paint_fruit(cell, hand, 22, 0.064f, random);
}

// Loose clumps with gaps between them, where the sun comes through.
static void paint_shadow(Cell cell, HolmRandom *random) {
    enum { CLUMPS = 13, LEAVES = 6 };
    for (int i = 0; i < CLUMPS; i++) {
        vec2s middle = jittered(in_disc(i, CLUMPS, 0.66f), 0.08f, random);
        for (int j = 0; j < LEAVES; j++) {
            float angle = (float)j * HOLM_TAU / LEAVES + holm_random(random, -0.5f, 0.5f);
            dab(cell, (Leaf){polar(middle, angle, 0.1f), {{0}}, angle, 0.15f, 0.085f}, COVER, 1);
        }
    }
}

// A lit ball in brush strokes that follow its curve: pale at the upper left, with light bounced onto its foot.
static void paint_matcap(Cell cell, HolmRandom *random) {
    enum { STROKES = 130, TONES = 6 };
    const vec2s highlight = holm_v2(-0.22f, 0.68f);
    dab(cell, (Leaf){.length = 1.5f, .width = 1.5f, .facing = holm_v2(-0.4f, 0)}, COVER, 1);
    for (int i = 0; i < STROKES; i++) {
        Leaf stroke = {.at = jittered(in_disc(i, STROKES, 1), 0.05f, random), .length = 0.27f, .width = 0.11f};
        vec2s away = glms_vec2_sub(stroke.at, highlight);
        float tone = 0.86f - 0.68f * glms_vec2_norm(away) + 0.28f * holm_smooth(-0.6f, -1, stroke.at.y);
        tone = floorf((tone + holm_random(random, -0.08f, 0.08f)) * TONES + 0.5f) / TONES;
        stroke.angle = atan2f(away.y, away.x) + HOLM_TAU / 4;
        stroke.facing.x = tone * 2 - 1;
        dab(cell, stroke, COVER, 1);
    }
}

bool paint_sprigs(Rgba *pixels) {
    HolmRandom random = {7};
    for (int i = 0; i < HOLM_SPRIG_COUNT; i++) {
        paint_sprig((Cell){pixels + i * SPRIG_CELL, SPRIG_CELL}, &hands[i], &random);
        paint_mass((Cell){pixels + SPRIG_CELL * (SPRIGS_WIDTH + 2 * i), 2 * SPRIG_CELL}, &hands[i], &random);
    }
    paint_shadow((Cell){pixels + SHADOW_CELL * SPRIG_CELL, SPRIG_CELL}, &random);
    paint_matcap((Cell){pixels + MATCAP_CELL * SPRIG_CELL, SPRIG_CELL}, &random);
    return true;
}
