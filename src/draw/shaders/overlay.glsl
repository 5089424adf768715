// A picture that the host has lettered. params: 0 its corner and size on the screen; 1 its opacity

varying_ vec2 v_uv;

#ifdef VERTEX
void main() {
    v_uv = quad_corner(gl_VertexID) * .5 + .5;
    gl_Position = vec4(params[0].xy + v_uv * params[0].zw, 0, 1);
}

#else
void main() {
    pixel = texture(paint_map, v_uv).bgra * params[1].x;
}
#endif
