#include "map/look.h"

#include "base/limits.h"

static bool has_picture(const kilim_tile *tile)
{
    return tile && tile->image && !kl_area_is_empty(tile->source);
}

static kl_stamp marker_over(const kilim_map *map, kl_box box)
{
    kl_stamp stamp = kl_stamp_of(map->marker, (kilim_area){0, 0, map->marker->info.width, map->marker->info.height});
    stamp.box = box;
    return stamp;
}

static kl_stamp fit_tile(const kilim_map *map, const kilim_tile *tile, kilim_cell flags, kl_box box)
{
    if (!has_picture(tile)) return marker_over(map, box);
    const kilim_tileset_info *tileset = &tile->tileset->info;
    kilim_point room = {box.right - box.left, box.bottom - box.top}, size = room;
    kilim_point scale = {room.x / tile->source.width, room.y / tile->source.height};
    if (tileset->preserve_aspect && scale.x != scale.y) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        size = (kilim_point){tile->source.width * scale.x, tile->source.height * scale.y};
    }

    kl_stamp stamp = kl_stamp_of(tile->image, tile->source);
    bool hexagonal = map->info.grid.orientation == KILIM_HEXAGONAL;
    stamp.flips = (uint8_t)(flags >> 29 & (hexagonal ? KL_FLIP_X | KL_FLIP_Y : 7));
    if (stamp.flips & KL_FLIP_DIAGONAL) { /* the box lies on its side, and keeps its bottom-left corner */
        room = (kilim_point){room.y, room.x};
        size = (kilim_point){size.y, size.x};
    }
    kilim_point middle = {box.left + room.x / 2 + tileset->tile_offset.x * scale.x,
                          box.bottom - room.y / 2 + tileset->tile_offset.y * scale.y};
    if (size.x < 0) stamp.flips ^= KL_FLIP_X;
    if (size.y < 0) stamp.flips ^= KL_FLIP_Y;
    stamp.box = kl_box_grown((kl_box){middle.x, middle.y, middle.x, middle.y}, fabs(size.x) / 2, fabs(size.y) / 2);
    if (hexagonal)
        kl_stamp_turn(&stamp, (flags & KILIM_CELL_FLIP_DIAGONAL ? 60 : 0) + (flags & KILIM_CELL_TURN_120 ? 120 : 0),
                      middle);
    return stamp;
}

/* The placed tile gives the box, and a frame of another size is scaled into it. */
static kl_stamp fit_frame(const kilim_map *map, const kilim_tile *tile, kilim_cell flags, kl_box box, double seconds)
{
    if (!tile || !tile->frame_count) return fit_tile(map, tile, flags, box);
    kl_stamp stamp = fit_tile(map, kilim_tile_animate(tile, seconds), flags, box);
    stamp.animated = tile;
    return stamp;
}

static kl_box bounds_of_all_frames(const kilim_map *map, const kilim_tile *tile, kilim_cell flags, kl_box box)
{
    kl_box bounds = KL_NO_BOX;
    size_t frame_count = tile ? tile->frame_count : 0;
    for (size_t i = 0; i < frame_count || i == 0; i++) {
        const kilim_tile *frame = frame_count ? kilim_tileset_find_tile(tile->tileset, tile->frames[i].tile_id) : tile;
        kl_stamp stamp = fit_tile(map, frame, flags, box);
        bounds = kl_box_union(bounds, kl_stamp_bounds(&stamp));
    }
    return bounds;
}

static kl_box box_in_cell(const kilim_map *map, const kilim_tile *tile)
{
    if (has_picture(tile) && !tile->tileset->info.fit_to_grid)
        return (kl_box){0, -tile->source.height, tile->source.width, 0};
    return (kl_box){0, -map->info.grid.tile_height, map->info.grid.tile_width, 0};
}

kl_stamp kl_cell_stamp(const kilim_map *map, const kilim_tile *tile, kilim_cell flags, double seconds)
{
    kl_stamp stamp = fit_frame(map, tile, flags, box_in_cell(map, tile), seconds);
    stamp.interlocks = map->info.grid.orientation != KILIM_ORTHOGONAL;
    stamp.glows = tile && kl_glows(tile->properties);
    return stamp;
}

kl_box kl_cell_reach(const kilim_map *map, const kilim_tile *tile, kilim_cell flags)
{
    return bounds_of_all_frames(map, tile, flags, box_in_cell(map, tile));
}

