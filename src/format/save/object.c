/* Objects. An instance of a template gets only what it overrides. */
#include "format/save/save.h"
#include "format/tiled/tiled.h"

#include <string.h>

/* A malformed number in the file was read as `unstated`, and takes its place again unless it has been changed. */
static void put_value(kl_writer *writer, kl_out_node *node, const char *name, double value, double unstated)
{
    kl_out_set_state(kl_put_number(writer, node, name, value, KL_MAX_COORD), KL_OUT_DEFAULT, value == unstated);
}

static void put_points(kl_writer *writer, kl_out_node *node, const kilim_object_info *info)
{
    const char *name = kl_shape_names[info->shape];
    kl_out_node *shape = kl_put_list(writer, node, name, true);
    kl_bytes text = {0};
    for (size_t i = 0; i < info->point_count; i++) {
        if (writer->json) {
            kl_out_node *point = kl_put_element(writer, shape, "point");
            put_value(writer, point, "x", info->points[i].x, 0);
            put_value(writer, point, "y", info->points[i].y, 0);
        } else {
            const char *x = kl_number_text(writer, "a point's x", info->points[i].x, KL_MAX_COORD);
            const char *y = kl_number_text(writer, "a point's y", info->points[i].y, KL_MAX_COORD);
            const char *pair = kl_writer_format(writer, "%s%s,%s", i ? " " : "", x, y);
            kl_writer_check(writer, kl_bytes_append(&text, writer->allocator, pair, strlen(pair)));
        }
    }
    const char *points = kl_writer_format(writer, "%.*s", (int)text.count, text.count ? text.items : "");
    if (!writer->json) kl_out_set_state(kl_put_text(writer, shape, "points", points), KL_OUT_DEFAULT, !*points);
    kl_free(writer->allocator, text.items);
}

static void put_text(kl_writer *writer, kl_out_node *object, const kilim_text *text)
{
    kl_out_node *node = kl_put(writer, object, KL_NODE_ELEMENT, "text", writer->json ? "" : text->text);
    if (writer->json) kl_put_text(writer, node, "text", text->text);
    if (strcmp(text->font_family, "sans-serif") != 0) kl_put_text(writer, node, "fontfamily", text->font_family);
    if (text->pixel_size != 16) kl_put_integer(writer, node, "pixelsize", text->pixel_size);
    if (text->wrap) kl_put_bool(writer, node, "wrap", true);
    kl_put_color(writer, node, "color", text->color, (kilim_color){.a = 255});
    if (text->bold) kl_put_bool(writer, node, "bold", true);
    if (text->italic) kl_put_bool(writer, node, "italic", true);
    if (text->underline) kl_put_bool(writer, node, "underline", true);
    if (text->strikeout) kl_put_bool(writer, node, "strikeout", true);
    if (!text->kerning) kl_put_bool(writer, node, "kerning", false);
    kl_put_choice(writer, node, "halign", text->horizontal, kl_horizontal_names);
    kl_put_choice(writer, node, "valign", text->vertical % KILIM_TEXT_JUSTIFY, kl_vertical_names);
}

static void put_shape(kl_writer *writer, kl_out_node *node, const kilim_object_info *info)
{
    switch (info->shape) {
    case KILIM_SHAPE_ELLIPSE:
    case KILIM_SHAPE_CAPSULE:
    case KILIM_SHAPE_POINT:
        if (writer->json)
            kl_put_bool(writer, node, kl_shape_names[info->shape], true);
        else
            kl_put_element(writer, node, kl_shape_names[info->shape]);
        break;
    case KILIM_SHAPE_POLYGON:
    case KILIM_SHAPE_POLYLINE: put_points(writer, node, info); break;
    case KILIM_SHAPE_TEXT: put_text(writer, node, info->text); break;
    case KILIM_SHAPE_RECTANGLE:
    case KILIM_SHAPE_TILE: break;
    }
}

static void put_tile(kl_writer *writer, kl_out_node *node, const kilim_object *object, const kilim_object_info *base)
{
    const kilim_object_info *info = &object->info;
    if (info->shape != KILIM_SHAPE_TILE) return;
    if (!object->origin.gid && base->shape == info->shape && base->tile == info->tile && base->flips == info->flips)
        return;
    uint32_t gid = info->tile ? kilim_map_cell_of(writer->map, info->tile) : object->origin.gid;
    if (gid)
        kl_put_integer(writer, node, "gid", gid | info->flips);
    else
        kl_writer_warn(writer, "left out the tile or flips of object %d: the map does not list its tileset", info->id);
}

