#include "world/foliage.h"

const int foliage_cards[FOLIAGE_LEVELS] = {MOST_CARDS, 120, 44, 16, 5};

// These three are also in foliage.glsl.
static const float cards_per_area = 7, fewest_cards = 4, smallest_in_sprigs = 0.16f;

// A float holds 24 bits exactly.
static float packed(vec3s color) {
    return (float)(holm_byte(color.x) << 16 | holm_byte(color.y) << 8 | holm_byte(color.z));
}

void holm_add_puff(HolmWorld *world, const HolmPuff *puff) {
    float squash = puff->squash > 0 ? puff->squash : 1;
    float sprig = holm_max(puff->sprig_size, puff->radius * sqrtf(cards_per_area / MOST_CARDS));
    vec3s out = glms_vec3_divs(glms_vec3_sub(puff->at, puff->crown), puff->crown_radius);
    Instance instance = {{{puff->at.x, puff->at.y, puff->at.z, puff->sway},
                          {out.x, out.y, out.z, puff->radius / puff->crown_radius},
                          {puff->radius, squash, sprig, (float)puff->sprig + holm_chance(puff->seed, 0) * 0.999f},
                          {packed(puff->low), packed(puff->middle), packed(puff->high), puff->matcap}}};
    float reach = puff->radius * holm_max(squash, 1) * 1.7f + sprig * 1.5f + puff->sway * 3;
    scenery_add(world, &instance,
                &(Standing){.bounds = {puff->at, reach}, .model = FOLIAGE, .size = puff->radius, .sprig = sprig});
}

int foliage_level(const Standing *puff, float distance, const Tier *tier) {
    float across = puff->size / holm_max(puff->sprig, distance * tier->sprig_angle);
    if (across < smallest_in_sprigs) return -1;
    float cards = holm_max(cards_per_area * across * across, fewest_cards);
    int level = FOLIAGE_LEVELS - 1;
    while (level > 0 && (float)foliage_cards[level] < cards) level--;
    return level;
}
