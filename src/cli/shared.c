#include "cli/cli.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int complain(const HolmError *error) {
    (void)fprintf(stderr, "holm: %s\n", error->message);
    return EXIT_FAILURE;
}

int misuse(const Arguments *arguments, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    (void)fprintf(stderr, "holm %s: %s\nSee `holm %s --help`.\n", arguments->command, message, arguments->command);
    return EXIT_USAGE;
}

bool read_number(const Arguments *arguments, const char *option, const char *text, double min, double max,
                 double *number) {
    if (!text) return true;
    char *end;
    *number = g_ascii_strtod(text, &end);
    if (end != text && !*end && *number >= min && *number <= max) return true;
    return !misuse(arguments, "%s cannot be `%s`; use a number from %.10g to %.10g", option, text, min, max);
}

bool read_size(const Arguments *arguments, int *width, int *height) {
    if (!arguments->size) return true;
    g_auto(GStrv) sides = g_strsplit_set(arguments->size, "xX", -1);
    guint64 across = 0, down = 0;
    if (g_strv_length(sides) != 2 || !g_ascii_string_to_unsigned(sides[0], 10, 1, G_MAXINT, &across, NULL) ||
        !g_ascii_string_to_unsigned(sides[1], 10, 1, G_MAXINT, &down, NULL))
        return !misuse(arguments, "--size cannot be `%s`; write it like 1280x720", arguments->size);
    *width = (int)across;
    *height = (int)down;
    return true;
}

static HolmLoaded *load(const Arguments *arguments) {
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func(g_free);
    for (char **set = arguments->sets; set && *set; set++) g_ptr_array_add(sets, g_strdup(*set));
    if (arguments->seed) g_ptr_array_add(sets, g_strconcat("seed=", arguments->seed, NULL));
    if (arguments->quality) g_ptr_array_add(sets, g_strconcat("page.quality=", arguments->quality, NULL));
    g_ptr_array_add(sets, NULL);
    return holm_load(arguments->world, &(HolmLoadOptions){.sets = (const char *const *)sets->pdata,
                                                          .cues = (const char *const *)arguments->cues,
                                                          .chance = arguments->chance});
}

bool open_world(Opened *opened, const Arguments *arguments, const HolmProfiler *profiler) {
    holm_loaded_free(opened->loaded);
    opened->loaded = load(arguments);
    HolmRecipe *recipe = opened->loaded->recipe;
    HolmError error;
    bool is_first = !opened->world, grown = false;
    if (recipe && is_first) opened->world = holm_world_new(recipe, profiler, &error);
    if (recipe) grown = is_first ? opened->world != NULL : holm_world_apply(opened->world, recipe, &error);
    if (grown && is_first && arguments->opening) holm_play_opening(opened->world, 1);
    if (grown && is_first && arguments->view) grown = holm_use_view(opened->world, arguments->view, &error);
    if (recipe && !grown) holm_loaded_blame(opened->loaded, &error);
    (void)fputs(opened->loaded->problems, stderr);
    return grown;
}

void close_world(Opened *opened) {
    holm_world_free(opened->world);
    holm_loaded_free(opened->loaded);
}

void mention_seed(const Opened *opened) {
    uint32_t seed = opened->loaded->recipe->seed;
    if (opened->loaded->random_seed)
        (void)fprintf(stderr, "holm: this is seed %u; pass --seed %u to have it again\n", seed, seed);
}

static volatile sig_atomic_t held_signal;

static void note_signal(int number) {
    held_signal = number;
}

void hold_signals(bool held) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) (void)signal(numbers[i], held ? note_signal : SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN); // A limit on file size then fails a write, as a full disk does.
    if (!held && held_signal) (void)raise(held_signal);
}
