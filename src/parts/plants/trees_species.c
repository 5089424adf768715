// The species: their shapes and colours, and which of them a mixed wood has.
#include "parts/plants/trees.h"

// clang-format off
const Species trees_species[SPECIES_COUNT] = {
    // A broad, heaped dome on a short, massive trunk.
    [OAK] = {.height = 9.5f, .width = 5.3f, .skirt = 4.9f, .outline = {0.95f, 1, 0.94f, 0.8f, 0.45f},
             .boughs = 12, .bough_size = 0.3f, .squash = 0.74f, .tufts = 4, .tuft_size = 0.54f, .tuft_rise = 0.1f,
             .bole = 1.8f, .leader = 2.5f, .girth = 0.48f, .lean = 0.8f, .crook = 0.85f, .vase = 0.72f,
             .sprig = HOLM_SPRIG_BROAD, .sprig_size = 0.38f, .droop = 0.15f, .airiness = 0.08f,
             .low = 0x2a7456, .middle = 0x56a040, .high = 0xb4d654,
             .bark = 0xc48a58, .fleck = 0x9e6a46, .fleck_size = {{0.09f, 0.7f}}, .fleck_share = 0.45f},
    // A low, leaning parasol on crooked dark limbs.
    [BLOSSOM] = {.height = 5.6f, .width = 3.6f, .skirt = 3, .outline = {0.95f, 1, 0.92f, 0.76f, 0.42f},
                 .boughs = 10, .bough_size = 0.28f, .squash = 0.66f, .tufts = 3, .tuft_size = 0.6f, .tuft_rise = -0.1f,
                 .bole = 1, .leader = 1.4f, .girth = 0.24f, .lean = 0.9f, .crook = 1, .vase = 0.7f,
                 .sprig = HOLM_SPRIG_BLOSSOM, .sprig_size = 0.27f, .droop = 0.1f, .airiness = 0.3f,
                 .low = 0xf07c9c, .middle = 0xffb0c0, .high = 0xffeae4,
                 .bark = 0xa06a5a, .fleck = 0x7c5048, .fleck_size = {{0.2f, 0.07f}}, .fleck_share = 0.4f},
    // An upright egg, like a flame.
    [AMBER] = {.height = 9, .width = 3.5f, .skirt = 3.5f, .outline = {0.8f, 1, 0.95f, 0.72f, 0.36f},
               .boughs = 13, .bough_size = 0.38f, .squash = 0.85f, .tufts = 3, .tuft_size = 0.55f, .tuft_rise = 0.15f,
               .bole = 1.7f, .leader = 3.2f, .girth = 0.3f, .lean = 0.5f, .crook = 0.5f, .vase = 0.85f,
               .sprig = HOLM_SPRIG_BROAD, .sprig_size = 0.33f, .droop = 0.1f, .airiness = 0.22f,
               .low = 0xdc502c, .middle = 0xfa8e2a, .high = 0xffd050,
               .bark = 0xb08260, .fleck = 0x88604a, .fleck_size = {{0.07f, 0.5f}}, .fleck_share = 0.45f},
    // Airy, hanging locks on a slim white stem.
    [BIRCH] = {.height = 10.5f, .width = 2.6f, .skirt = 4.2f, .outline = {0.8f, 1, 0.95f, 0.74f, 0.34f},
               .boughs = 14, .bough_size = 0.31f, .squash = 1.35f, .tufts = 2, .tuft_size = 0.68f, .tuft_rise = -0.7f,
               .bole = 2.6f, .leader = 8.5f, .girth = 0.19f, .lean = 1.1f, .crook = 0.45f, .vase = 0.9f,
               .sprig = HOLM_SPRIG_FINE, .sprig_size = 0.34f, .droop = 0.5f, .airiness = 0.9f,
               .low = 0x48944c, .middle = 0x8cc046, .high = 0xdcea74,
               .bark = 0xfffcf6, .fleck = 0x554c4c, .fleck_size = {{0.2f, 0.07f}}, .fleck_share = 0.27f},
    // A spire of sagging tiers.
    [PINE] = {.height = 11.5f, .width = 2.9f, .skirt = 3.3f, .outline = {1, 0.85f, 0.64f, 0.42f, 0.15f},
              .boughs = 7, .bough_size = 0.88f, .squash = 0.42f, .tufts = 5, .tuft_size = 0.4f, .tuft_rise = -0.7f,
              .bole = 2.2f, .leader = 9, .girth = 0.3f, .lean = 0.3f, .crook = 0.12f, .vase = 0.1f,
              .hides_wood = true, .sprig = HOLM_SPRIG_NEEDLES, .sprig_size = 0.42f, .droop = 0.8f,
              .low = 0x1f6458, .middle = 0x40945c, .high = 0xa4d068,
              .bark = 0xc07c50, .fleck = 0x925a40, .fleck_size = {{0.1f, 0.35f}}, .fleck_share = 0.45f},
    // A tall, narrow plume.
    [POPLAR] = {.height = 14, .width = 1.65f, .skirt = 3.3f, .outline = {0.8f, 1, 1, 0.84f, 0.42f},
                .boughs = 10, .bough_size = 0.8f, .squash = 1.6f, .tufts = 2, .tuft_size = 0.58f, .tuft_rise = 0.1f,
                .bole = 1.5f, .leader = 11, .girth = 0.28f, .lean = 0.35f, .crook = 0.15f, .vase = 1,
                .hides_wood = true, .sprig = HOLM_SPRIG_FINE, .sprig_size = 0.42f, .airiness = 0.15f,
                .low = 0x2a7450, .middle = 0x5ca03e, .high = 0xbcd858,
                .bark = 0xbc9c70, .fleck = 0x927454, .fleck_size = {{0.07f, 0.6f}}, .fleck_share = 0.45f},
    // A pillar of the forest: a long bare trunk, and limbs that arch up into flat, layered sprays.
    [BEECH] = {.height = 19, .width = 6.6f, .skirt = 9.6f, .outline = {1, 1, 0.9f, 0.72f, 0.4f},
               .boughs = 14, .bough_size = 0.29f, .squash = 0.55f, .tufts = 4, .tuft_size = 0.56f, .tuft_rise = -0.35f,
               .bole = 5.6f, .leader = 8.5f, .girth = 0.47f, .lean = 1.5f, .crook = 0.6f, .vase = 0.8f,
               .sprig = HOLM_SPRIG_BROAD, .sprig_size = 0.42f, .droop = 0.28f, .airiness = 0.55f,
               .low = 0x2a8064, .middle = 0x58a844, .high = 0xc4e058,
               .bark = 0xb47e58, .fleck = 0x865e46, .fleck_size = {{0.07f, 1.1f}}, .fleck_share = 0.45f},
};
// clang-format on

