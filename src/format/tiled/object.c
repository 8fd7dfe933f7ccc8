/* Objects, and the templates that they start from. */
#include "base/geometry.h"
#include "base/number.h"
#include "format/tiled/tiled.h"
#include "map/build.h"

typedef struct object_template {
    const char *path;
    bool loaded;
    kilim_object_info info; /* with only what the template's file states */
} object_template;

static const kilim_object_info blank_object = {
    .name = "", .class_name = "", .template_path = "", .opacity = 1, .visible = true};

static double read_coordinate(kl_loader *loader, const kl_node *node, const char *name)
{
    return kl_read_double(loader, kl_node_value(node, name), 0, KL_MAX_COORD);
}

static bool scan_point(const char **text, kilim_point *point)
{
    return kl_scan_double(text, &point->x) && *(*text)++ == ',' && kl_scan_double(text, &point->y) &&
           fmax(fabs(point->x), fabs(point->y)) <= KL_MAX_COORD;
}

/* XML has "x,y x,y"; JSON has an array of objects. */
static void read_points(kl_loader *loader, const kl_node *object, const kl_node *shape, kilim_object_info *info)
{
    bool json = shape->document->json;
    const kl_node *item = json ? kl_node_first_item(object, shape->name, "point") : NULL;
    const char *text = kl_skip_space(json ? "" : kl_node_text(shape, "points", ""));
    size_t most = kl_node_count_items(item), count = 0;
    for (const char *c = text; *c; c++) most += *c == ',';
    kilim_point *points = kl_loader_keep(loader, most, sizeof *points);
    if (!points || !kl_loader_ok(loader)) return;
    for (; item; item = item->next, count++) {
        points[count].x = read_coordinate(loader, item, "x");
        points[count].y = read_coordinate(loader, item, "y");
    }
    for (; *text; count++) {
        if (count < most && scan_point(&text, &points[count])) continue;
        kl_node_fail(shape, KILIM_ERROR_FORMAT, "the points of a %s must be pairs of \"x,y\", within %.0f of 0",
                     shape->name, KL_MAX_COORD);
        kl_forgive_value(loader, kl_node_find(shape, "points"));
        return;
    }
    info->points = points;
    info->point_count = count;
}

static const kilim_text *read_text(kl_loader *loader, const kl_node *node)
{
    kilim_text *text = kl_loader_keep(loader, 1, sizeof *text);
    if (!text) return NULL;
    text->text = kl_loader_keep_text(loader, node->document->json ? kl_node_text(node, "text", "") : node->text);
    text->font_family = kl_loader_keep_text(loader, kl_node_text(node, "fontfamily", "sans-serif"));
    text->pixel_size = (int)kl_read_integer(loader, kl_node_value(node, "pixelsize"), 16, -1, KL_MAX_TILE_SIDE);
    if (text->pixel_size < 1) text->pixel_size = 16; /* Qt writes -1 for a font that is sized in points */
    text->color = kl_read_color(loader, kl_node_value(node, "color"), (kilim_color){.a = 255});
    text->horizontal = (kilim_text_align)kl_node_choice(node, "halign", kl_horizontal_names);
    text->vertical = (kilim_text_align)kl_node_choice(node, "valign", kl_vertical_names);
    text->wrap = kl_read_bool(loader, kl_node_value(node, "wrap"), false);
    text->bold = kl_read_bool(loader, kl_node_value(node, "bold"), false);
    text->italic = kl_read_bool(loader, kl_node_value(node, "italic"), false);
    text->underline = kl_read_bool(loader, kl_node_value(node, "underline"), false);
    text->strikeout = kl_read_bool(loader, kl_node_value(node, "strikeout"), false);
    text->kerning = kl_read_bool(loader, kl_node_value(node, "kerning"), true);
    return text;
}

static void set_shape(kilim_object_info *info, kilim_shape shape)
{
    if (info->shape == KILIM_SHAPE_TILE) return; /* a tile wins over any shape */
    info->shape = shape;
    info->points = NULL;
    info->point_count = 0;
    info->text = NULL;
}

