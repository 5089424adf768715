// A portfolio's content, for kinds that show it: how much there is, its pictures, the owner's name, and what is open.
// A world may have no owner and no works, or 200 works. When any of it changes, props and all after them grow again.
// tests/easel.c is a whole kind that uses each of these.
#ifndef HOLM_CONTENT_H
#define HOLM_CONTENT_H

#include "holm.h"
#include "holm/mesh.h"

// ---- What there is, and what is open
//
// holm_opened and holm_open, in holm.h, serve kinds too. Call holm_open in `touch`, or as the visitor walks up, and the
// host shows its card. The host's menu, keys and links open things as well, so follow holm_opened in `step` rather than
// your own clicks. The card stands beside the picture of the world, not over it: settle the camera on the middle.

// 0 or 1 owners; or how many projects, or sketches.
int holm_content_count(const HolmWorld *world, HolmTopic topic);

// ---- Pictures

enum { HOLM_NO_PICTURE = -1 };

// A picture's number, or HOLM_NO_PICTURE past the last. Every work has a caption, and a picture: its title on a card,
// if the user gave none. Captions are 8 times as wide as high, with the words centred; a sketch's is in lowercase. The
// owner's words, index 0, are centred in a picture twice as wide as high, which is missing if there are none.
int holm_find_picture(const HolmWorld *world, HolmPictureRole role, int index);

// Both are known before any pixels are. With no such picture: 1, and black.
float holm_picture_aspect(const HolmWorld *world, int picture);
vec3s holm_picture_color(const HolmWorld *world, int picture);

// The size at which a picture is whole and as large as can be within `room`.
vec2s holm_picture_fit(const HolmWorld *world, int picture, vec2s room);

// Paper, with a picture or lettering on it. Every sheet of a frame shares one draw, in the order shown, so a second one
// with the same corners prints over the first. Sheets take shadows, but cast none and are not mirrored. Each has one
// face: show another for its back. Keep it 3 mm clear of the prop that it lies on.
typedef struct HolmSheet {
    int picture; // Or HOLM_NO_PICTURE.
    vec2s size;  // Of the picture, in shares of the sheet's. 0 means 1, and what is over 1 is cropped.
    vec2s shift; // Of its middle from the sheet's, in the same shares, rightward and up.
    vec3s paper; // Shows round the picture, and through it where it is clear;
    bool bare;   // or with this, what lies behind does.
    vec3s ink;   // The colour of words and captions.
    float shine; // 0 is lit and hazed as a prop is; 1 shines untinted.
    float fade;  // 0 to 1: how far the picture has melted into the paper.
} HolmSheet;

// Pixels are fetched when a sheet is first in sight within this many metres; till they come, a picture is its mean
// colour and lettering is blank. A clip plays while it is in sight that near. A frame can show 13 pictures and 8
// captions. To have one ready before it is needed, show it wholly faded.
#define HOLM_PICTURE_REACH 30.0f

// In `show`: a flat sheet, centred on the pose's origin and facing its +z.
void holm_show_sheet(HolmWorld *world, const HolmSheet *sheet, const HolmPose *pose, vec2s size);

typedef struct HolmRib {
    vec3s top, bottom;
} HolmRib;

// In `show`: a bent one, through two or more ribs that are evenly spaced from its left edge to its right, as seen from
// the front. A frame holds 400 ribs; a flat sheet takes 3, and a bent one 1 more than it has.
void holm_show_bent_sheet(HolmWorld *world, const HolmSheet *sheet, const HolmRib *ribs, int count);

// ---- The owner's name, as solids
//
// A letter is a cluster: what a reader takes for one, with its marks. They come in the order of reading, without the
// spaces. Sizes are in ems, so capitals stand about 0.7 high.

int holm_letter_count(const HolmWorld *world);
float holm_letter_width(const HolmWorld *world, int letter);

// Adds a letter in the mesh's pose and brush, an em to the metre. It is centred on the origin as on a line of text,
// reads from +z, and runs from z = 0 to `depth`.
void holm_mesh_letter(HolmMesh *mesh, const HolmWorld *world, int letter, float depth);

// Wraps and centres the name in a box round the origin, as large as fits. Returns the em in metres, and fills in where
// each letter's origin goes, unless `places` is NULL.
float holm_fit_name(const HolmWorld *world, vec2s box, vec2s *places);

// Adds the whole name, so fitted. `depth` is in metres.
void holm_mesh_name(HolmMesh *mesh, const HolmWorld *world, vec2s box, float depth);

#endif
