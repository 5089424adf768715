// The lamp post: a bowed timber with an arm mortised through it, a curved brace, its ironwork and a little roof.
#include "parts/props/lantern.h"

static const uint32_t wood_hex = 0xac7046, grain_hex = 0x905636, damp_tone_hex = 0x8c94a8;
static const uint32_t rope_hex = 0xf8cc88, under_rope_hex = 0xdcac6c;

static const float post_height = 3.1f, damp_height = 1.1f;
static const float post_depth = 0.45f; // Underground, so that no slope uncovers its end.
static const float arm_reach = 1.3f, arm_tail = 0.68f;

// Shares of the way along the post,
static const float socket_place = 0.44f, brace_foot = 0.66f, arm_root = 0.885f;
// and along the arm.
static const float pennant_place = 0.1f, brace_head = 0.68f, roost_place = 0.78f, hook_place = 0.9f;

static const float eye_radius = 0.04f, eye_rod = 0.014f, rope_radius = 0.021f;

typedef struct Frame {
    Timber post, arm, brace;
} Frame;

// Each timber starts from the last, so the joints hold however the seed bends them.
static Frame plan_frame(HolmRandom *random) {
    float bow = holm_random(random, 0.16f, 0.3f);
    float height = post_height + holm_random(random, -0.08f, 0.1f);
    float rise = holm_random(random, 0.08f, 0.18f);
    Frame frame;
    frame.post = (Timber){.from = {{0.05f, -post_depth}},
                          .via = {{-bow, height / 2}},
                          .to = {{0.04f, height}},
                          .from_radius = 0.19f,
                          .to_radius = 0.1f};

    vec2s root = lantern_timber_point(&frame.post, arm_root);
    frame.arm = (Timber){.from = {{root.x - arm_tail, root.y - rise * 0.7f}},
                         .via = {{root.x + arm_reach * 0.3f, root.y + rise}},
                         .to = {{root.x + arm_reach, root.y + rise}},
                         .from_radius = 0.062f,
                         .to_radius = 0.082f};

    vec2s foot = lantern_timber_point(&frame.post, brace_foot), head = lantern_timber_point(&frame.arm, brace_head);
    vec2s knee = holm_v2(holm_mix(foot.x, head.x, 0.3f), holm_mix(foot.y, head.y, 0.78f));
    frame.brace = (Timber){.from = foot, .via = knee, .to = head, .from_radius = 0.068f, .to_radius = 0.05f};
    return frame;
}

static void add_timbers(HolmMesh *mesh, const Frame *frame) {
    mesh->brush = (HolmBrush){.color = holm_hex(wood_hex),
                              .fleck_color = holm_hex(grain_hex),
                              .fleck = 0.38f,
                              .fleck_size = {{0.035f, 0.6f}}};
    int first_vertex = mesh->vertices.count;
    float dry_height = holm_pose_point(&mesh->pose, holm_v3(0, damp_height, 0)).y;
    lantern_add_timber(mesh, &frame->post, 8);
    holm_mesh_darken(mesh, first_vertex, holm_hex(damp_tone_hex), mesh->pose.at.y, dry_height);
    lantern_add_timber(mesh, &frame->arm, 5);
    lantern_add_timber(mesh, &frame->brace, 6);
}

// A stud on each of the two faces that look along z.
static void add_rivets(HolmMesh *mesh, float from_middle, float radius) {
    const vec2s dome[] = {{{radius, -radius / 2}}, {{radius * 0.75f, radius * 0.5f}}, {{0, radius * 0.8f}}};
    for (int side = -1; side <= 1; side += 2) {
        holm_mesh_push(mesh);
        mesh->brush = (HolmBrush){.color = holm_hex(brass_hex)};
        holm_mesh_turn(mesh, holm_v3(1, 0, 0), 90 * (float)side);
        holm_mesh_move(mesh, 0, from_middle, 0);
        holm_mesh_lathe(mesh, dome, HOLM_COUNT(dome), 5, true);
        holm_mesh_pop(mesh);
    }
}

static void add_strap(HolmMesh *mesh, const Timber *timber, float along, float width) {
    const float thickness = 0.016f;
    float radius = lantern_timber_radius(timber, along) + thickness;
    holm_mesh_push(mesh);
    mesh->pose = lantern_timber_section(mesh, timber, along);
    mesh->brush = (HolmBrush){.color = holm_hex(iron_hex)};
    add_rivets(mesh, radius, width * 0.24f);
    holm_mesh_move(mesh, 0, -width / 2, 0);
    holm_mesh_box(mesh, holm_v3(2 * radius, width, 2 * radius), thickness, 1);
    holm_mesh_pop(mesh);
}

