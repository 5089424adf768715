// Halos round what shines. Each is drawn nearer the eye than its lamp, so that the lamp's own body does not cut it.

varying_ vec2 v_corner;
varying_ vec3 v_color;

#ifdef VERTEX
layout(location = 0) in vec4 place; // w: radius
layout(location = 1) in vec4 color;

void main() {
    v_corner = quad_corner(gl_VertexID);
    v_color = color.rgb * (1. - haze_at(place.xyz).a);
    vec3 at = place.xyz + (eye_right.xyz * v_corner.x + eye_up.xyz * v_corner.y) * place.w;
    float nearer = min(place.w * .8 / distance(place.xyz, eye.xyz), .7);
    gl_Position = view_projection * vec4(mix(at, eye.xyz, nearer), 1);
}

#else
void main() {
    float left = saturate(1. - length(v_corner)), core = left * left * left;
    pixel = vec4(v_color * (left * left * .35 + core * core * .65), 0);
}
#endif
