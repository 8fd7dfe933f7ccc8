#include "map/wang_notes.h"

#include "base/memory.h"

const kl_wang_note *kl_wang_notes_find(const kl_table *notes, kilim_coord cell)
{
    return notes ? kl_table_get(notes, KL_KEY(cell)) : NULL;
}

bool kl_wang_notes_swap(kl_table **notes, const kilim_allocator *allocator, kl_wang_note *other)
{
    if (!*notes && !(*notes = kl_allocate_zeroed(allocator, 1, sizeof **notes))) return false;
    kl_wang_note *note = kl_table_get(*notes, KL_KEY(other->cell));
    kl_wang_note old = note ? *note : (kl_wang_note){.cell = other->cell};
    if (other->set_number && !note) {
        note = kl_allocate(allocator, 1, sizeof *note);
        if (!note || !kl_table_put(*notes, allocator, KL_KEY(other->cell), note)) {
            kl_free(allocator, note);
            return false;
        }
    }
    if (other->set_number)
        *note = *other;
    else
        kl_free(allocator, kl_table_remove(*notes, allocator, KL_KEY(other->cell)));
    *other = old;
    return true;
}

static bool free_note(void *allocator, void *note)
{
    kl_free(allocator, note);
    return false;
}

void kl_wang_notes_clear(kl_table **notes, const kilim_allocator *allocator)
{
    if (!*notes) return;
    kl_table_filter(*notes, allocator, free_note, kl_unconst(allocator));
    kl_table_clear(*notes, allocator);
    kl_free(allocator, *notes);
    *notes = NULL;
}
