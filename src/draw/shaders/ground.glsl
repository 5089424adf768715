// The ground. A tile is one instance of a square grid, raised from the land's heights. Toward the far end of its range
// its odd vertices slide onto the even ones, so it meets the next level with no crack and no pop.
// The tops of crags are a mesh, painted in just the same way.
//
// params: 0 path colour, cells along a tile or 0 for the mesh; 1 path fleck, brush; 2 pebble colour, pebbles; 3 the
// grass's root, near; 4 its tip, far; 5 its hour tint, how thickly it covers; 6 its gust colour, whether there is a
// water map; 7 sand, the sea's level; 8 pale sand, ripples; 9 wet sand, its height; 10 bounds of what the sea does not
// hide; 11 whether this is the draw that frays

varying_ vec3 v_at, v_lamps;
varying_ vec4 v_air;
varying_ vec4 v_land; // under cloud, how far the grass has melted, its paling in the wind, distance

#ifdef VERTEX
layout(location = 0) in uint pick;

layout(location = 1) in vec3 position;

void main() {
    float cells = max(params[0].w, 1.), side = float(8 << int(pick >> 24));
    vec2 step = vec2(gl_VertexID & 31, gl_VertexID >> 5), corner = tile_corner(pick);
    float range = length(vec3((corner + step / cells) * side - eye.xz, eye.w));
    step -= fract(step * .5) * 2. * saturate((range / (4. * side) - .86) / .13);
    vec2 place = params[0].w > 0. ? clamp((corner + step / cells) * side, params[10].xy, params[10].zw) : position.xz;
    place = within_land(place, params[11].x * (FRAY_WIDTH + side / cells * .2));
    range = length(vec3(place - eye.xz, eye.w));
    vec4 cell = textureLod(field_map, land_uv(place), 0.);
    float height = params[6].w > 0. ? textureLod(water_map, land_uv(place), 0.).x : cell.x;
    // Coarse tiles sink a little at the shore, which leaves the sea's own fine edge to show.
    height -= range * .0022 * saturate(1.5 - abs(height - params[7].w) * 2.5);
    v_at = vec3(place.x, params[0].w > 0. ? height : position.y, place.y);
    gl_Position = view_projection * vec4(v_at, 1);

    v_air = haze_at(v_at);
    v_lamps = pooled_lamplight(v_at, cell_normal(cell));
    float melt = smoothstep(params[3].w * .7, params[4].w * .7, range);
    v_land = vec4(under_cloud(v_at), melt, saturate(length(wind_at(place).xy) * .55 - .14) * .64 * melt, range);
}

#else
vec3 with_puddles(vec3 color, vec4 tuft, float dip) {
    if (weather.z > 0.) {
        float depth = dip * (.8 + .4 * tuft.z) - 1.15 + weather.z * .85;
        vec3 ray = normalize(v_at - eye.xyz), ring = rain_rings(v_at.xz) * saturate(2. - v_land.w / 9.);
        vec3 bounced = vec3(ray.x, -ray.y, ray.z) + vec3(ring.x, 0, ring.y) * .2 + (tuft.wzy - .5) * .07 +
                       vec3((abs(fract(v_at.z * 3.7 + v_at.x * .8 + weather.w * 40.) - .5) - .25) * .07, 0, 0);
        vec3 water =
            mix(color * .6, mix(sky_horizon.rgb, sky_middle.rgb, saturate(bounced.y * 2.5)), .85 + ray.y * .45);
        water += (sky_horizon.rgb * .4 + v_lamps) * ring.z + v_lamps * .12;
        float flooded = saturate(depth * 260. / (v_land.w + 4.));
        color = mix(color * (1. - .2 * saturate(depth * 9. + 1.)), water, flooded);
        color += lamp_glints(v_at, bounced) * mix(.07 * tuft.w * saturate(depth * 2. + 1.), .5, flooded);
    }
    return color;
}

