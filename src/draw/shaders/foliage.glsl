// Puffs of leaves, made of cards that face the eye. The first card is the puff's whole mass, which leaves no holes and
// is all that a far puff needs; the rest are sprigs that stand on its near side. Light comes from the normals of the
// puff and of its crown, so it falls on masses, but is read once for each painted leaf, so its edges are leafy.
//
// An instance is: place and radius; place within the crown and sprig size; the sprig and a seed, then shares packed in
// threes as foliage.c lists them; four packed colours.
// params[0]: the least cover that is drawn.

// Small cells: four sprigs, a puff's shadow, the matcap. Large cells: a mass for each sprig.
// Red: inside a leaf above a half. Green and blue: which way that leaf faces. Alpha: inside a flower or a berry.
uniform sampler2D sprig_map;

varying_ vec2 v_uv;
#ifndef SHADOW
varying_ vec4 v_facing, v_tone, v_rim; // Each is a plane: its dot product with (a leaf's normal, 1) is the value.
varying_ vec3 v_low, v_middle, v_high, v_lamps;
varying_ vec4 v_fruit, v_air;
varying_ vec3 v_light; // open, past clouds, backlight
#endif

#ifdef VERTEX
layout(location = 0) in uint pick;

// These are also in foliage.c.
const float SPRIGS_PER_AREA = 3.6, SPRIGS_SPARED = 1.6, SMALLEST_IN_SPRIGS = .07, TALLEST_SQUASH = 4.;

const float SHADOW_CELL = 4., MATCAP_CELL = 5.;

vec3 unpacked(float shares) {
    int bits = int(shares);
    return vec3(ivec3(bits >> 16, bits >> 8, bits) & 255) / 255.;
}

vec2 small_cell(float cell, vec2 corner) {
    return (corner * .5 + .5 + vec2(cell, 0)) / vec2(8, 3);
}

vec2 large_cell(float cell, vec2 corner) {
    return (corner + vec2(cell * 2. + 1., 2)) / vec2(8, 3);
}

mat2 turned(float angle) {
    float cosine = cos(angle), sine = sin(angle);
    return mat2(cosine, sine, -sine, cosine);
}

// Any first few of this sequence cover a half ball evenly, and with their opposites a whole one.
vec3 sprig_axis(int card, vec2 shift) {
    vec2 spread = fract(vec2(.7548777, .5698403) * float(card) + shift);
    return vec3(sqrt(1. - spread.x * spread.x) * turned(spread.y * TAU)[0], spread.x).xzy;
}

