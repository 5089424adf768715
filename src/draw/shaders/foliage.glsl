// Puffs of leaves. A puff is cards that face the eye, spread over a ball; each shows a painted sprig. Light is worked
// out per card from the normal of the puff and of its crown, so it falls on masses, and each leaf then nudges the band.
//
// An instance is: place and sway; place within the crown and size against it; radius, squash, sprig size and sprig
// plus a seed; three packed colours and the matcap's weight.

uniform sampler2D sprig_map; // Red: inside a leaf above a half. Green: that leaf's tone.

#ifndef SHADOW
varying_ vec2 v_uv;
varying_ vec3 v_albedo, v_lamps;
varying_ vec2 v_light; // facing, past clouds
varying_ vec4 v_air;
#endif

#ifdef VERTEX
layout(location = 0) in uint pick;

// These three are also in foliage.c.
const float CARDS_PER_AREA = 7., FEWEST_CARDS = 4., SMALLEST_IN_SPRIGS = .16;

vec3 unpacked(float color) {
    int rgb = int(color);
    return vec3(ivec3(rgb >> 16, rgb >> 8, rgb) & 255) / 255.;
}

void main() {
    vec4 place = instance_texel(pick, 0), form = instance_texel(pick, 2);
    int card = gl_VertexID >> 2;
    vec2 corner = quad_corner(gl_VertexID);
    vec4 chance = chances(uint(fract(form.w) * 65536.) * 512u + uint(card));
    vec3 wind = wind_at(place.xz), middle = place.xyz, radii = form.x * vec3(1, form.y, 1);
    middle.xz += wind.xy * place.w;

    float across = form.x / max(form.z, distance(place.xyz, eye.xyz) * eye_up.w);
    float presence = smoothstep(SMALLEST_IN_SPRIGS, SMALLEST_IN_SPRIGS * 1.5, across);

#ifdef SHADOW
    // A rosette of kites that faces the light, set back so that the puff does not shade its own lit side.
    vec3 side = normalize(cross(to_light.xyz, vec3(.01, 1, 0))), rise = cross(side, to_light.xyz);
    float angle = (float(card) + (corner.x - corner.y) * .3 + chance.x * .3) * TAU / 7. + form.w * 90.;
    float reach = corner.x + corner.y < -1. ? 0. : corner.x + corner.y > 1. ? .95 + .3 * chance.y : .72 + .2 * chance.z;
    vec3 spoke = (side * cos(angle) + rise * sin(angle)) * reach - to_light.xyz * .3;
    gl_Position = vec4(to_shadow_map(middle + spoke * radii * presence), 1);
#else
    vec4 crown = instance_texel(pick, 1), colors = instance_texel(pick, 3);
    float cards = max(CARDS_PER_AREA * across * across, FEWEST_CARDS);
    float size = form.x / max(across, .9) * presence * saturate((cards - float(card)) / (cards * .2)) * (.85 + .3 * chance.x);

    // Any first few of this sequence cover the ball evenly.
    vec2 spread = fract(vec2(.7548777, .5698403) * float(card) + form.w * vec2(37, 91));
    float height = spread.x * 2. - 1.;
    vec3 out_of_puff = vec3(sqrt(1. - height * height) * vec2(cos(spread.y * TAU), sin(spread.y * TAU)), height).xzy;
    vec3 to_eye = normalize(eye.xyz - place.xyz);
    float depth = mix(.72, 1., chance.y) * (1. - .55 / max(across, .9));
    vec3 at = middle + out_of_puff * radii * depth;
    at.xz += flutter(chance.zw) * form.z * (.25 + wind.z * .5) * min(place.w * 8., 1.);
    size *= smoothstep(-.75, -.45, dot(out_of_puff, to_eye) + 2. / (across * across + 1.));

    float turn = chance.z * TAU + flutter(chance.wz).x * (.4 + wind.z);
    vec2 offset = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner * size;
    vec3 across_card = eye_right.xyz * offset.x + eye_up.xyz * offset.y;
    gl_Position = view_projection * vec4(at + across_card, 1);

    vec3 in_puff = out_of_puff * depth + (across_card * .6 + to_eye * size * .4) / form.x;
    vec3 in_crown = crown.xyz + in_puff * crown.w;
    vec3 normal = normalize(normalize(in_puff) + in_crown * .9 + (chance.xyw - .5) * .2);
    float painted = textureLod(sprig_map, vec2(dot(normal, eye_right.xyz), dot(normal, eye_up.xyz)) * vec2(.115, .23) + vec2(.875, .75), 0.).g;
    float tone = mix(.5 + .3 * in_crown.y + .27 * in_puff.y, painted, colors.w);
    v_albedo = mix(mix(unpacked(colors.x), unpacked(colors.y), saturate(tone * 2.)), unpacked(colors.z), saturate(tone * 2. - 1.));
    v_light = vec2(facing(dot(normal, to_light.xyz), cast_shadow(at + normal * .45, false)), past_clouds(at));
    v_lamps = lamplight(at, normal);
    v_air = haze_at(at);
    v_uv = (corner * .5 + .5 + vec2(floor(form.w), 0)) / vec2(4, 2);
#endif
}

#elif defined(SHADOW)
void main() {}

#else
void main() {
    vec2 sprig = texture(sprig_map, v_uv).rg - .5;
    float cover = sprig.r / (fwidth(sprig.r) + .001) + .5;
    if (cover < params[0].x) discard;
    vec3 color = paint(v_albedo * (1. + sprig.g * .2), band(v_light.x + sprig.g * .35) * v_light.y, v_lamps);
    pixel = vec4(through_haze(color, v_air), cover);
}
#endif
