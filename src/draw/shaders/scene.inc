// The uniform block that every shader shares. These lines are both C and GLSL, so the two cannot drift apart.
mat4 view_projection;
mat4 screen_to_ray;
vec4 eye;          // w: its height above the ground
vec4 eye_right;    // w: the tier's detail
vec4 eye_up;       // w: the tier's sprig angle
vec4 land_to_uv;   // middle, coarse, fine, radius
vec4 land_tones[3]; // main, deep, dry; w of the first: how hard they step
vec4 ink_width;    // across and up in clip space, in pixels, in radians
vec4 ink_color;    // w: how much of the surface bleeds in
vec4 to_light;     // w: how direct it is
vec4 light_color;  // w: the band's threshold
vec4 shade_color;  // w: the band's softness
vec4 ambient;      // w: the warmth of its fill
vec4 band_extras;  // what the hot band adds, its threshold, how far lamps are lit
vec4 shadow_place; // middle, slide
vec4 shadow_scale; // 1 / reach, a texel in uv, a texel in metres
vec4 cloud_shadow; // scroll, scale, the noise level where it begins
vec4 haze;         // strength, start, distance, mist
vec4 sky_top;      // w: the depth of clouds' shadows
vec4 sky_middle;
vec4 sky_horizon;
vec4 sky_glow; // w: strength
vec4 glow_from; // w: its width
vec4 wind_flow;      // direction, scroll
vec4 wind_force;     // strength, scale, flutter, phase
vec4 wind_gust;      // strength, front, 1 / half its width
vec4 weather;        // rain, wetness, puddles, the phase of rings from 0 to 1
vec4 tread_place;    // the map's corner, 1 / its side or 0 for none
vec4 window_at;      // w: half its height, or 0 when it is shut
vec4 window_oval;    // in pixels: its middle, 1 / half its size
vec4 dots;           // of the dither in a pixel; the window's depth; its phase; the radius of a land that frays, or 0
vec4 pool_place; // middle, 1 / reach, what a full texel is worth
vec4 lamp_places[5]; // w: 1 / reach
vec4 lamp_colors[5];
