// Worlds, values and dial tables as JSON.
#include "files/content.h"
#include "holm_kind.h"

#include <cJSON.h>
#include <glib.h>
#include <string.h>

// The fewest digits that read back as the same float.
static void append_number(GString *text, float number) {
    static const char *const formats[] = {"%.6g", "%.7g", "%.8g", "%.9g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if ((float)g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, formats[i], number), NULL) == number) break;
    g_string_append(text, digits);
}

static void append_list(GString *text, const float *numbers, int count) {
    g_string_append_c(text, '[');
    for (int i = 0; i < count; i++) {
        if (i) g_string_append(text, ", ");
        append_number(text, numbers[i]);
    }
    g_string_append_c(text, ']');
}

static char *text_of(const HolmDial *dial, const float *numbers, int count) {
    GString *text = g_string_new("");
    uint32_t rgb = 0;
    for (int i = 0; dial->type == HOLM_COLOR && i < 3; i++) rgb = rgb << 8 | holm_byte(numbers[i]);
    if (dial->type == HOLM_TOGGLE) {
        g_string_append(text, numbers[0] != 0 ? "true" : "false");
    } else if (dial->type == HOLM_CHOICE) {
        g_string_append_printf(text, "\"%s\"", dial->choices[(int)numbers[0]]);
    } else if (dial->type == HOLM_COLOR && dial->max <= 1 &&
               glms_vec3_eqv(holm_hex(rgb), holm_v3(numbers[0], numbers[1], numbers[2]))) {
        g_string_append_printf(text, "\"#%06x\"", rgb);
    } else if (dial->type == HOLM_PLACES) {
        g_string_append_c(text, '[');
        for (int i = 0; i < count; i += 2) append_list(g_string_append(text, i ? ", " : ""), numbers + i, 2);
        g_string_append_c(text, ']');
    } else {
        count == 1 ? append_number(text, numbers[0]) : append_list(text, numbers, count);
    }
    return g_string_free(text, FALSE);
}

char *holm_value_text(const HolmDial *dial, const HolmValue *value) {
    return text_of(dial, value->numbers, value->count);
}

static void add_value(cJSON *object, const char *name, const HolmDial *dial, const float *numbers, int count) {
    g_autofree char *text = text_of(dial, numbers, count);
    cJSON_AddRawToObject(object, name, text);
}

static void add_floats(cJSON *object, const char *name, const float *numbers, int count) {
    add_value(object, name, &(HolmDial){.type = HOLM_NUMBER}, numbers, count);
}

static char *finish(cJSON *json, bool readable) {
    char *text = readable ? cJSON_Print(json) : cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    return text;
}

static cJSON *append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

char *holm_loaded_json(const HolmLoaded *loaded) {
    const HolmRecipe *recipe = loaded->recipe;
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "holm", 1);
    cJSON_AddStringToObject(root, "title", loaded->title);
    cJSON_AddItemToObject(root, "seed",
                          loaded->random_seed ? cJSON_CreateString("random") : cJSON_CreateNumber(recipe->seed));
    for (const HolmRecipePart *part = recipe->parts.items; part < recipe->parts.items + recipe->parts.count; part++) {
        cJSON *object = cJSON_AddObjectToObject(root, part->name);
        cJSON_AddStringToObject(object, "kind", part->kind->name);
        for (const HolmSetting *setting = part->settings; setting; setting = setting->next)
            add_value(object, setting->dial->name, setting->dial, setting->numbers, setting->count);
    }
    cJSON *views = cJSON_AddObjectToObject(root, "views"), *cues = cJSON_AddArrayToObject(root, "cues");
    for (int i = 0; i < recipe->views.count; i++) {
        const HolmNamedView *view = &recipe->views.items[i];
        cJSON *object = cJSON_AddObjectToObject(views, view->name);
        add_floats(object, "eye", view->eye, 3);
        add_floats(object, "target", view->target, 3);
        if (view->fov > 0) add_floats(object, "fov", &view->fov, 1);
    }
    for (int i = 0; i < recipe->cues.count; i++) {
        const HolmCue *cue = &recipe->cues.items[i];
        cJSON *object = append_object(cues);
        cJSON_AddNumberToObject(object, "at", cue->at);
        add_floats(object, "over", &cue->over, 1);
        g_autofree char *path = g_strconcat(cue->part, ".", cue->setting.dial->name, NULL);
        add_value(cJSON_AddObjectToObject(object, "set"), path, cue->setting.dial, cue->setting.numbers,
                  cue->setting.count);
    }
    content_add_json(root, recipe);
    return finish(root, false);
}

