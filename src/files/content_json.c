// The portfolio in world.json: as a world file has it, naming the site's files; and under `prepared`, what a browser
// cannot work out for itself.
#include "files/content.h"

static void add_field(cJSON *object, const char *name, const Field *field) {
    if (field->text) cJSON_AddStringToObject(object, name, field->text);
}

static void add_asset(cJSON *object, const char *name, const Asset *asset) {
    if (*asset->name) cJSON_AddStringToObject(object, name, asset->name);
}

static cJSON *append(cJSON *array, cJSON *item) {
    cJSON_AddItemToArray(array, item);
    return item;
}

static void add_works(cJSON *parent, const char *name, const GPtrArray *works) {
    cJSON *array = works->len ? cJSON_AddArrayToObject(parent, name) : NULL;
    for (guint i = 0; i < works->len; i++) {
        const Work *work = works->pdata[i];
        cJSON *object = append(array, cJSON_CreateObject());
        add_field(object, "title", &work->title);
        add_field(object, "text", &work->text);
        add_field(object, "alt", &work->alt);
        add_field(object, "link", &work->link);
        if (work->media != MEDIA_WORLD) {
            add_asset(object, "picture", &work->assets[work->media == MEDIA_CLIP ? ASSET_CLIP : ASSET_FULL]);
            continue;
        }
        cJSON *picture = cJSON_AddObjectToObject(object, "picture");
        add_field(picture, "world", &work->world);
        add_field(picture, "view", &work->view);
        add_field(picture, "hour", &work->hour);
        add_field(picture, "color", &work->color);
    }
}

// Its middle, width, whether it may start a line and how many points it has; then its points and corners.
static void append_letter(cJSON *letters, const HolmLetter *letter) {
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, "%d %d %d %d", letter->middle, letter->width, letter->may_start_line, letter->point_count);
    for (int i = 0; i < 2 * letter->point_count; i++) g_string_append_printf(text, " %d", letter->points[i]);
    for (int i = 0; i < letter->corner_count; i++) g_string_append_printf(text, " %d", letter->corners[i]);
    append(letters, cJSON_CreateString(text->str));
}

static void add_prepared(cJSON *prepared, const HolmPortfolio *portfolio, const HolmContent *content) {
    cJSON_AddBoolToObject(prepared, "rightToLeft", portfolio->right_to_left);
    cJSON *letters = cJSON_AddArrayToObject(prepared, "letters");
    for (int i = 0; i < portfolio->letters.count; i++) append_letter(letters, &portfolio->letters.items[i]);
    cJSON *pictures = cJSON_AddArrayToObject(prepared, "pictures");
    for (int i = 0; i < portfolio->pictures.count; i++) {
        const HolmPictureInfo *info = &portfolio->pictures.items[i];
        const Asset *asset = content->pictures->pdata[i];
        cJSON *object = append(pictures, cJSON_CreateObject());
        char aspect[G_ASCII_DTOSTR_BUF_SIZE];
        cJSON_AddNumberToObject(object, "role", info->role);
        cJSON_AddRawToObject(object, "aspect", g_ascii_formatd(aspect, sizeof aspect, "%.9g", info->aspect));
        cJSON_AddNumberToObject(object, "hex", info->hex);
        add_asset(object, "file", asset);
        if (asset->type != ASSET_SMALL) continue;
        cJSON_AddStringToObject(object, "slug", asset->work->slug);
        add_asset(object, "full", &asset->work->assets[ASSET_FULL]);
        add_asset(object, "clip", &asset->work->assets[ASSET_CLIP]);
        add_asset(object, "loop", &asset->work->assets[ASSET_LOOP]);
    }
}

void content_add_json(cJSON *root, const HolmRecipe *recipe) {
    const HolmContent *content = content_of(recipe);
    if (content->name.text) {
        cJSON *owner = cJSON_AddObjectToObject(root, "owner");
        add_field(owner, "name", &content->name);
        add_field(owner, "about", &content->about);
        add_field(owner, "site", &content->site);
        add_works(owner, "links", content->links);
    }
    add_works(root, "projects", content->projects);
    add_works(root, "sketches", content->sketches);
    if (content->fonts) add_prepared(cJSON_AddObjectToObject(root, "prepared"), &recipe->portfolio, content);
}
