/* What Wang painting has to remember of a layer: the colours of the cells that show a tile with other colours. */
#ifndef KL_MAP_WANG_NOTES_H
#define KL_MAP_WANG_NOTES_H

#include "base/table.h"
#include <kilim/tileset.h>

/* A note is valid only while its cell shows `stand_in`. It names its set by numbers, since the tileset may be
 * removed. */
typedef struct kl_wang_note {
    kilim_coord cell;
    uint32_t first_gid, set_number; /* the set's index plus 1; 0 where there is no note */
    kilim_cell stand_in;
    kilim_cell original; /* the tile with those very colours that it showed before a neighbour was mended, or 0 */
    uint8_t colors[8];
    bool is_gap;
} kl_wang_note;

/* `notes` is a table of notes by their cell, or NULL for a layer that has had none. */
const kl_wang_note *kl_wang_notes_find(const kl_table *notes, kilim_coord cell);

/* Exchanges a note, or none, with the one for its cell. False, with nothing changed, without memory. */
bool kl_wang_notes_swap(kl_table **notes, const kilim_allocator *allocator, kl_wang_note *other);

void kl_wang_notes_clear(kl_table **notes, const kilim_allocator *allocator);

#endif
