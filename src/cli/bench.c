// holm bench: where the time goes. GL is made to finish at each change of pass, so that its work is counted there.
#include "cli/cli.h"

#include <GLES3/gl3.h>
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Stopwatch {
    cJSON *report;
    GHashTable *totals; // By "activity name": the number in the report.
    cJSON *running;
    double since, weight;
    bool drawing;
} Stopwatch;

static double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double milliseconds(void) {
    return milliseconds_on(CLOCK_MONOTONIC);
}

static cJSON *total_for(Stopwatch *watch, const char *activity, const char *name) {
    g_autofree char *key = g_strconcat(activity, " ", name, NULL);
    cJSON *total = g_hash_table_lookup(watch->totals, key);
    if (total) return total;
    cJSON *group = cJSON_GetObjectItem(watch->report, activity);
    total = cJSON_AddNumberToObject(group ? group : cJSON_AddObjectToObject(watch->report, activity), name, 0);
    g_hash_table_insert(watch->totals, g_steal_pointer(&key), total);
    return total;
}

static void begin(void *user, const char *activity, const char *name) {
    Stopwatch *watch = user;
    if (watch->weight == 0) return;
    double now = milliseconds();
    cJSON *next = activity ? total_for(watch, activity, name) : NULL;
    if (watch->drawing && next == watch->running) return;
    if (watch->drawing) glFinish(), now = milliseconds();
    if (watch->running)
        cJSON_SetNumberValue(watch->running, watch->running->valuedouble + (now - watch->since) * watch->weight);
    watch->running = next;
    watch->drawing = activity && strcmp(activity, "draw") == 0;
    watch->since = milliseconds();
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Gives the median, in milliseconds, of whole frames.
static double time_frames(HolmPainter *painter, HolmWorld *world, const HolmTarget *target, int frames) {
    g_autofree double *times = g_new(double, frames);
    for (int i = 0; i < frames; i++) {
        double start = milliseconds();
        holm_simulate(world, 1.0 / 60, NULL);
        HolmView view = holm_camera_view(world, (float)target->width / (float)target->height);
        holm_draw(painter, world, &view, target);
        glFinish();
        times[i] = milliseconds() - start;
    }
    qsort(times, (size_t)frames, sizeof *times, compare_doubles);
    return times[frames / 2];
}

// The synthesiser's share of a core, over the opening and the first phrase of the music.
static double time_sound(HolmWorld *world) {
    enum { RATE = 48000, STEP_FRAMES = RATE / 60, SECONDS = 20 };
    HolmSynth *synth = holm_synth_new(RATE);
    double spent = 0;
    for (int step = 0; synth && step < 60 * SECONDS; step++) {
        HolmHeard heard;
        float stereo[2 * STEP_FRAMES];
        holm_simulate(world, 1.0 / 60, NULL);
        double start = milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
        holm_listen(world, &heard);
        holm_synth_hear(synth, &heard);
        holm_synth_play(synth, stereo, STEP_FRAMES);
        spent += milliseconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
    }
    holm_synth_free(synth);
    return spent / (1000 * SECONDS);
}

static void print_report(const cJSON *report) {
    for (const cJSON *entry = report->child; entry; entry = entry->next) {
        if (cJSON_IsString(entry)) printf("%-22s %s\n", entry->string, entry->valuestring);
        if (cJSON_IsNumber(entry)) printf("%-22s %.7g\n", entry->string, entry->valuedouble);
        if (!cJSON_IsObject(entry)) continue;
        double sum = 0;
        for (const cJSON *part = entry->child; part; part = part->next) sum += part->valuedouble;
        printf("%-20s %9.3f ms\n", entry->string, sum);
        for (const cJSON *part = entry->child; part; part = part->next)
            printf("  %-18s %9.3f\n", part->string, part->valuedouble);
    }
}

static bool measure(Stopwatch *watch, HolmWorld *world, int width, int height, int frames, HolmError *error) {
    static const char *const tier_names[] = {"low", "medium", "high"};
    g_autoptr(HolmStudio) studio = holm_studio_new(error);
    HolmPainter *painter = studio ? holm_painter_new(error) : NULL;
    if (!painter) return false;
    HolmTarget target = holm_studio_target(studio, width, height, holm_quality(world).tier);
    watch->weight = 0;
    time_frames(painter, world, &target, 3);
    double frame = time_frames(painter, world, &target, frames);
    watch->weight = 1.0 / frames;
    time_frames(painter, world, &target, frames);
    watch->weight = 0;

    HolmCounts counts = holm_painter_counts(painter);
    cJSON_AddStringToObject(watch->report, "renderer", (const char *)glGetString(GL_RENDERER));
    cJSON_AddStringToObject(watch->report, "quality", tier_names[target.tier]);
    const struct {
        const char *name;
        double value;
    } figures[] = {{"width", width},
                   {"height", height},
                   {"frame_ms", frame},
                   {"draws", counts.draws},
                   {"triangles", counts.triangles},
                   {"blades", counts.blades},
                   {"programs", counts.programs},
                   {"upload_bytes", (double)counts.uploaded},
                   {"memory_bytes", (double)holm_world_bytes(world)},
                   {"sound_core_percent", 100 * time_sound(world)}};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        cJSON_AddNumberToObject(watch->report, figures[i].name, figures[i].value);
    holm_painter_free(painter);
    return true;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

int command_bench(const Arguments *arguments) {
    int width = 1280, height = 720;
    double frames = 20;
    if (!read_size(arguments, &width, &height) ||
        !read_number(arguments, "--frames", arguments->frames, 1, 1e5, &frames))
        return EXIT_USAGE;
    if (MAX(width, height) > 4096) return misuse(arguments, "--size is too large; use at most 4096 pixels a side");
    g_autoptr(cJSON) report = cJSON_CreateObject();
    g_autoptr(GHashTable) totals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Stopwatch watch = {.report = report, .totals = totals, .weight = 1};
    g_auto(Opened) opened = {0};
    if (!open_world(&opened, arguments, &(HolmProfiler){begin, &watch})) return EXIT_FAILURE;
    // The steps that follow growth belong to no frame.
    for (cJSON *part = cJSON_GetObjectItem(report, "step")->child; part; part = part->next)
        cJSON_SetNumberValue(part, 0);

    HolmError error;
    if (!measure(&watch, opened.world, width, height, (int)frames, &error)) return complain(&error);
    g_autofree char *json = arguments->json ? cJSON_Print(report) : NULL;
    json ? (void)puts(json) : print_report(report);
    return EXIT_SUCCESS;
}
