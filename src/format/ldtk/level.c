/* A level: its grid, its background, and a group for each of its layers. */
#include "format/ldtk/ldtk.h"
#include "image/image.h"

#include <stdio.h>
#include <string.h>

static kl_ldtk_layer_type type_of(const kl_node *layer)
{
    static const char *const types[] = {"", "IntGrid", "AutoLayer", "Tiles", "Entities", NULL};
    return (kl_ldtk_layer_type)kl_node_choice(layer, "__type", types);
}

static kilim_layer *add_layer(kl_ldtk_level *level, kilim_layer *group, kilim_layer_kind kind, const char *name)
{
    kilim_layer *layer = kl_loader_spend(level->loader, KL_LIMIT_LAYERS, 1)
                             ? kl_loader_check_block(level->loader, kl_layer_add(group, kind))
                             : NULL;
    if (!layer) return NULL;
    layer->info.name = name;
    layer->info.index_order = kind == KILIM_LAYER_OBJECTS;
    return layer;
}

kilim_layer *kl_ldtk_add_part(const kl_ldtk_layer *layer, kilim_layer_kind kind, const char *part)
{
    size_t size = strlen(layer->group->info.name) + strlen(part) + 2;
    char *name = kl_loader_keep(layer->level->loader, size, 1);
    if (name) snprintf(name, size, "%s.%s", layer->group->info.name, part);
    return add_layer(layer->level, layer->group, kind, name);
}

/* An IntGrid with an offset or with parallax may have more cells than the level has room for. */
static int cells_along(const kl_ldtk_level *level, const kl_node *first_layer, double pixels, const char *count_name)
{
    for (const kl_node *layer = first_layer; layer; layer = layer->next) {
        if (type_of(layer) != KL_LDTK_INT_GRID) continue;
        double last = kl_node_int(layer, count_name, 0, 0, KL_MAX_CELL_COORD) - 1;
        pixels = fmax(pixels, last * kl_node_int(layer, "__gridSize", 16, 1, KL_MAX_TILE_SIDE) + 1);
    }
    return (int)fmin(ceil(pixels / level->project->cell_size), INT_MAX);
}

static void set_grid(kl_ldtk_level *level, const kl_node *node, const kl_node *first_layer)
{
    level->size.x = kl_node_int(node, "pxWid", 0, 0, KL_MAX_CELL_COORD);
    level->size.y = kl_node_int(node, "pxHei", 0, 0, KL_MAX_CELL_COORD);
    kilim_grid grid = {.tile_width = level->project->cell_size, .tile_height = level->project->cell_size};
    grid.width = cells_along(level, first_layer, level->size.x, "__cWid");
    grid.height = cells_along(level, first_layer, level->size.y, "__cHei");
    /* LDtk's layers are in place when the camera is on the level's middle. */
    level->map->info.parallax_origin = (kilim_point){level->size.x / 2, level->size.y / 2};
    if (kl_node_ok(node)) kl_map_set_grid(level->map, &grid, node->line, node->document->error);
}

static void add_background_image(kl_ldtk_art *art, const kl_node *node)
{
    kl_ldtk_level *level = art->level;
    kl_reader reader = {.loader = level->loader, .map = level->map};
    art->image = kl_read_image_or_warn(&reader, kl_node_value(node, "bgRelPath"), (kilim_color){0});
    if (!art->image) return;
    double crop[] = {0, 0, art->image->info.width, art->image->info.height}, scale[] = {1, 1}, corner[] = {0, 0};
    const kl_node *place = kl_node_child(node, "__bgPos");
    kl_ldtk_read_numbers(place, "cropRect", crop, 4);
    kl_ldtk_read_numbers(place, "scale", scale, 2);
    kl_ldtk_read_numbers(place, "topLeftPx", corner, 2);
    if (strcmp(kl_node_text(node, "bgPos", ""), "Repeat") == 0) {
        art->source = (kilim_area){(int)crop[0], (int)crop[1], (int)round(crop[2]), (int)round(crop[3])};
        kilim_point start;
        start.x = trunc((level->size.x - art->source.width) * kl_node_double(node, "bgPivotX", 0, 1));
        start.y = trunc((level->size.y - art->source.height) * kl_node_double(node, "bgPivotY", 0, 1));
        kl_ldtk_repeat(art, (kl_box){0, 0, level->size.x, level->size.y}, start);
    } else {
        kl_box box = {0, 0, round(crop[2] * scale[0]), round(crop[3] * scale[1])};
        art->source = (kilim_area){0, 0, art->image->info.width, art->image->info.height};
        kl_ldtk_stretch_part(art, (kl_box){crop[0], crop[1], crop[0] + crop[2], crop[1] + crop[3]},
                             kl_box_moved(box, corner[0], corner[1]));
    }
}

