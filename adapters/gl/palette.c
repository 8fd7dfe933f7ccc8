#include "palette.h"

#include <math.h>

enum {
    KINDS_IN_A_TEXEL = 4,
    FIRST_ROOM = 64
};

typedef struct indexed_cell {
    kilim_cell cell;
    uint32_t index;
} indexed_cell;

static bool add_kind(kl_gl_palette *palette, const kl_gl_device *device, kilim_cell cell)
{
    if (!KL_GL_RESERVE(device, palette->kinds, palette->kinds.count + 1)) return false;
    palette->kinds.items[palette->kinds.count++] = (kl_gl_kind){.cell = cell, .stamp = -1};
    return true;
}

static bool find_index(kl_gl_palette *palette, const kl_gl_device *device, kilim_cell cell, uint16_t *index)
{
    *index = 0;
    if (!(cell & KILIM_CELL_GID) || palette->has_overflowed) return true;
    bool is_new;
    indexed_cell *entry = kl_gl_table_get(&palette->indices, device, &cell, &is_new);
    if (!entry) return false;
    if (is_new) entry->index = (uint32_t)palette->kinds.count;
    palette->has_overflowed = entry->index >= KL_GL_PALETTE_LIMIT;
    *index = (uint16_t)entry->index;
    return !is_new || add_kind(palette, device, cell);
}

bool kl_gl_palette_index(kl_gl_palette *palette, const kl_gl_device *device, const kilim_cell *cells, uint16_t *indices)
{
    if (!palette->kinds.count) {
        palette->indices = (kl_gl_table){.key_size = sizeof(kilim_cell), .entry_size = sizeof(indexed_cell)};
        if (!add_kind(palette, device, 0)) return false;
    }
    for (int i = 0; i < KILIM_CHUNK_SIDE * KILIM_CHUNK_SIDE; i++) {
        if (i > 0 && cells[i] == cells[i - 1])
            indices[i] = indices[i - 1];
        else if (!find_index(palette, device, cells[i], &indices[i]))
            return false;
    }
    return true;
}

static kilim_rect around(kilim_rect a, kilim_rect b)
{
    if (a.width <= 0) return b;
    double left = fmin(a.x, b.x), top = fmin(a.y, b.y);
    return (kilim_rect){left, top, fmax(a.x + a.width, b.x + b.width) - left,
                        fmax(a.y + a.height, b.y + b.height) - top};
}

static bool find_stamp(kl_gl_palette *palette, kl_gl_kind *kind, kl_gl_stamps *stamps, const kilim_command *command,
                       const kl_gl_lens *lens)
{
    kilim_stamp stamp = kilim_command_get_stamp(command, kind->cell, palette->time);
    kl_gl_stamp found;
    if (!kl_gl_stamps_find(stamps, &stamp, lens, &found)) return false;
    kind->stamp = found.address;
    kind->is_animated = stamp.is_animated;
    palette->has_animations |= stamp.is_animated;
    palette->reach = around(palette->reach, found.bounds);
    if (found.sampler > palette->sampler) palette->sampler = found.sampler;
    return true;
}

/* Has all stamps found again if what they depend on has changed. */
static void note_state(kl_gl_palette *palette, const kl_gl_stamps *stamps, const kilim_grid_command *grid,
                       const kl_gl_lens *lens)
{
    kl_gl_palette_state state = {
        lens->scale,         stamps->epoch,
        grid->tiles_version, kl_gl_paint_of(grid->tint, grid->color).tint,
        grid->filter,        (grid->color.a & grid->tint.a) != 255 || grid->blend != KILIM_BLEND_NORMAL};
    const kl_gl_palette_state *old = &palette->state;
    if (kl_gl_scales_equal(state.scale, old->scale) && state.stamps_epoch == old->stamps_epoch &&
        state.tiles_version == old->tiles_version && state.tint == old->tint && state.filter == old->filter &&
        state.is_faded == old->is_faded)
        return;
    palette->state = state;
    palette->found = 0;
    palette->has_animations = false;
    palette->sampler = KL_GL_PLAIN;
    palette->reach = (kilim_rect){0};
}

bool kl_gl_palette_update(kl_gl_palette *palette, kl_gl_store *store, kl_gl_stamps *stamps,
                          const kilim_command *command, const kl_gl_lens *lens, double time)
{
    size_t count = palette->kinds.count;
    note_state(palette, stamps, &command->grid, lens);
    bool animates = palette->has_animations && time != palette->time, has_moved = count > palette->room;
    palette->time = time;
    if (has_moved) {
        for (palette->room = FIRST_ROOM; palette->room < count;) palette->room *= 2;
        if (!kl_gl_store_allocate(store, palette->room / KINDS_IN_A_TEXEL, &palette->address)) return false;
    }
    if (palette->found == count && !animates) return true;

    for (size_t first = 0; first < count; first += KINDS_IN_A_TEXEL) {
        int32_t texel[KINDS_IN_A_TEXEL] = {0};
        bool has_changed = has_moved;
        for (size_t i = first ? first : 1; i < first + KINDS_IN_A_TEXEL && i < count; i++) {
            kl_gl_kind *kind = &palette->kinds.items[i];
            int32_t before = kind->stamp;
            bool is_stale = i >= palette->found || (animates && kind->is_animated);
            if (is_stale && !find_stamp(palette, kind, stamps, command, lens)) return false;
            has_changed |= kind->stamp != before;
            texel[i - first] = kind->stamp;
        }
        if (has_changed) kl_gl_store_write(store, (size_t)palette->address + first / KINDS_IN_A_TEXEL, texel, 1);
    }
    palette->found = count;
    return true;
}

void kl_gl_palette_clear(kl_gl_palette *palette, const kl_gl_device *device)
{
    kl_gl_table_clear(&palette->indices, device);
    kl_gl_free(device, palette->kinds.items);
}
