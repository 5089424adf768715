// The camp: the fire in rain, what the gust shoves, and what each kind gives to the world round it.
#include "support.h"

#define STILL "ground: { radius: 30 }\nclock: { hour: 12, day_length: 0 }\n"
#define ONE_GUST "wind: { gust_every: 100, direction: 270 }\n"
#define CAMP "campfire: {}\nseats: {}\ntent: { at: [3, -4] }\nfeeder: { at: [-4, 0] }\nkite: { at: [-4, -4] }\n"

// What a gauge did over a stretch of time.
typedef struct Course {
    float peak, least_after_peak, last;
    double peak_at, last_seen_at;
} Course;

static void follow(HolmWorld *world, double seconds, const char *const *paths, Course *courses, int count) {
    for (int i = 0; i < count; i++) courses[i] = (Course){.peak = -INFINITY};
    for (int tick = 1; tick <= (int)(seconds * 20); tick++) {
        simulate(world, 0.05);
        for (int i = 0; i < count; i++) {
            Course *course = &courses[i];
            float now = course->last = number(world, paths[i]);
            if (now > course->peak) course->peak = course->least_after_peak = now, course->peak_at = tick * 0.05;
            course->least_after_peak = holm_min(course->least_after_peak, now);
            if (now > 0.01f) course->last_seen_at = tick * 0.05;
        }
    }
}

static void rain_brings_a_low_flame_then_smoke_then_steam_then_nothing(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL "campfire: {}");
    simulate(world, 10);
    assert_near(number(world, "campfire.flame"), 1, 0.01);
    assert_between(number(world, "campfire.smoke"), 0.05, 0.3);
    assert_near(number(world, "campfire.steam"), 0, 0);

    set(world, "weather.rain", "1");
    Course seen[3];
    follow(world, 125, (const char *[]){"campfire.flame", "campfire.smoke", "campfire.steam"}, seen, 3);
    Course flame = seen[0], smoke = seen[1], steam = seen[2];
    assert_between(flame.last_seen_at, 20, 60);
    assert_between(smoke.last_seen_at - flame.last_seen_at, 15, 60);
    assert_between(steam.peak_at - smoke.peak_at, 15, 60);
    assert_between(steam.last_seen_at - smoke.last_seen_at, 15, 60);
    assert_between(holm_min(smoke.peak, steam.peak), 0.8, 1);
    assert_near(flame.last + smoke.last + steam.last, 0, 0);
}

static void the_fire_comes_back_as_its_wood_dries(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL "campfire: {}\nweather: { rain: 1 }");
    simulate(world, 150);
    set(world, "weather.rain", "0");
    // Growing again neither dries nor lights it.
    set(world, "campfire.at", "2,2");
    simulate(world, 15);
    assert_near(number(world, "campfire.flame") + number(world, "campfire.heat"), 0, 0);
    simulate(world, 115);
    assert_between(number(world, "campfire.flame"), 0.9, 1);
    assert_between(number(world, "campfire.heat"), 0.9, 1);
}

static void a_drizzle_weakens_the_fire_but_never_kills_it(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL "campfire: {}\nweather: { rain: 0.3 }");
    simulate(world, 400);
    assert_between(number(world, "campfire.flame"), 0.3, 0.8);
}

static void the_camp_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    static const int rates[] = {60, 30, 144};
    static const char *const paths[] = {"campfire.flame", "campfire.smoke", "campfire.steam", "feeder.swing",
                                        "kite.height"};
    static const float spans[] = {1, 1, 1, 20, 7};
    enum { SECONDS = 80 };
    float first[SECONDS][HOLM_COUNT(paths)];
    for (int i = 0; i < HOLM_COUNT(rates); i++) {
        g_autoptr(HolmWorld) world = world_of(STILL CAMP);
        for (int frame = 0; frame < SECONDS * rates[i]; frame++) {
            holm_advance(world, (double)frame / rates[i], NULL);
            if (frame == 10 * rates[i]) set(world, "weather.rain", "1");
            for (int j = 0; j < HOLM_COUNT(paths) && frame % rates[i] == 0; j++) {
                if (i == 0) first[frame / rates[i]][j] = number(world, paths[j]);
                assert_near(number(world, paths[j]), first[frame / rates[i]][j], 0.02 * spans[j]);
            }
        }
    }
}

// Follows `part.gust` and another gauge of the part's through the first gust, and checks that the gauge lags.
static Course through_a_gust(const char *part, const char *gauge, const char *wind) {
    g_autoptr(HolmWorld) world = world_of(STILL "%s: {}\n%s", part, wind);
    g_autofree char *gust = g_strdup_printf("%s.gust", part), *path = g_strdup_printf("%s.%s", part, gauge);
    Course seen[2];
    follow(world, 7, (const char *[]){gust, path}, seen, 2);
    if (seen[0].peak > 0) assert_between(seen[1].peak_at - seen[0].peak_at, 0.1, 1.5);
    return seen[1];
}

