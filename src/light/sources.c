#include "light/sources.h"

#include "grid/turn.h"
#include "map/terrain.h"

enum {
    WHOLE_PATCH = 160,    /* texels across. Of a wider light, only what is in view is worked out, */
    PATCH_ROUNDING = 64,  /* rounded up to this, so that it lasts while the view scrolls. */
    LEAST_WALL = 16,      /* map pixels that light reaches into a wall; else it is the height of a cell, */
    MOST_WALL_DEPTH = 32, /* up to so many texels */
    COST_OF_ANY = 256,    /* texels that a light counts for, besides its own */
    MOST_REPEATS = 256,
    KNOWN_CELLS = 64
};

/* The search of one map. */
typedef struct search {
    kl_source_search *all;
    const kilim_map *map;
    const kilim_grid *grid; /* whose cells the lights stand on */
    kilim_transform turn;
    kl_box region;     /* the ground, on the unturned map or world */
    kilim_point shift; /* from the pixels of what is being searched to those */
    const kl_pass *pass;
} search;

static kl_light_shape shape_of(const search *s, const kilim_light_desc *desc, kilim_point at)
{
    double side = s->all->side;
    at = kl_transform_point(&s->turn, (kilim_point){at.x + s->shift.x, at.y + s->shift.y});
    kl_light_shape shape = {{at.x / side, at.y / side}, desc->radius / side, .squash = kl_ground_squash(s->grid)};
    /* Once a texel is larger than a cell, any wall in it would black it out. */
    if (!desc->no_shadows && side <= kl_max(kl_min(s->grid->tile_width, s->grid->tile_height), 4))
        shape.wall_depth = (int64_t)kl_clamp(kl_max(s->grid->tile_height, LEAST_WALL) / side, 2, MOST_WALL_DEPTH);
    if (desc->spread > 0 && desc->spread < 360) {
        kilim_transform way = kl_transform_chain(kl_rotation(desc->direction), s->turn);
        double x = way.xx, y = way.yx / shape.squash, length = sqrt(x * x + y * y);
        shape.direction = (kilim_point){x / length, y / length};
        shape.spread = desc->spread;
    }
    return shape;
}

static bool add(const search *s, const kilim_light_desc *desc, kilim_point at)
{
    kl_source_search *all = s->all;
    if (desc->radius < all->side) return true; /* it would fall between the texels */
    kl_light_source source = {.shape = shape_of(s, desc, at), .is_stale = true};
    kl_window texels = kl_light_texels(&source.shape);
    if (!kl_texels_overlap(texels, all->ground)) return true;
    if (texels.width > WHOLE_PATCH)
        texels = kl_texels_intersection(texels, kl_texels_rounded(all->ground, PATCH_ROUNDING));
    source.patch.texels = texels;
    kl_window worked = source.shape.wall_depth ? kl_patch_inputs(&source.shape, texels) : texels;
    all->budget -= (int64_t)worked.width * worked.height + COST_OF_ANY;

    double strength = desc->brightness * desc->color.a * (KL_LIGHT_ONE * 256.0 / (255.0 * 255 * 255));
    const uint8_t channels[] = {desc->color.r, desc->color.g, desc->color.b};
    for (int i = 0; i < 3; i++) source.color[i] = (uint16_t)(channels[i] * strength + 0.5);
    return all->budget >= 0 && KL_APPEND(kl_plan_allocator(all->plan), *all->found, source);
}

/* A placed light turns and flips with its tile or object. */
static bool add_placed(const search *s, kilim_light_desc desc, kilim_point middle, kilim_cell flips, double rotation)
{
    if (flips & KILIM_CELL_FLIP_DIAGONAL && s->grid->orientation != KILIM_HEXAGONAL) {
        desc.position = (kilim_point){desc.position.y, desc.position.x};
        desc.direction = 90 - desc.direction;
    }
    if (flips & KILIM_CELL_FLIP_X) {
        desc.position.x = -desc.position.x;
        desc.direction = 180 - desc.direction;
    }
    if (flips & KILIM_CELL_FLIP_Y) {
        desc.position.y = -desc.position.y;
        desc.direction = -desc.direction;
    }
    if (rotation != 0) {
        kilim_transform turn = kl_rotation(rotation);
        desc.position = kl_transform_point(&turn, desc.position);
        desc.direction += rotation;
    }
    return add(s, &desc, (kilim_point){middle.x + desc.position.x, middle.y + desc.position.y});
}

