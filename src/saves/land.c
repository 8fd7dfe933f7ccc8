/* Land: its settings, and the chunks that have changed, each as a patch (map/terrain.h). */
#include "map/terrain.h"
#include "saves/changes.h"

#include <zlib.h>

enum {
    LARGEST_PATCH = (KL_CHUNK_SIDE + 1) * (KL_CHUNK_SIDE + 1) + KL_CHUNK_CELLS
};

typedef enum land_kind {
    NO_LAND,
    WHOLE_LAND,  /* the patches go on level land */
    PATCHED_LAND /* they go on the baseline's, and each says what it replaces */
} land_kind;

static uint32_t checksum_of(const void *patch, kilim_area cells)
{
    return (uint32_t)crc32_z(0, patch, kl_land_patch_size(cells));
}

/* `old` is NULL for whole land. True where it has changed. */
static bool put_patch(kl_change_writer *writer, int column, int row, const void *old)
{
    static const uint8_t level[LARGEST_PATCH];
    kilim_area cells = kl_terrain_region_cells(writer->map->terrain, column, row);
    uint8_t patch[LARGEST_PATCH];
    kl_map_read_land(writer->map, cells, patch);
    if (memcmp(patch, old ? old : level, kl_land_patch_size(cells)) == 0) return false;
    kl_encode_unsigned(writer->out, (uint64_t)column);
    kl_encode_unsigned(writer->out, (uint64_t)row);
    if (old) kl_encode_unsigned(writer->out, checksum_of(old, cells));
    kl_encode_bytes(writer->out, patch, kl_land_patch_size(cells));
    return true;
}

void kl_write_land(kl_change_writer *writer)
{
    const kl_baseline *baseline = &writer->map->baseline;
    const kl_terrain *land = writer->map->terrain;
    kl_encoder *out = writer->out;
    if (!land && !baseline->has_land) return;
    size_t start = out->bytes.count;
    land_kind kind = !land ? NO_LAND : land->has_notes && !baseline->is_whole ? PATCHED_LAND : WHOLE_LAND;
    writer->is_played |= kind != PATCHED_LAND;
    kl_encode_unsigned(out, kind);
    if (!land) return;

    bool has_settings = kind == WHOLE_LAND || memcmp(&land->desc, &land->baseline_desc, sizeof land->desc) != 0;
    kl_encode_unsigned(out, has_settings);
    if (has_settings) {
        kl_encode_unsigned(out, (uint64_t)land->desc.level_height);
        kl_encode_unsigned(out, (uint64_t)land->desc.water_level);
        kl_encode_cell(writer, land->desc.water_tile);
        kl_encode_color(out, land->desc.foundation_color);
    }
    kilim_area all = kind == WHOLE_LAND ? kl_regions_of(kl_terrain_cells(land)) : (kilim_area){0};
    for (int i = 0; i < all.width * all.height; i++) put_patch(writer, i % all.width, i / all.width, NULL);
    bool has_patches = false;
    for (size_t i = 0; kind == PATCHED_LAND && i < writer->chunks.count && !writer->chunks.items[i]->layer_key; i++) {
        const kl_chunk_note *note = writer->chunks.items[i];
        has_patches |= put_patch(writer, note->x, note->y, note->cells);
    }
    writer->is_played |= has_patches;
    if (!has_settings && !has_patches) out->bytes.count = start;
}

/* The changes are made in a copy of the land, so that taking them back needs no memory. */
typedef struct land_step {
    kl_step step;
    kl_terrain *other;
    bool is_swapped;
} land_step;

static void swap_land(land_step *self)
{
    kl_swap(&self->step.map->terrain, &self->other, sizeof self->other);
    kl_map_touch(self->step.map);
    self->is_swapped = !self->is_swapped;
}

static void finish_land(kl_step *step, bool keep)
{
    land_step *self = (land_step *)step;
    if (!keep && self->is_swapped) swap_land(self);
    kl_terrain_destroy(self->other, &step->map->store->allocator);
}