// One turn of rope round the post, `slant` degrees off level. It rises by `hump` to cross the turns beneath it.
static void add_rope_turn(HolmMesh *mesh, float post_radius, float slant, float offset, float hump) {
    const float cut = 0.045f, z = post_radius + rope_radius / 2, x = z / holm_cos(slant * HOLM_DEGREE);
    const vec2s path[] = {{{0, z + hump}}, {{x - cut, z}},  {{x, z - cut}},  {{x, cut - z}}, {{x - cut, -z}},
                          {{cut - x, -z}}, {{-x, cut - z}}, {{-x, z - cut}}, {{cut - x, z}}, {{0, z + hump}}};
    HolmRing rings[HOLM_COUNT(path)];
    for (int i = 0; i < HOLM_COUNT(path); i++)
        rings[i] = (HolmRing){.at = {{path[i].x, offset, path[i].y}}, .radius = rope_radius};
    holm_mesh_push(mesh);
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), slant);
    holm_mesh_tube(mesh, rings, HOLM_COUNT(rings), 4);
    holm_mesh_pop(mesh);
}

// Wound crosswise over the joint of arm and post.
static void add_lashing(HolmMesh *mesh, const Timber *post) {
    const float slant = 43, post_radius = lantern_timber_radius(post, arm_root);
    holm_mesh_push(mesh);
    mesh->pose = lantern_timber_section(mesh, post, arm_root);
    for (int side = -1; side <= 1; side += 2) {
        mesh->brush = (HolmBrush){.color = holm_hex(under_rope_hex)};
        add_rope_turn(mesh, post_radius, -slant, rope_radius * (float)side, 0);
        mesh->brush.color = holm_hex(rope_hex);
        add_rope_turn(mesh, post_radius, slant, rope_radius * (float)side, rope_radius);
    }
    holm_mesh_pop(mesh);
}

// Returns the top of the post.
static vec3s add_cap(HolmMesh *mesh, const Timber *post, HolmRandom *random) {
    holm_mesh_push(mesh);
    mesh->pose = lantern_timber_section(mesh, post, 1);
    vec3s top = mesh->pose.at;
    holm_mesh_turn(mesh, holm_v3(0, 0, 1), holm_random(random, 2, 9));
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 45);
    lantern_add_roof(mesh, 0.24f, 0.2f, 4);
    holm_mesh_pop(mesh);
    return top;
}

// The pose of a timber's underside, square to the post's own axes.
static HolmPose under(const HolmMesh *mesh, const Timber *timber, float along) {
    vec2s at = lantern_timber_point(timber, along);
    return holm_pose_moved(mesh->pose, holm_v3(at.x, at.y - lantern_timber_radius(timber, along), 0));
}

// Returns where the chain bears on it.
static vec3s add_eye(HolmMesh *mesh, const Timber *arm) {
    holm_mesh_push(mesh);
    mesh->pose = under(mesh, arm, hook_place);
    mesh->brush = (HolmBrush){.color = holm_hex(iron_hex)};
    holm_mesh_move(mesh, 0, -eye_radius, 0);
    holm_mesh_turn(mesh, holm_v3(0, 1, 0), 90);
    lantern_add_loop(mesh, holm_v2(eye_radius, eye_radius), eye_rod);
    vec3s hook = holm_pose_point(&mesh->pose, holm_v3(0, eye_rod - eye_radius, 0));
    holm_mesh_pop(mesh);
    return hook;
}

LanternMounts lantern_add_body(HolmWorld *world, const HolmPlacing *placing) {
    HolmRandom random = {holm_seed(world)};
    HolmMesh *mesh = holm_props(world);
    mesh->pose = holm_placing_pose(world, placing);
    lantern_add_footing(mesh, world, &random);

    Frame frame = plan_frame(&random);
    holm_mesh_turn(mesh, holm_v3(1, 0, 0), holm_random(&random, -2.5f, 2.5f));
    add_timbers(mesh, &frame);
    add_lashing(mesh, &frame.post);
    add_strap(mesh, &frame.post, brace_foot, 0.12f);
    add_strap(mesh, &frame.arm, hook_place, 0.1f);
    lantern_add_vine(mesh, &frame.post, &random);
    holm_offer_socket(world, &(HolmSocket){lantern_timber_section(mesh, &frame.post, socket_place),
                                           lantern_timber_radius(&frame.post, socket_place)});
    LanternMounts mounts = {.pennant = under(mesh, &frame.arm, pennant_place)};
    vec2s on_arm = lantern_timber_point(&frame.arm, roost_place);
    on_arm.y += lantern_timber_radius(&frame.arm, roost_place);
    mounts.roost = holm_pose_point(&mesh->pose, holm_v3(on_arm.x, on_arm.y, 0));
    mounts.top = add_cap(mesh, &frame.post, &random);
    mounts.hook = add_eye(mesh, &frame.arm);
    return mounts;
}
