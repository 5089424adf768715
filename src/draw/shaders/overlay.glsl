// A picture that the host has lettered.
// params: 0 its top left corner in clip space; 1 its top edge; 2 its left edge; 3 its tint; 4 whether it is BGRA

varying_ vec2 v_uv;

#ifdef VERTEX
void main() {
    v_uv = quad_corner(gl_VertexID) * .5 + .5;
    gl_Position = params[0] + v_uv.x * params[1] + v_uv.y * params[2];
}

#else
void main() {
    // The bias keeps small letters crisp where the picture has mipmaps.
    vec4 texel = texture(paint_map, v_uv, -.6);
    pixel = mix(texel, texel.bgra, params[4].x) * params[3];
}
#endif