static void add_range(cJSON *object, const HolmDial *dial, const char *min_name, const char *max_name) {
    float min, max;
    holm_dial_range(dial, &min, &max);
    add_floats(object, min_name, &min, 1);
    add_floats(object, max_name, &max, 1);
}

static void add_choices(cJSON *object, const char *name, const HolmDial *dial) {
    cJSON_AddItemToObject(object, name,
                          cJSON_CreateStringArray(dial->choices, (int)g_strv_length((char **)dial->choices)));
}

char *holm_dials_json(const HolmRecipe *recipe, const HolmWorld *world) {
    cJSON *array = cJSON_CreateArray();
    for (const HolmRecipePart *part = recipe->parts.items; part < recipe->parts.items + recipe->parts.count; part++) {
        for (const HolmDial *dial = part->kind->dials; dial < part->kind->dials + part->kind->dial_count; dial++) {
            g_autofree char *path = g_strconcat(part->name, ".", dial->name, NULL);
            HolmValue value;
            holm_get(world, path, &value, NULL);
            cJSON *object = append_object(array);
            cJSON_AddStringToObject(object, "path", path);
            cJSON_AddStringToObject(object, "type", holm_dial_type_name(dial->type));
            add_value(object, "value", dial, value.numbers, value.count);
            add_range(object, dial, "min", "max");
            cJSON_AddStringToObject(object, "unit", dial->unit ? dial->unit : "");
            cJSON_AddStringToObject(object, "doc", dial->doc);
            cJSON_AddBoolToObject(object, "gauge", dial->gauge);
            cJSON_AddBoolToObject(object, "regrows", dial->regrows);
            if (dial->choices) add_choices(object, "choices", dial);
        }
    }
    return finish(array, true);
}

// ---- The schema. Ranges and defaults come from the tables; these are the shapes that they sit in.

static const char schema_frame[] =
    "{'$schema':'http://json-schema.org/draft-07/schema#','title':'A holm world','type':'object','properties':{"
    "'holm':{'const':1},'from':{'type':'string'},'title':{'type':'string'},"
    "'seed':{'anyOf':[{'type':'integer','minimum':0,'maximum':4294967295},{'const':'random'}]},"
    "'owner':{'type':['object','boolean','string'],'pattern':'^(off|no)$','required':['name'],"
    "'additionalProperties':false,'properties':{'name':{'$ref':'#/definitions/words'},"
    "'about':{'$ref':'#/definitions/words'},'font':{'type':'string'},'site':{'type':'string'},"
    "'links':{'type':['array','null'],'items':{'type':'object','required':['link'],'additionalProperties':false,"
    "'properties':{'title':{'$ref':'#/definitions/words'},'link':{'type':'string'}}}}}},"
    "'projects':{'$ref':'#/definitions/works'},'sketches':{'$ref':'#/definitions/works'},'prepared':{},"
    "'views':{'type':['object','null'],'additionalProperties':{'type':'object','additionalProperties':false,"
    "'properties':{'eye':{'$ref':'#/definitions/xyz'},'target':{'$ref':'#/definitions/xyz'},'fov':{'type':'number'}}}},"
    "'cues':{'type':['array','null'],'items':{'type':'object','required':['at','set'],'additionalProperties':false,"
    "'properties':{'at':{'type':'number'},'over':{'type':'number'},'set':{'type':'object'}}}}},"
    "'additionalProperties':{'allOf':[]},'definitions':{"
    "'words':{'type':['string','number']},"
    "'works':{'type':['array','null','boolean','string'],'pattern':'^(off|no)$','maxItems':200,"
    "'items':{'type':'object','required':['title'],'additionalProperties':false,'properties':{"
    "'title':{'$ref':'#/definitions/words'},'text':{'$ref':'#/definitions/words'},'alt':{'$ref':'#/definitions/words'},"
    "'link':{'type':'string'},'picture':{'type':['string','object'],'required':['world'],'additionalProperties':false,"
    "'properties':{'world':{'type':'string'},'view':{'type':'string'},'hour':{},'color':{'type':'string'}}}}}},"
    "'xyz':{'type':'array','items':{'type':'number'},'minItems':3,'maxItems':3}}}";

