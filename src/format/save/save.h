/* From the model to nodes: one writer for both of Tiled's formats, a file for each part of a map.
 * Each puts its values in the order of Tiled's XML, and leaves out the defaults that Tiled leaves out. */
#ifndef KL_FORMAT_SAVE_SAVE_H
#define KL_FORMAT_SAVE_SAVE_H

#include "base/geometry.h"
#include "base/limits.h"
#include "format/parse/tiled_names.h"
#include "format/save/tree.h"
#include "format/tiled/kept.h"

#include <float.h>

#define KL_NO_COLOR ((kilim_color){0})

/* The whole file: the map's, or that of the writer's tileset. */
kl_out_node *kl_save_map(kl_writer *writer);
kl_out_node *kl_save_tileset_file(kl_writer *writer);

/* The text of a tileset's file, for the caller to free. */
bool kl_write_recut_tileset(const kilim_map *map, const kilim_tileset *tileset, const kl_recut *recut, kl_bytes *text,
                            kilim_error *error);

/* The version that was kept stays, unless the forms that are written came later. Sets the writer's `class_key`. */
void kl_save_version(kl_writer *writer, kl_out_node *root, const kl_kept *kept, bool has_wang_sets);

/* The place of what Tiled's "Export" remembers, within "editorsettings". */
void kl_save_export_settings(kl_writer *writer, kl_out_node *settings);

void kl_save_tileset(kl_writer *writer, kl_out_node *list, const kilim_tileset *tileset);
bool kl_is_embedded(const kilim_tileset *tileset);

/* Gives what holds them. */
kl_out_node *kl_save_layers(kl_writer *writer, kl_out_node *parent, const kilim_layer *group);
void kl_save_layer(kl_writer *writer, kl_out_node *parent, const kilim_layer *layer);

/* The first puts the layer's size, and gives the cells that the second puts as its data. */
kilim_area kl_save_tile_area(kl_writer *writer, kl_out_node *node, const kilim_layer *layer);
void kl_save_cells(kl_writer *writer, kl_out_node *node, const kilim_layer *layer, kilim_area area);

void kl_save_object(kl_writer *writer, kl_out_node *list, const kilim_object *object);

/* A set's own properties, and those that stand for more of the model: sorted by name, they replace own ones of the same
 * name. */
void kl_save_properties_with(kl_writer *writer, kl_out_node *owner, const kilim_properties *set,
                             const kilim_property *more, size_t more_count);

static inline void kl_save_properties(kl_writer *writer, kl_out_node *owner, const kilim_properties *set)
{
    kl_save_properties_with(writer, owner, set, NULL, 0);
}

/* What a file states of an image that code has put to use. */
kl_image_origin kl_origin_of(const kilim_image *image);

/* The image of a tileset, layer or tile. Either may be NULL. `keyed`: the owner can have a transparent colour. */
void kl_save_image(kl_writer *writer, kl_out_node *owner, const kilim_image *image, const kl_image_origin *origin,
                   bool keyed);

#endif
