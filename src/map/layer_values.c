/* Getting and setting all of a layer's values at once. */
#include "map/build.h"

kilim_layer_values kilim_layer_get_values(const kilim_layer *layer)
{
    if (!layer) return (kilim_layer_values){0};
    const kilim_layer_info *info = &layer->info;
    return (kilim_layer_values){
        .name = info->name,
        .class_name = info->class_name,
        .offset = info->offset,
        .parallax = info->parallax,
        .opacity = info->opacity,
        .image = info->image,
        .blend = info->blend,
        .sorting = info->sorting,
        .tint = info->tint,
        .visible = info->visible,
        .locked = info->locked,
        .repeat_x = info->repeat_x,
        .repeat_y = info->repeat_y,
        .filter = info->filter,
    };
}

static bool check_values(const kilim_layer *layer, const kilim_layer_values *values, kilim_error *error)
{
    if (!layer || !values) return KL_REFUSE(error, "the layer or its values are NULL");
    if (!kl_is_in_range(values->offset)) return KL_REFUSE(error, "an offset must be within %g of 0", KL_MAX_COORD);
    if (!(fabs(values->parallax.x) <= KL_MAX_FACTOR && fabs(values->parallax.y) <= KL_MAX_FACTOR))
        return KL_REFUSE(error, "parallax must be within %g of 0", KL_MAX_FACTOR);
    if (!(values->opacity >= 0 && values->opacity <= 1)) return KL_REFUSE(error, "opacity must be from 0 to 1");
    if ((unsigned)values->blend > KILIM_BLEND_EXCLUSION || (unsigned)values->sorting > KILIM_SORT_WITH_PREVIOUS ||
        (unsigned)values->filter > KILIM_OWN_FILTER_SHARP)
        return KL_REFUSE(error, "the layer's blend mode, sorting or filter is unknown");
    if (!kl_layer_takes_blend(layer, values->blend))
        return KL_REFUSE(error, "\"%s\" is a group, on which a blend mode does nothing: give its layers one",
                         layer->info.name);
    if (layer->info.kind != KILIM_LAYER_IMAGE && (values->image || values->repeat_x || values->repeat_y))
        return KL_REFUSE(error, "\"%s\" is no image layer", layer->info.name);
    return !values->image || kl_store_check_image(layer->map->store, values->image, error);
}

bool kilim_layer_set_values(kilim_layer *layer, const kilim_layer_values *values, kilim_error *error)
{
    if (!check_values(layer, values, error)) return false;
    kilim_layer_info *info = &layer->info;
    const char *name = info->name, *class_name = info->class_name;
    if (!kl_texts_set(layer->map->store, &info->name, values->name, &info->class_name, values->class_name))
        return kl_fail_memory(error);
    if (info->name != name || info->class_name != class_name) kl_layer_redefine(layer);
    if (values->image != info->image) kilim_layer_set_image(layer, values->image);
    kilim_layer_set_offset(layer, values->offset.x, values->offset.y);
    kilim_layer_set_parallax(layer, values->parallax.x, values->parallax.y);
    kilim_layer_set_opacity(layer, values->opacity);
    kilim_layer_set_blend(layer, values->blend);
    kilim_layer_set_filter(layer, values->filter);
    kilim_layer_set_sorting(layer, values->sorting);
    kilim_layer_set_tint(layer, values->tint);
    kilim_layer_set_visible(layer, values->visible);
    kilim_layer_set_repeat(layer, values->repeat_x, values->repeat_y);
    if (info->locked != values->locked) layer->marks |= KL_NEW_VALUES;
    info->locked = values->locked;
    return true;
}
