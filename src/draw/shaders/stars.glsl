// The sun, the moon and the stars: a quad each, in that order from the last drawn.
// params: 0 the sun and its radius; 1 its colour, and how clear of cloud both are;
// 2 the moon and its radius; 3 its colour;
// 4 the stars' brightness, their turn, the number of quads; or all 0 to draw sheets instead

#include "sheet.inc"

varying_ vec2 v_corner;
varying_ vec4 v_color; // w: 0 a star, 1 the sun, 2 the moon
varying_ float v_height;

const float HALO = 5.; // A disc's quad, in radii.

#ifdef VERTEX
void main() {
    if (params[4].z == 0.) {
        sheet();
        return;
    }
    int body = int(params[4].z) - 1 - (gl_VertexID >> 2);
    vec4 place = body == 0 ? params[0] : params[2];
    v_color = vec4(body == 0 ? params[1].rgb : params[3].rgb, body + 1);
    place.w *= HALO;
    if (body > 1) {
        vec4 chance = chances(uint(body)), fine = chances(uint(body) + 77777u);
        // Every other star crowds toward one great circle, as a milky way.
        float along_axis = (chance.x + fine.x / 256.) * 2. - 1., angle = (chance.y + fine.y / 256.) * TAU + params[4].y;
        if ((body & 1) == 0) along_axis *= .22 * fine.z;
        vec2 round_axis = sqrt(1. - along_axis * along_axis) * vec2(cos(angle), sin(angle));
        place.xyz = mat3(.8, .6, 0, -.6, .8, 0, 0, 0, 1) * vec3(along_axis, round_axis);
        float rank = pow(chance.z, 9.);
        place.w = .0028 + .006 * rank;
        float twinkle = .8 + .2 * sin(wind_force.w * floor(9. + chance.w * 14.) + fine.w * 40.);
        float shine = params[4].x * (.35 + chance.z * .5 + rank) * twinkle * smoothstep(.02, .18, place.y);
        shine *= smoothstep(2., 7., distance(place.xyz, params[2].xyz) / params[2].w);
        v_color = vec4(mix(vec3(.7, .82, 1), vec3(1, .92, .78), fine.w) * shine, 0);
    }
    v_corner = quad_corner(gl_VertexID);
    vec3 right = normalize(cross(place.xyz, vec3(.001, 1, 0)));
    vec3 direction = place.xyz + (right * v_corner.x + cross(right, place.xyz) * v_corner.y) * place.w;
    v_height = direction.y;
    gl_Position = at_infinity(direction);
}

#else
void main() {
    if (params[4].z == 0.) {
        sheet();
        return;
    }
    float range = length(v_corner), halo = saturate(1. - range);
    vec2 at = v_corner * HALO;
    float soft = fwidth(at.x) + fwidth(at.y), disc = saturate((1. - length(at)) / soft + .5);
    vec3 face = v_color.rgb;
    if (v_color.w < .5) {
        float rays = saturate(1. - abs(v_corner.x * v_corner.y) * 9.);
        pixel = vec4(face * halo * halo * (.6 + 1.6 * rays), 0);
        return;
    }
    if (v_color.w > 1.5) {
        // Seas in one darker tone, and a sliver turned from the sun.
        face *= mix(vec3(1), vec3(.8, .86, .93), smoothstep(.54, .57, grain(at * .055 + .3).w));
        face *= mix(vec3(1), vec3(.72, .8, .92), saturate((length(at - vec2(.24, .16)) - 1.04) / soft));
    }
    float above_horizon = smoothstep(-.01, .02, v_height) * params[1].w;
    pixel = vec4(mix(v_color.rgb * halo * halo * halo * .3, face, disc), disc) * above_horizon;
}
#endif
