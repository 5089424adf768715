// A bevelled box: four rings of eight corners, joined by flat faces.
#include "holm/mesh.h"

enum { CORNERS = 8, RINGS = 4 };

// `cut` is how much of each corner is cut off. The ring runs anticlockwise seen from above.
static void lay_ring(vec3s ring[CORNERS], float x, float z, float cut, float height) {
    const vec2s outline[CORNERS] = {{{x, z - cut}},  {{x, cut - z}},  {{x - cut, -z}}, {{cut - x, -z}},
                                    {{-x, cut - z}}, {{-x, z - cut}}, {{cut - x, z}},  {{x - cut, z}}};
    for (int i = 0; i < CORNERS; i++) ring[i] = holm_v3(outline[i].x, height, outline[i].y);
}

void holm_mesh_box(HolmMesh *mesh, vec3s size, float bevel, float taper) {
    float x = size.x / 2, z = size.z / 2;
    bevel = holm_min(bevel, 0.9f * holm_min(holm_min(x, z) * holm_min(taper, 1), size.y / 2));
    vec3s rings[RINGS][CORNERS];
    lay_ring(rings[0], x - bevel, z - bevel, 0, 0);
    lay_ring(rings[1], x, z, bevel, bevel);
    lay_ring(rings[2], x * taper, z * taper, bevel, size.y - bevel);
    lay_ring(rings[3], x * taper - bevel, z * taper - bevel, 0, size.y);

    for (int ring = 0; ring + 1 < RINGS; ring++) {
        for (int i = 0; i < CORNERS; i++) {
            bool at_corner = i % 2 == 1, is_side = ring == 1 && !at_corner;
            if (bevel <= 0 && !is_side) continue;
            const vec3s *low = rings[ring], *high = rings[ring + 1];
            int next = (i + 1) % CORNERS;
            // Where three bevels meet, the face is a triangle.
            if (at_corner && ring == 0)
                holm_mesh_face(mesh, (vec3s[]){low[i], high[next], high[i]}, 3);
            else
                holm_mesh_face(mesh, (vec3s[]){low[i], low[next], high[next], high[i]}, at_corner && ring == 2 ? 3 : 4);
        }
    }
    holm_mesh_face(mesh, (vec3s[]){rings[0][6], rings[0][4], rings[0][2], rings[0][0]}, 4);
    holm_mesh_face(mesh, (vec3s[]){rings[3][0], rings[3][2], rings[3][4], rings[3][6]}, 4);
}