/* The colour is drawn too, since a view of a world has one background for all of its members. */
static void add_background(kl_ldtk_level *level, const kl_node *node)
{
    kilim_color color = kl_read_color(level->loader, kl_node_value(node, "__bgColor"), (kilim_color){0});
    level->map->info.background = color;
    kl_ldtk_art art = {level, node, .source = {0, 0, 1, 1}, .opacity = 1};
    art.layer = add_layer(level, &level->map->root, KILIM_LAYER_OBJECTS, "ldtk:background");
    art.image = color.a ? kl_ldtk_make_image(level->loader, 1, 1, color) : NULL;
    if (art.image) kl_ldtk_stretch(&art, (kl_box){0, 0, level->size.x, level->size.y});
    if (art.layer) add_background_image(&art, node);
}

static void read_group(const kl_ldtk_layer *layer)
{
    kilim_layer_info *info = &layer->group->info;
    info->class_name = kl_read_string(layer->level->loader, layer->node, "__type");
    info->visible = kl_node_bool(layer->node, "visible", true);
    info->opacity = kl_clamp(kl_node_double(layer->node, "__opacity", 1, DBL_MAX), 0, 1);
    info->offset.x = kl_node_double(layer->node, "__pxTotalOffsetX", 0, KL_MAX_CELL_COORD);
    info->offset.y = kl_node_double(layer->node, "__pxTotalOffsetY", 0, KL_MAX_CELL_COORD);
    info->parallax.x = 1 - kl_node_double(layer->definition, "parallaxFactorX", 0, 100);
    info->parallax.y = 1 - kl_node_double(layer->definition, "parallaxFactorY", 0, 100);
    kilim_properties *set = kl_loader_keep(layer->level->loader, 1, sizeof *set);
    kl_ldtk_add_number(layer->level->loader, set, "ldtk:grid_size", KILIM_PROPERTY_INT, layer->grid);
    info->properties = set;
}

/* LDtk shrinks a far layer towards the level's corner, and parallax then moves it by half of what it lost. */
static kilim_transform read_scaling(const kl_ldtk_layer *layer)
{
    const kilim_layer_info *group = &layer->group->info;
    double scale = kl_node_bool(layer->definition, "parallaxScaling", true) ? fmax(group->parallax.x, 0.01) : 1;
    kilim_transform scaling = {scale, 0, 0, scale, 0, 0};
    if (scale == 1) return scaling;
    scaling.x0 = layer->level->size.x / 2 * (1 - group->parallax.x) + group->offset.x * (scale - 1);
    scaling.y0 = layer->level->size.y / 2 * (1 - group->parallax.y) + group->offset.y * (scale - 1);
    return scaling;
}

static void read_layer(kl_ldtk_layer *layer)
{
    kl_ldtk_level *level = layer->level;
    const kl_node *node = layer->node;
    layer->type = type_of(node);
    if (layer->type == KL_LDTK_UNKNOWN) {
        kl_loader_warn(level->loader, node, KILIM_ERROR_FORMAT, "left out layer \"%s\": its type \"%s\" is unknown",
                       kl_node_text(node, "__identifier", ""), kl_node_text(node, "__type", ""));
        return;
    }
    layer->definition = kl_ldtk_look_up(&level->project->definitions, node, "layerDefUid");
    layer->tileset = kl_ldtk_look_up(&level->project->tilesets_by_uid, node, "__tilesetDefUid");
    layer->grid = kl_node_int(node, "__gridSize", 16, 1, KL_MAX_TILE_SIDE);
    layer->columns = kl_node_int(node, "__cWid", 0, 0, KL_MAX_CELL_COORD);
    layer->rows = kl_node_int(node, "__cHei", 0, 0, KL_MAX_CELL_COORD);
    layer->group =
        add_layer(level, &level->map->root, KILIM_LAYER_GROUP, kl_read_string(level->loader, node, "__identifier"));
    if (!layer->group) return;
    read_group(layer);
    layer->scaling = read_scaling(layer);
    layer->inside = kl_box_moved((kl_box){0, 0, level->size.x, level->size.y}, -layer->group->info.offset.x,
                                 -layer->group->info.offset.y);

    /* As in LDtk, an IntGrid shows its colours unless it has a sheet to show. */
    bool has_sheet = layer->tileset && layer->tileset->info.image;
    if (layer->type == KL_LDTK_INT_GRID) kl_ldtk_read_values(layer, !has_sheet);
    if (layer->type == KL_LDTK_ENTITIES)
        kl_ldtk_read_entities(layer);
    else if (layer->type == KL_LDTK_TILES)
        kl_ldtk_read_tiles(layer, "gridTiles", true);
    else
        kl_ldtk_read_tiles(layer, "autoLayerTiles", has_sheet);
}