static float gained_in_a_gust(const char *part, const char *gauge) {
    return through_a_gust(part, gauge, ONE_GUST).peak -
           through_a_gust(part, gauge, "wind: { gusts: 0, direction: 270 }").peak;
}

static void the_gust_shoves_the_lantern_the_feeder_and_the_kite(void **state) {
    (void)state;
    assert_between(gained_in_a_gust("lantern", "swing"), 8, 30);
    assert_between(through_a_gust("lantern", "swing", ONE_GUST).least_after_peak, -20, -5);
    assert_between(gained_in_a_gust("feeder", "swing"), 4, 30);
    assert_between(gained_in_a_gust("kite", "height"), 0.5, 3);
    assert_between(gained_in_a_gust("kite", "downwind"), 0.5, 3);
}

static void the_kite_comes_down_in_a_calm_or_in_rain(void **state) {
    (void)state;
    static const char *const spells[][3] = {{"wind.strength", "0", "1"}, {"weather.rain", "1", "0"}};
    g_autoptr(HolmWorld) world = world_of(STILL "kite: {}\nwind: { gusts: 0 }");
    for (int i = 0; i < HOLM_COUNT(spells); i++) {
        assert_near(number(world, "kite.height"), 7, 0.6);
        set(world, spells[i][0], "%s", spells[i][1]);
        simulate(world, 15);
        assert_between(number(world, "kite.height"), 0, 0.05);
        set(world, spells[i][0], "%s", spells[i][2]);
        simulate(world, 15);
    }
}

static float redness_at(HolmWorld *world, vec2s place) {
    g_autofree Shot *shot = shoot(world);
    vec2s pixel = project(world, holm_on_ground(world, place));
    vec3s color = mean_color(shot, (int)pixel.x - 4, (int)pixel.y - 4, 9, 9);
    return color.x - color.z;
}

static void grass_by_the_fire_is_warm_at_night_until_the_fire_is_out(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of("ground: { radius: 30 }\nclock: { hour: 23, day_length: 0 }\ngrass: {}\n"
                                          "campfire: {}\ncamera: { eye: [0, 14, 14], target: [0, 0, 0] }");
    const vec2s near = {{-2.8f, 1}}, far = {{-11, 1}};
    assert_between(redness_at(world, near), 0.1, 1);
    assert_between(redness_at(world, far), -1, 0);
    set(world, "weather.rain", "1");
    simulate(world, 120);
    assert_between(redness_at(world, near), -1, 0);
}

static void a_click_throws_sparks(void **state) {
    (void)state;
    static const char text[] = STILL "campfire: {}\ncamera: { eye: [0, 2, 5], target: [0, 1.2, 0] }";
    g_autoptr(HolmWorld) poked = world_of(text), left = world_of(text);
    vec2s pixel = project(poked, holm_on_ground(poked, holm_v2(0, 0)));
    holm_input(poked, &(HolmInput){.type = HOLM_PRESS, .x = pixel.x, .y = pixel.y});
    holm_input(poked, &(HolmInput){.type = HOLM_RELEASE, .x = pixel.x, .y = pixel.y});
    simulate(poked, 0.4);
    simulate(left, 0.4);
    assert_between(number(poked, "campfire.flare"), 0.5, 1);
    g_autofree Shot *with = shoot(poked), *without = shoot(left);
    // Beside the flame, which also leaps.
    int left_of_flame = (int)pixel.x - 22, sparks = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < left_of_flame; x++) sparks += with->pixels[y][x][0] - without->pixels[y][x][0] > 50;
    assert_between(sparks, 12, 400);
    simulate(poked, 3);
    assert_near(number(poked, "campfire.flare"), 0, 0);
}

static void each_kind_is_solid_and_claims_its_ground(void **state) {
    (void)state;
    static const char *const kinds[] = {"campfire", "seats", "tent", "feeder", "kite"};
    for (int i = 0; i < HOLM_COUNT(kinds); i++) {
        g_autoptr(HolmWorld) world = world_of(STILL "%s: {}", kinds[i]);
        HolmHit hit;
        float shin = holm_ground_height(world, 0, 0) + 0.25f;
        assert_true(holm_cast(world, (float[]){0, shin, 2.5f}, (float[]){0, 0, -1}, &hit));
        assert_string_equal(hit.part, kinds[i]);
        assert_between(holm_room_at(world, holm_v2(0, 0)), -HOLM_MAX_ROOM, -0.1);
    }
}

