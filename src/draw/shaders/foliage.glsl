// Puffs of leaves, made of cards that face the eye. The first card is the puff's whole mass, which leaves no holes and
// is all that a far puff needs; the rest are sprigs that stand on its near side. Light comes from the normals of the
// puff and of its crown, so it falls on masses, but each painted leaf takes one value of it, so its edges are leafy.
//
// An instance is: place and radius; place within the crown and sprig size; the sprig, a seed and whether it opens, then
// shares packed in threes; four packed colours. params[0]: the least cover that is drawn; 1 for the ink, which is the
// same cards again, set back and cut wider.

// Small cells: four sprigs, a puff's shadow, the matcap. Large cells: a mass for each sprig.
// Red: inside a leaf above a half. Green and blue: which way that leaf faces. Alpha: inside a flower or a berry.
uniform sampler2D sprig_map;

varying_ vec2 v_uv;
#ifndef SHADOW
// Cards overlap, so colours are finished per vertex, haze and all, and a pixel only chooses among them.
varying_ vec4 v_facing; // Its dot product with (a leaf's normal, 1) is how squarely that leaf faces the light.
varying_ vec3 v_tone;   // Its dot product with that normal is how many times `v_paler` to add. z: whether it opens.
varying_ vec3 v_shaded, v_lit, v_paler;
varying_ vec4 v_fruit; // w: the level of alpha above which it shows
#endif

#ifdef VERTEX
layout(location = 0) in uint pick;

// These are also in foliage.c.
const float SPRIGS_PER_AREA = 3.6, SPRIGS_SPARED = 1.6, THINNING = .75, SMALLEST_IN_SPRIGS = .1, TALLEST_SQUASH = 4.;
const uint OPENS = 1u << 18;

const float SHADOW_CELL = 4., MATCAP_CELL = 5.;

struct Puff {
    vec3 at, in_crown;
    float radius, squash, of_crown, sway, gust;
    float sprig, sprig_size, droop, dapple, backlight, matcap, fruit, airiness;
    vec4 chance;
    float sprigs, nearness, farness; // How many it shows from here, and so whether they or its mass make its look.
    mat3 view;                       // Right, up, and toward the eye or the light.
    vec3 upright;                    // The world's up, flattened into the cards' plane.
};

struct Card {
    vec3 at;
    vec2 corner;    // As painted.
    vec3 in_puff;   // Its middle, on a ball of radius 1,
    mat3 leaf_axes; // and how a painted leaf's normal moves that.
    vec4 chance;
    float sunk; // How far sprigs hide it.
    float fruit;
};

vec2 small_cell(float cell, vec2 corner) {
    return (corner * .5 + .5 + vec2(cell, 0)) / vec2(8, 3);
}

mat2 turned(float angle) {
    float cosine = cos(angle), sine = sin(angle);
    return mat2(cosine, sine, -sine, cosine);
}

mat3 view_along(vec3 ahead, vec3 up) {
    vec3 right = normalize(cross(up, ahead) + eye_right.xyz * 1e-4);
    return mat3(right, cross(ahead, right), ahead);
}

Puff read_puff() {
    vec4 place = instance_texel(pick, 0), crown = instance_texel(pick, 1), traits = instance_texel(pick, 2);
    vec3 form = unpacked(traits.y), manner = unpacked(traits.z), style = unpacked(traits.w), wind = wind_at(place.xz);
    vec4 chance = chances(uint(traits.x) & OPENS - 1u);
    vec2 blown = (wind.xy + .35 * flutter(chance.xy)) * form.z;

    float range = distance(place.xyz, eye.xyz) + .001, squash = form.x * TALLEST_SQUASH;
    float coarse_sprig = max(crown.w, range * eye_up.w * THINNING);
    float across = place.w * sqrt(.5 + .5 * squash) / coarse_sprig;
    float sprigs = SPRIGS_PER_AREA * across * across - SPRIGS_SPARED;
    float radius = place.w * smoothstep(SMALLEST_IN_SPRIGS, SMALLEST_IN_SPRIGS * 1.4, across);
#ifdef SHADOW
    mat3 view = view_along(to_light.xyz, vec3(.01, 1, 0));
#else
    mat3 view = view_along((eye.xyz - place.xyz) / range, eye_up.xyz);
#endif
    return Puff(place.xyz + vec3(blown.x, 0, blown.y), crown.xyz, radius, squash, form.y, form.z, wind.z,
                float(uint(traits.x) & 3u), mix(crown.w, min(coarse_sprig, radius * .55), .75), manner.x, manner.y,
                manner.z, style.x, style.y, style.z * saturate(sprigs / 6.), chance, sprigs, saturate(sprigs / 22.),
                1. - saturate(across * .45), view, vec3(0, 1, 0) - view[2] * view[2].y);
}

