/* Entities. Each is a shape with its true box and its fields; its art, which need not fill that box, lies in front. */
#include "format/ldtk/ldtk.h"
#include "image/image.h"

#include <string.h>

static double read_opacity(const kl_node *definition, const char *name)
{
    return kl_clamp(kl_node_double(definition, name, 1, DBL_MAX), 0, 1);
}

static void add_art(const kl_ldtk_layer *layer, kilim_layer *target, const kl_node *node, const kl_node *definition,
                    kl_box box, kilim_point pivot)
{
    const kl_node *tile = kl_node_child(node, "__tile");
    const kilim_tileset *tileset = kl_ldtk_look_up(&layer->level->project->tilesets_by_uid, tile, "tilesetUid");
    if (!tileset || !tileset->info.image) return;
    static const char *const names[] = {"x", "y", "w", "h"};
    double rect[4];
    for (int i = 0; i < 4; i++) rect[i] = kl_node_double(tile, names[i], 0, KL_MAX_CELL_COORD);
    kl_ldtk_read_numbers(tile, "srcRect", rect, 4); /* before LDtk 1.0 */
    kl_ldtk_art art = {layer->level,
                       node,
                       target,
                       tileset->info.image,
                       {(int)rect[0], (int)rect[1], (int)rect[2], (int)rect[3]},
                       read_opacity(definition, "tileOpacity"),
                       &layer->scaling};
    art.source = kl_area_intersection(art.source, (kilim_area){0, 0, art.image->info.width, art.image->info.height});
    if (kl_area_is_empty(art.source))
        kl_loader_flag(layer->level->loader, tile, KILIM_WARNING_UNKNOWN_TILE,
                       "the tile of entity \"%s\" is outside its image", kl_node_text(node, "__identifier", ""));
    else
        kl_ldtk_fit(&art, box, pivot, definition);
}

/* How its shape is painted. These are properties, so that a converted level keeps them. */
static void add_style(const kl_ldtk_level *level, kilim_properties *set, const kl_node *node, const kl_node *definition,
                      kilim_color color)
{
    kl_loader *loader = level->loader;
    const kl_node *tile = kl_node_child(node, "__tile");
    const kilim_tileset *tileset = kl_ldtk_look_up(&level->project->tilesets_by_uid, tile, "tilesetUid");
    bool has_art = tile != NULL;
    bool is_cross = !has_art && strcmp(kl_node_text(definition, "renderMode", ""), "Cross") == 0;
    double fill = is_cross || kl_node_bool(definition, "hollow", false) ? 0 : read_opacity(definition, "fillOpacity");
    double line = read_opacity(definition, "lineOpacity");
    if (has_art && !kl_node_find(definition, "tileOpacity")) { /* before LDtk 1.0, art had only a faint box behind it */
        fill *= 0.2;
        line = 0;
    }
    if (has_art && !(tileset && tileset->info.image)) line = 1; /* or nothing might show that it is there */
    kilim_property *kept_color = color.a ? kl_ldtk_add_property(loader, set, "ldtk:color", KILIM_PROPERTY_COLOR) : NULL;
    if (kept_color) kept_color->color = color;
    kl_ldtk_add_number(loader, set, "ldtk:fill_opacity", KILIM_PROPERTY_FLOAT, fill);
    kl_ldtk_add_number(loader, set, "ldtk:line_opacity", KILIM_PROPERTY_FLOAT, line);
    if (is_cross) kl_ldtk_add_number(loader, set, "ldtk:cross", KILIM_PROPERTY_BOOL, 1);
}

/* On a layer with parallax scaling, the entity keeps its true box for the game, and a scaled copy is what shows. */
static void add_scaled_shape(const kl_ldtk_layer *layer, kilim_layer *target, const kilim_object_info *entity,
                             kl_box box, kilim_properties *style)
{
    kilim_object *copy = kl_ldtk_add_tile_object(layer->level, target, NULL, kl_transform_box(&layer->scaling, box));
    if (!copy) return;
    copy->info.shape = entity->shape;
    copy->info.y -= copy->info.height;
    copy->info.color = entity->color;
    copy->info.properties = style;
}

