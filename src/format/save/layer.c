#include "format/save/save.h"

static void put_identity(kl_writer *writer, kl_out_node *node, const kilim_layer_info *info)
{
    if (writer->json) kl_put_text(writer, node, "type", kl_json_layer_names[info->kind]);
    if (info->id) kl_put_integer(writer, node, "id", info->id);
    if (*info->name || writer->json) kl_put_text(writer, node, "name", info->name);
    if (*info->class_name) kl_put_text(writer, node, "class", info->class_name);
}

/* Old files give every layer a place and a size. In XML, an image layer's place would count as its offset. */
static void put_old_area(kl_writer *writer, kl_out_node *node, kilim_layer_kind kind)
{
    kl_out_state state = writer->json ? KL_OUT_DEFAULT : KL_OUT_PLACEHOLDER;
    if (writer->json || kind != KILIM_LAYER_IMAGE) {
        kl_out_set_state(kl_put_integer(writer, node, "x", 0), state, true);
        kl_out_set_state(kl_put_integer(writer, node, "y", 0), state, true);
    }
    kl_put_placeholder(writer, node, KL_NODE_NUMBER, "width");
    kl_put_placeholder(writer, node, KL_NODE_NUMBER, "height");
}

static void put_look(kl_writer *writer, kl_out_node *node, const kilim_layer_info *info)
{
    if (!info->visible || writer->json) kl_put_bool(writer, node, "visible", info->visible);
    if (info->locked) kl_put_bool(writer, node, "locked", true);
    if (info->opacity != 1 || writer->json) kl_put_number(writer, node, "opacity", info->opacity, 1);
    kl_put_color(writer, node, "tintcolor", info->tint, (kilim_color){255, 255, 255, 255});
    if (info->offset.x != 0 || info->offset.y != 0) {
        kl_put_number(writer, node, "offsetx", info->offset.x, KL_MAX_COORD);
        kl_put_number(writer, node, "offsety", info->offset.y, KL_MAX_COORD);
    }
    if (info->parallax.x != 1) kl_put_number(writer, node, "parallaxx", info->parallax.x, KL_MAX_FACTOR);
    if (info->parallax.y != 1) kl_put_number(writer, node, "parallaxy", info->parallax.y, KL_MAX_FACTOR);
    kl_put_choice(writer, node, "mode", info->blend, kl_blend_names);
}

static void put_picture(kl_writer *writer, kl_out_node *node, const kilim_layer *layer)
{
    const kilim_layer_info *info = &layer->info;
    if (info->repeat_x) kl_put_bool(writer, node, "repeatx", true);
    if (info->repeat_y) kl_put_bool(writer, node, "repeaty", true);
    const kl_image_origin *origin = layer->origin.image;
    if (origin && (origin->image != info->image || (!info->image && !layer->image_missing))) origin = NULL;
    if (info->image || origin)
        kl_save_image(writer, node, info->image, origin, true);
    else if (writer->json)
        kl_put_text(writer, node, "image", "");
}

static void put_properties(kl_writer *writer, kl_out_node *node, const kilim_layer_info *info)
{
    kilim_property more[2]; /* in the order of their names */
    size_t count = 0;
    if (info->filter)
        more[count++] =
            (kilim_property){.name = KL_FILTER_PROPERTY, .type_name = "", .text = kl_filter_names[info->filter]};
    if (info->sorting)
        more[count++] =
            (kilim_property){.name = KL_SORTING_PROPERTY, .type_name = "", .text = kl_sorting_names[info->sorting]};
    kl_save_properties_with(writer, node, info->properties, more, count);
}

static void put_objects(kl_writer *writer, kl_out_node *node, const kilim_layer *layer)
{
    kl_out_node *list = kl_put_list(writer, node, "objects", false);
    for (size_t i = 0; i < layer->objects.count; i++) kl_save_object(writer, list, kilim_layer_object_at(layer, i));
}

void kl_save_layer(kl_writer *writer, kl_out_node *parent, const kilim_layer *layer)
{
    const kilim_layer_info *info = &layer->info;
    kl_out_node *node = kl_put_element(writer, parent, kl_xml_layer_names[info->kind]);
    if (info->kind == KILIM_LAYER_OBJECTS) {
        kl_put_color(writer, node, "color", info->color, KL_NO_COLOR);
        if (info->index_order || writer->json)
            kl_put_text(writer, node, "draworder", info->index_order ? "index" : "topdown");
    }
    put_identity(writer, node, info);
    kilim_area area = {0};
    if (info->kind == KILIM_LAYER_TILES)
        area = kl_save_tile_area(writer, node, layer);
    else
        put_old_area(writer, node, info->kind);
    put_look(writer, node, info);
    if (info->kind == KILIM_LAYER_IMAGE) put_picture(writer, node, layer);
    put_properties(writer, node, info);
    if (info->kind == KILIM_LAYER_TILES) kl_save_cells(writer, node, layer, area);
    if (info->kind == KILIM_LAYER_OBJECTS) put_objects(writer, node, layer);
    if (info->kind == KILIM_LAYER_GROUP) kl_save_layers(writer, node, layer);
    kl_merge_kept(writer, node, layer->origin.kept, "layer", info->name);
}

static bool is_unused_spare(const kilim_layer *layer)
{
    return layer->origin.is_spare && !kilim_layer_object_count(layer) && !kilim_layer_get_used_cells(layer).width;
}

kl_out_node *kl_save_layers(kl_writer *writer, kl_out_node *parent, const kilim_layer *group)
{
    kl_out_node *list = kl_put_list(writer, parent, "layers", false);
    for (const kilim_layer *layer = kilim_layer_child_at(group, 0); layer; layer = kl_layer_next(layer))
        if (!is_unused_spare(layer)) kl_save_layer(writer, list, layer);
    return list;
}