/* What the object would be if it stated nothing but its tile. */
static kilim_object_info unstated(const kilim_object *object)
{
    const kilim_object_info *info = &object->info;
    kilim_object_info base = {.name = "", .class_name = "", .opacity = 1, .visible = true};
    if (object->origin.base) base = *object->origin.base;
    if (info->tile && !*base.class_name) base.class_name = info->tile->class_name;
    if (info->shape == KILIM_SHAPE_TILE && *info->template_path) {
        kilim_point size = kl_tile_object_size(info->layer->map, info->tile);
        if (base.width == 0) base.width = size.x;
        if (base.height == 0) base.height = size.y;
    }
    return base;
}

static unsigned find_differences(const kilim_object_info *info, const kilim_object_info *base)
{
    bool same_shape = info->shape == base->shape && info->points == base->points && info->text == base->text;
    return (strcmp(info->name, base->name) != 0 ? KL_STATES_NAME : 0U) |
           (strcmp(info->class_name, base->class_name) != 0 ? KL_STATES_CLASS : 0U) |
           (info->width != base->width || info->height != base->height ? KL_STATES_SIZE : 0U) |
           (info->rotation != base->rotation ? KL_STATES_ROTATION : 0U) |
           (info->opacity != base->opacity ? KL_STATES_OPACITY : 0U) |
           (info->visible != base->visible ? KL_STATES_VISIBLE : 0U) | (same_shape ? 0U : KL_STATES_SHAPE);
}

static void warn_of_losses(kl_writer *writer, const kilim_object *object, unsigned differences)
{
    const kilim_object_info *info = &object->info;
    if (object->origin.states & KL_STATES_COLOR)
        kl_writer_warn(writer, "left out the colours of entities: Tiled has them by class, in a project");
    /* Tiled's files can override these only with something, not with nothing. */
    bool has_size = !object->origin.base || (info->width > 0 && info->height > 0);
    const char *lost = differences & KL_STATES_NAME && !*info->name          ? "name"
                       : differences & KL_STATES_CLASS && !*info->class_name ? "class"
                       : differences & KL_STATES_SIZE && !has_size           ? "size"
                                                                             : NULL;
    if (lost)
        kl_writer_warn(writer, "object %d will take the %s of its template or tile: its own is empty", info->id, lost);
}

static void put_size(kl_writer *writer, kl_out_node *node, const kilim_object_info *info, const kilim_object_info *base)
{
    kilim_point usual = {base->width, base->height};
    if (info->shape == KILIM_SHAPE_TILE && !*info->template_path) usual = kl_tile_object_size(writer->map, info->tile);
    if (info->width == KL_UNSEEN_SIZE) usual.x = KL_UNSEEN_SIZE;
    if (info->height == KL_UNSEEN_SIZE) usual.y = KL_UNSEEN_SIZE;
    if (info->width != 0 || writer->json) put_value(writer, node, "width", info->width, usual.x);
    if (info->height != 0 || writer->json) put_value(writer, node, "height", info->height, usual.y);
}

void kl_save_object(kl_writer *writer, kl_out_node *list, const kilim_object *object)
{
    const kilim_object_info *info = &object->info, base = unstated(object);
    bool is_instance = *info->template_path, in_full = writer->json && !is_instance;
    unsigned states = find_differences(info, &base);
    warn_of_losses(writer, object, states);
    states |= object->origin.states & (is_instance ? ~0U : KL_STATES_CLASS);
    if (in_full) states |= KL_STATES_NAME | KL_STATES_SIZE | KL_STATES_ROTATION | KL_STATES_VISIBLE;

    kl_out_node *node = kl_put_element(writer, list, "object");
    if (info->id) kl_put_integer(writer, node, "id", info->id);
    if (is_instance) kl_put_path(writer, node, "template", info->template_path);
    if (states & KL_STATES_NAME) kl_put_text(writer, node, "name", info->name);
    if (states & KL_STATES_CLASS || in_full)
        kl_put_text(writer, node, writer->class_key, states & KL_STATES_CLASS ? info->class_name : "");
    put_tile(writer, node, object, &base);
    put_value(writer, node, "x", info->x, 0);
    put_value(writer, node, "y", info->y, 0);
    if (states & KL_STATES_SIZE) put_size(writer, node, info, &base);
    if (states & KL_STATES_ROTATION) put_value(writer, node, "rotation", info->rotation, base.rotation);
    if (states & KL_STATES_OPACITY) put_value(writer, node, "opacity", info->opacity, base.opacity);
    if (states & KL_STATES_VISIBLE)
        kl_out_set_state(kl_put_bool(writer, node, "visible", info->visible), KL_OUT_DEFAULT,
                         info->visible == base.visible);
    kl_save_properties(writer, node, info->properties);
    if (states & KL_STATES_SHAPE) put_shape(writer, node, info);
    if (object->origin.kept)
        kl_merge_kept(writer, node, object->origin.kept, "an object of layer", info->layer->info.name);
}
