#include "base/geometry.h"
#include "format/tiled/tiled.h"

#include <string.h>

bool kl_is_unknown_gid(const kilim_map *map, uint32_t gid)
{
    if (gid == 0) return false;
    const kilim_tile *tile = kilim_map_find_tile(map, gid);
    if (tile) return tile->tileset->info.image && tile->image != tile->tileset->info.image; /* past its sheet's end */
    const kilim_tileset *tileset = kilim_map_tileset_at(map, kl_map_tileset_index(map, gid));
    return !tileset || !tileset->missing;
}

/* Trying every gid in the layer's range is most often far quicker than trying every cell. */
static bool may_hold_unknown_gid(const kilim_map *map, const kl_cells *cells)
{
    if (cells->highest_gid - cells->lowest_gid > (uint64_t)cells->count * KL_CHUNK_CELLS) return true;
    for (uint32_t gid = cells->lowest_gid; gid <= cells->highest_gid; gid++)
        if (kl_is_unknown_gid(map, gid)) return true;
    return false;
}

/* The lowest, so that the answer does not depend on the order of the chunks. 0 where there is none. */
static uint32_t find_unknown_gid(const kilim_map *map, const kl_cells *cells)
{
    if (!may_hold_unknown_gid(map, cells)) return 0;
    uint32_t lowest = 0, previous = 0;
    for (uint32_t slot = 0; slot < cells->capacity; slot++) {
        const kilim_cell *chunk = cells->slots[slot].cells;
        for (int i = 0; chunk && i < KL_CHUNK_CELLS; i++) {
            uint32_t gid = chunk[i] & KILIM_CELL_GID;
            if (gid != previous && (!lowest || gid < lowest) && kl_is_unknown_gid(map, gid)) lowest = gid;
            previous = gid;
        }
    }
    return lowest;
}

/* The parser has decoded the data, and found any fault in these values. */
static void read_encoding(const kl_node *node, kl_layer_origin *origin)
{
    bool json = node->document->json;
    const kl_node *data = json ? kl_node_mark(kl_node_find(node, "data"), KL_NODE_DONE) : kl_node_child(node, "data");
    const kl_node *format = json ? node : data;
    for (const kl_node *chunk = kl_node_first_item(format, "chunks", "chunk"); chunk; chunk = kl_node_next_item(chunk))
        kl_node_mark(kl_node_find(chunk, "data"), KL_NODE_DONE);
    const char *encoding = kl_node_text(format, "encoding", json ? "csv" : "");
    origin->encoding = strcmp(encoding, "base64") == 0 ? KILIM_ENCODING_BASE64
                       : *encoding || !data            ? KILIM_ENCODING_CSV
                                                       : KILIM_ENCODING_XML;
    origin->compression =
        KILIM_COMPRESSION_NONE + (unsigned)kl_node_choice(format, "compression", kl_compression_names);
    origin->width = kl_node_int(node, "width", 0, 0, 2 * KL_MAX_CELL_COORD);
    origin->height = kl_node_int(node, "height", 0, 0, 2 * KL_MAX_CELL_COORD);
    kl_node_mark(kl_node_find(node, "startx"), KL_NODE_DONE);
    kl_node_mark(kl_node_find(node, "starty"), KL_NODE_DONE);
}

static uint32_t take_cells(const kl_node *node, kilim_layer *layer)
{
    read_encoding(node, &layer->origin);
    if (!node->cells) return 0;
    layer->cells = *node->cells;
    *node->cells = (kl_cells){0};
    return find_unknown_gid(layer->map, &layer->cells);
}

static kilim_point read_pair(const kl_node *node, const char *x, const char *y, double fallback, double limit)
{
    kilim_point pair;
    pair.x = kl_node_double(node, x, fallback, limit);
    pair.y = kl_node_double(node, y, fallback, limit);
    return pair;
}

/* Takes a property whose text is one of four `choices` out of a layer's, and gives the index. The first means none. */
static int take_choice(kl_loader *loader, const kl_node *node, kilim_layer_info *info, const char *name,
                       const char *const *choices)
{
    for (size_t i = kilim_properties_count(info->properties); i-- > 0;) {
        const kilim_property *property = &info->properties->items[i];
        if (strcmp(property->name, name) != 0) continue;
        for (int choice = 0; choices[choice]; choice++) {
            if (strcmp(property->text, choices[choice]) != 0) continue;
            if (choice) kl_drop_property(loader, &info->properties, property);
            return choice;
        }
        kl_loader_flag(loader, node, KILIM_WARNING_BAD_VALUE, "ignored %s, which must be the string %s, %s or %s", name,
                       choices[1], choices[2], choices[3]);
        break;
    }
    return 0;
}

/* JSON gives every layer an x and a y of 0. */
static void skip_zero(const kl_node *node, const char *name)
{
    const kl_node *value = kl_node_find(node, name);
    if (value && strcmp(value->text, "0") == 0) kl_node_mark(value, KL_NODE_READ);
}

