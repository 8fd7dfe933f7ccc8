/* Which texels are opaque: a collider's solids, drawn into a bitmap. Shadows are cast from that alone, so they cost the
 * same however many shapes there are, and the joins between shapes are gone.
 *
 * The bitmap is made chunk by chunk, as lights need it. A chunk's slot is its position modulo the number of slots. */
#ifndef KL_LIGHT_OCCLUDERS_H
#define KL_LIGHT_OCCLUDERS_H

#include "light/texels.h"
#include "play/collider.h"

/* Set the map of a zeroed one. */
typedef struct kl_occluders {
    const kilim_map *map;
    kilim_collider *chosen, *own; /* the game's; and without that, one for KILIM_OPAQUE_PROPERTY */
    kilim_change_cursor cursor;
    double side;                /* of a texel */
    kilim_transform turn, back; /* from the map to the turned map that the texels lie on, and the reverse */
    kl_window kept;             /* the whole chunks that the slots may hold */
    struct kl_opaque_chunk *slots;
    int columns, rows;
} kl_occluders;

/* Forgets all chunks. Call it first, and after a change to `chosen`. */
void kl_occluders_reset(kl_occluders *occluders, double side, int quarters);
void kl_occluders_clear(kl_occluders *occluders);

/* Makes room for some texels, forgets all others, and follows the map's changes. It calls `changed` for texels that
 * have been read and are different now. False without memory. */
bool kl_occluders_update(kl_occluders *occluders, kl_window texels, void (*changed)(void *user, kl_window texels),
                         void *user);

/* These take texels within those of the last update. */

bool kl_occluders_any(kl_occluders *occluders, kl_window texels);

/* Writes 255 for an opaque texel and 0 for another. */
void kl_occluders_read(kl_occluders *occluders, kl_window texels, uint8_t *to, ptrdiff_t stride);

#endif
