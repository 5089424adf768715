#include "cli/window_clips.h"

#include <stdlib.h>

void window_clips_close(WindowClips *clips) {
    for (int i = 0; i < MOST_CLIPS; i++) free(clips->held[i].clip.rgba);
    *clips = (WindowClips){0};
}

// One that is empty or out of sight, or -1.
static int spare_place(const WindowClips *clips, HolmPainter *painter) {
    int spare = -1;
    for (int i = 0; i < MOST_CLIPS; i++) {
        if (!clips->held[i].clip.rgba) return i;
        if (!holm_picture_in_sight(painter, clips->held[i].picture)) spare = i;
    }
    return spare;
}

int window_clips_play(WindowClips *clips, HolmPainter *painter, const HolmWorld *world, double seconds) {
    const HolmPortfolio *portfolio = holm_portfolio(world);
    if (clips->digest != portfolio->digest) window_clips_close(clips);
    clips->digest = portfolio->digest;
    for (int i = 0; i < MOST_CLIPS; i++) {
        const HolmClip *clip = &clips->held[i].clip;
        int frame = clip->rgba ? (int)((int64_t)(seconds * HOLM_CLIP_RATE) % clip->frames) : 0;
        if (!clip->rgba || frame == clips->held[i].shown_frame) continue;
        clips->held[i].shown_frame = frame;
        holm_give_clip_frame(painter, world, clips->held[i].picture,
                             clip->rgba + (size_t)frame * (size_t)clip->width * (size_t)clip->height * 4, clip->width,
                             clip->height);
    }
    for (int picture = 0; picture < portfolio->pictures.count; picture++)
        if (!clips->is_known[picture] && holm_picture_in_sight(painter, picture))
            return spare_place(clips, painter) >= 0 ? picture : -1;
    return -1;
}

void window_clips_add(WindowClips *clips, HolmPainter *painter, int picture, HolmClip *clip) {
    int place = spare_place(clips, painter);
    clips->is_known[picture] = place >= 0 || !clip->rgba;
    if (place < 0 || !clip->rgba) return;
    HolmClip old = clips->held[place].clip;
    if (old.rgba) clips->is_known[clips->held[place].picture] = false;
    clips->held[place].clip = *clip;
    clips->held[place].picture = picture;
    *clip = old;
}