void main() {

    vec4 tuft = texture(grain_map, tuft_uv(v_at.xz)), broad = texture(grain_map, v_at.zx * .011 + tuft.xy * .004);
    // Far colours are read from a little to one side, which frays the land's coarse cells into strokes.
    vec4 cell = textureLod(field_map, land_uv(v_at.xz), 0.);
    vec4 ground =
        textureLod(paint_map, land_uv(v_at.xz + (broad.zw + tuft.zw * .5 - .75) * v_land.y * v_land.w * .09), 0.);

    float dip = 1. - ground.a * 2.;
    ground.a = saturate(-dip);

    // Open ground is dabbed with lighter and darker strokes, which stand in for the grass as it melts away.
    float grassy = saturate(ground.a * 2.5) * params[5].w, melt = v_land.y;
    float dabs =
        edge(broad.w + (tuft.z - .5) * .3 - .58) - edge(.4 - broad.z - (tuft.w - .5) * .3) + (tuft.z - .5) * 1.5;
    dabs *= 1. - land_tones[0].w;
    // Where no blades break them up, blended colours are only a blur, so far ground steps part way.
    vec3 albedo = land_color(ground.rgb, tuft, melt * .45) *
                  (1. + params[1].w * dabs * vec3(1.3, .9, .5) * max(melt, 1. - grassy));
    vec3 sward = albedo * mix(params[3].rgb, params[4].rgb, max(melt * .8, .5 - .6 * ground.a));
    albedo = mix(albedo, mix(sward, params[6].rgb, v_land.z) * params[5].rgb, grassy);

    // A path is two flat tones with pebbles, and darkens where the grass hangs over it.
    float verge = beyond_path(cell, tuft);
    vec3 soil = mix(params[0].rgb, params[1].rgb, edge(tuft.z * .6 + broad.w * .4 + verge * .36 - .39));
    // Sand is flat tones that follow the land's contours, with patches of short ripples across them.
    float above_sea = min(cell.x, v_at.y + .3) + (broad.w - .5) * .12 + (tuft.z - .5) * .03 - params[7].w;
    vec3 sand = mix(params[7].rgb, params[8].rgb, edge(above_sea + (broad.z - .5) * .6 - .5));
    sand = mix(params[9].rgb, sand, max(edge(above_sea + params[7].w - params[9].w), saturate(-above_sea * 4. - .6)));
    float ripple = abs(fract(dot(v_at.xz, vec2(1.1, 1.9)) + tuft.y * 1.1) - .5) - (tuft.x * .8 + broad.z - .9) * .75;
    sand *= 1. - params[8].w * vec3(.08, .12, .16) * saturate(.5 - ripple * 60. / (v_land.w + 2.)) *
                     saturate(2. - v_land.w / 40.);
    soil = mix(sand, soil, saturate(above_sea * 4. - 4.));
    soil *= (1. - .07 * edge(verge + .1)) * mix(vec3(1), vec3(.76, .71, .7), weather.y);
    vec2 plot = floor(v_at.xz * 5.), within = fract(v_at.xz * 5.) - .5;
    vec4 chance = chances(uint(int(plot.x) * 7919 + int(plot.y)));
    within = (within - (chance.xy - .5) * .4) * vec2(1, .7 + chance.y * .6);
    float size =
        (.1 + chance.z * chance.z * .14) * step(chance.w, params[2].w * tuft.y * 2.) * saturate(2. - v_land.w / 14.);
    float crisp = 200. / (v_land.w + 2.);
    soil *= 1. - .25 * saturate((size - length(within + to_light.xz * .07)) * crisp);
    soil = mix(soil, params[2].rgb * (.85 + .3 * chance.x), saturate((size - length(within)) * crisp));
    albedo = mix(albedo, soil, edge(-verge));

    float open = cast_shadow(v_at + vec3(tuft.z - .5, 0, tuft.w - .5) * shadow_scale.z * 2., true);
    float lit = band(facing(dot(cell_normal(cell), to_light.xyz) + dabs * params[1].w * melt * .5, open)) *
                through_cloud(v_land.x + (broad.w - .5) * .08 * melt);
    pixel = vec4(through_haze(with_puddles(paint(albedo, lit, v_lamps), tuft, dip), v_air), 1);
    if (params[11].x > 0.) {
        float beyond = (length(v_at.xz) - fray_begins(v_at.xz)) / FRAY_WIDTH;
        pixel *= dithered(1. - beyond * (1. + tuft.y * tuft.y * 1.6));
    }
}
#endif
