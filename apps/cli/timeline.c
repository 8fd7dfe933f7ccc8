#include "cli/timeline.h"

#include "cli/blocks.h"
#include "cli/unconst.h"
#include "common/maps.h"

enum {
    STEP_MS = 10, /* a GIF's unit of time */
    STILL_MS = 1000,
    LONGEST_ANIMATION_MS = 600000
};

static void note_tile(GHashTable *animated, const kilim_tile *tile)
{
    if (tile && tile->frame_count > 1) g_hash_table_add(animated, unconst(tile));
}

static void note_layer(GHashTable *animated, const kilim_map *map, const kilim_layer *layer)
{
    if (!kilim_layer_get_info(layer)->visible) return;
    for (app_block block = {0}; next_block(layer, &block);)
        for (int i = 0; i < BLOCK_CELLS; i++) note_tile(animated, kilim_map_find_tile(map, block.cells[i]));
    for (size_t i = 0; i < kilim_layer_object_count(layer); i++) {
        const kilim_object_info *info = kilim_object_get_info(kilim_layer_object_at(layer, i));
        if (info->visible) note_tile(animated, info->tile);
    }
    for (size_t i = 0; i < kilim_layer_child_count(layer); i++)
        note_layer(animated, map, kilim_layer_child_at(layer, i));
}

static GList *find_animated(kilim_map *map)
{
    g_autoptr(GHashTable) animated = g_hash_table_new(NULL, NULL);
    const kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++) {
        const kilim_terrain_desc *terrain = kilim_map_get_terrain(part);
        if (terrain && terrain->water_level) note_tile(animated, kilim_map_find_tile(part, terrain->water_tile));
        for (size_t j = 0; j < kilim_map_layer_count(part); j++)
            note_layer(animated, part, kilim_map_layer_at(part, j));
    }
    return g_hash_table_get_keys(animated);
}

/* A frame that lasts no time stops its animation, and is shown for a moment before the loop starts again. */
static gint64 period_of(const kilim_tile *tile)
{
    gint64 period = 0;
    for (size_t i = 0; i < tile->frame_count; i++) {
        period += tile->frames[i].milliseconds > 0 ? tile->frames[i].milliseconds : STILL_MS;
        if (tile->frames[i].milliseconds <= 0) break;
    }
    return CLAMP(period, 1, LONGEST_ANIMATION_MS + 1);
}

static gint64 common_divisor(gint64 a, gint64 b)
{
    return a % b ? common_divisor(b, a % b) : b;
}

static gint64 length_of_loop(const GList *tiles, bool *is_seamless)
{
    gint64 common = 1, longest = 0;
    for (; tiles; tiles = tiles->next) {
        gint64 period = period_of(tiles->data);
        longest = MAX(longest, period);
        if (common <= LONGEST_ANIMATION_MS) common *= period / common_divisor(common, period);
    }
    *is_seamless = common <= MAX(LONGEST_LOOP_MS, MIN(longest, LONGEST_ANIMATION_MS));
    return !longest ? STILL_MS : *is_seamless ? common : MIN(longest, LONGEST_ANIMATION_MS);
}

/* Sets `changes` at each time after `start` at which the tile goes on to another frame. */
static void mark_changes(const kilim_tile *tile, gint64 start, bool *changes, gint64 length)
{
    gint64 cycle = 0;
    size_t timed = 0;
    while (timed < tile->frame_count && tile->frames[timed].milliseconds > 0)
        cycle += tile->frames[timed++].milliseconds;
    gint64 time = cycle && timed == tile->frame_count ? -(start % cycle) : -start;
    for (size_t i = 0; tile->frames[i].milliseconds > 0; i = (i + 1) % tile->frame_count) {
        time += tile->frames[i].milliseconds;
        if (time >= length) break;
        if (time >= 0) changes[time] = true;
    }
}

GArray *find_moments(kilim_map *map, int start_ms, bool *is_seamless)
{
    g_autoptr(GList) tiles = find_animated(map);
    gint64 length = length_of_loop(tiles, is_seamless);
    bool *changes = g_new0(bool, (gsize)length + 1);
    changes[0] = true;
    for (const GList *link = tiles; link; link = link->next) mark_changes(link->data, start_ms, changes, length);
    /* Browsers slow a frame of under two steps down to ten. */
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(gint64));
    bool is_due = false;
    for (gint64 time = 0, earliest = 0; time == 0 || time <= length - 2 * STEP_MS; time++) {
        is_due = is_due || changes[time];
        if (!is_due || time < earliest) continue;
        g_array_append_val(moments, time);
        earliest = time + 2 * STEP_MS;
        is_due = false;
    }
    g_free(changes);
    return g_array_append_val(moments, length);
}
