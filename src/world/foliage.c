#include "world/foliage.h"

#include "world/world.h"

const int foliage_cards[FOLIAGE_LEVELS] = {MOST_CARDS, 56, 20, 6, 1};

// These are also in foliage.glsl.
static const float sprigs_per_area = 3.6f, sprigs_spared = 1.6f, thinning = 0.75f, smallest_in_sprigs = 0.1f,
                   tallest_squash = 4, opens_bit = 1 << 18;

float packed_shares(vec3s shares) {
    return (float)(holm_byte(shares.x) << 16 | holm_byte(shares.y) << 8 | holm_byte(shares.z));
}

Instance puff_instance(const HolmPuff *puff, Standing *standing) {
    const HolmLeaves *leaves = &puff->leaves;
    float squash = puff->squash > 0 ? holm_max(puff->squash, 0.1f) : 1;
    squash = (float)holm_byte(squash / tallest_squash) / 255 * tallest_squash; // As the shader will find it.
    // Standings know one radius, so a tall puff counts as a ball of about the same area.
    float size = puff->radius * sqrtf((1 + squash) / 2);
    float sprig = holm_clamp(leaves->sprig_size, size * sqrtf(sprigs_per_area / MOST_CARDS), size * 0.62f);
    vec3s out = glms_vec3_divs(glms_vec3_sub(puff->at, puff->crown), puff->crown_radius);
    float sprig_and_seed = (float)(holm_hash(puff->seed, 0) >> 16 << 2 | (uint32_t)leaves->sprig);
    Instance instance = {{
        {puff->at.x, puff->at.y, puff->at.z, puff->radius},
        {out.x, out.y, out.z, sprig},
        {sprig_and_seed, packed_shares(holm_v3(squash / tallest_squash, puff->radius / puff->crown_radius, puff->sway)),
         packed_shares(holm_v3(leaves->droop, leaves->dapple, leaves->backlight)),
         packed_shares(holm_v3(leaves->matcap, leaves->fruit, leaves->airiness))},
        {packed_shares(leaves->low), packed_shares(leaves->middle), packed_shares(leaves->high),
         packed_shares(leaves->fruit_color)},
    }};
    float reach = puff->radius * (holm_max(squash, 1) * (1.35f + leaves->airiness * 0.3f) + leaves->droop * 0.7f) +
                  sprig + puff->sway * 3;
    *standing = (Standing){.bounds = {puff->at, reach}, .model = FOLIAGE, .size = size, .sprig = sprig};
    return instance;
}

void holm_add_puff(HolmWorld *world, const HolmPuff *puff) {
    Standing standing;
    Instance instance = puff_instance(puff, &standing);
    if (world->current->kind->yield == HOLM_OPENS) instance.texels[2][0] += opens_bit;
    scenery_add(world, &instance, &standing);
}

int foliage_level(const Standing *puff, float distance, const Tier *tier) {
    float across = puff->size / holm_max(puff->sprig, distance * tier->sprig_angle * thinning);
    if (across < smallest_in_sprigs) return -1;
    float cards = 1 + sprigs_per_area * across * across - sprigs_spared;
    int level = FOLIAGE_LEVELS - 1;
    while (level > 0 && (float)foliage_cards[level] < cards) level--;
    return level;
}