// The coloured ones borrow a green one's shape, so that a mixed wood needs few models.
static const struct {
    float share;
    Stock stock;
} mixture[] = {{0.56f, {OAK, OAK}},       {0.12f, {BIRCH, BIRCH}}, {0.13f, {PINE, PINE}},
               {0.09f, {POPLAR, POPLAR}}, {0.055f, {AMBER, OAK}},  {0.045f, {BLOSSOM, OAK}}};
static const float green_share = 0.9f, grove_size = 36, grove_loyalty = 0.55f;

Stock trees_choose_stock(const Trees *trees, const HolmSpot *spot, uint32_t part_seed) {
    if (trees->species != MIXED) return (Stock){(SpeciesId)trees->species, (SpeciesId)trees->species};
    float draw = holm_chance(spot->seed, 10);
    // Green trees mostly stand among their own kind.
    if (draw < green_share && !spot->by_hand && holm_chance(spot->seed, 11) < grove_loyalty) {
        uint32_t grove = holm_hash(part_seed, (uint32_t)(int)floorf(spot->at.x / grove_size));
        draw = holm_chance(grove, (uint32_t)(int)floorf(spot->at.z / grove_size)) * green_share;
    }
    int row = 0;
    while (row + 1 < HOLM_COUNT(mixture) && draw >= mixture[row].share) draw -= mixture[row++].share;
    Stock stock = mixture[row].stock;
    if (spot->by_hand) stock.shape = stock.leaves;
    return stock;
}

static bool is_set(vec3s dial) {
    return glms_vec3_max(dial) > 0;
}

static vec3s chosen(vec3s dial, vec3s otherwise) {
    return is_set(dial) ? dial : otherwise;
}

HolmLeaves trees_leaves(const Trees *trees, SpeciesId id, uint32_t seed) {
    const Species *species = &trees_species[id];
    vec3s low = holm_hex(species->low), middle = holm_hex(species->middle), high = holm_hex(species->high);
    if (is_set(trees->leaf_color)) {
        middle = trees->leaf_color;
        low = glms_vec3_mul(middle, holm_v3(0.58f, 0.62f, 0.8f));
        high = glms_vec3_add(glms_vec3_scale(middle, 1.05f), holm_v3(0.24f, 0.2f, 0.08f));
    }
    // One tree is yellower and paler than the next. Blossom has little green to spare, and would turn mauve.
    float warmth = (holm_chance(seed, 12) * 2 - 1) * trees->variety * (middle.y > middle.x ? 1 : 0.25f);
    vec3s tint = holm_v3(1 + 0.42f * warmth, 1 + 0.16f * warmth, 1 - 0.2f * warmth);
    return (HolmLeaves){.sprig = species->sprig,
                        .sprig_size = species->sprig_size * trees->leaf_size,
                        .low = glms_vec3_mul(chosen(trees->deep_color, low), tint),
                        .middle = glms_vec3_mul(middle, tint),
                        .high = glms_vec3_mul(chosen(trees->top_color, high), tint),
                        .droop = species->droop,
                        .airiness = species->airiness,
                        .dapple = trees->dapple,
                        .backlight = trees->backlight,
                        .fruit = trees->fruit,
                        .fruit_color = trees->fruit_color};
}

HolmBrush trees_bark(const Trees *trees, SpeciesId id) {
    const Species *species = &trees_species[id];
    vec3s fleck = chosen(glms_vec3_scale(trees->bark_color, 0.74f), holm_hex(species->fleck));
    return (HolmBrush){.color = chosen(trees->bark_color, holm_hex(species->bark)),
                       .fleck_color = chosen(trees->fleck_color, fleck),
                       .fleck = species->fleck_share,
                       .fleck_size = species->fleck_size};
}
