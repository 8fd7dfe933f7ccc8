#include "edit/tools/terrain_sets.h"

#include "edit/tools/geometry.h"

#include <math.h>
#include <string.h>

const kilim_point WANG_PLACES[8] = {{0, -0.5}, {0.5, -0.5}, {0.5, 0},  {0.5, 0.5},
                                    {0, 0.5},  {-0.5, 0.5}, {-0.5, 0}, {-0.5, -0.5}};

static bool uses_place(kilim_wang_type type, int place)
{
    return type == KILIM_WANG_MIXED || place % 2 == (type == KILIM_WANG_CORNER);
}

int nearest_wang_place(kilim_wang_type type, kilim_point point)
{
    int nearest = type == KILIM_WANG_CORNER;
    for (int i = 0; i < 8; i++)
        if (uses_place(type, i) &&
            distance_between(WANG_PLACES[i], point) < distance_between(WANG_PLACES[nearest], point))
            nearest = i;
    return nearest;
}

cairo_matrix_t terrain_square(const kilim_grid *grid, const kilim_tile *tile)
{
    double width = MAX(tile->source.width, 1), height = MAX(tile->source.height, 1);
    if (grid->orientation != KILIM_ISOMETRIC && !grid_zigzags(grid))
        return (cairo_matrix_t){.xx = width, .yy = height, .x0 = width / 2, .y0 = height / 2};
    double tall = fmin(width * grid->tile_height / grid->tile_width, height);
    return (cairo_matrix_t){width / 2, tall / 2, -width / 2, tall / 2, width / 2, height - tall / 2};
}

const uint8_t *terrain_colors_of(const kilim_wang_set *set, uint32_t tile_id)
{
    for (size_t i = 0; set && i < set->tile_count; i++)
        if (set->tiles[i].tile_id == tile_id) return set->tiles[i].colors;
    return NULL;
}

/* One set being changed, or added. */
typedef struct draft {
    const kilim_tileset *tileset;
    size_t index;
    kilim_wang_set set;
    GArray *colors, *tiles;
} draft;

static draft begin_draft(const kilim_tileset *tileset, size_t index)
{
    const kilim_wang_set *old = kilim_tileset_wang_set_at(tileset, index);
    draft self = {tileset, MIN(index, kilim_tileset_wang_set_count(tileset)),
                  old ? *old : (kilim_wang_set){.tile_id = -1}, g_array_new(FALSE, FALSE, sizeof(kilim_wang_color)),
                  g_array_new(FALSE, FALSE, sizeof(kilim_wang_tile))};
    g_array_append_vals(self.colors, self.set.colors, (guint)self.set.color_count);
    g_array_append_vals(self.tiles, self.set.tiles, (guint)self.set.tile_count);
    return self;
}

static void drop_bare_tiles(GArray *tiles)
{
    static const uint8_t bare[8] = {0};
    guint kept = 0;
    for (guint i = 0; i < tiles->len; i++)
        if (memcmp(g_array_index(tiles, kilim_wang_tile, i).colors, bare, sizeof bare) != 0)
            g_array_index(tiles, kilim_wang_tile, kept++) = g_array_index(tiles, kilim_wang_tile, i);
    g_array_set_size(tiles, kept);
}

/* Puts it into its tileset, and makes its terrain `color` the editor's. */
static bool end_draft(app_editor *editor, draft *self, int color)
{
    drop_bare_tiles(self->tiles);
    self->set.colors = (void *)self->colors->data;
    self->set.color_count = self->colors->len;
    self->set.tiles = (void *)self->tiles->data;
    self->set.tile_count = self->tiles->len;
    g_autoptr(GArray) sets = g_array_new(FALSE, FALSE, sizeof(kilim_wang_set));
    for (size_t i = 0; i <= kilim_tileset_wang_set_count(self->tileset); i++) {
        const kilim_wang_set *set = i == self->index ? &self->set : kilim_tileset_wang_set_at(self->tileset, i);
        if (set && (i != self->index || set->color_count)) g_array_append_vals(sets, set, 1);
    }
    bool done = kilim_edit_set_wang_sets(editor->document.history, self->tileset, (void *)sets->data, sets->len,
                                         &editor->error);
    if (done)
        editor->wang = (kilim_wang_brush){self->tileset, kilim_tileset_wang_set_at(self->tileset, self->index), color};
    g_array_unref(self->colors);
    g_array_unref(self->tiles);
    editor_changed(editor);
    return done;
}

void terrain_add(app_editor *editor, const kilim_tileset *tileset, size_t set_index, kilim_wang_type type,
                 const char *name, kilim_color color)
{
    draft self = begin_draft(tileset, set_index);
    if (!self.set.name) {
        self.set.name = name;
        self.set.type = type;
    }
    kilim_wang_color added = {.name = name, .color = color, .tile_id = -1, .probability = 1};
    g_array_append_val(self.colors, added);
    editor_check(editor, end_draft(editor, &self, (int)self.colors->len));
}

void terrain_change(app_editor *editor, const char *name, kilim_color color)
{
    if (!editor->wang.color) return;
    draft self = begin_draft(editor->wang.tileset, editor->wang_index);
    kilim_wang_color *changed = &g_array_index(self.colors, kilim_wang_color, editor->wang.color - 1);
    changed->name = name;
    changed->color = color;
    editor_check(editor, end_draft(editor, &self, editor->wang.color));
}

void terrain_remove(app_editor *editor)
{
    int removed = editor->wang.color;
    if (!removed) return;
    draft self = begin_draft(editor->wang.tileset, editor->wang_index);
    g_array_remove_index(self.colors, (guint)removed - 1);
    for (guint i = 0; i < 8 * self.tiles->len; i++) {
        uint8_t *color = &g_array_index(self.tiles, kilim_wang_tile, i / 8).colors[i % 8];
        *color = (uint8_t)(*color == removed ? 0 : *color - (*color > removed));
    }
    editor_check(editor, end_draft(editor, &self, MAX(removed - 1, 1)));
}

bool terrain_mark(app_editor *editor, uint32_t tile_id, unsigned places, int color)
{
    draft self = begin_draft(editor->wang.tileset, editor->wang_index);
    guint index = 0;
    if (!terrain_colors_of(&self.set, tile_id)) { /* Tiled lists them by id */
        while (index < self.tiles->len && g_array_index(self.tiles, kilim_wang_tile, index).tile_id < tile_id) index++;
        g_array_insert_vals(self.tiles, index, &(kilim_wang_tile){.tile_id = tile_id}, 1);
    }
    kilim_wang_tile *tile = &g_array_index(self.tiles, kilim_wang_tile, index);
    while (tile->tile_id != tile_id) tile++;
    for (int i = 0; i < 8; i++)
        if (places >> i & 1 && uses_place(self.set.type, i)) tile->colors[i] = (uint8_t)color;
    return end_draft(editor, &self, editor->wang.color);
}