kl_box kl_tileset_reach(const kilim_map *map, const kilim_tileset *tileset, kilim_cell flags)
{
    const kilim_cell turns[] = {0, KILIM_CELL_FLIP_DIAGONAL, KILIM_CELL_TURN_120,
                                KILIM_CELL_FLIP_DIAGONAL | KILIM_CELL_TURN_120};
    kl_box reach = KL_NO_BOX;
    for (size_t i = 0; i < tileset->tile_count; i++) {
        const kilim_tile *tile = &tileset->tiles[i];
        bool like_the_last = i > 0 && !tile->frame_count && !tile[-1].frame_count && has_picture(tile - 1) &&
                             tile->source.width == tile[-1].source.width &&
                             tile->source.height == tile[-1].source.height;
        for (size_t turn = 0; !like_the_last && turn < KL_COUNT(turns); turn++)
            if ((turns[turn] & flags) == turns[turn])
                reach = kl_box_union(reach, kl_cell_reach(map, tile, turns[turn]));
    }
    return reach;
}

static double measure_of(const kilim_tile *tile, const char *name, double usual)
{
    return kl_clamp(kilim_properties_get_float(tile->properties, name, usual), -KL_MAX_TILE_SIDE, KL_MAX_TILE_SIDE);
}

kl_stance kl_tile_stance(const kilim_tile *tile, kl_stance usual)
{
    if (!tile || !tile->properties) return usual;
    return (kl_stance){usual.feet + measure_of(tile, "kilim:feet", 0),
                       {measure_of(tile, "kilim:extent_x", usual.extent.x),
                        measure_of(tile, "kilim:extent_y", usual.extent.y),
                        measure_of(tile, "kilim:height", usual.extent.height)}};
}

bool kl_tile_keeps_its_box(const kilim_tile *tile)
{
    const kilim_tile *first = NULL;
    for (size_t i = 0; i < tile->frame_count; i++) {
        const kilim_tile *frame = kilim_tileset_find_tile(tile->tileset, tile->frames[i].tile_id);
        if (!has_picture(frame)) return false;
        if (!first) first = frame;
        if (frame->source.width != first->source.width || frame->source.height != first->source.height) return false;
    }
    return true;
}

bool kl_tileset_keeps_size(const kilim_map *map, const kilim_tileset *tileset)
{
    for (size_t i = 0; i < tileset->tile_count; i++) {
        const kilim_tile *tile = &tileset->tiles[i];
        const kilim_tile *first = kilim_tile_animate(tile, 0);
        kl_box box = box_in_cell(map, tile);
        if (!kl_tile_keeps_its_box(tile) ||
            (has_picture(first) && (first->source.width != box.right || first->source.height != -box.top)))
            return false;
    }
    return true;
}

kilim_transform kl_tile_shape_projection(const kilim_tile *tile)
{
    const kilim_tileset_info *tileset = &tile->tileset->info;
    kilim_coord size = tileset->isometric_grid;
    if (!size.x) return (kilim_transform){.xx = 1, .yy = 1};
    kilim_transform projection = kilim_grid_object_transform(&(kilim_grid){
        .orientation = KILIM_ISOMETRIC, .width = 1, .height = 1, .tile_width = size.x, .tile_height = size.y});
    projection.y0 = (kl_area_is_empty(tile->source) ? tileset->tile_height : tile->source.height) - size.y;
    return projection;
}

kilim_point kl_object_position(const kilim_object *object)
{
    kilim_transform to_map = kilim_grid_object_transform(&object->info.layer->map->info.grid);
    return kl_transform_point(&to_map, (kilim_point){object->info.x, object->info.y});
}

static kl_box box_of_tile_object(const kilim_object_info *object)
{
    const kilim_map *map = object->layer->map;
    kl_box natural = has_picture(object->tile)
                         ? (kl_box){0, -object->tile->source.height, object->tile->source.width, 0}
                         : box_in_cell(map, NULL);
    double width = object->width != 0 ? object->width : natural.right;
    double height = object->height != 0 ? object->height : -natural.top;
    kilim_alignment alignment = object->tile ? object->tile->tileset->info.object_alignment : KILIM_ALIGN_UNSPECIFIED;
    if (alignment == KILIM_ALIGN_UNSPECIFIED)
        alignment = map->info.grid.orientation == KILIM_ISOMETRIC ? KILIM_ALIGN_BOTTOM : KILIM_ALIGN_BOTTOM_LEFT;
    int column = ((int)alignment - KILIM_ALIGN_TOP_LEFT) % 3, row = ((int)alignment - KILIM_ALIGN_TOP_LEFT) / 3;
    return kl_box_moved((kl_box){0, 0, width, height}, -width * column / 2, -height * row / 2);
}

