/* Roofs that fade while someone is under them. A roof is a region of a layer whose tiles touch along their edges. */
#ifndef KILIM_ROOF_H
#define KILIM_ROOF_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

typedef struct kilim_roof_fade {
    const kilim_layer *layer; /* of tiles, or a group, whose tile layers count as one */
    kilim_point point;        /* such as the hero's feet, in the viewed map's pixels; the layer's offset is left out */
    double opacity;           /* that the roof over that point fades to, from 0 to 1 */
    double seconds;           /* that fading out or in takes, by the view's clock; 0 is at once */
} kilim_roof_fade;

/* Says which roofs are faded in this view from now on. All others come back. It is cheap to call for each frame.
 * A point under no roof is fine. Picking passes through a roof that is half gone. Edits to a roof are followed.
 * Fails, and changes nothing, for a layer that is not viewed or not of those kinds, and for a number out of range.
 * Without memory, a roof may stay unfaded. */
KILIM_API bool kilim_view_fade_roofs(kilim_view *view, const kilim_roof_fade *fades, size_t count, kilim_error *error);

KILIM_END_DECLS

#endif