static void left_at_the_origin_a_fire_moves_out_of_a_pond(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL "pond: { at: [0, 0], radius: 4 }\ncampfire: {}");
    int hits = 0;
    for (int i = 0; i < 30 * 30; i++) {
        vec2s at = holm_v2((float)(i % 30 - 15), floorf((float)i / 30) - 15);
        HolmHit hit;
        if (!holm_cast(world, (float[]){at.x, 20, at.y}, (float[]){0, -1, 0}, &hit) || g_strcmp0(hit.part, "campfire"))
            continue;
        assert_between(holm_margins_at(world, at).to_pond, 1, HOLM_MAX_ROOM);
        hits++;
    }
    assert_between(hits, 1, 6);
}

static void the_fire_crackles_then_hisses_and_a_gust_clinks_the_chain(void **state) {
    (void)state;
    g_autoptr(HolmWorld) world = world_of(STILL ONE_GUST "campfire: {}\nlantern: { at: [3, 0] }");
    HolmHeard heard;
    int clinks[2] = {0};
    for (int tick = 0; tick < 300; tick++) {
        simulate(world, 0.1);
        holm_listen(world, &heard);
        for (int i = 0; i < heard.event_count; i++) clinks[tick >= 100] += heard.events[i].sound == HOLM_SOUND_CLINK;
    }
    assert_between(clinks[0], 1, 6);
    assert_int_equal(clinks[1], 0);
    assert_between(heard.levels[HOLM_VOICE_CRACKLE].left, 0.01, 2);
    assert_near(heard.levels[HOLM_VOICE_HISS].left, 0, 0);
    set(world, "weather.rain", "1");
    simulate(world, 65);
    holm_listen(world, &heard);
    assert_near(heard.levels[HOLM_VOICE_CRACKLE].left, 0, 0);
    assert_between(heard.levels[HOLM_VOICE_HISS].left, 0.01, 2);
}

static int perches_of(const char *kind, HolmPerchType type) {
    g_autoptr(HolmWorld) world = world_of(STILL "%s: {}", kind);
    const HolmPerch *perches;
    int found = 0;
    for (int i = holm_perches(world, &perches); i--;)
        found += perches[i].type == type && perches[i].at.y > holm_ground_height(world, 0, 0) + 1;
    return found;
}

static void birds_are_offered_food_and_roosts(void **state) {
    (void)state;
    assert_int_equal(perches_of("feeder", HOLM_FEED), 4);
    assert_int_equal(perches_of("tent", HOLM_ROOST), 3);
    assert_int_equal(perches_of("lantern", HOLM_ROOST), 1);
}

static void the_whole_camp_is_light_to_draw(void **state) {
    (void)state;
    // The lantern already has props, halos and lamps drawn. The camp adds only the one draw that all strokes share.
    static const char text[] = "ground: { radius: 30 }\nclock: { hour: 23 }\nlantern: { at: [-2, 3] }\ncamera: { eye: "
                               "[0, 8, 22], target: [0, 3, 0] }\n";
    g_autoptr(HolmWorld) bare = world_of(text), world = world_of("%s" CAMP, text);
    g_autofree Shot *before = shoot(bare), *after = shoot(world);
    assert_between(after->counts.draws - before->counts.draws, 0, 1);
    // Once for the picture and once for its shadows.
    assert_between(after->counts.triangles - before->counts.triangles, 5000, 2 * 15000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rain_brings_a_low_flame_then_smoke_then_steam_then_nothing),
        cmocka_unit_test(the_fire_comes_back_as_its_wood_dries),
        cmocka_unit_test(a_drizzle_weakens_the_fire_but_never_kills_it),
        cmocka_unit_test(the_camp_is_the_same_at_any_frame_rate),
        cmocka_unit_test(the_gust_shoves_the_lantern_the_feeder_and_the_kite),
        cmocka_unit_test(the_kite_comes_down_in_a_calm_or_in_rain),
        cmocka_unit_test(grass_by_the_fire_is_warm_at_night_until_the_fire_is_out),
        cmocka_unit_test(a_click_throws_sparks),
        cmocka_unit_test(each_kind_is_solid_and_claims_its_ground),
        cmocka_unit_test(left_at_the_origin_a_fire_moves_out_of_a_pond),
        cmocka_unit_test(the_fire_crackles_then_hisses_and_a_gust_clinks_the_chain),
        cmocka_unit_test(birds_are_offered_food_and_roosts),
        cmocka_unit_test(the_whole_camp_is_light_to_draw),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