// A point of the disc that stands for the whole puff, `forward` of its middle. Both are in radii.
vec3 on_disc(Puff puff, vec2 spoke, float forward, float sag) {
    vec3 offset = puff.view * vec3(spoke, forward);
    return puff.at + (offset + puff.upright * (dot(offset, puff.upright) * (puff.squash - 1.) - sag)) * puff.radius;
}

#ifdef SHADOW
void main() {
    Puff puff = read_puff();
    vec2 corner = quad_corner(gl_VertexID);
    vec2 spoke = turned(puff.chance.z * TAU + flutter(puff.chance.wz).x * puff.sway) * corner * 1.25;
    // Set back from the light, so that the puff does not shade its own lit side.
    gl_Position = vec4(to_shadow_map(on_disc(puff, spoke, -.35, 0.)), 1);
    v_uv = small_cell(SHADOW_CELL, corner);
}

#else
Card place_mass(Puff puff, vec2 corner) {
    // One that sags stands on a corner, so that it can fold along its upright diagonal.
    float turn = (puff.droop > .3 ? .125 : puff.chance.w) * TAU + flutter(puff.chance.wz).x * min(puff.sway, .15);
    vec2 spoke = turned(turn) * corner * mix(1.19, .97, puff.nearness) * (1. - .45 * puff.airiness);
    spoke *= smoothstep(.7, 1.5, distance(puff.at, eye.xyz) / (puff.radius + .001)); // It makes way for the eye.
    vec3 at = on_disc(puff, spoke, mix(.3, .12, puff.nearness), puff.droop * .6 * (abs(spoke.x) - .45));
    mat2 mirror = puff.chance.z < .5 ? mat2(1) : mat2(0, 1, 1, 0);
    v_uv = (mirror * corner + vec2(puff.sprig * 2. + 1., 2)) / vec2(8, 3);
    return Card(at, mirror * corner, vec3(0), puff.view * mat3(turned(turn) * mirror), puff.chance, puff.nearness,
                .9 - puff.nearness * .6);
}

// A sprig stands at whichever end of its axis is nearer, and changes ends unseen, as it shrinks at the rim.
Card place_sprig(Puff puff, vec2 corner, float index) {
    vec4 chance = chances(uint(puff.chance.x * 65536. + puff.chance.y * 256.) * 256u + uint(index));
    // Any first few of this sequence cover a half ball evenly.
    vec2 spread = fract(vec2(.7548777, .5698403) * index + puff.chance.xy);
    vec3 axis = vec3(sqrt(1. - spread.x * spread.x) * turned(spread.y * TAU)[0], spread.x).xzy;
    vec3 stretch = vec3(1, puff.squash, 1);
    float frontal = dot(axis, normalize(puff.view[2] / stretch)), stirred = min(puff.sway * 10., 1.);
    vec3 in_puff = axis * sign(frontal) * (.74 - .2 * puff.airiness + (.36 + .6 * puff.airiness) * chance.y * chance.y);
    vec3 at = puff.at + in_puff * stretch * puff.radius;
    at.y -= puff.droop * .6 * (length(in_puff.xz) - .6) * puff.radius;
    at.xz += flutter(chance.zw) * puff.sprig_size * (.25 + puff.gust * .6) * stirred;

    float size = puff.sprig_size * (.72 + .3 * chance.x) * smoothstep(0., .16, abs(frontal));
    size *= saturate((puff.sprigs - index) / (abs(puff.sprigs) * .2 + 1.));
    size *= smoothstep(-.55, -.3, dot(in_puff, puff.in_crown));           // The inside of a crown needs none,
    size *= smoothstep(1.5, 3., distance(at, eye.xyz) / puff.sprig_size); // and none may fill the screen.
    float loose = 1. - puff.droop;
    float turn = (chance.z - .5) * 4. * loose * loose + dot(in_puff, puff.view[0]) * (.8 + .4 * loose);
    mat3 axes = puff.view * mat3(turned(turn + flutter(chance.wz).x * (.5 + puff.gust) * stirred));
    v_uv = small_cell(puff.sprig, corner);
    // Flowers gather on a few sprigs, mostly high ones.
    return Card(at + axes * vec3(corner * size, 0), corner, in_puff, mat3(axes[0] * .4, axes[1] * .4, axes[2] * .08),
                chance, 0., smoothstep(.25, .8, chance.x + in_puff.y * .3));
}

