// Halos round what shines. Each is drawn nearer the eye than its lamp, so that the lamp's own body does not cut it.
// params[0]: 1 to draw lamps' pools into their map instead, from above.

varying_ vec2 v_corner;
varying_ vec4 v_color; // w: a lamp's height above the ground, against its reach

#ifdef VERTEX
layout(location = 0) in vec4 place; // w: radius
layout(location = 1) in vec4 color;

void main() {
    v_corner = quad_corner(gl_VertexID);
    float range = distance(place.xyz, eye.xyz) + .001;
    // A halo that fills the view is only a veil over its lamp, so it thins as the eye comes near.
    v_color.rgb = color.rgb * (1. - haze_at(place.xyz).a) * saturate(range / (place.w * 5.));
    vec3 at = place.xyz + (eye_right.xyz * v_corner.x + eye_up.xyz * v_corner.y) * place.w;
    float nearer = min(place.w * .8 / range, .7);
    gl_Position = view_projection * vec4(mix(at, eye.xyz, nearer), 1);
    v_color.w = 0.;
    if (params[0].x == 0.) return;
    v_color = vec4(color.rgb / pool_place.w, (color.w - .2) / place.w);
    gl_Position = vec4((place.xz + v_corner * place.w - pool_place.xy) * pool_place.z, 0, 1);
}

#else
void main() {
    float left = saturate(1. - length(vec3(v_corner, v_color.w))), core = left * left * left;
    vec3 light = v_color.rgb * (left * left * .55 + core * core * .45);
    // Amber added to a blue night makes grey, so a halo also hides what it lacks: its most less its least.
    float hides = max(light.r, max(light.g, light.b)) - min(light.r, min(light.g, light.b));
    pixel = params[0].x > 0. ? vec4(v_color.rgb * core * .83, 0) : vec4(light, saturate(hides * .6));
}
#endif
