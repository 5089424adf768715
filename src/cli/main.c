// The command line: which commands there are, and which options each takes.
#include "cli/cli.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Command {
    const char *name, *usage, *summary;
    int (*run)(const Arguments *);
    const char *options; // Long names, each followed by a space.
} Command;

#define WORLD_OPTIONS "set cue seed quality "

static const Command commands[] = {
    {"new", "FILE", "Write a short starter file.", command_new, "from "},
    {"edit", "[WORLD]", "Edit a world in your browser, or choose one from a gallery.", command_edit,
     WORLD_OPTIONS "port no-open "},
    {"run", "WORLD", "Open a world in a window, and follow its file.", command_run, WORLD_OPTIONS "size view "},
    {"web", "WORLD -o DIR", "Write a static site.", command_web, WORLD_OPTIONS "output "},
    {"render", "WORLD -o FILE", "Write a .png, .jpg, .webp or .wav, with no display or GPU.", command_render,
     WORLD_OPTIONS "output size at for view opening "},
    {"trace", "WORLD --for S --every S --watch A,B", "Simulate without drawing, and print CSV.", command_trace,
     WORLD_OPTIONS "for every watch fps opening "},
    {"check", "WORLD", "Report every problem in a file.", command_check, WORLD_OPTIONS},
    {"dials", "[WORLD]", "List a world's dials and gauges, or every kind's.", command_dials,
     WORLD_OPTIONS "json schema reference "},
    {"bench", "WORLD", "Time growing, stepping and drawing.", command_bench,
     WORLD_OPTIONS "json size view frames opening "},
};

static void print_help(FILE *stream) {
    (void)fputs("holm grows a living, hand-painted place from a short text file.\n\n", stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        (void)fprintf(stream, "  holm %-6s %-36s %s\n", commands[i].name, commands[i].usage, commands[i].summary);
    g_autofree char *worlds = g_strjoinv(", ", (char **)holm_built_in_worlds());
    (void)fprintf(stream, "\nWORLD is a file or a built-in world: %s. `holm COMMAND --help` lists the options.\n",
                  worlds);
}

// Values are taken as bytes, so that GLib does not recode them by the locale.
static GOptionContext *options_for(const Command *command, Arguments *a) {
    const GOptionArg text = G_OPTION_ARG_FILENAME, list = G_OPTION_ARG_FILENAME_ARRAY, flag = G_OPTION_ARG_NONE;
    const GOptionEntry all[] = {
        {"output", 'o', 0, text, &a->output, "Where to write", "PATH"},
        {"from", 0, 0, text, &a->from, "The world to start from (meadow)", "WORLD"},
        {"size", 0, 0, text, &a->size, "The picture's size (1280x720)", "WxH"},
        {"at", 0, 0, text, &a->at, "Seconds to simulate first (0)", "S"},
        {"view", 0, 0, text, &a->view, "One of the world's views", "NAME"},
        {"for", 0, 0, text, &a->duration, "Seconds to trace, or to record (30)", "S"},
        {"every", 0, 0, text, &a->every, "Seconds between rows", "S"},
        {"watch", 0, 0, text, &a->watch, "The dials and gauges to print", "A,B"},
        {"fps", 0, 0, text, &a->fps, "Frames a second (60)", "N"},
        {"frames", 0, 0, text, &a->frames, "Frames to time (20)", "N"},
        {"port", 0, 0, text, &a->port, "The port on 127.0.0.1 (any free one)", "N"},
        {"no-open", 0, 0, flag, &a->no_open, "Do not open a browser", NULL},
        {"opening", 0, 0, flag, &a->opening, "Begin with the opening, and blow it after a second", NULL},
        {"json", 0, 0, flag, &a->json, "Print JSON", NULL},
        {"schema", 0, 0, flag, &a->schema, "Print the JSON Schema of a world file", NULL},
        {"reference", 0, 0, flag, &a->reference, "Print the reference of kinds, in Markdown", NULL},
        {"set", 0, 0, list, &a->sets, "Set a dial, or turn a part off; repeatable", "PATH=VALUE"},
        {"cue", 0, 0, list, &a->cues, "Set a dial at a time; repeatable", "SECONDS:PATH=VALUE"},
        {"seed", 0, 0, text, &a->seed, "The world's seed", "N"},
        {"quality", 0, 0, text, &a->quality, "low, medium or high", "TIER"},
    };
    GOptionContext *context = g_option_context_new(command->usage);
    g_option_context_set_summary(context, command->summary);
    g_auto(GStrv) wanted = g_strsplit(command->options, " ", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (g_strv_contains((const char *const *)wanted, all[i].long_name))
            g_option_context_add_main_entries(context, (GOptionEntry[]){all[i], {0}}, NULL);
    return context;
}

static int check_shared_options(const Arguments *arguments) {
    static const char *const tiers[] = {"low", "medium", "high", "auto", NULL};
    if (arguments->quality && !g_strv_contains(tiers, arguments->quality))
        return misuse(arguments, "--quality cannot be `%s`; use low, medium or high", arguments->quality);
    if (arguments->seed && strcmp(arguments->seed, "random") != 0 &&
        !g_ascii_string_to_unsigned(arguments->seed, 10, 0, UINT32_MAX, NULL, NULL))
        return misuse(arguments, "--seed cannot be `%s`; use a whole number up to %u", arguments->seed, UINT32_MAX);
    return EXIT_SUCCESS;
}

static int run(const Command *command, int count, char **words) {
    // Static, as the options' values last as long as the program.
    static Arguments arguments;
    arguments = (Arguments){.command = command->name, .chance = (uint32_t)g_random_int_range(1, 1000000)};
    g_autofree char *name = g_strconcat("holm ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = options_for(command, &arguments);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &count, &words, &error)) return misuse(&arguments, "%s", error->message);
    if (count > 1 && strcmp(words[1], "--") == 0) count--, words++;
    if (count > 2) return misuse(&arguments, "`%s` is one word too many", words[2]);
    if (count < 2 && command->usage[0] != '[') return misuse(&arguments, "it needs %s", command->usage);
    arguments.world = count == 2 ? words[1] : NULL;
    int status = check_shared_options(&arguments);
    return status ? status : command->run(&arguments);
}

static int dispatch(int count, char **words) {
    const char *first = count > 1 ? words[1] : "";
    if (strcmp(first, "--version") == 0) return puts("holm " HOLM_VERSION) < 0;
    bool wants_help = strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0;
    if (wants_help || count < 2) {
        print_help(wants_help ? stdout : stderr);
        return wants_help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    HolmGuess guess = {.typed = first};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(first, commands[i].name) == 0) return run(&commands[i], count - 1, words + 1);
        holm_guess_offer(&guess, commands[i].name);
    }
    (void)fprintf(stderr, "holm: there is no command `%s`; %s\n", first, holm_guess_advice(&guess));
    return EXIT_USAGE;
}

// libvips warns of each fault in a picture, which holm then reports at its line.
static void say_nothing(const char *domain, GLogLevelFlags level, const char *message, void *user) {
    (void)domain, (void)level, (void)message, (void)user;
}

int main(int count, char **words) {
    g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, say_nothing, NULL);
    (void)setlocale(LC_CTYPE, ""); // Not numbers: CSV and JSON keep their decimal points.
    int status = dispatch(count, words);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("holm: cannot write the output");
    return EXIT_FAILURE;
}
