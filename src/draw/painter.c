// A painter's life, and the order of a frame's passes.
#include "draw/painter.h"

#include "base/error.h"

#include <stdlib.h>

void reset_unpacking(void) {
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

HolmPainter *holm_painter_new(HolmError *error) {
    if (!glGetString(GL_VERSION)) {
        fail(error, "there is no GL context; make one current first");
        return NULL;
    }
    HolmPainter *painter = calloc(1, sizeof *painter);
    if (!painter) {
        fail_for_memory(error);
        return NULL;
    }
    programs_begin(painter);
    glGenTextures(TEXTURE_COUNT, painter->textures);
    glGenBuffers(BUFFER_COUNT, painter->buffers);
    glGenVertexArrays(LAYOUT_COUNT, painter->layouts);
    glGenFramebuffers(SURFACE_COUNT, painter->surfaces);
    glGenRenderbuffers(STORE_COUNT, painter->stores);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &painter->largest_texture);
    reset_unpacking();
    upload_layouts(painter);
    sheets_describe(painter);
    bool uploaded = (patterns_upload(painter) && upload_paintings(painter)) || fail_for_memory(error);
    if (uploaded && programs_finish(painter, error)) {
        album_begin(painter);
        return painter;
    }
    holm_painter_free(painter);
    return NULL;
}

void holm_painter_free(HolmPainter *painter) {
    if (!painter) return;
    glUseProgram(0);
    for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(painter->programs[i]);
    glDeleteTextures(TEXTURE_COUNT, painter->textures);
    glDeleteTextures(1, &painter->album.texture);
    glDeleteVertexArrays(LAYOUT_COUNT, painter->layouts);
    glDeleteBuffers(BUFFER_COUNT, painter->buffers);
    glDeleteFramebuffers(SURFACE_COUNT, painter->surfaces);
    glDeleteRenderbuffers(STORE_COUNT, painter->stores);
    free(painter);
}

static void reset_state(HolmPainter *painter) {
    static const GLenum unwanted[] = {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_POLYGON_OFFSET_FILL,
                                      GL_SAMPLE_ALPHA_TO_COVERAGE};
    for (int i = 0; i < HOLM_COUNT(unwanted); i++) glDisable(unwanted[i]);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glClearDepthf(1);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    reset_unpacking();
    for (TextureId id = 0; id < UNIT_COUNT; id++) {
        texture_bind(painter, id);
        glBindSampler(id, 0);
    }
    painter->program_in_use = 0;
}

static void draw_eye(HolmPainter *painter, const HolmWorld *world) {
    draw_land(painter, world);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    draw_sea(painter, world);
    glDisable(GL_BLEND);
    world_profile(world, "draw", "sky");
    glDepthMask(GL_FALSE);
    draw_sky(painter, &world->frame);
    // Leaves that are dissolving blend over a sheet behind them.
    glDepthMask(GL_TRUE);
    draw_sheets(painter, world);
    glDepthMask(GL_FALSE);
    draw_dissolving(painter, world);
    draw_strokes(painter, &world->frame);
    draw_glows(painter, &world->frame);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

static void draw(HolmPainter *painter, HolmWorld *world, const HolmEye *eyes, int eye_count, const HolmTarget *target) {
    if (target->width <= 0 || target->height <= 0 || (unsigned)target->tier > HOLM_HIGH) return;
    const Tier *tier = &tiers[target->tier];
    int shadow_size = tier->shadow_size < painter->largest_texture ? tier->shadow_size : painter->largest_texture;
    frame_build(world, eyes, eye_count, target, shadow_size);

    world_profile(world, "draw", "upload");
    painter->counts = (HolmCounts){.programs = PROGRAM_COUNT};
    reset_state(painter);
    upload_growth(painter, world);
    upload_frame(painter, world);
    upload_sheets(painter, world);

    world_profile(world, "draw", "shadows");
    surface_begin_shadow(painter, world->frame.shadow_size);
    const Frame *frame = &world->frame;
    upload_scene(painter, world, &frame->view, &eyes[0].view, eyes[0].height);
    draw_casters(painter, world);
    draw_pools(painter, frame);
    draw_mirror(painter, world, eyes[0].width, eyes[0].height);

    world_profile(world, "draw", "clear");
    // Clear shallows may show what lies past the edge of the drawn bed.
    vec3s behind = frame->has_sea ? glms_vec3_mul(frame->sea.shallow, frame->light.light) : holm_v3(0, 0, 0);
    glClearColor(behind.x, behind.y, behind.z, 1);
    surface_begin_picture(painter, target, tier->samples);
    for (int i = 0; i < eye_count; i++) {
        if (eye_count > 1) glViewport(eyes[i].x, eyes[i].y, eyes[i].width, eyes[i].height);
        if (i > 0 || frame->mirror.pond >= 0) upload_scene(painter, world, &frame->view, &eyes[i].view, eyes[i].height);
        aim_at_mirror(painter, frame, i, eyes[0].width, eyes[0].height);
        draw_eye(painter, world);
    }

    // The veil goes over the fewest samples. In a headset it would be a smear on the glass.
    bool veils_last = target->aside && tier->samples;
    if (eye_count == 1 && !veils_last) draw_veil(painter, world);
    world_profile(world, "draw", "resolve");
    surface_end_picture(painter, target);
    if (eye_count == 1 && veils_last) draw_veil(painter, world);
    glBindVertexArray(0);
    world_profile(world, NULL, NULL);
}

void holm_draw(HolmPainter *painter, HolmWorld *world, const HolmView *view, const HolmTarget *target) {
    float scale = target->aside && target->scale > 0 ? target->scale : 1;
    HolmEye eye = {*view, 0, 0, (int)((float)target->width * scale), (int)((float)target->height * scale)};
    draw(painter, world, &eye, 1, target);
}

void holm_draw_eyes(HolmPainter *painter, HolmWorld *world, const HolmEye eyes[2], const HolmTarget *target) {
    HolmTarget whole = *target;
    whole.scale = 1;
    draw(painter, world, eyes, 2, &whole);
}

HolmCounts holm_painter_counts(const HolmPainter *painter) {
    return painter->counts;
}
