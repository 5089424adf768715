// Pictures and lettering that kinds put into the frame.
#include "world/world.h"

static void want(Sheets *sheets, int picture) {
    for (int i = 0; i < sheets->near_count; i++)
        if (sheets->near[i] == picture) return;
    if (sheets->near_count < MAX_NEAR_PICTURES) sheets->near[sheets->near_count++] = picture;
}

static SheetCorner paint_corner(const HolmSheet *sheet, const HolmPictureInfo *info) {
    vec3s paper = sheet->paper, ink = info && picture_is_lettering(info) ? sheet->ink : holm_v3(1, 1, 1);
    return (SheetCorner){.normal = {[3] = (int8_t)(holm_byte(sheet->shine) / 2)},
                         .paper = {holm_byte(paper.x), holm_byte(paper.y), holm_byte(paper.z), sheet->bare ? 0 : 255},
                         .ink = {holm_byte(ink.x), holm_byte(ink.y), holm_byte(ink.z), holm_byte(1 - sheet->fade)},
                         .picture = (int16_t)(info ? sheet->picture : HOLM_NO_PICTURE)};
}

// From a share of the sheet to one of the picture.
static float into_picture(float share, float shift, float size) {
    return (share - 0.5f - shift) / (size > 0 ? size : 1) + 0.5f;
}

void holm_show_bent_sheet(HolmWorld *world, const HolmSheet *sheet, const HolmRib *ribs, int count) {
    Sheets *sheets = &world->frame.sheets;
    if (count < 2 || count >= (MAX_SHEET_CORNERS - sheets->corner_count) / 2) return;
    vec3s middle = glms_vec3_center(ribs[0].top, ribs[count - 1].bottom);
    float radius = 0;
    for (int i = 0; i < count; i++)
        radius = holm_max(
            radius, holm_max(glms_vec3_distance(middle, ribs[i].top), glms_vec3_distance(middle, ribs[i].bottom)));
    if (!view_sees(&world->frame.view, middle, middle, radius)) return;
    const HolmPictureInfo *info = world_picture(world, sheet->picture);
    if (!info && sheet->bare) return;
    if (info && glms_vec3_distance(middle, world->frame.view.eye) < HOLM_PICTURE_REACH + radius)
        want(sheets, sheet->picture);

    SheetCorner corner = paint_corner(sheet, info), *first = &sheets->corners[sheets->corner_count], *next = first + 1;
    for (int i = 0; i < count; i++) {
        vec3s across = glms_vec3_sub(ribs[i + (i < count - 1)].top, ribs[i - (i > 0)].top);
        vec3s normal = glms_vec3_normalize(glms_vec3_cross(across, glms_vec3_sub(ribs[i].top, ribs[i].bottom)));
        for (int axis = 0; axis < 3; axis++) corner.normal[axis] = (int8_t)(normal.raw[axis] * 127);
        corner.uv.x = into_picture((float)i / (float)(count - 1), sheet->shift.x, sheet->size.x);
        for (int low = 0; low < 2; low++) {
            corner.at = low ? ribs[i].bottom : ribs[i].top;
            corner.uv.y = into_picture((float)low, -sheet->shift.y, sheet->size.y);
            *next++ = corner;
        }
    }
    *first = first[1];
    *next = corner;
    sheets->corner_count += 2 * count + 2;
}

void holm_show_sheet(HolmWorld *world, const HolmSheet *sheet, const HolmPose *pose, vec2s size) {
    HolmRib ribs[2];
    for (int i = 0; i < 2; i++) {
        float x = ((float)i - 0.5f) * size.x;
        ribs[i].top = holm_pose_point(pose, holm_v3(x, size.y / 2, 0));
        ribs[i].bottom = holm_pose_point(pose, holm_v3(x, -size.y / 2, 0));
    }
    holm_show_bent_sheet(world, sheet, ribs, 2);
}
