// Seeded searches for a value or a file that breaks something. The sanitisers do half the judging.
#include "support.h"

static void assert_all_finite(const HolmRecipe *recipe, const HolmWorld *world) {
    g_autofree char *json = holm_dials_json(recipe, world);
    assert_null(strstr(json, "nan,"));
    assert_null(strstr(json, "inf,"));
}

// At an end of the range, or if `end` is neither 0 nor 1, anywhere in it.
static void choose_value(const HolmDial *dial, int end, HolmRandom *random, HolmValue *value) {
    holm_dial_default(dial, value);
    if (dial->type == HOLM_PLACES) value->count = 2 * (dial->fewest + (int)holm_random(random, 1, 4));
    float min, max;
    holm_dial_range(dial, &min, &max);
    float shrink = dial->type >= HOLM_PLACE && end > 1 ? 0.06f : 1;
    for (int i = 0; i < value->count; i++) {
        float number = end == 0 ? min : end == 1 ? max : holm_random(random, min, max) * shrink;
        value->numbers[i] = dial->type == HOLM_NUMBER || dial->type >= HOLM_COLOR ? number : roundf(number);
    }
}

static void every_kind_takes_its_dials_at_their_ends_and_at_random(void **state) {
    (void)state;
    HolmRecipe *kinds = holm_recipe_new();
    for (int k = 0; k < kinds->kinds.count; k++) {
        const HolmKind *kind = kinds->kinds.items[k];
        int grown = 0;
        for (int round = 0; round < 8; round++) {
            HolmRandom random = {holm_hash((uint32_t)k, (uint32_t)round)};
            HolmRecipe *recipe = holm_recipe_new();
            holm_recipe_add_part(recipe, kind->name, NULL, NULL);
            holm_recipe_set(recipe, "ground.radius", "20", NULL);
            for (const HolmDial *dial = kind->dials; dial < kind->dials + kind->dial_count; dial++) {
                HolmValue value;
                choose_value(dial,
                             round < 2   ? round
                             : round < 5 ? (int)holm_random(&random, 0, 3)
                                         : 2,
                             &random, &value);
                g_autofree char *path = g_strconcat(kind->name, ".", dial->name, NULL),
                                *text = holm_value_text(dial, &value);
                if (!dial->gauge)
                    assert_true(holm_recipe_set(recipe, path, g_strstrip(g_strdelimit(text, "\"", ' ')), NULL));
            }
            holm_recipe_set(recipe, "page.quality", "low", NULL);
            holm_recipe_set(recipe, "ground.edge", "horizon", NULL); // Land with a coast cannot fray.
            HolmError error;
            g_autoptr(HolmWorld) world = holm_world_new(recipe, NULL, &error);
            if (world) {
                simulate(world, 1);
                g_free(shoot(world));
                assert_all_finite(recipe, world);
                grown++;
            } else {
                assert_true(g_regex_match_simple("too many|in one line|`nearest`|looks nowhere|too small to lie",
                                                 error.message, 0, 0));
            }
            holm_recipe_free(recipe);
        }
        assert_between(grown, 3, 8);
    }
    holm_recipe_free(kinds);
}

static const char sample[] = "holm: 1\ntitle: \"A \\ud83c\\udf33\"\nseed: 7\nclock: &c { hour: 17.5 }\n"
                             "gate: { kind: lantern, at: [4, -2], color: '#fc8' }\ngrass: off\n"
                             "lane:\n  <<: { width: 2 }\n  kind: path\n  points: [[0, 0], [-8, -3]]\n"
                             "views:\n  pond: { eye: [3, 2, 6], target: [9, 0.5, -9] }\n"
                             "cues:\n  - { at: 10, over: 5, set: { wind.strength: 1, clock: *c } }\n";

static void a_mangled_file_loads_or_is_told_where_it_is_wrong(void **state) {
    (void)state;
    static const char scraps[] = "{}[]:,#&*!|>'\"\n\t -.0e\xff\xc2\\?<%";
    g_autoptr(GRegex) form = g_regex_new("\\A([^\n]*\\.yaml:\\d+:\\d+: [^\n]+; [^\n]+\n)+\\z", 0, 0, NULL);
    HolmRandom random = {11};
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) text = g_string_new(sample);
        for (int edit = 0; edit <= i % 3; edit++) {
            gssize at = (gssize)holm_random(&random, 0, (float)text->len - 4);
            g_string_erase(text, at, (gssize)holm_random(&random, 0, 4));
            if (i % 4) g_string_insert_c(text, at, scraps[(int)holm_random(&random, 0, sizeof scraps)]);
        }
        HolmLoaded *loaded = load_text(text->str, text->len);
        refused += !loaded->recipe;
        if (!loaded->recipe && !g_regex_match(form, loaded->problems, 0, NULL)) fail_msg("%s", loaded->problems);
        holm_loaded_free(loaded);
    }
    assert_between(refused, 1500, 2950);
}

static void a_world_written_as_json_reads_back_the_same(void **state) {
    (void)state;
    HolmLoaded *sources[] = {load_text(sample, strlen(sample)), holm_load("meadow", NULL)};
    for (int i = 0; i < HOLM_COUNT(sources); i++) {
        assert_string_equal(sources[i]->problems, "");
        g_autofree char *json = holm_loaded_json(sources[i]);
        HolmLoaded *again = load_text(json, strlen(json));
        assert_string_equal(again->problems, "");
        g_autofree char *json_again = holm_loaded_json(again);
        assert_string_equal(json, json_again);
        holm_loaded_free(again);
        holm_loaded_free(sources[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_takes_its_dials_at_their_ends_and_at_random),
        cmocka_unit_test(a_mangled_file_loads_or_is_told_where_it_is_wrong),
        cmocka_unit_test(a_world_written_as_json_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
