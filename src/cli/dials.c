// holm dials: the dial tables as a list, as JSON, as a schema, or as the reference in docs/.
#include "cli/cli.h"
#include "holm_kind.h"

#include <stdio.h>
#include <stdlib.h>

static char *range_text(const HolmDial *dial) {
    if (dial->choices) return g_strjoinv(", ", (char **)dial->choices);
    if (dial->type == HOLM_TOGGLE) return g_strdup("on, off");
    float min, max;
    holm_dial_range(dial, &min, &max);
    return g_strdup_printf("%s%s%.7g to %.7g%s%s", dial->type >= HOLM_COLOR ? holm_dial_type_name(dial->type) : "",
                           dial->type >= HOLM_COLOR ? ", " : "", min, max, dial->unit ? " " : "",
                           dial->unit ? dial->unit : "");
}

static void print_list(const HolmRecipe *recipe, const HolmWorld *world) {
    for (const HolmRecipePart *part = recipe->parts.items; part < recipe->parts.items + recipe->parts.count; part++) {
        printf("%s%s (%s): %s\n", part > recipe->parts.items ? "\n" : "", part->name, part->kind->name,
               part->kind->doc);
        for (int i = 0; i < part->kind->dial_count; i++) {
            g_autofree char *path = g_strconcat(part->name, ".", part->kind->dials[i].name, NULL);
            HolmValue value;
            const HolmDial *dial = holm_get(world, path, &value, NULL);
            g_autofree char *text = holm_value_text(dial, &value), *range = range_text(dial);
            printf("  %-26s %-20s %s%s (%s)\n", path, text, dial->gauge ? "Gauge. " : "", dial->doc, range);
        }
    }
}

static void print_reference(const HolmRecipe *recipe) {
    puts("# Kinds and their dials\n\nThis page is written by `holm dials --reference`. A dial marked ↻ grows the world "
         "again when it is set, and cannot glide.\nThe others show on the next frame.");
    for (int i = 0; i < recipe->kinds.count; i++) {
        const HolmKind *kind = recipe->kinds.items[i];
        printf("\n## %s\n\n%s%s\n\n| Dial | Default | Takes | Meaning |\n|---|---|---|---|\n", kind->name, kind->doc,
               kind->always ? " Every world has one." : "");
        for (const HolmDial *dial = kind->dials; dial < kind->dials + kind->dial_count; dial++) {
            HolmValue usual;
            holm_dial_default(dial, &usual);
            g_autofree char *text = holm_value_text(dial, &usual), *range = range_text(dial);
            g_autofree char *shown = dial->gauge ? g_strdup("gauge") : g_strdup_printf("`%s`", text);
            printf("| `%s`%s | %s | %s | %s |\n", dial->name, dial->regrows ? " ↻" : "", shown, range, dial->doc);
        }
    }
}

static void print_and_free(char *text) {
    puts(text);
    free(text);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HolmRecipe, holm_recipe_free)

int command_dials(const Arguments *arguments) {
    if (arguments->json + arguments->schema + arguments->reference > 1)
        return misuse(arguments, "choose one of --json, --schema and --reference");
    if (!arguments->world && (arguments->sets || arguments->cues || arguments->seed || arguments->quality))
        return misuse(arguments, "--set, --cue, --seed and --quality need a WORLD");
    g_auto(Opened) opened = {0};
    if (arguments->world && !open_world(&opened, arguments, NULL)) return EXIT_FAILURE;

    HolmError error = {.message = "memory ran out"};
    g_autoptr(HolmRecipe) every_kind = holm_recipe_new();
    for (int i = 0; every_kind && i < every_kind->kinds.count; i++)
        holm_recipe_add_part(every_kind, every_kind->kinds.items[i]->name, NULL, NULL);
    if (every_kind && !opened.world) opened.world = holm_world_new(every_kind, NULL, &error);
    if (!every_kind || !opened.world) return complain(&error);

    const HolmRecipe *recipe = opened.loaded ? opened.loaded->recipe : every_kind;
    if (arguments->reference)
        print_reference(recipe);
    else if (arguments->schema || arguments->json)
        print_and_free(arguments->schema ? holm_schema_json(recipe) : holm_dials_json(recipe, opened.world));
    else
        print_list(recipe, opened.world);
    return EXIT_SUCCESS;
}