// How far each of the card's leaves lies along a direction, as a plane like `v_facing`.
vec4 slope(Card card, vec3 direction) {
    return vec4(direction * card.leaf_axes, dot(direction, card.in_puff));
}

// Above 0 on the edge of a puff that is also the edge of its crown.
vec4 rim(Puff puff, Card card) {
    vec3 ahead = puff.view[2], aside = puff.in_crown - ahead * dot(puff.in_crown, ahead);
    return slope(card, aside * .9 - ahead * .5) + vec4(0, 0, 0, length(aside) * .6 + puff.of_crown * .85 - .54);
}

// From 0 to 1 through the three colours. It follows each puff's own top, and from beneath its thin edge, so that
// masses stand apart even in the shade.
vec4 tone(Puff puff, Card card, vec3 normal) {
    float beneath = -puff.view[2].y;
    vec3 to_pale = normalize(puff.upright + puff.view[1] * .25) * .27 + to_light.xyz * .08;
    vec4 plane = slope(card, (to_pale - puff.view[2] * .13 * saturate(beneath * 2.)) * (1. - .45 * puff.farness));
    plane.w += plane.z * .7 + .45 + puff.in_crown.y * (.24 + .1 * puff.farness) + beneath * .17;
    float painted = textureLod(sprig_map, small_cell(MATCAP_CELL, (normal * puff.view).xy * .9), 0.).g;
    plane.w = mix(plane.w, painted, puff.matcap) + (card.chance.w - .5) * puff.dapple * .22 - card.sunk * .12;
    return vec4(plane.xyz * (.85 + puff.dapple), plane.w);
}

// Only a little, or the leaves would pile up in a ring.
vec3 lean_aside(vec3 at) {
    vec3 sight = window_at.xyz - eye.xyz;
    float along = dot(at - eye.xyz, sight) / (dot(sight, sight) + 1e-4), reach = window_at.w * along + 1e-4;
    vec3 aside = (at - eye.xyz - sight * along) / max(reach, 1e-4);
    return aside * (reach * .3 * saturate(1. - length(aside) * .6) * saturate((1. - along) * 8.));
}

