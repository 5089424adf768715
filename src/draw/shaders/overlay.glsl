// What is laid over the picture: a sheet that the host has lettered, or the veil of godrays, vignette and grain.
// params: 0 its top left corner in clip space; 1 its top edge; 2 its left edge; 3 its tint, or the colour of the rays;
// 4 whether it is BGRA, whether it is the veil, the vignette, the grain; 5 the picture's size in CSS pixels, the
// grain's offset; 6 where the rays come from, and their phase; 7 the vignette's colour

varying_ vec2 v_uv;
varying_ vec3 v_ray; // In the sun's axes: z points at it.
varying_ float v_rise;

#ifdef VERTEX
void main() {
    v_uv = quad_corner(gl_VertexID) * .5 + .5;
    gl_Position = params[0] + v_uv.x * params[1] + v_uv.y * params[2];
    vec3 ray = (screen_to_ray * vec4(gl_Position.xy, 0, 1)).xyz, sun = params[6].xyz;
    vec3 right = normalize(vec3(-sun.z, 0, sun.x) + 1e-5);
    v_ray = ray * mat3(right, cross(right, sun), sun);
    v_rise = ray.y;
}

#else
// Parallel shafts look like spokes round their source, so a pixel's spoke alone says whether it lies in one. They stay
// with the world as the camera turns, and slide a little as it moves.
float godrays() {
    float shrink = inversesqrt(dot(v_ray, v_ray)), out_from_sun = length(v_ray.xy) + 1e-4;
    float toward = v_ray.z * shrink, phase = params[6].w;
    vec2 spoke = v_ray.xy / out_from_sun;
    vec4 noise = grain(spoke * .55 + eye.xz * .002 + vec2(phase, 0));
    float body = noise.x * .8 + noise.w * .3 + noise.y * .1 * toward;
    float shaft = smoothstep(.59, .66, body) * .5 + smoothstep(.7, .79, body) * .5;
    // Each dies away before it reaches the near ground, at a length of its own.
    float reach = smoothstep(-.1, .85, toward) * smoothstep(-.42, .12, v_rise * shrink + (noise.y - .5) * .4);

    // Seen from below they would be a pinwheel.
    reach *= saturate((.8 - v_rise * shrink) * 3.6) * saturate((.985 - toward) * 18.);

    vec2 air = v_ray.xy / (v_ray.z + 1. / shrink + .01) * 46. + vec2(0, phase * 128.) + eye.xz * .3;
    vec4 chance = chances(uint(int(floor(air.x)) * 7919 + (int(floor(air.y)) & 127)));
    vec2 drift = abs(fract(phase * floor(20. + chance.xy * 30.) + chance.zw) - .5) * 1.4 + .15;
    float mote = saturate((.02 + chance.z * chance.z * .07 - distance(fract(air), drift)) * 26.) * step(chance.w, .45);
    return reach * (shaft * (.55 + mote * 2.2) + .1 * toward * toward * toward * toward);
}

void main() {
    if (params[4].y == 0.) {
        // The bias keeps small letters crisp where the picture has mipmaps.
        vec4 texel = texture(paint_map, v_uv, -.6);
        pixel = mix(texel, texel.bgra, params[4].x) * params[3];
        return;
    }
    vec2 out_from_middle = v_uv - .5;
    float dark = params[4].z * smoothstep(.08, .6, dot(out_from_middle, out_from_middle));
    // Light is screened on, so that it never burns out.
    float light = params[3].w > 0. ? saturate(godrays() * params[3].w) : 0.;
    ivec2 speck = ivec2(v_uv * params[5].xy + params[5].zw);
    float fleck = (chances(uint(speck.x * 7919 + speck.y)).x - .5) * params[4].w * .16;
    pixel = vec4(params[3].rgb, .8) * light + vec4(max(fleck, 0.)) + vec4(0, 0, 0, max(-fleck, 0.));
    pixel = mix(pixel, vec4(params[7].rgb, 1), dark);
}
#endif
