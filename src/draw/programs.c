// The shader programs. Every one is the same prelude and one material's file; cmake/shaders.cmake embeds both.
#include "base/error.h"
#include "draw/painter.h"

#include "shaders.h"

#include <string.h>

static const char shadow[] = "#define SHADOW\n", ink[] = "#define INK\n";

static const struct {
    const char *source, *pass;
} sources[PROGRAM_COUNT] = {
    [PROGRAM_SOLID] = {solid_glsl, ""},
    [PROGRAM_SOLID_SHADOW] = {solid_glsl, shadow},
    [PROGRAM_SOLID_INK] = {solid_glsl, ink},
    [PROGRAM_FOLIAGE] = {foliage_glsl, ""},
    [PROGRAM_FOLIAGE_SHADOW] = {foliage_glsl, shadow},
    [PROGRAM_GRASS] = {grass_glsl, ""},
    [PROGRAM_GROUND] = {ground_glsl, ""},
    [PROGRAM_IMPOSTOR] = {impostor_glsl, ""},
    [PROGRAM_POND] = {pond_glsl, ""},
    [PROGRAM_SEA] = {sea_glsl, ""},
    [PROGRAM_SKY] = {sky_glsl, ""},
    [PROGRAM_STARS] = {stars_glsl, ""},
    [PROGRAM_CLOUD] = {cloud_glsl, ""},
    [PROGRAM_STROKE] = {stroke_glsl, ""},
    [PROGRAM_GLOW] = {glow_glsl, ""},
    [PROGRAM_OVERLAY] = {overlay_glsl, ""},
};

static const char *const samplers[UNIT_COUNT] = {"grain_map",  "field_map",    "paint_map", "instance_map", "bone_map",
                                                 "shadow_map", "sprig_map",    "cloud_map", "water_map",    "pool_map",
                                                 "mirror_map", "likeness_map", "tread_map"};

void programs_begin(HolmPainter *painter) {
    bool is_es = strstr((const char *)glGetString(GL_VERSION), "OpenGL ES") != NULL;
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        painter->programs[id] = glCreateProgram();
        for (int fragment = 0; fragment < 2; fragment++) {
            const char *pieces[] = {is_es ? "#version 300 es\n" : "#version 330 core\n",
                                    fragment ? "#define FRAGMENT\n" : "#define VERTEX\n", sources[id].pass,
                                    prelude_glsl, sources[id].source};
            GLuint shader = glCreateShader(fragment ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
            glShaderSource(shader, HOLM_COUNT(pieces), pieces, NULL);
            glCompileShader(shader);
            glAttachShader(painter->programs[id], shader);
            glDeleteShader(shader);
        }
        glLinkProgram(painter->programs[id]);
    }
}

bool programs_finish(HolmPainter *painter, HolmError *error) {
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        GLuint program = painter->programs[id];
        GLint linked = 0;
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        if (!linked) {
            char log[300] = "";
            glGetProgramInfoLog(program, sizeof log, NULL, log);
            return fail(error, "the graphics driver refused shader %d (%s); holm needs OpenGL ES 3.0 or WebGL 2", id,
                        log);
        }
        glUseProgram(program);
        painter->params[id] = glGetUniformLocation(program, "params");
        GLuint block = glGetUniformBlockIndex(program, "Scene");
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, 0);
        for (int unit = 0; unit < UNIT_COUNT; unit++) glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
    }
    return true;
}

void program_use(HolmPainter *painter, ProgramId id, const vec4s *params, int count) {
    if (painter->program_in_use != painter->programs[id]) glUseProgram(painter->programs[id]);
    painter->program_in_use = painter->programs[id];
    if (count) glUniform4fv(painter->params[id], count, params->raw);
}