void main() {
    Puff puff = read_puff();
    vec2 corner = quad_corner(gl_VertexID);
    Card card;
    if (gl_VertexID < 4)
        card = place_mass(puff, corner);
    else
        card = place_sprig(puff, corner, float((gl_VertexID >> 2) - 1));
    float opens = step(float(OPENS), instance_texel(pick, 2).x);
    if (window_at.w > 0.) card.at += lean_aside(card.at) * opens;
    gl_Position = view_projection * vec4(card.at + normalize(card.at - eye.xyz) * puff.radius * 1.1 * params[0].y, 1);

    // The normal is a blend of "out from my puff" and "out from the crown". Far off, puffs merge into the crown.
    float of_puff = mix(.6, .3, puff.farness) + .6 * puff.of_crown;
    vec3 of_crown = puff.in_crown * mix(.58, .9, puff.farness) + (card.chance.xyw - .5) * puff.dapple * .3;
    vec3 in_puff = card.in_puff + card.leaf_axes * vec3(card.corner * .55, .62);
    vec3 normal = normalize(in_puff * of_puff + of_crown);
    vec3 at = puff.at + in_puff * vec3(1, puff.squash, 1) * puff.radius;
    float open = cast_shadow(at + (normal * .3 + to_light.xyz * .45) * puff.radius, false) * .8 + .15;
    // A painter lifts a light that stands behind the eye, which would otherwise leave no shade to give form.
    float behind = saturate(dot(puff.view[2], to_light.xyz) + .15);
    vec3 lifted = to_light.xyz + (puff.upright * .45 - puff.view[2] * .6) * behind;
    vec4 sunward = slope(card, lifted * of_puff) * open;
    sunward.w = facing(dot(card.in_puff * of_puff + of_crown, lifted) + .1 - card.sunk * .12, open);

    // Against a low light, what shines is the rim, where the crown is one leaf thick.
    float against = smoothstep(.1, .85, -dot(puff.view[2], to_light.xyz)) * puff.backlight;
    against *= 1. - smoothstep(.3, 1.35, to_light.y);
    vec4 thinness = rim(puff, card) + vec4(0, 0, 0, .12 * open + (card.chance.z - .5) * puff.dapple * .5);
    v_facing = mix(sunward, thinness, saturate(against * 1.3));
    float shine = against * saturate(.3 + 1.7 * dot(thinness, vec4(card.corner * .6, .4, 1)));

    vec4 packed_colors = instance_texel(pick, 3), tones = tone(puff, card, normal), air = haze_at(at);
    mat3 colors = mat3(unpacked(packed_colors.x), unpacked(packed_colors.y), unpacked(packed_colors.z));
    vec3 lamps = lamplight(at, normal);
    tones = mix(tones, vec4(0, 0, 0, .55 + puff.in_crown.y * .14), land_tones[0].w * .85);
    // High leaves lie open to the sky and pale ones let light through, so neither is wholly in shade.
    float skylit = saturate(tones.w * .48 + brightness(colors[0]) * .7 - .25);
    float direct = mix(past_clouds(at), to_light.w, .3 + .5 * against);
    float sunlit = mix(skylit, 1. + .25 * shine, direct), sunlit_tone = mix(tones.w + .08 * direct, .86, shine);
    v_shaded = through_haze(paint(ramp(colors, tones.w), skylit, lamps), air);
    v_lit = through_haze(paint(ramp(colors, sunlit_tone), sunlit, lamps), air);
    v_paler = paint((ramp(colors, tones.w + .25) - ramp(colors, tones.w - .25)) * 2., .45, lamps) * (1. - air.a);
    v_paler += ramp(colors, tones.w) * (light_color.rgb - shade_color.rgb) * .3 * (1. - air.a);
    v_tone = vec3(tones.xy, opens);
    float fruit_lit = mix(.45, sunlit, open * saturate(dot(normal, to_light.xyz) + .6));
    v_fruit.rgb = through_haze(paint(unpacked(packed_colors.w), fruit_lit, lamps), air);
    v_fruit.a = 1.01 - puff.fruit * card.fruit * .7;
    if (params[0].y > 0.) v_fruit = vec4(through_haze(ink_for(colors[0], lamps), air), -1);
}
#endif

#elif defined(SHADOW)
void main() {
    if (textureLod(sprig_map, v_uv, 1.).r < .5) discard;
}

#else
void main() {
    vec4 texel = texture(sprig_map, v_uv);
    float cover = (texel.r - .5) / (fwidth(texel.r) + .001) + .5 + params[0].y * ink_width.z;
    if (cover * past_window(v_tone.z) < params[0].x) discard;
    vec2 leaf = texel.gb * 2. - 1.;
    float lit = band(dot(v_facing, vec4(leaf, 1. - dot(leaf, leaf), 1)));
    vec3 color = mix(v_shaded, v_lit, lit) + v_paler * dot(v_tone.xy, leaf);
    pixel = vec4(mix(color, v_fruit.rgb, saturate((texel.a - v_fruit.a) * 14.)), cover);
}
#endif
