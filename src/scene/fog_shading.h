/* The colour of a fog at points of the picture.
 *
 * Whether a cell has been seen, and whether it is visible, are each 0 or 1 at its middle. Both are interpolated between
 * the middles: bilinearly among squares and diamonds, and over triangles among hexagons. So the fog is one smooth
 * field, and has no joins. Unseen fog thins out only within the cells that have been seen, so it gives nothing away. */
#ifndef KL_SCENE_FOG_SHADING_H
#define KL_SCENE_FOG_SHADING_H

#include "map/fog.h"

enum {
    KL_FOG_TILE = 16 /* texels a side that are shaded at once */
};

/* All that the colours depend on, besides the cells' states. */
typedef struct kl_fog_look {
    const kilim_fog *fog;
    kl_pixel colors[3]; /* by kilim_fog_state */
    kilim_point texel;  /* its size, in map pixels */
    int quarters;       /* by which the view is turned */
    double most_lift;   /* by land, in map pixels */
} kl_fog_look;

/* Shades a square of texels, row by row. Texel (0, 0) starts at the picture's (0, 0), and (x, y) is this square's
 * first. */
void kl_shade_fog(const kl_fog_look *look, int64_t x, int64_t y, kl_pixel texels[KL_FOG_TILE * KL_FOG_TILE]);

/* Holds all points of the flat map whose colour depends on these cells. */
kl_box kl_fog_influence(const kilim_fog *fog, kilim_area cells);

/* Whether a point of the flat map lies in a visible cell. */
bool kl_fog_shows(const kilim_fog *fog, kilim_point point);

#endif
