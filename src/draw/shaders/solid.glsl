// Props on bones, and instances of models: one vertex format, lit per pixel.
// params[0]: 1 for instances and 0 for props; the modelling; whether it bows with the grass; whether it opens
// over the walker. params[1]: what to add to its depth, in z and w, so that a slice of it can be clipped away.

#ifdef INK
varying_ vec3 v_color;
#elif !defined(SHADOW)
varying_ vec3 v_at, v_normal, v_color, v_lamps;
varying_ vec4 v_fleck, v_air;
varying_ vec2 v_uv;
varying_ vec3 v_traits; // glow, thin, past clouds
#endif

#ifdef VERTEX
layout(location = 0) in uint pick;
layout(location = 1) in vec3 position;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 fleck;
layout(location = 5) in vec4 traits; // sway, tint, thin, blend
layout(location = 6) in uvec2 bones;
layout(location = 7) in vec2 uv;
layout(location = 8) in vec4 welded; // w: the share of the ink's width
uniform sampler2D bone_map;

vec4 bone_row(uint bone, int row) {
    return texelFetch(bone_map, ivec2(int(bone & 255u) * 3 + row, int(bone >> 8)), 0);
}

void main() {
    mat3 axes = mat3(1);
    vec3 origin = vec3(0), tint = vec3(1);
    float size = 1.;
    if (params[0].x > 0.) {
        // An instance is its origin and how far it shows, then its three axes, each with a channel of its tint.
        vec4 place = instance_texel(pick, 0), x = instance_texel(pick, 1);
        vec4 y = instance_texel(pick, 2), z = instance_texel(pick, 3);
        float farthest = place.w * eye_right.w;
        axes = mat3(x.xyz, y.xyz, z.xyz) * (1.001 - smoothstep(.75, 1., distance(place.xyz, eye.xyz) / farthest));
        // One of a swarm has the angles of its wings in place of that distance.
        vec2 flap = (unpacked(-1. - place.w).yz - .5) * radians(200.);
        float angle = place.w < 0. && traits.w > 0. ? mix(flap.x, flap.y, traits.w) * sign(position.x) : 0.;
        axes *= mat3(cos(angle), sin(angle), 0, -sin(angle), cos(angle), 0, 0, 0, 1);
        origin = place.xyz;
        tint = mix(tint, vec3(x.w, y.w, z.w), traits.y);
        size = length(axes[1]);
    } else if (bones != uvec2(0)) {
        mat3x4 rows;
        for (int i = 0; i < 3; i++) rows[i] = mix(bone_row(bones.x, i), bone_row(bones.y, i), traits.w);
        mat4x3 pose = transpose(rows);
        axes = mat3(pose);
        origin = pose[3];
    }
    vec3 at = origin + axes * position;
    vec2 push = wind_at(at.xz).xy + .3 * flutter(fract(origin.xz * 7.3));
    at.xz += push * traits.x * size;
    vec3 bow = trodden(mix(origin.xz, at.xz, .5), params[0].z);
    at += vec3(bow.x, -.5 * bow.z, bow.y) * max(at.y - origin.y, 0.) * .7;

    mat3 turn_normal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));

#ifdef SHADOW
    gl_Position = vec4(to_shadow_map(at), 1);
#elif defined(INK)
    // The hull's back faces, pushed out on the screen. They stand a line's width back, behind the other side of a
    // sheet.
    gl_Position = view_projection * vec4(mix(at, eye.xyz, -ink_width.w * 1.5), 1);
    vec4 away = view_projection * vec4(normalize(turn_normal * welded.xyz + 1e-12), 0);
    vec2 outward = (away.xy - away.w * gl_Position.xy / gl_Position.w) / ink_width.xy * ink_width.w;
    // What is shrinking out of sight takes its ink with it.
    float width = welded.w * saturate(size / (distance(at, eye.xyz) * ink_width.w * 3.));
    gl_Position.xy += outward / max(length(outward), .3) * ink_width.xy * gl_Position.w * width;
    v_color = through_haze(ink_for(color.rgb * tint, lamplight(at, vec3(0, 1, 0))), haze_at(at));
#else
    gl_Position = view_projection * vec4(at, 1);
    v_at = at;
    v_normal = normalize(turn_normal * normal);
    v_color = color.rgb * tint * (1. - .14 * weather.y * (1. - color.a));
    v_fleck = fleck;
    v_uv = uv / 16. + fract(params[0].x * origin.xz);
    v_air = haze_at(at);
    v_lamps = pooled_lamplight(at, v_normal);
    v_traits = vec3(color.a * mix(.4, 1., band_extras.z), traits.z, past_clouds(at));
#endif
    gl_Position.z += dot(gl_Position.zw, params[1].xy);
}

#elif defined(SHADOW)
void main() {}

#elif defined(INK)
void main() {
    pixel = vec4(v_color, 1) * past_window(params[0].w);
}

#else
void main() {
    vec3 normal = normalize(v_normal);
    // The noise seldom leaves 0.2 to 0.8, so this level covers about the share that the brush asked for.
    float noise = texture(grain_map, v_uv).w, into_fleck = mix(.16, .84, v_fleck.a) - noise;
    float flecked = saturate(into_fleck / (fwidth(into_fleck) + .002) + .5) * saturate(v_fleck.a * 20.);
    vec3 albedo = mix(v_color, v_fleck.rgb, flecked);

    float towards_light = dot(normal, to_light.xyz);
    towards_light = mix(towards_light, .35 + .65 * abs(towards_light), v_traits.y);
    // Far off, a soft step would be a blur, so it hardens and takes a brushed edge.
    float far = smoothstep(.4, .6, v_air.a);
    towards_light += (towards_light - light_color.w + (noise - .5) * 1.1) * far * 12.;
    // A thin sheet is looked up on its sunny side, or it would shadow itself in stripes.
    vec3 lift = v_traits.y > 0. ? faceforward(normal, -to_light.xyz, normal) : normal;
    float open = cast_shadow(v_at + (lift + to_light.xyz) * shadow_scale.z * 1.2, true);
    // Faces that look up catch more of the sky, which keeps a form readable within one band.
    vec3 color = paint(albedo * (1. + params[0].y * (normal.y - .4)),
                       band(facing(min(towards_light, 1. - .3 * far), open)) * v_traits.z, v_lamps);
    color = mix(color, albedo, v_traits.x);
    pixel = vec4(through_haze(color, vec4(v_air.rgb, v_air.a * (1. - .7 * v_traits.x))), 1);
    pixel *= past_window(params[0].w);
}
#endif
