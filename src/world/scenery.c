#include "shape/weld.h"
#include "world/foliage.h"
#include "world/world.h"

#include <stdlib.h>

enum { MAX_BONES = 16384, MAX_MODELS = 8000 };

// No wind moves a vertex farther than this many times its sway.
static const float strongest_sway = 3;

HolmMesh *holm_props(HolmWorld *world) {
    holm_mesh_restart(&world->scenery.props);
    return &world->scenery.props;
}

static void take_in(PropRun *run, vec3s at, float reach) {
    run->low = glms_vec3_minv(run->low, glms_vec3_subs(at, reach));
    run->high = glms_vec3_maxv(run->high, glms_vec3_adds(at, reach));
}

static float sway_reach(const HolmVertex *vertex) {
    return (float)vertex->traits[0] / 255 * strongest_sway;
}

void holm_show_bone(HolmWorld *world, int bone, const HolmPose *pose) {
    if (bone < 0 || bone >= world->scenery.bones.count) return;
    float(*rows)[4] = world->scenery.bones.items[bone].rows;
    for (int i = 0; i < 3; i++)
        glm_vec4_ucopy((vec4){pose->x.raw[i], pose->y.raw[i], pose->z.raw[i], pose->at.raw[i]}, rows[i]);
}

int holm_add_bones(HolmWorld *world, int count, vec3s within, float reach) {
    Scenery *scenery = &world->scenery;
    int first = scenery->bones.count ? scenery->bones.count : 1; // Bone 0 stands for none.
    if (first + count > MAX_BONES) holm_refuse(world, "the world has too many moving pieces; remove some parts");
    if (!LIST_RESERVE(scenery->bones, first + count) || !LIST_RESERVE(scenery->loads, first + count))
        growth_fail_for_memory(world);
    if (world->growth.failed) return 0;
    scenery->bones.count = first + count;
    HolmPose still = holm_pose_at(holm_v3(0, 0, 0)), rest = holm_pose_at(within);
    holm_show_bone(world, 0, &still);
    for (int i = first; i < first + count; i++) {
        holm_show_bone(world, i, &rest);
        scenery->loads.items[i] = (Load){glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    }
    take_in(&scenery->open_run, within, reach);
    return first;
}

void holm_hide_props(HolmWorld *world, bool hidden) {
    for (PropRun *run = world->scenery.runs.items; run < world->scenery.runs.items + world->scenery.runs.count; run++)
        if (run->part == world->current - world->parts) run->is_hidden = hidden;
}

void scenery_begin_part(Scenery *scenery) {
    scenery->run_first_vertex = scenery->props.vertices.count;
    scenery->open_run = (PropRun){.first = scenery->props.indices.count,
                                  .low = glms_vec3_broadcast(INFINITY),
                                  .high = glms_vec3_broadcast(-INFINITY)};
}

void scenery_end_part(HolmWorld *world) {
    Scenery *scenery = &world->scenery;
    mesh_weld(&scenery->props, scenery->run_first_vertex, scenery->open_run.first);
    if (scenery->props.failed || scenery->shapes.failed) growth_fail_for_memory(world);
    PropRun *run = &scenery->open_run;
    run->count = scenery->props.indices.count - run->first;
    run->opens = world->current->kind->yield == HOLM_OPENS;
    run->part = (int)(world->current - world->parts);
    if (!run->count || world->growth.failed) return;
    for (int i = run->first; i < run->first + run->count; i++) {
        const HolmVertex *vertex = &scenery->props.vertices.items[scenery->props.indices.items[i]];
        if (!vertex->bones[0]) {
            take_in(run, vertex->position, sway_reach(vertex));
        } else if (vertex->bones[0] < scenery->bones.count) {
            Load *load = &scenery->loads.items[vertex->bones[0]];
            *load = (Load){glms_vec3_minv(load->low, vertex->position), glms_vec3_maxv(load->high, vertex->position)};
        }
    }
    if (!LIST_ADD(scenery->runs, *run)) growth_fail_for_memory(world);
}

HolmMesh *holm_shape_begin(HolmWorld *world) {
    Scenery *scenery = &world->scenery;
    scenery->shape_first_index = scenery->shapes.indices.count;
    scenery->shape_first_vertex = scenery->shapes.vertices.count;
    holm_mesh_restart(&scenery->shapes);
    return &scenery->shapes;
}

HolmShape holm_shape_end(HolmWorld *world) {
    Scenery *scenery = &world->scenery;
    mesh_weld(&scenery->shapes, scenery->shape_first_vertex, scenery->shape_first_index);
    HolmShape shape = {scenery->shape_first_index, scenery->shapes.indices.count - scenery->shape_first_index, 0};
    for (int i = scenery->shape_first_vertex; i < scenery->shapes.vertices.count; i++) {
        const HolmVertex *vertex = &scenery->shapes.vertices.items[i];
        shape.radius = holm_max(shape.radius, glms_vec3_norm(vertex->position) + sway_reach(vertex));
    }
    return shape;
}

int holm_add_model(HolmWorld *world, const HolmModel *model) {
    Scenery *scenery = &world->scenery;
    if (scenery->models.count == MAX_MODELS)
        holm_refuse(world, "the world has too many different shapes; list many places under one part's `at`");
    else if (!LIST_ADD(scenery->models, *model))
        growth_fail_for_memory(world);
    else
        scenery->models.items[scenery->models.count - 1].yield = (int)world->current->kind->yield;
    return scenery->models.count - 1;
}

void scenery_add(HolmWorld *world, const Instance *instance, const Standing *standing) {
    Scenery *scenery = &world->scenery;
    if (scenery->instances.count == MAX_INSTANCES)
        holm_refuse(world, "the world has too many things in it; widen the `spacing` of what is scattered");
    else if (!LIST_ADD(scenery->instances, *instance) || !LIST_ADD(scenery->standings, *standing))
        growth_fail_for_memory(world);
}

void holm_add_instance(HolmWorld *world, int model_index, const HolmPose *pose, vec3s tint) {
    if (world->growth.failed) return;
    const HolmModel *model = &world->scenery.models.items[model_index];
    float radius = model->caster.radius, farthest = 0;
    for (int i = 0; i < HOLM_MAX_LEVELS; i++) {
        radius = holm_max(radius, model->levels[i].shape.radius);
        farthest = holm_max(farthest, model->levels[i].until);
    }
    float size = holm_max(glms_vec3_norm(pose->x), holm_max(glms_vec3_norm(pose->y), glms_vec3_norm(pose->z)));
    Instance instance = {{{pose->at.x, pose->at.y, pose->at.z, farthest * size},
                          {pose->x.x, pose->x.y, pose->x.z, tint.x},
                          {pose->y.x, pose->y.y, pose->y.z, tint.y},
                          {pose->z.x, pose->z.y, pose->z.z, tint.z}}};
    scenery_add(world, &instance, &(Standing){.bounds = {pose->at, radius * size}, .model = model_index, .size = size});
}

int holm_add_member(HolmWorld *world, int model, vec3s tint, vec3s within, float reach) {
    // Until it is shown it has no size.
    Instance instance = {{{within.x, within.y, within.z, -1}, {[3] = tint.x}, {[3] = tint.y}, {[3] = tint.z}}};
    scenery_add(world, &instance, &(Standing){.bounds = {within, reach}, .model = model, .size = 1, .moves = true});
    return world->scenery.instances.count - 1;
}

void holm_show_member(HolmWorld *world, int member, const HolmPose *pose, vec2s flap) {
    Scenery *scenery = &world->scenery;
    if (member < 0 || member >= scenery->instances.count) return;
    float(*texels)[4] = scenery->instances.items[member].texels;
    const vec3s rows[] = {pose->at, pose->x, pose->y, pose->z};
    for (int i = 0; i < 4; i++) glm_vec3_copy((float *)rows[i].raw, texels[i]);
    texels[0][3] = -1 - packed_shares(holm_v3(0, flap.x / 200 + 0.5f, flap.y / 200 + 0.5f));
    if (scenery->first_moved == scenery->end_moved || member < scenery->first_moved) scenery->first_moved = member;
    if (member >= scenery->end_moved) scenery->end_moved = member + 1;
}

HolmPose instance_pose(const Instance *instance) {
    vec3s rows[4];
    for (int i = 0; i < 4; i++)
        rows[i] = holm_v3(instance->texels[i][0], instance->texels[i][1], instance->texels[i][2]);
    return (HolmPose){rows[1], rows[2], rows[3], rows[0]};
}

void scenery_finish(HolmWorld *world) {
    Scenery *scenery = &world->scenery;
    // These follow the last stage's indices, so any regrowth cuts them off again.
    for (PropRun *run = scenery->runs.items; run < scenery->runs.items + scenery->runs.count; run++) {
        run->rough_first = scenery->props.indices.count;
        mesh_roughen(&scenery->props, run->first, run->count, ROUGH_CELL);
        run->rough_count = scenery->props.indices.count - run->rough_first;
    }
    if (scenery->props.failed) growth_fail_for_memory(world);
    scenery->blocks.count = 0;
    for (int first = 0; first < scenery->standings.count; first += BLOCK_SIZE) {
        PropRun box = {.low = glms_vec3_broadcast(INFINITY), .high = glms_vec3_broadcast(-INFINITY)};
        for (int i = first; i < first + BLOCK_SIZE && i < scenery->standings.count; i++)
            take_in(&box, scenery->standings.items[i].bounds.at, scenery->standings.items[i].bounds.radius);
        Sphere block = {glms_vec3_center(box.low, box.high), glms_vec3_distance(box.low, box.high) / 2};
        if (!LIST_ADD(scenery->blocks, block)) growth_fail_for_memory(world);
    }
}

void scenery_release(Scenery *scenery) {
    holm_mesh_release(&scenery->props);
    holm_mesh_release(&scenery->shapes);
    free(scenery->runs.items);
    free(scenery->models.items);
    free(scenery->instances.items);
    free(scenery->standings.items);
    free(scenery->blocks.items);
    free(scenery->bones.items);
    free(scenery->loads.items);
    free(scenery->perches.items);
    free(scenery->trunks.items);
    free(scenery->sockets.items);
    free(scenery->likenesses.items);
}

size_t scenery_bytes(const Scenery *scenery) {
    return LIST_BYTES(scenery->props.vertices) + LIST_BYTES(scenery->props.indices) +
           LIST_BYTES(scenery->shapes.vertices) + LIST_BYTES(scenery->shapes.indices) + LIST_BYTES(scenery->runs) +
           LIST_BYTES(scenery->models) + LIST_BYTES(scenery->instances) + LIST_BYTES(scenery->standings) +
           LIST_BYTES(scenery->blocks) + LIST_BYTES(scenery->bones) + LIST_BYTES(scenery->loads) +
           LIST_BYTES(scenery->perches) + LIST_BYTES(scenery->trunks) + LIST_BYTES(scenery->sockets);
}
