// What the commands share: their parsed arguments, and a world opened from them.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "holm_files.h"

#include <glib.h>

enum { EXIT_USAGE = 2 };

// An option that was not given is NULL or false.
typedef struct Arguments {
    const char *command;
    const char *world; // For `new`, the file to write.
    char **sets, **cues;
    char *seed, *quality, *output, *size, *at, *duration, *every, *fps, *view, *watch, *from, *port, *frames;
    gboolean json, schema, reference, no_open, opening;
    uint32_t chance; // Keeps `seed: random` still while a file is followed.
} Arguments;

int command_new(const Arguments *arguments);
int command_edit(const Arguments *arguments);
int command_run(const Arguments *arguments);
int command_web(const Arguments *arguments);
int command_render(const Arguments *arguments);
int command_trace(const Arguments *arguments);
int command_check(const Arguments *arguments);
int command_dials(const Arguments *arguments);
int command_bench(const Arguments *arguments);

// Each prints to standard error, and returns the exit status.
int complain(const HolmError *error);
int misuse(const Arguments *arguments, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Each leaves its result alone if the option was not given, and after a complaint returns false.
bool read_number(const Arguments *arguments, const char *option, const char *text, double min, double max,
                 double *number);
bool read_size(const Arguments *arguments, int *width, int *height);

// A world, and the files that it came from.
typedef struct Opened {
    HolmLoaded *loaded; // The latest reading, which may have problems.
    HolmWorld *world;   // The latest that had none, or NULL.
} Opened;

// Loads and grows a world, or applies the files to the one already open. Prints any problems, and is then false.
bool open_world(Opened *opened, const Arguments *arguments, const HolmProfiler *profiler);
void close_world(Opened *opened);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Opened, close_world)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HolmStudio, holm_studio_free)

// Says which seed `seed: random` drew, so that a picture can be had again.
void mention_seed(const Opened *opened);

// Holds Ctrl-C and its kin back while files are being put in place, so that no draft is left behind.
void hold_signals(bool held);

#endif