static kilim_properties *read_properties(const kl_ldtk_level *level, const kl_node *node, kilim_point pivot)
{
    kl_loader *loader = level->loader;
    kilim_properties *set = kl_loader_keep(loader, 1, sizeof *set);
    kl_ldtk_add_text(loader, set, "ldtk:iid", kl_node_text(node, "iid", ""));
    kl_ldtk_add_number(loader, set, "ldtk:pivot_x", KILIM_PROPERTY_FLOAT, pivot.x);
    kl_ldtk_add_number(loader, set, "ldtk:pivot_y", KILIM_PROPERTY_FLOAT, pivot.y);
    const kl_node *tags = kl_node_child(node, "__tags");
    if (tags && tags->first) {
        kilim_properties *list =
            kl_ldtk_add_members(loader, kl_ldtk_add_property(loader, set, "ldtk:tags", KILIM_PROPERTY_LIST));
        for (const kl_node *tag = tags->first; tag; tag = tag->next) kl_ldtk_add_text(loader, list, "", tag->text);
    }
    kl_ldtk_read_fields(level, node, set);
    return set;
}

/* Before LDtk 0.8, all entities of a kind had one size. */
static double read_side(const kl_node *node, const kl_node *definition, const char *name)
{
    return kl_node_int(kl_node_find(node, name) ? node : definition, name, 0, 0, KL_MAX_CELL_COORD);
}

static void read_entity(const kl_ldtk_layer *layer, const kl_node *node, kilim_layer *art, kilim_layer *shapes)
{
    kl_ldtk_level *level = layer->level;
    const kl_node *definition = kl_ldtk_look_up(&level->project->definitions, node, "defUid");
    if (!kl_node_spend(node, KL_LIMIT_OBJECTS, 1)) return;
    kilim_object *object = kl_loader_check_block(level->loader, kl_object_add(shapes));
    if (!object) return;
    double at[] = {0, 0}, numbers[] = {0, 0};
    kl_ldtk_read_numbers(node, "px", at, 2);
    kl_ldtk_read_numbers(node, "__pivot", numbers, 2);
    kilim_point pivot = {kl_clamp(numbers[0], -100, 100), kl_clamp(numbers[1], -100, 100)};

    kilim_object_info *info = &object->info;
    info->id = ++level->last_entity_id;
    info->name = info->class_name = kl_read_string(level->loader, node, "__identifier");
    info->width = read_side(node, definition, "width");
    info->height = read_side(node, definition, "height");
    info->x = at[0] - pivot.x * info->width;
    info->y = at[1] - pivot.y * info->height;
    if (strcmp(kl_node_text(definition, "renderMode", ""), "Ellipse") == 0) info->shape = KILIM_SHAPE_ELLIPSE;
    info->color = kl_read_color(level->loader, kl_node_value(definition, "color"), (kilim_color){0});
    info->color = kl_read_color(level->loader, kl_node_value(node, "__smartColor"), info->color);
    if (info->color.a) object->origin.states = KL_STATES_COLOR;
    kilim_properties *set = read_properties(level, node, pivot);
    info->properties = set;
    kl_audit_id(level->loader, "entity", kl_node_value(node, "iid"));
    kl_box box = kl_box_moved((kl_box){0, 0, info->width, info->height}, info->x, info->y);
    if (kl_ldtk_is_scaled(layer)) {
        kl_ldtk_add_number(level->loader, set, "ldtk:fill_opacity", KILIM_PROPERTY_FLOAT, 0);
        kl_ldtk_add_number(level->loader, set, "ldtk:line_opacity", KILIM_PROPERTY_FLOAT, 0);
        set = kl_loader_keep(level->loader, 1, sizeof *set);
        add_scaled_shape(layer, art, info, box, set);
    }
    add_style(level, set, node, definition, info->color);
    add_art(layer, art, node, definition, box, pivot);
}

void kl_ldtk_read_entities(const kl_ldtk_layer *layer)
{
    kilim_layer *shapes = kl_ldtk_add_part(layer, KILIM_LAYER_OBJECTS, "entities");
    kilim_layer *art = kl_ldtk_add_part(layer, KILIM_LAYER_OBJECTS, "art");
    for (const kl_node *node = kl_node_first_item(layer->node, "entityInstances", ""); node && kl_node_ok(node);
         node = node->next)
        read_entity(layer, node, art, shapes);
}
