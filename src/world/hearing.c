#include "world/world.h"

#include <string.h>

// The metres at which each has fallen to about half.
static const float voice_reach[HOLM_VOICE_COUNT] = {
    [HOLM_VOICE_WIND] = 20,         [HOLM_VOICE_LEAVES] = 12,   [HOLM_VOICE_FRONDS] = 12,
    [HOLM_VOICE_SURF] = 14,         [HOLM_VOICE_LAP] = 7,       [HOLM_VOICE_RAIN_ON_GRASS] = 8,
    [HOLM_VOICE_RAIN_ON_WATER] = 8, [HOLM_VOICE_CRACKLE] = 6,   [HOLM_VOICE_HISS] = 6,
    [HOLM_VOICE_BIRDS] = 25,        [HOLM_VOICE_CRICKETS] = 12, [HOLM_VOICE_STILL_WATER] = 18};
static const float sound_reach = 12, call_reach = 25, dull_at = 35;

static const float widest_pan = 0.9f, head_radius = 0.5f, loudest = 4, faintest = 0.004f;
static const double stalest = 0.3, one_step = 1.0 / 60;

// An orbiting camera stands far back from what it shows, so the ears lean in.
static const float leaning_in = 0.55f;

void hearing_begin(HolmWorld *world) {
    Hearing *hearing = &world->hearing;
    memset(hearing->powers, 0, sizeof hearing->powers);
    if (hearing->is_placed_by_host) return;
    const HolmViewer *viewer = &world->viewer;
    vec3s ahead = glms_vec3_sub(viewer->target, viewer->eye);
    hearing->ears = holm_along(viewer->eye, ahead, world->headset.wearer.worn ? 0 : leaning_in);
    hearing->right = glms_vec3_normalize(holm_v3(-ahead.z, 0, ahead.x));
}

void holm_place_ears(HolmWorld *world, const HolmView *view) {
    Hearing *hearing = &world->hearing;
    hearing->is_placed_by_host = view != NULL;
    if (!view) return;
    const float *m = view->view;
    hearing->right = holm_v3(m[0], m[4], m[8]);
    for (int i = 0; i < 3; i++)
        hearing->ears.raw[i] = -(m[4 * i] * m[12] + m[4 * i + 1] * m[13] + m[4 * i + 2] * m[14]);
}

vec3s holm_ears(const HolmWorld *world) {
    return world->hearing.ears;
}

HolmMix *holm_sound_mix(HolmWorld *world) {
    return &world->hearing.mix;
}

HolmTheme *holm_sound_theme(HolmWorld *world) {
    return &world->hearing.theme;
}

// The power at each ear. It falls a little faster than in free air, or a far forest would drown a near tree.
static HolmBearing powers_of(const Hearing *hearing, vec3s at, float radius, float reach, float level) {
    vec3s toward = glms_vec3_sub(at, hearing->ears);
    float distance = glms_vec3_norm(toward), beyond = holm_max(distance - radius, 0), reaches = beyond / reach;
    float gain = holm_min(level, loudest) / (1 + reaches + 0.15f * reaches * reaches);
    float pan = widest_pan * glms_vec3_dot(toward, hearing->right) / (distance + holm_max(radius, head_radius));
    if (!(level > 0 && isfinite(pan))) return (HolmBearing){0};
    return (HolmBearing){gain * gain * (1 - pan), gain * gain * (1 + pan), beyond / (beyond + dull_at)};
}

void holm_sound_level(HolmWorld *world, HolmVoice voice, vec3s at, float radius, float level) {
    if ((unsigned)voice >= HOLM_VOICE_COUNT) return;
    HolmBearing *sum = &world->hearing.powers[voice];
    HolmBearing powers = powers_of(&world->hearing, at, radius, voice_reach[voice], level);
    sum->left += powers.left;
    sum->right += powers.right;
    sum->far += powers.far * (powers.left + powers.right);
}

void holm_sound_around(HolmWorld *world, HolmVoice voice, float level) {
    holm_sound_level(world, voice, world->hearing.ears, 0, level);
}

void holm_sound_event(HolmWorld *world, HolmSound sound, vec3s at, float strength, float pitch) {
    Hearing *hearing = &world->hearing;
    HolmBearing powers = powers_of(hearing, at, 0, sound >= HOLM_SOUND_BIRD ? call_reach : sound_reach, strength);
    if (world->paused || powers.left + powers.right < faintest * faintest) return;
    hearing->events[hearing->sounded++ % HOLM_MOST_HEARD_EVENTS] =
        (Sounded){{sound, {sqrtf(powers.left), sqrtf(powers.right), powers.far}, pitch, 0}, world->time};
}

void holm_listen(HolmWorld *world, HolmHeard *heard) {
    Hearing *hearing = &world->hearing;
    *heard = (HolmHeard){.mix = hearing->mix, .theme = hearing->theme};
    if (world->paused) heard->mix.volume = 0;
    for (int i = 0; i < HOLM_VOICE_COUNT; i++) {
        HolmBearing sum = hearing->powers[i];
        heard->levels[i] = (HolmBearing){sqrtf(sum.left), sqrtf(sum.right), sum.far / (sum.left + sum.right + 1e-12f)};
    }
    if (hearing->sounded - hearing->taken > HOLM_MOST_HEARD_EVENTS)
        hearing->taken = hearing->sounded - HOLM_MOST_HEARD_EVENTS;
    double since = fmax(hearing->listened_at, world->time - stalest);
    while (hearing->taken != hearing->sounded) {
        Sounded sounded = hearing->events[hearing->taken++ % HOLM_MOST_HEARD_EVENTS];
        sounded.event.delay = holm_max((float)(sounded.time - since - one_step), 0);
        if (sounded.time >= since) heard->events[heard->event_count++] = sounded.event;
    }
    hearing->listened_at = world->time;
}

void holm_find_thickets(const HolmWorld *world, HolmThicket *thickets, int side, float reach) {
    for (int i = 0; i < world->scenery.standings.count; i++) {
        const Standing *puff = &world->scenery.standings.items[i];
        vec3s at = puff->bounds.at;
        if (puff->model != FOLIAGE || holm_max(fabsf(at.x), fabsf(at.z)) >= 0.999f * reach) continue;
        float cell = 2 * reach / (float)side, area = HOLM_TAU / 2 * puff->size * puff->size + 1e-6f;
        HolmThicket *thicket = &thickets[(int)((at.z + reach) / cell) * side + (int)((at.x + reach) / cell)];
        thicket->area += area;
        thicket->at = holm_along(thicket->at, glms_vec3_sub(at, thicket->at), area / thicket->area);
    }
}
