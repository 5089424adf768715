// Grass. A tile is one instance; its blades come from gl_VertexID, in an order whose every beginning is evenly spread,
// so a thinner tile is a shorter draw. A blade has the colour of the ground under it and is lit as that ground is.
//
// params: 0 height, width, curl, variety; 1 root, blades in a tile; 2 tip, segments; 3 gust colour, near;
// 4 hour tint, far; 5 backlight, blades in a tuft; 6 edge; 7 glow; 8 its place, 1 / its reach

varying_ vec3 v_color;
varying_ vec2 v_edge; // across the blade toward the light, and how brightly its edge shines

#ifdef VERTEX
layout(location = 0) in uint pick;

void main() {
    float segments = params[2].w, near = params[3].w, far = params[4].w;
    float blade = floor((float(gl_VertexID) + .5) / (2. * segments + 1.));
    int corner = gl_VertexID - int(blade * (2. * segments + 1.));
    float t = float(corner >> 1) / segments, side = float(corner & 1) * 2. - 1.;

    vec4 chance = chances(pick * 8191u + uint(blade)), more = fract(chance * 23.7 + chance.yzwx * 7.1);
    // The blades of a tuft share a root, and fan out from it.
    float stool = floor((blade + .5) / params[5].w), tufted = min(params[5].w - 1., 1.);
    vec2 stray = mix(more.xy, fract(stool * stool * vec2(.0713, .0397)), tufted) - .5;
    vec2 spot = vec2(.7548777, .5698403) * stool + chances(pick).xy + stray * inversesqrt(stool + 9.);
    vec2 root = (tile_corner(pick) + fract(spot)) * 4., uv = land_uv(root);
    vec4 cell = textureLod(field_map, uv, 0.), ground = textureLod(paint_map, uv, 0.), tuft = grain(tuft_uv(root));

    // Distance as choose_tiles.c measures it, so that no blade still shows when its level drops it.
    float range = length(vec3(root - eye.xz, eye.w)), nears = max(range / near, 1.);
    float share = 1. / (nears * sqrt(nears)), kept = params[1].w * share;
    float presence = saturate((kept - blade) / (kept * .25));
    float melt = smoothstep(.55, 1., range / far), verge = beyond_path(cell, tuft);

    // The curve's square term, blended toward the straight joints of the next level as that level nears.
    float curve = mix(t * t, max(t * .5, t * 1.5 - .5), smoothstep(.7, 1., range / near));
    curve = mix(curve, t, smoothstep(1.5, 2.1, nears));

    float stand = ground.a * mix(.38, 1., smoothstep(0., 1.1, verge));
    vec3 parting = trodden(root, 1.);
    float height =
        params[0].x * stand * (.55 + .5 * tuft.x + .45 * chance.x * chance.x) * (1. - melt) * (.5 + .5 * presence);
    float width = params[0].y * (.7 + .6 * chance.y) * min(pow(nears, .95), 7.) * presence;
    width *= step(0., verge + .3 * chance.w * chance.w) * smoothstep(.02, .25, ground.a) * min(.55 + stand, 1.);

    vec3 wind = wind_at(root);
    vec2 lean = wind.xy * (1.1 + .6 * chance.z) + flutter(chance.zw) * (1. + wind.z);
    lean += params[0].z * ((more.zw - .5) * 1.5 + (tuft.yz - .5) * 2.4);
    lean += tufted * (fract(vec2(.7548777, .5698403) * blade) - .5) * 1.7;
    // Seen from above an upright blade is a speck, so it is combed over as the eye rises.
    float overhead = smoothstep(.6, 1., eye.w / range);
    lean += overhead * (wind_flow.xy * .5 + (more.zw - .5) * 1.3 + (tuft.yz - .5) * 2.);
    lean = lean * (1. - .6 * parting.z) + parting.xy * 2.;
    height = mix(height, min(height, .24 + height * .15), parting.z * parting.z * parting.z);
    float upright = inversesqrt(1. + dot(lean, lean));
    vec3 chord = vec3(lean.x, 1, lean.y) * upright;
    vec3 at = vec3(root.x, cell.x - .02, root.y) + height * (vec3(0, t, 0) + (chord - vec3(0, 1, 0)) * curve);

    // Turned toward the eye, a blade shows its face from the side and from above alike.
    vec3 to_eye = normalize(eye.xyz - at);
    vec3 across = normalize(cross(chord, to_eye) + vec3(more.y - .5, 0, more.x - .5) * .3);
    gl_Position = view_projection * vec4(at + across * (side * width * .5 * (1. - curve)), 1);

    float rise = mix(2. * t - curve, .8, max(melt, .72 * smoothstep(1., 4.5, nears)));
    vec3 albedo =
        land_color(ground.rgb, tuft, melt * .45) * mix(params[1].rgb, params[2].rgb, rise * min(.5 + stand, 1.));
    albedo *= 1. + params[0].w * ((chance.w - .5) * vec3(1.3, .9, .7) / sqrt(nears) + (tuft.x - .5) * 1.4 * rise) *
                       (1. - melt);
    albedo = mix(albedo, params[3].rgb, saturate(length(wind.xy) * .55 - .14) * rise * rise) * params[4].rgb;

    // A trail is a furrow, and takes the colour of the roots.
    albedo *= mix(vec3(1), params[1].rgb, parting.z * parting.z * .7);

    vec3 normal = cell_normal(cell);
    float towards_light = dot(normal, to_light.xyz) + (tuft.x + chance.x - 1.) * .12 * (1. - melt);
    float lit = band(facing(towards_light, cast_shadow(at, false))) * past_clouds(at);
    float against = saturate(-dot(to_eye, to_light.xyz) * .6 + .4), tip = curve * (1. - melt);
    vec3 color = paint(albedo, lit, pooled_lamplight(at, normal) * (.55 + .6 * rise));
    color += params[5].rgb * (lit * tip * against * against * (.4 + chance.x));
    float pointed = saturate(1. - distance(root, params[8].xy) * params[8].z * (.8 + .5 * chance.y));
    color += params[7].rgb * (pointed * (.15 + t * t));
    vec4 air = haze_at(at);
    v_color = through_haze(color, air);
    v_edge = vec2(side * (1. - curve) * (dot(across, to_light.xyz) < 0. ? -1. : 1.) + curve,
                  lit * t * (.3 + chance.x) * (1. - smoothstep(1., 4., nears)));
}

#else
void main() {
    pixel = vec4(v_color + params[6].rgb * (saturate(v_edge.x * 3. - 1.4) * saturate(v_edge.y)), 1);
}
#endif
