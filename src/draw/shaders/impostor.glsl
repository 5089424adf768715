// A far tree: two cards, its trunk's and its crown's, that show its likeness. They are lit as foliage.glsl lights
// leaves.
//
// An instance is a puff's, but for: its picture's width and height, and the drop to its foot; the likeness's number
// under a seed; that likeness's neck, half trunk and half crown; and the bark in place of the fruit.
// params[0]: the least cover that is drawn.

// Red: cover. Times that, green and blue: the normal; alpha: wood up to WOOD, and from LEAST_LEAF the tone of leaves.
uniform sampler2D likeness_map;

// Cards overlap deeply, so colours are finished per vertex, haze and all, and a pixel only chooses among them.
varying_ vec2 v_uv;
flat varying_ vec4 v_light; // In the card's axes; w: how far the rim takes its place.
varying_ vec3 v_shaded, v_lit, v_bark;
flat varying_ vec3 v_paler, v_lit_bark; // What to add for each step of tone, and for sunlit wood.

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
    vec4 air = haze_at(at + ahead * place.w * .5 * point.y);
    float behind = dot(ahead, to_light.xyz);
    vec3 lifted = to_light.xyz + (up * .45 - ahead * .6) * saturate(behind + .15);
    float against = smoothstep(.1, .85, -behind) * unpacked(traits.z).z * (1. - smoothstep(.3, 1.35, to_light.y));
    v_light = vec4(lifted * mat3(right * sign(size.x), up, ahead), saturate(against * 1.3));

    mat3 leaves = mat3(unpacked(colors.x), unpacked(colors.y), unpacked(colors.z));
    vec3 bark = unpacked(colors.w), unlit = vec3(0);
    float direct = mix(past_clouds(place.xyz), to_light.w, .3 + .5 * against), shine = against * .7 * direct;
    float skylit = saturate(brightness(leaves[0]) * .7);
    v_shaded = through_haze(paint(leaves[1], skylit, unlit), air);
    v_lit = through_haze(
        paint(ramp(leaves, mix(.5 + .08 * direct, .8, shine)), mix(skylit, 1. + .25 * shine, direct), unlit), air);
    v_paler = (paint(leaves[2], skylit + .24, unlit) - paint(leaves[0], saturate(skylit - .24), unlit)) * (1. - air.a) *
              (1. - land_tones[0].w * .85);
    v_bark = through_haze(paint(bark, 0., unlit), air);
    v_lit_bark = through_haze(paint(bark, direct, unlit), air) - v_bark;
}

#else
const float WOOD = .2, LEAST_LEAF = .3; // As in likeness.c.

void main() {
    vec4 texel = texture(likeness_map, v_uv);
    float cover = (texel.r - .45) / (fwidth(texel.r) + .001) + .5;
    if (cover < params[0].x) discard;
    texel /= texel.r + .001;
    vec2 aside = texel.gb * 2.5 - 1.25;
    float out_of_crown = dot(aside, aside), leafy = saturate((texel.a - WOOD) / (LEAST_LEAF - WOOD));
    float tone = (texel.a - LEAST_LEAF) / (1. - LEAST_LEAF) - .5;
    // What lies low is in the shadow of the rest. Against the light, the rim shines.
    float sunward = dot(vec3(aside, 1. - out_of_crown * .7), v_light.xyz) + .1 + min(tone, 0.) * 1.2;
    float lit = band(mix(sunward, (out_of_crown + aside.y * .3 - .45) * leafy - .3, v_light.w));
    pixel = vec4(mix(v_bark + v_lit_bark * lit, mix(v_shaded, v_lit, lit) + v_paler * tone, leafy), cover);
}
#endif
