#include "scene/pass.h"

#include "grid/grid.h"

kl_pass kl_pass_of(const kilim_map *viewed, const kilim_layer *layer)
{
    const kilim_map *map = layer->map;
    kilim_point place = map == viewed ? (kilim_point){0} : map->info.position;
    kl_pass pass = {.offset = place,
                    .parallax = {1, 1},
                    .parallax_origin = {map->info.parallax_origin.x + place.x, map->info.parallax_origin.y + place.y},
                    .opacity = 1,
                    .paint = {.tint = KL_WHITE, .color = KL_WHITE, .blend = layer->info.blend},
                    .visible = true};
    for (const kilim_layer *above = layer; above; above = above->info.parent) {
        const kilim_layer_info *info = &above->info;
        pass.offset = (kilim_point){pass.offset.x + info->offset.x, pass.offset.y + info->offset.y};
        pass.parallax = (kilim_point){pass.parallax.x * info->parallax.x, pass.parallax.y * info->parallax.y};
        pass.opacity *= info->opacity;
        pass.paint.tint = kl_color_product(pass.paint.tint, info->tint);
        if (!pass.paint.own_filter) pass.paint.own_filter = info->filter;
        pass.visible = pass.visible && info->visible;
        pass.glows = pass.glows || kl_glows(info->properties);
    }
    pass.paint.color.a = kl_opacity_byte(pass.opacity);
    return pass;
}

/* A far view's lens has several samples to a frame pixel, and the shift must be by whole frame pixels. */
static kl_fixed parallax_shift(const kl_lens *lens, double zoom, double factor, double center)
{
    kl_axis frame = kl_axis_of(zoom / (1 << lens->coarseness), 0);
    return kl_axis_snap(&frame, kl_to_fixed((1 - factor) * center));
}

kl_fixed_point kl_pass_shift(const kl_pass *pass, const kl_frame_params *params)
{
    kl_fixed_point shift = {kl_to_fixed(pass->offset.x) + params->repeat.x,
                            kl_to_fixed(pass->offset.y) + params->repeat.y};
    if (params->like_tmxrasterizer) return shift;
    const kl_lens *lens = &params->lens;
    if (pass->parallax.x != 1)
        shift.x += parallax_shift(lens, lens->x.zoom, pass->parallax.x, params->center.x - pass->parallax_origin.x);
    if (pass->parallax.y != 1)
        shift.y += parallax_shift(lens, lens->y.zoom, pass->parallax.y, params->center.y - pass->parallax_origin.y);
    return shift;
}

static kl_box bounds_of(const kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    const kilim_layer_info *info = &layer->info;
    if (pass->on_land) return KL_EVERYWHERE;
    kl_box box = layer->actors && layer->actors->levels ? layer->actors->extent : KL_NO_BOX;
    if (kl_layer_has_cells(layer)) {
        box = kl_box_union(box, kl_box_sum(kl_grid_anchors(&layer->map->info.grid, layer->cells.used), pass->reach));
    } else if (kl_layer_has_static_art(layer)) {
        if (!info->image || info->repeat_x || info->repeat_y) return KL_EVERYWHERE;
        box = kl_box_union(box, (kl_box){0, 0, info->image->info.width, info->image->info.height});
    }
    const double drift_and_rounding = 4;
    return kl_box_grown(box, drift_and_rounding, drift_and_rounding);
}

void kl_pass_grow(kl_pass *pass)
{
    pass->bounds = kl_box_union(pass->bounds, bounds_of(pass));
    pass->extent = kl_pass_has_parallax(pass) || pass->repeats
                       ? KL_EVERYWHERE
                       : kl_box_moved(pass->bounds, pass->offset.x, pass->offset.y);
}

/* tmxrasterizer repaints the layer's box, widened by what its tilesets may add. */
static kilim_point repainted_corner(const kilim_layer *layer)
{
    const kilim_map *map = layer->map;
    int longest_side = 0, offset_x = 0, offset_y = 0;
    for (uint32_t slot = 0; slot < layer->cells.capacity; slot++) {
        const kilim_cell *cells = layer->cells.slots[slot].cells;
        for (int i = 0; cells && i < KL_CHUNK_CELLS; i++) {
            const kilim_tile *tile = kilim_map_find_tile(map, cells[i]);
            if (!tile) continue;
            const kilim_tileset_info *tileset = &tile->tileset->info;
            if (!tileset->fit_to_grid)
                longest_side = kl_max(longest_side, kl_max(tileset->tile_width, tileset->tile_height));
            offset_x = kl_max(offset_x, tileset->tile_offset.x);
            offset_y = kl_max(offset_y, tileset->tile_offset.y);
        }
    }
    kl_box box = kl_isometric.box(&map->info.grid, layer->cells.used);
    return (kilim_point){box.left - kl_max(0, longest_side + offset_x - map->info.grid.tile_width), box.top - offset_y};
}

void kl_pass_find_drift(kl_pass *pass)
{
    if (pass->drift_version != pass->layer->cells.writes) pass->drift_corner = repainted_corner(pass->layer);
    pass->drift_version = pass->layer->cells.writes;
}
