#include "format/save.h"

static void put_identity(kl_writer *writer, kl_part *part, const kilim_layer_info *info)
{
    if (writer->json) kl_put_text(writer, part, "type", kl_json_layer_names[info->kind]);
    if (info->id) kl_put_integer(writer, part, "id", info->id);
    if (*info->name || writer->json) kl_put_text(writer, part, "name", info->name);
    if (*info->class_name) kl_put_text(writer, part, "class", info->class_name);
}

/* Old files give every layer a place and a size. In XML, an image layer's place would count as its offset. */
static void put_old_area(kl_writer *writer, kl_part *part, kilim_layer_kind kind)
{
    kl_part_state state = writer->json ? KL_PART_DEFAULT : KL_PART_VACANT;
    if (writer->json || kind != KILIM_LAYER_IMAGE) {
        kl_part_set(kl_put_integer(writer, part, "x", 0), state, true);
        kl_part_set(kl_put_integer(writer, part, "y", 0), state, true);
    }
    kl_put_vacancy(writer, part, KL_NODE_NUMBER, "width");
    kl_put_vacancy(writer, part, KL_NODE_NUMBER, "height");
}

static void put_look(kl_writer *writer, kl_part *part, const kilim_layer_info *info)
{
    if (!info->visible || writer->json) kl_put_bool(writer, part, "visible", info->visible);
    if (info->locked) kl_put_bool(writer, part, "locked", true);
    if (info->opacity != 1 || writer->json) kl_put_number(writer, part, "opacity", info->opacity, 1);
    kl_put_color(writer, part, "tintcolor", info->tint, (kilim_color){255, 255, 255, 255});
    if (info->offset.x != 0 || info->offset.y != 0) {
        kl_put_number(writer, part, "offsetx", info->offset.x, KL_MAX_COORD);
        kl_put_number(writer, part, "offsety", info->offset.y, KL_MAX_COORD);
    }
    if (info->parallax.x != 1) kl_put_number(writer, part, "parallaxx", info->parallax.x, KL_MAX_FACTOR);
    if (info->parallax.y != 1) kl_put_number(writer, part, "parallaxy", info->parallax.y, KL_MAX_FACTOR);
    kl_put_choice(writer, part, "mode", info->blend, kl_blend_names);
}

static void put_picture(kl_writer *writer, kl_part *part, const kilim_layer *layer)
{
    const kilim_layer_info *info = &layer->info;
    if (info->repeat_x) kl_put_bool(writer, part, "repeatx", true);
    if (info->repeat_y) kl_put_bool(writer, part, "repeaty", true);
    const kl_image_origin *origin = layer->origin.image;
    if (origin && (origin->image != info->image || (!info->image && !layer->image_missing))) origin = NULL;
    if (info->image || origin)
        kl_save_image(writer, part, info->image, origin, true);
    else if (writer->json)
        kl_put_text(writer, part, "image", "");
}

static void put_properties(kl_writer *writer, kl_part *part, const kilim_layer_info *info)
{
    kilim_property sorting = {.name = KL_SORTING_PROPERTY, .type_name = "", .text = kl_sorting_names[info->sorting]};
    kl_save_properties_with(writer, part, info->properties, &sorting, info->sorting != KILIM_SORT_NONE);
}

static void put_objects(kl_writer *writer, kl_part *part, const kilim_layer *layer)
{
    kl_part *list = kl_put_list(writer, part, "objects", false);
    for (size_t i = 0; i < layer->objects.count; i++) kl_save_object(writer, list, layer->objects.items[i]);
}

void kl_save_layer(kl_writer *writer, kl_part *parent, const kilim_layer *layer)
{
    const kilim_layer_info *info = &layer->info;
    kl_part *part = kl_put_element(writer, parent, kl_xml_layer_names[info->kind]);
    if (info->kind == KILIM_LAYER_OBJECTS) {
        kl_put_color(writer, part, "color", info->color, KL_NO_COLOR);
        if (info->index_order || writer->json)
            kl_put_text(writer, part, "draworder", info->index_order ? "index" : "topdown");
    }
    put_identity(writer, part, info);
    kilim_area area = {0};
    if (info->kind == KILIM_LAYER_TILES)
        area = kl_save_tile_area(writer, part, layer);
    else
        put_old_area(writer, part, info->kind);
    put_look(writer, part, info);
    if (info->kind == KILIM_LAYER_IMAGE) put_picture(writer, part, layer);
    put_properties(writer, part, info);
    if (info->kind == KILIM_LAYER_TILES) kl_save_cells(writer, part, layer, area);
    if (info->kind == KILIM_LAYER_OBJECTS) put_objects(writer, part, layer);
    if (info->kind == KILIM_LAYER_GROUP) kl_save_layers(writer, part, layer);
    kl_merge_kept(writer, part, layer->origin.kept, "layer", info->name);
}

void kl_save_layers(kl_writer *writer, kl_part *parent, const kilim_layer *group)
{
    kl_part *list = kl_put_list(writer, parent, "layers", false);
    for (size_t i = 0; i < group->children.count; i++) kl_save_layer(writer, list, group->children.items[i]);
}
