// Time. Whatever span the host asks for is cut into equal steps of at most 1/60 s.
#include "base/error.h"
#include "world/world.h"

static const double longest_step = 1.0 / 60, longest_gap = 0.25;

static void step_parts(HolmWorld *world, float dt) {
    world->hint = NULL;
    world->switches.count = 0;
    world->visit.opening.goes_on = false;
    hearing_begin(world);
    for (Part *part = world->parts; part < world->parts + world->part_count; part++) {
        if (!part->kind->step) continue;
        world_enter(world, "step", part);
        part->kind->step(part->state, world, world->paused && !part->kind->while_paused ? 0 : dt);
    }
    world->visit.opening.plays &= world->visit.opening.goes_on;
    if (world->visit.opening.plays) {
        world->hint = world->visit.opening.hint;
        world->switches.count = 0;
    }
    world_profile(world, NULL, NULL);
}

void world_catch_up(HolmWorld *world) {
    step_parts(world, 0);
}

bool holm_simulate(HolmWorld *world, double seconds, HolmError *error) {
    if (!(seconds >= 0 && seconds <= 1e9)) return fail(error, "cannot simulate %g seconds; use 0 to 1e9", seconds);
    int64_t steps = seconds > 0 ? (int64_t)fmax(ceil(seconds / longest_step - 1e-3), 1) : 0;
    bool done = true;
    for (int64_t i = 0; i < steps; i++) {
        double dt = seconds / (double)steps;
        world->visitor_time += dt;
        if (!world->paused) world->time += dt;
        int cue = world->next_cue;
        step_parts(world, (float)dt);
        bool gliding = world->glides.count > 0;
        done &= timeline_run(world, done ? error : NULL);
        if (gliding || cue != world->next_cue) world_catch_up(world);
    }
    return done;
}

bool holm_advance(HolmWorld *world, double now, HolmError *error) {
    if (!isfinite(now)) return true;
    double gap = world->has_host_time ? fmin(fmax(now - world->host_time, 0), longest_gap) : 0;
    world->host_time = now;
    world->has_host_time = true;
    // A headset's pace says nothing of the page's.
    if (!world->paused && !world->headset.wearer.worn) governor_watch(&world->governor, (float)gap);
    return holm_simulate(world, gap, error);
}

void holm_pause(HolmWorld *world, bool paused) {
    world->paused = paused;
}
