/* What a tile looks like on land: whether it lies or stands, and which picture serves each slope and turn. */
#include "scene/land.h"

kl_cell_shape kl_land_cell_shape(const kl_land_pass *land, unsigned slope)
{
    return (kl_cell_shape){land->seen.tile_width, land->seen.tile_height, land->level_height, .slope = slope};
}

static bool has_flag(const kilim_tile *tile, const char *name, bool usual)
{
    return tile && tile->properties ? kilim_properties_get_bool(tile->properties, name, usual) : usual;
}

/* Tiles lie flat in the ground layer, and stand up in a sorted layer. In a layer that is both or neither, a tile lies
 * flat if its art looks like ground. */
static bool decide_ground(const kl_land_pass *land, const kilim_tile *tile, kilim_cell flags, bool *is_ground)
{
    const kl_pass *pass = land->pass;
    *is_ground = pass->is_ground_layer && !pass->sorting;
    if (pass->is_ground_layer == (pass->sorting != KILIM_SORT_NONE)) {
        kl_stamp stamp = kl_cell_stamp(land->map, tile, flags, 0);
        kl_cell_shape shape = kl_land_cell_shape(land, KILIM_SLOPE_FLAT);
        kl_scene *scene = land->scene;
        if (!kl_usage_add(&scene->usage, scene->allocator, kl_image_use_of(stamp.image, stamp.source, true)) ||
            !kl_derive_is_ground(&scene->derived, &stamp, &shape, is_ground))
            return false;
    }
    *is_ground = has_flag(tile, "kilim:slopes", false) || has_flag(tile, "kilim:ground", *is_ground);
    return true;
}

static const kilim_tile *slope_tile(const kilim_tile *flat, int index)
{
    return kilim_tileset_find_tile(flat->tileset, flat->id + (uint32_t)index);
}

static void stand(const kl_land_pass *land, const kilim_tile *own, kl_land_art *art)
{
    double width = land->seen.tile_width, height = land->seen.tile_height;
    kl_box box = kl_cell_stamp(land->map, own, art->flags, 0).box;
    art->stance = kl_tile_stance(own, (kl_stance){-height / 2, {1, 1, fmax(-box.top - height, 0)}});
    kilim_point size = {fmax(art->stance.extent.x - 1, 0), fmax(art->stance.extent.y - 1, 0)};
    art->offset = kl_step_in_pixels(&land->seen, kl_front_turned(size, land->quarters));
    art->is_mirrored = art->quarters & 1 && size.x != size.y; /* so that it still lies along its footprint */
    if (art->is_mirrored) art->reach = kl_box_mirrored(art->reach, width / 2);
    art->reach = kl_box_moved(art->reach, art->offset.x, art->offset.y);
}

static bool work_out(const kl_land_pass *land, kilim_cell cell, kl_land_art *art)
{
    const kilim_tile *own = kilim_map_find_tile(land->map, cell);
    *art = (kl_land_art){.flags = cell & ~KILIM_CELL_GID, .quarters = land->quarters};
    art->tile = kl_tile_turned(own, &art->quarters);
    art->drawer = own ? kl_map_find_drawer(land->map, own->class_name) : NULL;
    art->has_slopes = has_flag(art->tile, "kilim:slopes", false);
    art->reach = kl_cell_reach(land->map, art->tile, art->flags);
    if (!decide_ground(land, own, art->flags, &art->is_ground)) return false;
    for (int i = 1; art->has_slopes && i < KL_SLOPE_COUNT; i++)
        art->reach = kl_box_union(art->reach, kl_cell_reach(land->map, slope_tile(art->tile, i), art->flags));
    if (art->is_ground)
        art->reach = kl_land_reach(land->map, art->reach);
    else
        stand(land, own, art);
    if (art->drawer) art->reach = kl_drawer_reach(land->map, art->drawer);
    return true;
}

kl_land_art *kl_land_art_of(const kl_land_pass *land, kilim_cell cell)
{
    kl_scene *scene = land->scene;
    uint64_t style = land->pass->style;
    kl_land_art *art = &scene->land->arts[(cell + (cell >> 28) * 61 + style * 389) % KL_KNOWN_ARTS];
    if (art->plan == scene->params.plan->serial && art->style == style && art->cell == cell) return art;
    if (!work_out(land, cell, art)) return NULL;
    art->plan = scene->params.plan->serial;
    art->style = style;
    art->cell = cell;
    return art;
}

bool kl_land_ground_stamp(const kl_land_pass *land, const kl_land_art *art, unsigned slope, kl_stamp *stamp)
{
    const kilim_tile *tile = art->has_slopes ? slope_tile(art->tile, kilim_slope_index(slope)) : art->tile;
    *stamp = kl_cell_stamp(land->map, tile, art->flags, land->scene->params.time);
    kl_recipe recipe = {KL_RECIPE_GROUND, .shape = kl_land_cell_shape(land, slope)};
    recipe.shape.quarters = art->quarters;
    bool is_as_drawn = art->has_slopes || (!slope && !art->quarters && !kl_cell_shape_overlap(&recipe.shape));
    return is_as_drawn || kl_scene_derive(land->scene, stamp, &recipe);
}

static uint32_t make_stamp(const kl_land_pass *land, const kl_land_art *art, unsigned slope)
{
    kl_stamp stamp;
    if (art->is_ground) {
        if (!kl_land_ground_stamp(land, art, slope, &stamp)) return KL_NO_STAMP;
        stamp.paint.color = land->pass->paint.color;
    } else {
        stamp = kl_cell_stamp(land->map, art->tile, art->flags, land->scene->params.time);
        if (art->is_mirrored) kl_stamp_mirror(&stamp, land->seen.tile_width / 2.0);
        stamp.box = kl_box_moved(stamp.box, art->offset.x, art->offset.y);
        stamp.paint.color.a = kl_scenery_alpha(land->scene, land->pass, 1);
    }
    return kl_scene_share_stamp(land->scene, land->pass, stamp);
}

uint32_t kl_land_stamp(const kl_land_pass *land, kl_land_art *art, unsigned slope)
{
    if (art->generation != land->scene->list.generation) {
        memset(art->stamps, 0xFF, sizeof art->stamps);
        art->generation = land->scene->list.generation;
    }
    uint32_t *stamp = &art->stamps[slope < KL_SLOPE_CORNERS ? (int)slope : kilim_slope_index(slope)];
    if (*stamp == KL_NO_STAMP) *stamp = make_stamp(land, art, slope);
    return *stamp;
}
