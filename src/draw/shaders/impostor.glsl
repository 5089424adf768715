#ifdef VERTEX
void main() {
    gl_Position = vec4(0);
}
#else
void main() {
    pixel = vec4(0);
}
#endif
