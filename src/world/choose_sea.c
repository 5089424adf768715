// The pieces of the sea: the sectors of a disc about the eye, and a patch of foam for each bone that breaks its
// surface.
#include "world/frame.h"

static const float least_radius = 0.03f, foam_margin = 2;

static vec3s posed(const Bone *bone, vec3s point) {
    vec3s result;
    for (int i = 0; i < 3; i++) result.raw[i] = glm_vec3_dot((float *)bone->rows[i], point.raw) + bone->rows[i][3];
    return result;
}

// A load is taken for a capsule along its longest side, and its waterline for the stretch of that within the surface.
static void add_waterline(Frame *frame, const Bone *bone, const Load *load, float level) {
    vec3s middle = glms_vec3_center(load->low, load->high), half = glms_vec3_sub(load->high, middle), arm = {0};
    int longest = half.x >= half.y && half.x >= half.z ? 0 : half.y >= half.z ? 1 : 2;
    float radius = (half.x + half.y + half.z - half.raw[longest]) / 2;
    arm.raw[longest] = half.raw[longest] - radius;
    vec3s a = posed(bone, glms_vec3_sub(middle, arm)), b = posed(bone, glms_vec3_add(middle, arm));
    radius *= glm_vec3_norm((float *)bone->rows[0]);
    float gap = holm_max(holm_max(holm_min(a.y, b.y) - level, level - holm_max(a.y, b.y)), 0);
    if (gap >= radius || radius < least_radius || !frame_sees(frame, a, b, radius + foam_margin)) return;

    float rise = fabsf(b.y - a.y) < 1e-4f ? 1e-4f : b.y - a.y;
    vec3s from = glms_vec3_lerpc(a, b, (level - radius - a.y) / rise);
    vec3s to = glms_vec3_lerpc(a, b, (level + radius - a.y) / rise);
    float width = sqrtf(radius * radius - gap * gap);
    frame->waters[frame->water_count++] = (Sprite){.size = width, .traits = {from.x, from.z, to.x, to.z}};
}

void choose_sea(Frame *frame, const Scenery *scenery, const Land *land) {
    for (int half = 0; half < 2; half++)
        for (int eighth = 0; eighth < SEA_SECTORS / 2; eighth++)
            frame->waters[frame->water_count++] = (Sprite){.at = holm_v3((float)eighth, (float)half, 0)};
    for (int i = 1; i < scenery->bones.count && frame->water_count < HOLM_COUNT(frame->waters); i++) {
        const Load *load = &scenery->loads.items[i];
        if (load->low.x <= load->high.x) add_waterline(frame, &scenery->bones.items[i], load, land->tide.level);
    }
}