static const char *const value_shapes[] = {
    [HOLM_NUMBER] = "{'type':'number'}",
    [HOLM_INTEGER] = "{'type':'integer'}",
    [HOLM_TOGGLE] = "{'enum':[true,false,'on','off','yes','no']}",
    [HOLM_CHOICE] = "{}",
    [HOLM_COLOR] = ("{'type':['string','array'],'pattern':'^#([0-9a-fA-F]{3}){1,2}$','minItems':3,'maxItems':3,"
                    "'items':{'type':'number'}}"),
    [HOLM_PLACE] = "{'type':'array','minItems':2,'maxItems':2,'items':{'type':'number'}}",
    [HOLM_POINT] = "{'type':'array','minItems':3,'maxItems':3,'items':{'type':'number'}}",
    [HOLM_PLACES] = "{'type':'array','maxItems':256,'items':{'type':['number','array'],'minItems':2,'maxItems':2}}",
};

G_GNUC_PRINTF(1, 2) static cJSON *parsed(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return cJSON_Parse(g_strdelimit(text, "'", '"'));
}

static cJSON *kind_schema(const HolmKind *kind) {
    cJSON *schema = parsed("{'type':['object','null','boolean','string'],'pattern':'^(on|off|yes|no)$',"
                           "'additionalProperties':false,'properties':{'kind':{'const':'%s'}}}",
                           kind->name);
    cJSON_AddStringToObject(schema, "description", kind->doc);
    for (const HolmDial *dial = kind->dials; dial < kind->dials + kind->dial_count; dial++) {
        if (dial->gauge) continue;
        cJSON *shape = parsed("%s", value_shapes[dial->type]), *items = cJSON_GetObjectItem(shape, "items");
        HolmValue usual;
        holm_dial_default(dial, &usual);
        cJSON_AddStringToObject(shape, "description", dial->doc);
        add_value(shape, "default", dial, usual.numbers, usual.count);
        if (dial->choices) add_choices(shape, "enum", dial);
        if (!dial->choices && dial->type != HOLM_TOGGLE) add_range(items ? items : shape, dial, "minimum", "maximum");
        cJSON_AddItemToObject(cJSON_GetObjectItem(schema, "properties"), dial->name, shape);
    }
    return schema;
}

char *holm_schema_json(const HolmRecipe *recipe) {
    cJSON *schema = parsed("%s", schema_frame);
    cJSON *by_kind = cJSON_GetObjectItem(cJSON_GetObjectItem(schema, "additionalProperties"), "allOf");
    for (int i = 0; i < recipe->kinds.count; i++) {
        const char *name = recipe->kinds.items[i]->name;
        cJSON_AddItemToObject(cJSON_GetObjectItem(schema, "definitions"), name, kind_schema(recipe->kinds.items[i]));
        cJSON_AddItemToObject(cJSON_GetObjectItem(schema, "properties"), name,
                              parsed("{'$ref':'#/definitions/%s'}", name));
        cJSON_AddItemToArray(by_kind,
                             parsed("{'if':{'type':'object','required':['kind'],'properties':{'kind':{'const':'%s'}}},"
                                    "'then':{'$ref':'#/definitions/%s'}}",
                                    name, name));
    }
    return finish(schema, true);
}
