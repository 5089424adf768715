// The one lighting function, in steps, so that a material can take each per vertex or per pixel:
// paint(albedo, band(facing(...)), clouds, lamplight), and then haze.

uniform sampler2DShadow shadow_map;

// Slides a point along the light onto level ground. xy runs from -1 to 1 over the map, and z falls with height.
vec3 to_shadow_map(vec3 at) {
    return vec3((at.xz + shadow_place.zw * at.y - shadow_place.xy) * shadow_scale.x, (60. - at.y) / 200.);
}

// 1 in the open. One tap settles most places. With `soft`, one that is on an edge takes four more round it.
float cast_shadow(vec3 at, bool soft) {
    vec3 place = to_shadow_map(at), uv = place * .5 + .5, aside = vec3(0);
    float open = 0., taps = 0.;
    do {
        open += textureLod(shadow_map, uv + aside, 0.);
        aside.xy = taps == 0. ? vec2(.8, .3) * shadow_scale.y : vec2(-aside.y, aside.x);
    } while (++taps < 5. && soft && (taps > 1. || open * (1. - open) > 0.));
    if (soft) open = saturate(open / taps * 1.7 - .35);
    return mix(open, 1., smoothstep(.8, .99, max(abs(place.x), abs(place.y))));
}

// The cast shadow and N.L become one number before banding, so a shadow and a form's dark side are one colour.
float facing(float towards_light, float open) {
    return min(towards_light, mix(light_color.w - shade_color.w - .12, towards_light, open));
}

// 0 in the shade and 1 in the light; above 1 in the hot band.
float band(float facing_light) {
    float softness = shade_color.w + .004;
#ifdef FRAGMENT
    softness = max(softness, min(fwidth(facing_light) * .7, .1)); // Even a hard step takes a pixel.
#endif
    return smoothstep(-softness, softness, facing_light - light_color.w) +
           band_extras.x * smoothstep(-softness, softness, facing_light - band_extras.y);
}

// Above 0 under a cloud. The ridges stand beyond the clouds' shadows.
float under_cloud(vec3 at) {
    float noise = grain((at.xz + shadow_place.zw * at.y * .3) * cloud_shadow.z - cloud_shadow.xy).z;
    return noise - cloud_shadow.w - max(length(at.xz) - land_to_uv.w - 330., 0.) * .005;
}

// How much direct light gets past the clouds.
float through_cloud(float under) {
    return to_light.w * (1. - sky_top.w * smoothstep(0., .035, under));
}

float past_clouds(vec3 at) {
    return through_cloud(under_cloud(at));
}

vec3 lamplight(vec3 at, vec3 normal) {
    vec3 sum = vec3(0);
    for (int i = 0; i < lamp_places.length() && lamp_places[i].w > 0.; i++) {
        vec3 to_lamp = lamp_places[i].xyz - at;
        float range = length(to_lamp) + .001, left = saturate(1. - range * lamp_places[i].w);
        sum += lamp_colors[i].rgb * (left * left * left * (.62 + .38 * dot(normal, to_lamp) / range));
    }
    return sum;
}

// What wet ground or water mirrors of the lamps. `bounced` is the ray after it; wavelets draw each lamp out downward.
vec3 lamp_glints(vec3 at, vec3 bounced) {
    vec3 sum = vec3(0);
    for (int i = 0; i < lamp_places.length() && lamp_places[i].w > 0.; i++) {
        vec3 to_lamp = lamp_places[i].xyz - at, astray = normalize(to_lamp) - bounced;
        float aside = astray.x * bounced.z - astray.z * bounced.x;
        sum += lamp_colors[i].rgb * saturate(1.1 - aside * aside * 420. - dot(astray, astray) * 14.);
    }
    return sum * 1.6 / (1. + sum.r * .6);
}

uniform sampler2D pool_map;

// With the pools of the lamps beyond the nearest.
vec3 pooled_lamplight(vec3 at, vec3 normal) {
    vec2 place = (at.xz - pool_place.xy) * pool_place.z;
    float within = saturate(8. - 8. * max(abs(place.x), abs(place.y)));
    return lamplight(at, normal) + textureLod(pool_map, place * .5 + .5, 0.).rgb * pool_place.w * within;
}

// Lamps and the sky's fill light a colour pulled most of the way to its own brightness. Otherwise grass would go lime
// under the one, and never blue under the other.
// A lamp also displaces some of the sky's light and levels off, so its pool is golden and does not burn out.
vec3 paint(vec3 albedo, float lit, vec3 lamps) {
    float glare = max(lamps.r, max(lamps.g, lamps.b));
    vec3 greyed = mix(albedo, vec3(brightness(albedo)), .67);
    // A blue shade cancels sand and bark to grey, so the fill reddens them as light thrown back from their like would.
    float warm = saturate((albedo.r - albedo.g) * 8. + .3) * clamp(albedo.r - albedo.b, 0., .3) * albedo.r;
    vec3 fill = greyed * ambient.rgb + warm * ambient.w * vec3(1, -.13, -.04);
    vec3 skylit = albedo * mix(shade_color.rgb, light_color.rgb, lit) + fill * saturate(1. - lit);
    return skylit / (1. + .9 * glare) + greyed * lamps * (1.7 / (1. + .5 * glare));
}

// Never black: a line round a tree is a dark green.
vec3 ink_for(vec3 albedo, vec3 lamps) {
    return paint(mix(ink_color.rgb, albedo, ink_color.w), .7, lamps);
}

vec3 through_haze(vec3 color, vec4 air) {
    return mix(color, air.rgb, air.a);
}
