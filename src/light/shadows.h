/* How much of a light each texel sees.
 *
 * The light is carried outward one line of texels at a time, in each of four sectors. The ray to a texel crosses the
 * line before it between two texels, so the texel gets a mix of what those two pass on, and an opaque one passes on
 * nothing. The mixing blurs the edge of a shadow more and more with distance, as a real penumbra widens.
 *
 * A wall would lie in its own shadow. So a second value is carried, which only opaque texels take, and which fades on
 * its way into the wall. */
#ifndef KL_LIGHT_SHADOWS_H
#define KL_LIGHT_SHADOWS_H

#include "base/memory.h"
#include "light/texels.h"

/* Positions count texels from the top-left corner of the two bitmaps. Their rows have KL_LANES spare at each end. */
typedef struct kl_shadow_job {
    const uint8_t *opaque; /* 0 or 255 */
    uint8_t *seen;         /* from 0 to 255; what it gets beyond the radius means nothing */
    ptrdiff_t stride;
    int width, height;
    kilim_point light;
    int radius;
    /* How far light reaches into a wall, and how far a light in a wall moves to get out of it. The bitmaps reach
     * further than that around the light. */
    int wall_depth;
} kl_shadow_job;

/* Scratch memory. Zeroed is empty. */
typedef struct kl_shadow_lines {
    KL_ARRAY(uint8_t) bytes;
    KL_ARRAY(int16_t) distances;
} kl_shadow_lines;

/* A texel's result depends only on the texels between it and the light. False without memory. */
bool kl_cast_shadows(const kl_shadow_job *job, kl_shadow_lines *lines, const kilim_allocator *allocator);

#endif