const kilim_tile *kl_tile_turned(const kilim_tile *tile, int *quarters)
{
    for (; *quarters && tile && tile->properties; --*quarters) {
        int64_t id = kilim_properties_get_int(tile->properties, "kilim:turned", -1);
        const kilim_tile *next =
            id >= 0 && id <= UINT32_MAX ? kilim_tileset_find_tile(tile->tileset, (uint32_t)id) : NULL;
        if (!next) break;
        tile = next;
    }
    return tile;
}

kl_stamp kl_object_stamp(const kilim_object *object, const kilim_tile *tile, double seconds)
{
    const kilim_object_info *info = &object->info;
    kl_stamp stamp = fit_frame(info->layer->map, tile, info->flips, box_of_tile_object(info), seconds);
    kl_stamp_turn(&stamp, info->rotation, (kilim_point){0});
    stamp.glows = kl_glows(info->properties);
    return stamp;
}

kilim_transform kl_object_transform(const kilim_object *object, bool upright)
{
    if (upright) return kl_rotation(object->info.rotation);
    kilim_transform projection = kilim_grid_object_transform(&object->info.layer->map->info.grid);
    projection.x0 = projection.y0 = 0;
    return kl_transform_chain(projection, kl_rotation(object->info.rotation));
}

kl_box kl_object_box(const kilim_object *object)
{
    const kilim_object_info *info = &object->info;
    kl_box box = kl_box_around((kl_box){0}, (kilim_point){info->width, info->height});
    for (size_t i = 0; i < info->point_count; i++) box = kl_box_around(box, info->points[i]);
    if (info->shape == KILIM_SHAPE_TILE)
        box = bounds_of_all_frames(info->layer->map, info->tile, info->flips, box_of_tile_object(info));
    else if (info->shape != KILIM_SHAPE_POINT && !info->point_count && info->width == 0 && info->height == 0)
        box = kl_box_grown(box, 10, 10); /* Tiled shows a shape without size as 20x20 */

    kilim_transform transform =
        kl_object_transform(object, info->shape == KILIM_SHAPE_TILE || info->shape == KILIM_SHAPE_TEXT);
    kilim_point position = kl_object_position(object);
    return kl_box_moved(kl_transform_box(&transform, box), position.x, position.y);
}

kl_stamp kl_sprite_stamp(const kilim_sprite_desc *desc)
{
    kl_stamp stamp = kl_stamp_of(desc->image, desc->source);
    kl_box box = kl_box_moved(stamp.box, -desc->anchor.x, -desc->anchor.y);
    if (desc->tile && desc->tile->frame_count) stamp.animated = desc->tile;

    /* It mirrors about its anchor, so a figure that turns round stays on its feet. */
    kilim_point scale = {desc->flip_x ? -desc->scale.x : desc->scale.x, desc->flip_y ? -desc->scale.y : desc->scale.y};
    stamp.flips = (uint8_t)((scale.x < 0 ? KL_FLIP_X : 0) | (scale.y < 0 ? KL_FLIP_Y : 0));
    stamp.box = kl_transform_box(&(kilim_transform){.xx = scale.x, .yy = scale.y}, box);
    kl_stamp_turn(&stamp, desc->rotation, (kilim_point){0});
    stamp.paint.blend = desc->blend;
    stamp.paint.own_filter = desc->filter;
    stamp.glows = desc->glows;
    return stamp;
}

void kl_sprite_animate(const kilim_map *map, kl_stamp *stamp, double seconds)
{
    if (!stamp->animated) return;
    const kilim_tile *frame = kilim_tile_animate(stamp->animated, seconds);
    kl_stamp shown = has_picture(frame) ? kl_stamp_of(frame->image, frame->source) : marker_over(map, stamp->box);
    stamp->image = shown.image;
    stamp->source = shown.source;
}
