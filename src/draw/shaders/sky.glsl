// The dome: one triangle over the picture, drawn where nothing else was.

varying_ vec3 v_ray;

#ifdef VERTEX
void main() {
    vec2 corner = quad_corner(gl_VertexID) * 2. + 1.;
    gl_Position = vec4(corner, .999999, 1);
    v_ray = (screen_to_ray * vec4(corner, 0, 1)).xyz;
}

#else
void main() {
    // A faint dither keeps the slow gradient from showing steps.
    float dither = fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5;
    // Under a floating land the blue deepens again.
    vec3 ray = normalize(v_ray);
    ray.y = dots.w > 0. ? max(ray.y, ray.y * -.4) : ray.y;
    pixel = vec4(sky_color(ray) + dither / 255., 1);
}
#endif