static bool add_light(void *user, kl_actor *actor)
{
    return add(user, &((const kl_light *)actor)->desc, actor->feet);
}

/* On an isometric map, a tile object stands with the front corner of its cell on its position. */
static kilim_point middle_of(const search *s, const kilim_object *object)
{
    const kl_actor *actor = &object->actor;
    if (object->info.tile && s->grid->orientation == KILIM_ISOMETRIC)
        return (kilim_point){actor->feet.x, actor->feet.y - s->grid->tile_height / 2.0};
    return (kilim_point){(actor->box.left + actor->box.right) / 2, (actor->box.top + actor->box.bottom) / 2};
}

static bool add_object(void *user, kl_actor *actor)
{
    const kilim_object *object = (const kilim_object *)actor;
    kilim_light_desc desc;
    return actor->is_sprite || !object->info.visible || !kl_light_of(object->info.properties, &desc) ||
           add_placed(user, desc, middle_of(user, object), object->info.flips, object->info.rotation);
}

/* Where lights must be to reach the ground, in the pixels of what is being searched. A turn may stretch distances. */
static kl_box box_to_search(const search *s, double reach)
{
    if (s->all->plan->quarters) reach *= fmax(1, (double)s->grid->tile_height / s->grid->tile_width);
    return kl_box_grown(kl_box_moved(s->region, -s->shift.x, -s->shift.y), reach, reach);
}

static bool search_added(search *s, double reach)
{
    return kl_index_search(&s->map->lights.index, box_to_search(s, reach), add_light, s);
}

static bool search_objects(search *s, double reach)
{
    return kl_index_search(s->pass->layer->actors, box_to_search(s, reach), add_object, s);
}

static bool search_chunk(const search *s, const kilim_cell *cells, kilim_area part, kilim_cell *known_dark)
{
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            kilim_cell cell = cells[kl_index_in_chunk(x, y)];
            if (!cell || known_dark[cell % KNOWN_CELLS] == cell) continue;
            const kilim_tile *tile = kilim_map_find_tile(s->map, cell);
            kilim_light_desc desc;
            if (!tile || !kl_light_of(tile->properties, &desc))
                known_dark[cell % KNOWN_CELLS] = cell;
            else if (!add_placed(s, desc, kl_orientation_of(s->grid)->center(s->grid, (kilim_coord){x, y}), cell, 0))
                return false;
        }
    }
    return true;
}

/* Holds those of a layer's cells whose middles lie in a box. */
static kilim_area cells_under(const search *s, kl_box box)
{
    kl_box cells = KL_NO_BOX;
    for (int i = 0; i < 4; i++) {
        kilim_point corner = {i & 1 ? box.right : box.left, i & 2 ? box.bottom : box.top};
        kilim_coord cell = kl_orientation_of(s->grid)->cell_at(s->grid, corner);
        cells = kl_box_around(cells, (kilim_point){cell.x, cell.y});
    }
    kilim_area used = s->pass->layer->cells.used;
    cells = kl_box_intersection(kl_box_grown(cells, 2, 2),
                                (kl_box){used.x, used.y, used.x + used.width, used.y + used.height});
    if (cells.left >= cells.right || cells.top >= cells.bottom) return (kilim_area){0};
    return (kilim_area){(int)cells.left, (int)cells.top, (int)(cells.right - cells.left),
                        (int)(cells.bottom - cells.top)};
}

