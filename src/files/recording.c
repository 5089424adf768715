// A world's sound, recorded with no device, and saved as WAV.
#include "base/error.h"
#include "files/seal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_FRAMES = HOLM_RECORDING_RATE / 60, FRAME_BYTES = 4, HEADER_BYTES = 44, CHUNK_HEADER = 8 };

// Steps and blocks are counted from the world's present whatever the stretch, so stretches join exactly.
bool holm_record(HolmWorld *world, double at, double seconds, HolmRecording *recording, HolmError *error) {
    if (!(at >= 0 && at <= 1e9 && seconds >= 0 && seconds <= HOLM_MAX_RECORDING_SECONDS))
        return fail(error, "cannot record %g seconds from %g; use 0 to %d", seconds, at, HOLM_MAX_RECORDING_SECONDS);
    int64_t first = llround(at * HOLM_RECORDING_RATE), end = llround((at + seconds) * HOLM_RECORDING_RATE);
    int16_t *samples = calloc((size_t)(end - first) + 1, FRAME_BYTES);
    HolmSynth *synth = samples ? holm_synth_new(HOLM_RECORDING_RATE) : NULL;
    bool done = synth || fail_for_memory(error);
    for (int64_t frame = 0; synth && done && frame < end; frame += STEP_FRAMES) {
        HolmHeard heard;
        float stereo[2 * STEP_FRAMES];
        done = holm_simulate(world, 1.0 / 60, error);
        holm_listen(world, &heard);
        holm_synth_hear(synth, &heard);
        holm_synth_play(synth, stereo, STEP_FRAMES);
        for (int64_t i = 2 * MAX(first, frame); i < 2 * MIN(end, frame + STEP_FRAMES); i++)
            samples[i - 2 * first] = (int16_t)lrintf(stereo[i - 2 * frame] * INT16_MAX);
    }
    holm_synth_free(synth);
    if (done)
        *recording = (HolmRecording){(size_t)(end - first), samples};
    else
        free(samples);
    return done;
}

bool holm_is_recording_path(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".wav");
}

bool holm_check_recording_path(const char *path, HolmError *error) {
    if (!holm_is_recording_path(path))
        return fail(error, "cannot tell the format of `%s`; end its name with .wav", path);
    return seal_check_path(path, 0, error);
}

static guint8 *put(guint8 *at, size_t number, int bytes) {
    for (int i = 0; i < bytes; i++) *at++ = (guint8)(number >> 8 * i);
    return at;
}

static guint8 *put_text(guint8 *at, const char *text) {
    while (*text) *at++ = (guint8)*text++;
    return at;
}

bool holm_save_recording(const HolmRecording *recording, const char *path, HolmError *error) {
    if (recording->frames > (UINT32_MAX - 1024) / FRAME_BYTES) return fail(error, "a WAV holds 4 GB; record less");
    size_t data = recording->frames * FRAME_BYTES, size = HEADER_BYTES + data + CHUNK_HEADER + SEAL_LENGTH;
    g_autofree guint8 *file = g_try_malloc(size);
    if (!file) return fail_for_memory(error);
    guint8 *at = put(put_text(file, "RIFF"), size - CHUNK_HEADER, 4);
    at = put(put_text(at, "WAVEfmt "), 16, 4);
    at = put(put(at, 1, 2), 2, 2); // Whole numbers, in two channels.
    at = put(put(at, HOLM_RECORDING_RATE, 4), (size_t)HOLM_RECORDING_RATE * FRAME_BYTES, 4);
    at = put(put(at, FRAME_BYTES, 2), 16, 2);
    at = put(put_text(at, "data"), data, 4);
    for (size_t i = 0; i < 2 * recording->frames; i++) at = put(at, (uint16_t)recording->samples[i], 2);
    // Readers skip a chunk of this name.
    at = put(put_text(at, "JUNK"), SEAL_LENGTH, 4);
    seal_make((char *)at, file, size - SEAL_LENGTH);
    return holm_check_recording_path(path, error) && output_write(path, file, size, true, error);
}