void main() {
    vec4 place = instance_texel(pick, 0), crown = instance_texel(pick, 1), traits = instance_texel(pick, 2);
    int card = gl_VertexID >> 2;
    uint seed = uint(traits.x) >> 2;
    vec2 corner = quad_corner(gl_VertexID);
    vec3 form = unpacked(traits.y), manner = unpacked(traits.z), wind = wind_at(place.xz);
    float radius = place.w, squash = form.x * TALLEST_SQUASH, sway = form.z, droop = manner.x;
    vec4 own = chances(seed), chance = chances(seed * 256u + uint(card));
    vec3 middle = place.xyz;
    middle.xz += (wind.xy + .35 * flutter(own.xy)) * sway;

    float range = distance(place.xyz, eye.xyz), coarse_sprig = max(crown.w, range * eye_up.w);
    float across = radius * sqrt(.5 + .5 * squash) / coarse_sprig;
    radius *= smoothstep(SMALLEST_IN_SPRIGS, SMALLEST_IN_SPRIGS * 1.4, across);

#ifdef SHADOW
    vec3 ahead = to_light.xyz, right = normalize(cross(vec3(.01, 1, 0), ahead));
#else
    vec3 ahead = (eye.xyz - place.xyz) / (range + .001), right = normalize(cross(eye_up.xyz, ahead) + eye_right.xyz * .01);
#endif
    vec3 up = cross(ahead, right), upright = vec3(0, 1, 0) - ahead * ahead.y;

#ifdef SHADOW
    // Set back from the light, so that the puff does not shade its own lit side.
    vec2 spoke = turned(own.z * TAU + flutter(own.wz).x * sway) * corner * 1.25;
    vec3 offset = right * spoke.x + up * spoke.y;
    offset += upright * dot(offset, upright) * (squash - 1.) - ahead * .35;
    gl_Position = vec4(to_shadow_map(middle + offset * radius), 1);
    v_uv = small_cell(SHADOW_CELL, corner);
#else
    float sprig = float(uint(traits.x) & 3u), sprigs = SPRIGS_PER_AREA * across * across - SPRIGS_SPARED;
    float nearness = saturate(sprigs / 22.), farness = 1. - saturate(across * .6);
    vec3 style = unpacked(traits.w);
    float airiness = style.z * saturate(sprigs / 6.);
    vec3 at, in_puff; // Of this corner, and of the card's middle on a ball of radius 1.
    mat3 leaf_axes;   // From a painted leaf's normal to its place on that ball.
    vec2 painted_corner = corner;
    float sunk = 0.;
    if (card == 0) {
        // A mass that sags stands on a corner, so that it can fold along its upright diagonal.
        float quarters = floor(own.z * 4.) * TAU / 4., turn = droop > .2 ? TAU / 8. : own.w * TAU;
        turn += flutter(own.wz).x * min(sway, .15);
        vec2 spoke = turned(turn) * corner * mix(1.33, 1.08, nearness) * (1. - .45 * airiness);
        vec3 offset = right * spoke.x + up * spoke.y;
        offset += upright * (dot(offset, upright) * (squash - 1.) - droop * .55 * (abs(spoke.x) - .5));
        at = middle + (offset + ahead * mix(.3, .12, nearness)) * radius;
        in_puff = vec3(0);
        leaf_axes = mat3(right, up, ahead) * mat3(turned(turn + quarters));
        painted_corner = corner * turned(quarters);
        sunk = nearness;
        v_uv = large_cell(sprig, painted_corner);
    } else {
        // A sprig stands at whichever end of its axis is nearer, and changes ends unseen, as it shrinks at the rim.
        vec3 axis = sprig_axis(card, own.xy);
        float frontal = dot(axis, normalize(ahead / vec3(1, squash, 1)));
        in_puff = axis * sign(frontal) * (.74 - .2 * airiness + (.36 + .6 * airiness) * chance.y * chance.y);
        float size = mix(crown.w, min(coarse_sprig, radius * .5), .4) * (.85 + .35 * chance.x);
        size *= smoothstep(0., .16, abs(frontal)) * saturate((sprigs - float(card - 1)) / (abs(sprigs) * .2 + 1.));
        size *= smoothstep(-.55, -.3, dot(in_puff, crown.xyz)); // The inside of a crown needs none.
        at = middle + in_puff * vec3(1, squash, 1) * radius;
        at.y -= droop * .55 * (length(in_puff.xz) - .6) * radius;
        size *= smoothstep(1.5, 3., distance(at, eye.xyz) / crown.w); // None fills the screen.
        float stirred = min(sway * 10., 1.);
        at.xz += flutter(chance.zw) * crown.w * (.25 + wind.z * .6) * stirred;
        float turn = (chance.z - .5) * 4. * (1. - droop) * (1. - droop) + dot(in_puff, right) * (1.2 - droop * .5);
        turn += flutter(chance.wz).x * (.5 + wind.z) * stirred;
        leaf_axes = mat3(right, up, ahead) * mat3(turned(turn));
        at += leaf_axes * vec3(corner * size, 0);
        leaf_axes *= mat3(.36, 0, 0, 0, .36, 0, 0, 0, .08);
        v_uv = small_cell(sprig, corner);
    }
    gl_Position = view_projection * vec4(at, 1);

    // The normal is a blend of "out from my puff" and "out from the crown". Far off, puffs merge into the crown.
    float of_puff = mix(.6, .3, farness) + .6 * form.y, of_crown = mix(.58, .9, farness);
    vec3 normal = in_puff * of_puff + crown.xyz * of_crown + (chance.xyw - .5) * manner.y * .3;
    vec3 corner_in_puff = in_puff + leaf_axes * vec3(painted_corner * .55, .62);
    vec3 corner_normal = normalize(corner_in_puff * of_puff + crown.xyz * of_crown);
    v_facing = vec4(to_light.xyz * leaf_axes * of_puff, dot(normal, to_light.xyz) - sunk * .1);
    // The rim is the edge of this puff that is also the edge of the crown.
    vec3 aside = crown.xyz - ahead * dot(crown.xyz, ahead), to_rim = aside * .5 - ahead * .62;
    v_rim = vec4(to_rim * leaf_axes, dot(in_puff, to_rim) + .5 + length(aside) * .3 + form.y * .4);

    
    // Tone follows the top and the thin edge of each puff, so that masses still stand apart in the shade.
    vec3 to_pale = normalize(upright + up * .25) * .25 + to_light.xyz * .08 - ahead * .13 * saturate(-ahead.y * 2.);
    to_pale *= 1. - .5 * farness;
    vec2 on_sphere = vec2(dot(corner_normal, right), dot(corner_normal, up));
    float painted = textureLod(sprig_map, small_cell(MATCAP_CELL, on_sphere * .9), 0.).g;
    float tone = mix(.45 + dot(in_puff, to_pale) + crown.y * (.24 + .1 * farness) - ahead.y * .17, painted, style.x);
    v_tone = vec4(to_pale * leaf_axes * (.85 + manner.y), tone + (chance.w - .5) * manner.y * .2 - sunk * .09);

    vec4 colors = instance_texel(pick, 3);
    v_low = unpacked(colors.x);
    v_middle = unpacked(colors.y);
    v_high = unpacked(colors.z);
    // Flowers gather on a few sprigs, mostly high ones.
    float bearing = card == 0 ? .9 - sunk * .6 : smoothstep(.25, .8, chance.x + in_puff.y * .3);
    v_fruit = vec4(unpacked(colors.w), style.y * bearing);

    vec3 on_puff = middle + corner_in_puff * vec3(1, squash, 1) * radius;
    float against = saturate(.35 - .75 * dot(ahead, to_light.xyz));
    float open = cast_shadow(on_puff + corner_normal * radius * .3 + to_light.xyz * radius * .45, false);
    v_light = vec3(open, past_clouds(on_puff), against * against * manner.z * (1. - .7 * to_light.y) * to_light.w);
    v_lamps = lamplight(on_puff, corner_normal);
    v_air = haze_at(on_puff);
#endif
}