/* A tileset whose image is missing is listed only where a layer uses it. Otherwise each converted level would name
 * the missing file, and warn of it. */
static void add_tilesets(const kl_ldtk_level *level, const kl_node *first_layer)
{
    const kl_ldtk_project *project = level->project;
    kl_loader *loader = level->loader;
    if (!kl_loader_spend(loader, KL_LIMIT_TILESETS, project->tilesets.count)) return;
    for (size_t i = 0; i < project->tilesets.count; i++)
        if (!project->tilesets.items[i]->missing)
            kl_loader_check(loader, kl_map_add_tileset(level->map, project->tilesets.items[i]));
    kl_table listed = {0};
    for (const kl_node *layer = first_layer; layer; layer = layer->next) {
        kilim_tileset *tileset = kl_ldtk_look_up(&project->tilesets_by_uid, layer, "__tilesetDefUid");
        const char *uid = kl_node_text(layer, "__tilesetDefUid", "");
        if (tileset && tileset->missing && !kl_table_get(&listed, kl_text_key(uid)) &&
            kl_loader_remember(loader, &listed, uid, tileset))
            kl_loader_check(loader, kl_map_add_tileset(level->map, tileset));
    }
    if (listed.count) kl_loader_check(loader, kl_map_sort_tilesets(level->map));
    kl_table_clear(&listed, &loader->store->allocator);
}

/* Entities take the first ids before any is read, since a field may refer to a later one. */
static void number_entities(kl_ldtk_level *level, const kl_node *layer)
{
    if (type_of(layer) != KL_LDTK_ENTITIES) return;
    for (const kl_node *node = kl_node_first_item(layer, "entityInstances", ""); node; node = node->next) {
        int *id = kl_loader_check_block(level->loader, kl_arena_allocate(&level->loader->scratch, 1, sizeof *id));
        if (!id) return;
        *id = ++level->last_object_id;
        kl_loader_remember(level->loader, &level->entity_ids, kl_node_text(node, "iid", ""), id);
    }
}

void kl_ldtk_read_level(kl_ldtk_project *project, const kl_node *node, kilim_properties *own, kilim_map *map)
{
    kl_loader *loader = project->loader;
    kl_ldtk_level level = {project, loader, .map = map, .node = node};
    map->info.path = kl_loader_keep_text(loader, node->document->path);
    map->info.name = kl_read_string(loader, node, "identifier");
    map->info.properties = own;
    kl_audit_id(loader, "level", kl_node_value(node, "iid"));
    const kl_node *first = kl_node_first_item(node, "layerInstances", "");
    set_grid(&level, node, first);
    add_tilesets(&level, first);

    /* LDtk lists them from front to back. */
    size_t count = kl_node_count_items(first), index = count;
    kl_ldtk_layer *layers =
        kl_loader_spend(loader, KL_LIMIT_LAYERS, count)
            ? kl_loader_check_block(loader, kl_allocate_zeroed(&loader->store->allocator, count + 1, sizeof *layers))
            : NULL;
    if (!layers) return;
    kl_budget_give_back(&loader->budget, KL_LIMIT_LAYERS, count); /* each pays for itself */
    for (const kl_node *layer = first; layer; layer = layer->next)
        layers[--index] = (kl_ldtk_layer){&level, .node = layer};
    for (size_t i = 0; i < count; i++) number_entities(&level, layers[i].node);
    kl_ldtk_add_number(loader, own, "ldtk:width", KILIM_PROPERTY_INT, level.size.x);
    kl_ldtk_add_number(loader, own, "ldtk:height", KILIM_PROPERTY_INT, level.size.y);
    kl_ldtk_add_number(loader, own, "ldtk:columns", KILIM_PROPERTY_INT, map->info.grid.width);
    kl_ldtk_add_number(loader, own, "ldtk:rows", KILIM_PROPERTY_INT, map->info.grid.height);
    kl_ldtk_read_fields(&level, node, own);
    add_background(&level, node);
    for (size_t i = 0; i < count && kl_loader_ok(loader); i++) read_layer(&layers[i]);
    kl_ldtk_show_layers(&level, layers, count);
    int id = 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) layer->info.id = ++id;
    kl_free(&loader->store->allocator, layers);
    kl_table_clear(&level.entity_ids, &loader->store->allocator);
}