static void read_common(kl_loader *loader, const kl_node *node, kilim_layer_info *info)
{
    info->id = kl_node_int(node, "id", 0, INT_MIN, INT_MAX);
    info->name = kl_read_string(loader, node, "name");
    info->class_name = kl_read_string(loader, node, "class");
    info->offset = read_pair(node, "offsetx", "offsety", 0, KL_MAX_COORD);
    info->parallax = read_pair(node, "parallaxx", "parallaxy", 1, KL_MAX_FACTOR);
    info->opacity = kl_clamp(kl_node_double(node, "opacity", 1, DBL_MAX), 0, 1);
    info->visible = kl_node_bool(node, "visible", true);
    info->locked = kl_node_bool(node, "locked", false);
    info->blend = (kilim_blend)kl_node_choice(node, "mode", kl_blend_names);
    info->tint = kl_read_color(loader, kl_node_value(node, "tintcolor"), info->tint);
    info->properties = kl_read_properties(loader, node, info->class_name, KL_USE_LAYER);
    info->sorting = (kilim_sorting)take_choice(loader, node, info, KL_SORTING_PROPERTY, kl_sorting_names);
    info->filter = (kilim_own_filter)take_choice(loader, node, info, KL_FILTER_PROPERTY, kl_filter_names);
    skip_zero(node, "x");
    skip_zero(node, "y");
}

static void read_image_layer(kl_reader *reader, const kl_node *node, kilim_layer *layer)
{
    /* Before layers had offsets, an image's x and y were pixels. */
    const kl_node *pixels = node->document->json ? NULL : node;
    const kl_node *x = kl_node_value(pixels, "x"), *y = kl_node_value(pixels, "y");
    if ((x || y) && !kl_node_value(node, "offsetx")) layer->info.offset = read_pair(node, "x", "y", 0, KL_MAX_COORD);
    layer->info.repeat_x = kl_node_bool(node, "repeatx", false);
    layer->info.repeat_y = kl_node_bool(node, "repeaty", false);
    const kl_image_origin *use = layer->origin.image = kl_read_image(reader, node, true);
    layer->info.image = use ? use->image : NULL;
    layer->image_missing = use && !use->image;
}

static uint32_t read_object_layer(kl_reader *reader, const kl_node *node, kilim_layer *layer)
{
    static const char *const orders[] = {"topdown", "index", NULL};
    layer->info.color = kl_read_color(reader->loader, kl_node_value(node, "color"), (kilim_color){0});
    layer->info.index_order = kl_node_strict_choice(node, "draworder", orders) == 1;
    return kl_read_objects(reader, node, layer);
}

kilim_layer *kl_read_layer(kl_reader *reader, const kl_node *node, kilim_layer *group, kilim_layer_kind kind)
{
    if (!kl_node_spend(node, KL_LIMIT_LAYERS, 1)) return NULL;
    kilim_layer *layer = kl_loader_check_block(reader->loader, kl_layer_add(group, kind));
    if (!layer) return NULL;
    read_common(reader->loader, node, &layer->info);
    if (layer->info.id && group != &reader->map->collision_layers)
        kl_audit_id(reader->loader, "layer", kl_node_value(node, "id"));
    uint32_t unknown_gid = 0;
    switch (kind) {
    case KILIM_LAYER_TILES: unknown_gid = take_cells(node, layer); break;
    case KILIM_LAYER_OBJECTS: unknown_gid = read_object_layer(reader, node, layer); break;
    case KILIM_LAYER_IMAGE: read_image_layer(reader, node, layer); break;
    case KILIM_LAYER_GROUP: kl_read_layers(reader, node, layer); break;
    }
    if (node->document->json) kl_node_mark(kl_node_find(node, "type"), KL_NODE_DONE);
    layer->origin.kept = kl_keep_unread(reader->loader, node);
    if (unknown_gid)
        kl_loader_flag(reader->loader, node, KILIM_WARNING_UNKNOWN_TILE,
                       "layer \"%s\" uses the gid %u, which no tileset has", layer->info.name, unknown_gid);
    return layer;
}

/* -1 for anything else. */
static int kind_of(const kl_node *node)
{
    bool json = node->document->json;
    const char *name = json ? kl_node_text(node, "type", "") : node->name;
    for (int kind = 0; kind <= KILIM_LAYER_GROUP && node->kind == KL_NODE_ELEMENT; kind++)
        if (strcmp(name, (json ? kl_json_layer_names : kl_xml_layer_names)[kind]) == 0) return kind;
    return -1;
}

void kl_read_layers(kl_reader *reader, const kl_node *node, kilim_layer *group)
{
    bool json = node->document->json;
    for (const kl_node *item = json ? kl_node_first_item(node, "layers", "layer") : node->first;
         item && kl_node_ok(item); item = item->next) {
        if (item->state == KL_NODE_DONE) continue; /* the land's marker */
        int kind = kind_of(item);
        if (kind >= 0)
            kl_read_layer(reader, item, group, (kilim_layer_kind)kind);
        else if (json)
            kl_loader_warn(reader->loader, kl_node_mark(item, KL_NODE_UNREAD), KILIM_ERROR_FORMAT,
                           "left out layer \"%s\": its type \"%s\" is unknown", kl_node_text(item, "name", ""),
                           kl_node_text(item, "type", ""));
    }
}