static void read_shape(kl_loader *loader, const kl_node *node, kilim_object_info *info, kl_object_origin *origin)
{
    for (int shape = KILIM_SHAPE_ELLIPSE; shape < KILIM_SHAPE_TILE && info->shape != KILIM_SHAPE_TILE; shape++) {
        const kl_node *child = kl_node_child(node, kl_shape_names[shape]);
        bool is_flag = shape <= KILIM_SHAPE_POINT && node->document->json;
        if (is_flag ? !kl_node_bool(node, kl_shape_names[shape], false) : !child) continue;
        set_shape(info, (kilim_shape)shape);
        origin->states |= KL_STATES_SHAPE;
        if (shape == KILIM_SHAPE_POLYGON || shape == KILIM_SHAPE_POLYLINE) read_points(loader, node, child, info);
        if (shape == KILIM_SHAPE_TEXT) info->text = read_text(loader, child);
    }
}

static unsigned flag_if_stated(const kl_node *value, unsigned flag)
{
    return value && value->state != KL_NODE_MALFORMED ? flag : 0;
}

/* Puts what the node states over what `info` holds, and notes it in `origin`. The caller looks up the gid. */
static void read_stated(kl_loader *loader, const kl_node *node, kilim_object_info *info, kl_object_origin *origin)
{
    const char *name = kl_read_string(loader, node, "name"), *class_name = kl_read_class_name(loader, node);
    if (*name) info->name = name;
    if (*class_name) info->class_name = class_name;
    origin->states = (*name ? KL_STATES_NAME : 0U) | (*class_name ? KL_STATES_CLASS : 0U);
    double width = read_coordinate(loader, node, "width");
    double height = read_coordinate(loader, node, "height");
    if (origin->base ? width > 0 && height > 0 : width != 0 || height != 0) {
        info->width = width;
        info->height = height;
        origin->states |= KL_STATES_SIZE;
    }
    const kl_node *rotation = kl_node_value(node, "rotation"), *opacity = kl_node_value(node, "opacity");
    const kl_node *visible = kl_node_value(node, "visible");
    info->rotation = kl_read_double(loader, rotation, info->rotation, KL_MAX_COORD);
    info->opacity = kl_clamp(kl_read_double(loader, opacity, info->opacity, DBL_MAX), 0, 1);
    info->visible = kl_read_bool(loader, visible, info->visible);
    origin->states |=
        (uint16_t)(flag_if_stated(rotation, KL_STATES_ROTATION) | flag_if_stated(opacity, KL_STATES_OPACITY) |
                   flag_if_stated(visible, KL_STATES_VISIBLE));

    kilim_cell cell = (kilim_cell)kl_read_integer(loader, kl_node_value(node, "gid"), 0, 0, UINT32_MAX);
    origin->gid = cell & KILIM_CELL_GID;
    if (origin->gid) {
        set_shape(info, KILIM_SHAPE_TILE);
        info->flips = cell & ~KILIM_CELL_GID;
    }
    read_shape(loader, node, info, origin);
}

/* A template numbers its tile by a tileset entry of its own. Where the map has that tileset too, they share it. */
static const kilim_tile *find_template_tile(kl_reader *reader, const kl_node *root, uint32_t gid)
{
    const kl_node *entry = kl_node_child(root, "tileset");
    uint32_t first_gid = (uint32_t)kl_node_int(entry, "firstgid", 1, 0, KILIM_CELL_GID);
    const char *path = kl_read_path(reader->loader, kl_node_value(entry, "source"));
    const kilim_tileset *tileset = path ? kl_table_get(&reader->tilesets, kl_text_key(path)) : NULL;
    if (entry && !tileset) tileset = kl_read_tileset_entry(reader, entry);
    const kilim_tile *tile = tileset ? kilim_tileset_find_tile(tileset, gid - first_gid) : NULL;
    if (!tile && !(tileset && tileset->missing))
        kl_loader_flag(reader->loader, root, KILIM_WARNING_UNKNOWN_TILE,
                       "the template uses the gid %u, which its tileset lacks", gid);
    return tile;
}

static void read_template(kl_reader *reader, const char *path, kilim_object_info *info)
{
    kl_loader *loader = reader->loader;
    const kl_node *root = kl_loader_parse_shared(loader, path);
    if (!root || !kl_expect_kind(root, "template")) return;
    const kl_node *object = kl_node_child(root, "object");
    if (!object) {
        kl_node_fail(root, KILIM_ERROR_FORMAT, "the template holds no object");
        return;
    }
    kl_object_origin origin = {0};
    read_stated(loader, object, info, &origin);
    if (origin.gid) info->tile = find_template_tile(reader, root, origin.gid);
    info->properties = kl_read_properties(loader, object, "", KL_USE_OBJECT);
}

