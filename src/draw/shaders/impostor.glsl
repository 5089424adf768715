// A far tree: two cards, its trunk's and its crown's, that show its likeness. They are lit as foliage.glsl lights
// leaves.
//
// An instance is a puff's, but for: its picture's width and height, and the drop to its foot; the likeness's number
// under a seed; that likeness's neck, half trunk and half crown; and the bark in place of the fruit.
// params[0]: the least cover that is drawn.

// Red: cover. Times that, green and blue: the normal; alpha: wood up to WOOD, and from LEAST_LEAF the tone of leaves.
uniform sampler2D likeness_map;

varying_ vec2 v_uv;
varying_ vec4 v_air;
flat varying_ vec4 v_light; // In the card's axes; w: how far it stands behind the tree.
flat varying_ mat3 v_colors;
flat varying_ vec4 v_bark; // w: how much light gets past the clouds

#ifdef VERTEX
layout(location = 0) in uint pick;

void main() {
    vec4 place = instance_texel(pick, 0), size = instance_texel(pick, 1), traits = instance_texel(pick, 2);
    vec4 colors = instance_texel(pick, 3);
    vec3 form = unpacked(traits.w), foot = place.xyz - vec3(0, size.z + .2, 0), ahead = normalize(eye.xyz - place.xyz);
    vec2 corner = quad_corner(gl_VertexID);
    vec2 point = gl_VertexID < 4 ? vec2(corner.x * form.y, saturate(corner.y) * form.x)
                                 : vec2(corner.x * form.z, max(corner.y, form.x));
    // It leans back from an eye that is above it.
    vec3 right = normalize(vec3(ahead.z, 0, -ahead.x) + 1e-5),
         up = normalize(vec3(0, 1, 0) - ahead * saturate(ahead.y) * .7);
    vec3 at = foot + right * point.x * size.x + up * point.y * size.y;
    at.xz += wind_at(place.xz).xy * unpacked(traits.y).z * point.y * point.y * 2.;
    gl_Position = view_projection * vec4(at, 1);

    uint number = uint(traits.x) & 255u;
    v_uv = (vec2(number & 7u, number >> 3) + vec2(point.x + .5, point.y * .99 + .01)) * 256. /
           vec2(textureSize(likeness_map, 0));
    v_air = haze_at(at + ahead * place.w * .5 * point.y);
    float behind = dot(ahead, to_light.xyz);
    vec3 lifted = to_light.xyz + (up * .45 - ahead * .6) * saturate(behind + .15);
    float against = smoothstep(.1, .85, -behind) * unpacked(traits.z).z * (1. - smoothstep(.3, 1.35, to_light.y));
    v_light = vec4(lifted * mat3(right * sign(size.x), up, ahead), against);
    v_colors = mat3(unpacked(colors.x), unpacked(colors.y), unpacked(colors.z));
    v_bark = vec4(unpacked(colors.w), mix(past_clouds(place.xyz), to_light.w, .3 + .5 * against));
}

#else
const float WOOD = .2, LEAST_LEAF = .3; // As in likeness.c.

void main() {
    vec4 texel = texture(likeness_map, v_uv);
    float cover = (texel.r - .45) / (fwidth(texel.r) + .001) + .5;
    if (cover < params[0].x) discard;
    texel /= texel.r + .001;
    vec2 aside = texel.gb * 2.5 - 1.25;
    float out_of_crown = dot(aside, aside), leafy = smoothstep(WOOD, LEAST_LEAF + .04, texel.a);
    float tone = mix((texel.a - LEAST_LEAF) / (1. - LEAST_LEAF), .6, land_tones[0].w * .85);
    // What lies low is in the shadow of the rest. Against the light, the rim shines.
    float sunward =
        facing(dot(vec3(aside, sqrt(saturate(1. - out_of_crown))), v_light.xyz) + .1, saturate(tone * 2.4 - .2));
    float rim = (out_of_crown + aside.y * .3 - .75) * leafy - .3 * (1. - leafy);
    float lit = band(mix(sunward, rim, saturate(v_light.w * 1.3))) * v_bark.w,
          shine = v_light.w * saturate(.3 + rim) * lit;
    float skylit = saturate(tone * .48 + brightness(v_colors[0]) * .7 - .25) * leafy;
    tone = mix(tone + .08 * lit, .86, shine);
    vec3 albedo = mix(v_bark.rgb * min(texel.a / WOOD, 1.), ramp(v_colors, tone), leafy);
    pixel = vec4(through_haze(paint(albedo, mix(skylit, 1. + .25 * shine, lit), vec3(0)), v_air), cover);
}
#endif