static void read_settings(kl_change_reader *reader, kilim_terrain_desc *desc)
{
    kl_decoder *in = reader->in;
    desc->level_height = (int)kl_decode_unsigned(in, (uint64_t)reader->map->info.grid.tile_height / 2);
    desc->water_level = (int)kl_decode_unsigned(in, KILIM_HEIGHT_MAX);
    desc->water_tile = kl_decode_cell(reader) & KILIM_CELL_GID;
    desc->foundation_color = kl_decode_color(in);
    kl_expect(in, desc->level_height > 0, "the height of a level");
}

static void read_patch(kl_change_reader *reader, kl_terrain *land, land_kind kind)
{
    kl_decoder *in = reader->in;
    kilim_area all = kl_regions_of(kl_terrain_cells(land));
    int column = (int)kl_decode_unsigned(in, (uint64_t)all.width - 1),
        row = (int)kl_decode_unsigned(in, (uint64_t)all.height - 1);
    kilim_area cells = kl_terrain_region_cells(land, column, row);
    if (kind == PATCHED_LAND) {
        uint8_t present[LARGEST_PATCH];
        kl_map_read_land(reader->map, cells, present);
        if (kl_decode_unsigned(in, UINT32_MAX) != checksum_of(present, cells))
            KL_MISFIT(reader, "the land of \"%s\" near cell (%d, %d) is not the one that the game changed",
                      reader->map->info.name, cells.x, cells.y);
        kl_note_land(reader->map, cells);
    }
    const uint8_t *patch = kl_decode_bytes(in, kl_land_patch_size(cells));
    if (!patch) return;
    size_t columns = (size_t)cells.width + 1;
    for (int y = 0; y <= cells.height; y++, patch += columns)
        memcpy(kl_terrain_corner(land, cells.x, cells.y + y), patch, columns);
    kl_decoder_check(in, kl_terrain_write_foundations(land, reader->allocator, cells, patch));
}

static kl_terrain *create_land(kl_change_reader *reader, land_kind kind)
{
    kilim_map *map = reader->map;
    const kilim_grid *grid = &map->info.grid;
    kl_wrap wrap = {0};
    kl_swap(&map->wrap, &wrap, sizeof wrap); /* a map may have had land before it asked to wrap, and then keeps it */
    bool can_have_land = kl_check_land(map, NULL);
    map->wrap = wrap;
    if (!kl_expect(reader->in, can_have_land, "land on such a map")) return NULL;
    if (kind == WHOLE_LAND) {
        if (!kl_spend(reader, KL_LIMIT_CELLS, (uint64_t)grid->width * (uint64_t)grid->height)) return NULL;
        kl_terrain *land = kl_terrain_create(grid->width, grid->height, reader->allocator);
        if (kl_decoder_check(reader->in, land != NULL)) land->desc = kl_terrain_defaults(grid);
        return land;
    }
    if (!map->terrain) KL_MISFIT(reader, "\"%s\" has no land any more", map->info.name);
    kl_terrain *land = map->terrain ? kl_terrain_fit(map, map->terrain, (kilim_coord){0}, reader->in->error) : NULL;
    if (!land) return NULL;
    land->has_notes = map->terrain->has_notes;
    land->baseline_desc = map->terrain->baseline_desc;
    return land;
}

void kl_apply_land(kl_change_reader *reader)
{
    kl_decoder *in = reader->in;
    land_kind kind = (land_kind)kl_decode_unsigned(in, PATCHED_LAND);
    land_step *step = kl_add_step(reader->all, reader->map, sizeof *step, finish_land);
    if (!step) return;
    kl_terrain *land = step->other = kind == NO_LAND ? NULL : create_land(reader, kind);
    if (land) {
        if (kl_decode_bool(in)) read_settings(reader, &land->desc);
        while (kl_has_more(in)) read_patch(reader, land, kind);
        if (!kl_check_steps(land->heights, land->width + 1, land->height + 1, KILIM_ERROR_FORMAT, NULL, NULL))
            KL_MISFIT(reader, "its land would not join that of \"%s\"", reader->map->info.name);
        kl_terrain_measure(land, kl_terrain_cells(land));
    }
    if (kl_decoder_ok(in)) swap_land(step);
}
