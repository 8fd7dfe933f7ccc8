/* The cells of each fog that have been seen. Viewers are the game's to set again, as sprites are. */
#include "map/fog.h"
#include "base/sort.h"
#include "saves/changes.h"

enum {
    ROW_BYTES = KL_FOG_SIDE / 8,
    BLOCK_BYTES = KL_FOG_SIDE * ROW_BYTES,
    FURTHEST_BLOCK = KL_MAX_CELL_COORD >> KL_FOG_SHIFT
};

static void write_blocks(kl_encoder *out, const kl_sectors *blocks)
{
    kl_sort_keys order = {0};
    if (!kl_encoder_check(out, KL_RESERVE(out->arena.allocator, order, blocks->count))) return;
    for (uint32_t i = 0; i < blocks->count; i++)
        order.items[order.count++] =
            (kl_sort_key){0, kl_row_order(blocks->all.items[i]->x, blocks->all.items[i]->y), i};
    kl_encoder_check(out, kl_sort(&order, out->arena.allocator));
    for (size_t i = 0; i < order.count; i++) {
        const kl_fog_block *block = (const kl_fog_block *)blocks->all.items[order.items[i].index];
        kl_encode_signed(out, block->sector.x);
        kl_encode_signed(out, block->sector.y);
        kl_encode_bytes(out, block->seen, BLOCK_BYTES);
    }
    kl_free(out->arena.allocator, order.items);
}

void kl_write_fogs(kl_encoder *out, const kilim_map *map)
{
    for (size_t i = 0; i < map->fogs.count; i++) {
        size_t start = kl_begin_section(out, "FOGS");
        kl_encode_text(out, map->fogs.items[i]->name);
        write_blocks(out, &map->fogs.items[i]->blocks);
        kl_end_section(out, start);
    }
}

typedef struct saved_block {
    kl_fog_block *block;
    const uint8_t *rows; /* in the saved game's own bytes */
    struct saved_block *next;
} saved_block;

typedef struct fog_step {
    kl_step step;
    kilim_fog *fog; /* NULL until it is this step's */
    bool is_new;
    saved_block *blocks;
} fog_step;

static void finish_fog(kl_step *step, bool keep)
{
    const fog_step *own = (const fog_step *)step;
    kilim_fog *fog = own->fog;
    if (!fog) return;
    for (size_t i = 0; keep && i < fog->blocks.count; i++) {
        kl_fog_block *block = kl_fog_touch(fog, fog->blocks.all.items[i]->x, fog->blocks.all.items[i]->y);
        for (int y = 0; y < KL_FOG_SIDE; y++) kl_fog_set_seen(block, y, 0);
    }
    for (const saved_block *saved = own->blocks; keep && saved; saved = saved->next) {
        kl_cursor rows = {saved->rows, BLOCK_BYTES, false};
        for (int y = 0; y < KL_FOG_SIDE; y++) kl_fog_set_seen(saved->block, y, kl_take_u32(&rows));
    }
    kl_fog_settle(fog);
    fog->is_being_applied = false;
    if (!keep && own->is_new) kilim_fog_remove(fog);
}

static void read_block(kl_application *all, fog_step *step)
{
    kl_decoder *in = &all->in;
    int x = kl_decode_int(in, -FURTHEST_BLOCK, FURTHEST_BLOCK), y = kl_decode_int(in, -FURTHEST_BLOCK, FURTHEST_BLOCK);
    const uint8_t *rows = kl_decode_bytes(in, BLOCK_BYTES);
    if (!rows || !kl_budget_spend(&all->budget, KL_LIMIT_MEMORY, sizeof(kl_fog_block), in->file, 0, in->error)) return;
    kl_fog_block *block = kl_fog_touch(step->fog, x, y);
    saved_block *saved = block ? kl_arena_allocate(&all->arena, 1, sizeof *saved) : NULL;
    if (!kl_decoder_check(in, saved != NULL) || !saved) return;
    *saved = (saved_block){block, rows, step->blocks};
    step->blocks = saved;
}

void kl_apply_fog(kl_application *all, kilim_map *map)
{
    kl_decoder *in = &all->in;
    const char *name = kl_decode_text(in);
    const kilim_fog *known = kl_map_find_fog(map, name);
    if (map->world) kl_decoder_fail(in, KILIM_ERROR_MISMATCH, "the saved game has fog, which a world's map cannot");
    kl_expect(in, !known || !known->is_being_applied, "a second fog of the same name");
    fog_step *step = kl_add_step(all, map, sizeof *step, finish_fog);
    if (!step || !kl_budget_spend(&all->budget, KL_LIMIT_MEMORY, sizeof(kilim_fog), in->file, 0, in->error)) return;
    step->is_new = !known;
    step->fog = kilim_map_open_fog(map, name, in->error);
    if (!step->fog) return;
    step->fog->is_being_applied = true;
    while (kl_has_more(in)) read_block(all, step);
}
