// Where passes draw: the shadow map, the reflection, and the host's framebuffer or a multisampled one beside it.
#include "draw/painter.h"

void surface_begin_shadow(HolmPainter *painter, int size) {
    glBindFramebuffer(GL_FRAMEBUFFER, painter->surfaces[SURFACE_SHADOW]);
    if (painter->shadow_size != size) {
        painter->shadow_size = size;
        texture_set_up(painter, TEXTURE_SHADOW, GL_LINEAR, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                     NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, painter->textures[TEXTURE_SHADOW],
                               0);
        glDrawBuffers(1, (GLenum[]){GL_NONE});
        glReadBuffer(GL_NONE);
    }
    texture_unbind(TEXTURE_SHADOW);
    glViewport(0, 0, size, size);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void surface_begin_mirror(HolmPainter *painter, int size) {
    glBindFramebuffer(GL_FRAMEBUFFER, painter->surfaces[SURFACE_MIRROR]);
    if (painter->mirror_size != size) {
        painter->mirror_size = size;
        texture_bind(painter, TEXTURE_MIRROR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, painter->textures[TEXTURE_MIRROR],
                               0);
        glBindRenderbuffer(GL_RENDERBUFFER, painter->stores[STORE_MIRROR_DEPTH]);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size, size);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                  painter->stores[STORE_MIRROR_DEPTH]);
    }
    texture_unbind(TEXTURE_MIRROR);
    texture_bind(painter, TEXTURE_SHADOW);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void make_store(const HolmPainter *painter, StoreId id, int samples) {
    bool depth = id == STORE_DEPTH;
    glBindRenderbuffer(GL_RENDERBUFFER, painter->stores[id]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8,
                                     painter->aside_width, painter->aside_height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              painter->stores[id]);
}

static void begin_aside(HolmPainter *painter, const HolmTarget *target, int samples) {
    float scale = target->scale > 0 ? holm_min(target->scale, 1) : 1;
    int width = (int)ceilf((float)target->width * scale), height = (int)ceilf((float)target->height * scale);
    glBindFramebuffer(GL_FRAMEBUFFER, painter->surfaces[SURFACE_ASIDE]);
    glViewport(0, 0, width, height);
    if (painter->aside_width == width && painter->aside_height == height && painter->aside_samples == samples) return;
    painter->aside_width = width;
    painter->aside_height = height;
    painter->aside_samples = samples;
    glBindFramebuffer(GL_FRAMEBUFFER, painter->surfaces[SURFACE_RESOLVED]);
    if (samples) make_store(painter, STORE_RESOLVED, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, painter->surfaces[SURFACE_ASIDE]);
    make_store(painter, STORE_COLOR, samples);
    make_store(painter, STORE_DEPTH, samples);
}

void surface_begin_picture(HolmPainter *painter, const HolmTarget *target, int samples) {
    if (target->aside) {
        begin_aside(painter, target, samples);
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        glViewport(0, 0, target->width, target->height);
    }
    texture_bind(painter, TEXTURE_SHADOW);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void blit(const HolmPainter *painter, SurfaceId from, GLuint to, int width, int height) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, painter->surfaces[from]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, painter->aside_width, painter->aside_height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      width == painter->aside_width ? GL_NEAREST : GL_LINEAR);
}

void surface_end_picture(const HolmPainter *painter, const HolmTarget *target) {
    if (!target->aside) return;
    // Samples can be resolved only into the same size and format, and the host's may be neither.
    if (painter->aside_samples)
        blit(painter, SURFACE_ASIDE, painter->surfaces[SURFACE_RESOLVED], painter->aside_width, painter->aside_height);
    blit(painter, painter->aside_samples ? SURFACE_RESOLVED : SURFACE_ASIDE, target->framebuffer, target->width,
         target->height);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}