static bool search_cells(search *s, double reach)
{
    const kl_cells *cells = &s->pass->layer->cells;
    kilim_area wanted = cells_under(s, box_to_search(s, reach)), chunks = kl_regions_of(wanted);
    kilim_cell known_dark[KNOWN_CELLS] = {0};
    uint64_t places = (uint64_t)chunks.width * (uint64_t)chunks.height;
    bool reads_table = places > cells->capacity; /* which is then the shorter to go through */
    for (uint32_t i = 0; i < (reads_table ? cells->capacity : places); i++) {
        kl_chunk chunk = reads_table ? cells->slots[i]
                                     : (kl_chunk){chunks.x + (int)(i % (uint32_t)chunks.width),
                                                  chunks.y + (int)(i / (uint32_t)chunks.width), NULL};
        const kilim_cell *found = reads_table ? chunk.cells : kl_cells_find_chunk(cells, chunk.x, chunk.y);
        if (!found) continue;
        kilim_area own = kl_area_scaled((kilim_area){chunk.x, chunk.y, 1, 1}, KL_CHUNK_SIDE);
        if (!search_chunk(s, found, kl_area_intersection(own, wanted), known_dark)) return false;
    }
    return true;
}

/* Searches each repeat of some things, which lie within `extent` and have their (0, 0) at `offset`. */
static bool search_repeats(search *s, kl_box extent, kilim_point offset, double reach,
                           bool (*visit)(search *s, double reach))
{
    const kl_wrap none = {0}, *wrap = s->all->plan->quarters ? &none : &s->map->wrap;
    s->shift = (kilim_point){0};
    kl_box around = box_to_search(s, reach);
    extent = kl_box_grown(kl_box_moved(extent, offset.x, offset.y), 1, 1);
    if (kl_wraps(wrap))
        extent = kl_wrap_bounded(s->map, extent);
    else if (!kl_boxes_overlap(extent, around))
        return true;
    for (kl_repeats r = kl_repeats_of(wrap, extent, around, MOST_REPEATS); kl_next_repeat(&r);) {
        s->shift = (kilim_point){offset.x + r.shift.x, offset.y + r.shift.y};
        if (!visit(s, reach)) return false;
    }
    return true;
}

static search begin(kl_source_search *all, const kilim_map *map)
{
    search s = {all, map, &(map->members.count ? map->members.items[0] : map)->info.grid, .turn = {.xx = 1, .yy = 1},
                .region = kl_texels_box(all->ground, all->side)};
    int quarters = all->plan->quarters;
    if (!quarters) return s;
    kilim_grid turned = kl_grid_turned(s.grid, quarters);
    kilim_transform back = kl_turn_transform(&turned, kl_turn_back(quarters));
    s.turn = kl_turn_transform(s.grid, quarters);
    s.region = kl_transform_box(&back, s.region);
    return s;
}

static bool search_pass(search *s, const kl_pass *pass)
{
    const kilim_layer *layer = pass->layer;
    s->pass = pass;
    if (kl_layer_has_cells(layer) && pass->light_reach >= s->all->side) {
        kl_box cells =
            kl_box_grown(kl_grid_anchors(s->grid, layer->cells.used), s->grid->tile_width, s->grid->tile_height);
        return search_repeats(s, cells, pass->offset, pass->light_reach, search_cells);
    }
    return !kl_layer_has_actors(layer) || layer->actors->light_reach < s->all->side ||
           search_repeats(s, layer->actors->extent, pass->offset, layer->actors->light_reach + s->grid->tile_height,
                          search_objects);
}

bool kl_find_placed_lights(kl_source_search *all)
{
    for (size_t i = 0; i < all->plan->maps.count; i++) {
        const kl_map_plan *own = &all->plan->maps.items[i];
        search s = begin(all, own->map);
        for (size_t j = 0; j < own->passes.count; j++)
            if (!search_pass(&s, &own->passes.items[j])) return false;
    }
    return true;
}

bool kl_find_added_lights(kl_source_search *all)
{
    for (size_t i = 0; i < all->plan->maps.count; i++) {
        const kilim_map *map = all->plan->maps.items[i].map;
        const kl_index *index = &map->lights.index;
        if (!index->count) continue;
        search s = begin(all, map);
        kilim_point offset = map == all->plan->map ? (kilim_point){0} : map->info.position;
        /* A light's box holds its pool, unless a turn makes the pool taller. */
        double reach = all->plan->quarters && s.grid->tile_height > s.grid->tile_width ? index->reach.right : 0;
        if (!search_repeats(&s, index->extent, offset, reach, search_added)) return false;
    }
    return true;
}