static const object_template *find_template(kl_reader *reader, const kl_node *node)
{
    kl_loader *loader = reader->loader;
    const char *path = kl_read_path(loader, kl_node_value(node, "template"));
    object_template *found = path ? kl_table_get(&reader->templates, kl_text_key(path)) : NULL;
    if (!path || found) return found;
    found = kl_loader_keep(loader, 1, sizeof *found);
    if (!found || !kl_loader_remember(loader, &reader->templates, path, found)) return NULL;
    *found = (object_template){.path = kl_loader_keep_text(loader, path), .info = blank_object};
    if (kl_loader_descend(loader, path)) read_template(reader, path, &found->info);
    loader->depth--;
    found->loaded = kl_loader_ok(loader);
    kl_loader_recover(loader, node, "template");
    return found;
}

void kl_audit_template(kl_reader *reader, const char *path)
{
    kilim_object_info info = blank_object;
    read_template(reader, path, &info);
}

kilim_point kl_tile_object_size(const kilim_map *map, const kilim_tile *tile)
{
    if (tile && !kl_area_is_empty(tile->source)) return (kilim_point){tile->source.width, tile->source.height};
    return (kilim_point){map->info.grid.tile_width, map->info.grid.tile_height};
}

/* A size of 0 means the tile's. But Tiled reads the objects of a JSON map before it cuts the sheets that lie in that
 * map, and so leaves those without a size. Kilim gives them a size too small to see, which, unlike 0,
 * means the same in every format. */
static void size_tile_object(const kilim_map *map, const kl_node *node, kilim_object_info *info)
{
    const kilim_tileset_info *tileset = info->tile ? &info->tile->tileset->info : NULL;
    bool too_early = node->document->json && tileset && tileset->image && !*tileset->path;
    kilim_point size = too_early ? (kilim_point){KL_UNSEEN_SIZE, KL_UNSEEN_SIZE} : kl_tile_object_size(map, info->tile);
    if (info->width == 0) info->width = size.x;
    if (info->height == 0) info->height = size.y;
}

/* Fills in what an object leaves to its tile, its class and its layer. */
static void inherit(kl_reader *reader, const kl_node *node, kilim_object_info *info)
{
    const kilim_tile *tile = info->tile;
    if (info->shape == KILIM_SHAPE_TILE) size_tile_object(reader->map, node, info);
    if (tile && !*info->class_name) info->class_name = tile->class_name;
    const kl_class *class = kl_find_class(reader->loader, info->class_name, KL_USE_OBJECT);
    const kilim_properties *inherited[KL_MAX_INHERITED] = {info->properties, tile ? tile->properties : NULL,
                                                           class ? class->defaults : NULL};
    info->properties = kl_read_properties_over(reader->loader, node, inherited);
    info->color = class && class->color.a ? class->color : info->layer->info.color;
    info->hollow = class && class->hollow;
}

static uint32_t read_object(kl_reader *reader, const kl_node *node, kilim_layer *layer)
{
    if (!kl_node_spend(node, KL_LIMIT_OBJECTS, 1)) return 0;
    kl_loader *loader = reader->loader;
    const object_template *base = find_template(reader, node);
    kilim_object *object = kl_loader_check_block(loader, kl_object_add(layer));
    if (!object) return 0;
    kilim_object_info *info = &object->info;
    kl_object_origin *origin = &object->origin;
    if (base && base->loaded) origin->base = &base->info;
    if (origin->base) *info = base->info;
    if (base) info->template_path = base->path;
    info->layer = layer;
    info->id = (int)kl_read_integer(loader, kl_node_value(node, "id"), 0, INT_MIN, INT_MAX);
    if (info->id && kl_layer_is_listed(layer)) kl_audit_id(loader, "object", kl_node_value(node, "id"));
    info->x = read_coordinate(loader, node, "x");
    info->y = read_coordinate(loader, node, "y");
    read_stated(loader, node, info, origin);
    if (origin->gid) info->tile = kilim_map_find_tile(reader->map, origin->gid);
    inherit(reader, node, info);
    origin->hidden = !info->visible;
    origin->kept = kl_keep_unread(loader, node);
    return origin->gid;
}

uint32_t kl_read_objects(kl_reader *reader, const kl_node *node, kilim_layer *layer)
{
    uint32_t unknown_gid = 0;
    for (const kl_node *item = kl_node_first_item(node, "objects", "object"); item && kl_node_ok(item);
         item = kl_node_next_item(item)) {
        uint32_t gid = read_object(reader, item, layer);
        if (!unknown_gid && kl_is_unknown_gid(reader->map, gid)) unknown_gid = gid;
    }
    return unknown_gid;
}