#elif defined(SHADOW)
void main() {
    if (textureLod(sprig_map, v_uv, 1.).r < .5) discard;
}

#else
void main() {
    vec4 texel = texture(sprig_map, v_uv);
    float cover = (texel.r - .5) / (fwidth(texel.r) + .001) + .5;
    if (cover < params[0].x) discard;
    vec4 leaf = vec4(texel.gb * 2. - 1., 0, 1);
    leaf.z = 1. - dot(leaf.xy, leaf.xy);

    float lit = band(facing(dot(v_facing, leaf) + .1, v_light.x * .8 + .15)) * v_light.y;
    float tone = dot(v_tone, leaf) * 2. + lit * .22;
    vec3 albedo = mix(mix(v_low, v_middle, clamp(tone, -.3, 1.)), v_high, saturate(tone - 1.));
    float fruit = saturate((texel.a - 1.01 + v_fruit.a * .7) * 14.);
    albedo = mix(albedo, v_fruit.rgb * (.85 + .15 * tone), fruit);

    
    // Pale leaves lie open to the sky, and are never wholly in shade.
    vec3 color = paint(albedo, mix(saturate(tone * .26 - .04 + fruit * .25), 1., lit), v_lamps);
    // Where the crown is one leaf thick, light comes through it.
    float through = smoothstep(.4, 1.1, dot(v_rim, leaf)) * v_light.z * (.6 + .4 * v_light.x * v_light.y);
    color = mix(color, v_high * light_color.rgb, saturate(through * 2.));
    pixel = vec4(through_haze(color, v_air), cover);
}
#endif
