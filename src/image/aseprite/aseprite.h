/* Aseprite files, flattened at their first frame. docs/ase-file-specs.md in Aseprite's repository has the format.
 * read.c lists the layers, each with its cel: the picture that it has in that frame. flatten.c unpacks and draws them.
 */
#ifndef KL_IMAGE_ASEPRITE_ASEPRITE_H
#define KL_IMAGE_ASEPRITE_ASEPRITE_H

#include "base/table.h"
#include "image/cursor.h"
#include "image/decoder.h"

/* The numbers of both enums are the file's. */
typedef enum kl_ase_blend {
    KL_ASE_NORMAL,
    KL_ASE_MULTIPLY,
    KL_ASE_SCREEN,
    KL_ASE_OVERLAY,
    KL_ASE_DARKEN,
    KL_ASE_LIGHTEN,
    KL_ASE_COLOR_DODGE,
    KL_ASE_COLOR_BURN,
    KL_ASE_HARD_LIGHT,
    KL_ASE_SOFT_LIGHT,
    KL_ASE_DIFFERENCE,
    KL_ASE_EXCLUSION,
    KL_ASE_HUE,
    KL_ASE_SATURATION,
    KL_ASE_COLOR,
    KL_ASE_LUMINOSITY,
    KL_ASE_ADDITION,
    KL_ASE_SUBTRACT,
    KL_ASE_DIVIDE
} kl_ase_blend;

typedef enum kl_ase_cel_type {
    KL_ASE_CEL_RAW,
    KL_ASE_CEL_LINKED,
    KL_ASE_CEL_COMPRESSED,
    KL_ASE_CEL_TILEMAP
} kl_ase_cel_type;

typedef struct kl_ase_cel {
    bool exists;
    int type;
    int x, y, opacity;
    int z_index;    /* how many layers later it is drawn */
    kl_cursor data; /* the rest of its chunk, which depends on the type */
} kl_ase_cel;

typedef struct kl_ase_layer {
    bool is_shown; /* it is visible, and so are the groups that it is in */
    bool is_background, is_group;
    int canvas; /* the index of the group that it is drawn onto, or -1 for the picture itself */
    int opacity;
    kl_ase_blend blend;
    uint32_t tileset_id;
    kl_ase_cel cel;
} kl_ase_layer;

typedef struct kl_ase_tileset {
    uint32_t tile_count;
    int tile_width, tile_height;
    kl_cursor packed; /* the tiles, one below the other */
} kl_ase_tileset;

typedef struct kl_ase_sprite {
    kl_decoder *decoder;
    int pixel_size;       /* in bytes: 4 for RGBA, 2 for grey and alpha, 1 for an index */
    int clear_index;      /* is transparent in all layers but the background */
    bool isolates_groups; /* each is drawn on a canvas of its own, which is then blended as a layer is */
    kl_pixel palette[256];
    KL_ARRAY(kl_ase_layer) layers; /* from back to front, a group before its members */
    kl_table tilesets;             /* each a kl_ase_tileset, by its id */
} kl_ase_sprite;

/* Draws the layers onto the decoder's image. */
bool kl_ase_flatten(const kl_ase_sprite *sprite);

/* Both pixels and the result have straight alpha. `opacity` is 0 to 255. */
kl_pixel kl_ase_blend_pixel(kl_pixel backdrop, kl_pixel source, int opacity, kl_ase_blend mode);

#endif
