/* From nodes to the model: one reader for both of Tiled's formats, a file for each part of a map. */
#ifndef KL_FORMAT_TILED_TILED_H
#define KL_FORMAT_TILED_TILED_H

#include "base/limits.h"
#include "format/parse/tiled_names.h"
#include "format/tiled/kept.h"

#include <float.h>
#include <limits.h>

#define KL_UNSEEN_SIZE 1e-9 /* of a tile object that Tiled leaves without a size */

/* What reading one map needs. */
typedef struct kl_reader {
    kl_loader *loader;
    kilim_map *map;
    kl_table tilesets, templates; /* by path */
} kl_reader;

/* What a project's class may be used as. */
typedef enum kl_use {
    KL_USE_PROPERTY = 1 << 0,
    KL_USE_MAP = 1 << 1,
    KL_USE_LAYER = 1 << 2,
    KL_USE_OBJECT = 1 << 3,
    KL_USE_TILE = 1 << 4,
    KL_USE_TILESET = 1 << 5,
    KL_USE_WANG_COLOR = 1 << 6,
    KL_USE_WANG_SET = 1 << 7,
    KL_USE_ENUM = 1 << 8 /* it is no class, but an enum */
} kl_use;

typedef struct kl_class {
    kilim_properties *defaults;
    kilim_color color;
    bool hollow;
    unsigned uses;
    const kl_node *definition;
    kilim_properties members;      /* their names alone, which are known before the defaults are */
    const kl_node **declarations;  /* of each */
    struct kl_class *next_of_name; /* a later one of the same name, for other uses */
} kl_class;

/* values.c */

/* Fails unless `root` begins a file of that kind: "map", "tileset", "template" or "world". */
bool kl_expect_kind(const kl_node *root, const char *kind);
bool kl_is_kind(const kl_node *root, const char *kind);

/* These give what lasts as long as the map, and "" where the value is absent. */
const char *kl_read_string(kl_loader *loader, const kl_node *node, const char *name);
const char *kl_read_class_name(kl_loader *loader, const kl_node *node);

/* Where a value leads, for as long as the load lasts. NULL where it is absent or empty, and after any fault. */
const char *kl_read_path(kl_loader *loader, const kl_node *value);

/* For values in properties and objects, where one that is malformed or out of range is a warning and gives `fallback`.
 * `value` may be NULL. */
int64_t kl_read_integer(kl_loader *loader, const kl_node *value, int64_t fallback, int64_t low, int64_t high);
double kl_read_double(kl_loader *loader, const kl_node *value, double fallback, double limit);
bool kl_read_bool(kl_loader *loader, const kl_node *value, bool fallback);

/* Turns the fault, if any, that reading `value` has just caused into a warning, and has saving keep the value. */
void kl_forgive_value(kl_loader *loader, const kl_node *value);

/* Exactly `count` numbers from an array or from text with commas. An empty field is -1. */
bool kl_read_indices(const kl_node *list, int *indices, int count);

/* colors.c */

/* #RGB, #RRGGBB, #AARRGGBB or a name; "trans" needs no #. Anything else gives `fallback`, and a warning unless it is
 * absent or empty. */
kilim_color kl_read_color(kl_loader *loader, const kl_node *value, kilim_color fallback);

/* properties.c */

/* A node's properties, over what they inherit. NULL where there is nothing at all. */
const kilim_properties *kl_read_properties_over(kl_loader *loader, const kl_node *node,
                                                const kilim_properties *const inherited[KL_MAX_INHERITED]);

/* The same over the defaults of a class. */
const kilim_properties *kl_read_properties(kl_loader *loader, const kl_node *node, const char *class_name, kl_use use);

/* From JSON before Tiled 1.2: an object of values, and one of their types. */
const kilim_properties *kl_read_old_properties(kl_loader *loader, const kl_node *values, const kl_node *types,
                                               const kilim_properties *defaults);

/* Fills in a property that has its name and type. `value` may be NULL. */
void kl_read_property_value(kl_loader *loader, kilim_property *property, const kl_node *value);

/* Takes an own property, and any others of its name, out of a set that was just read. */
void kl_drop_property(kl_loader *loader, const kilim_properties **properties, const kilim_property *property);

/* Fills a set from a list of nodes that each have a name, a type and a value. */
void kl_read_property_list(kl_loader *loader, const kl_node *first, kilim_properties *set);

/* project.c */

/* `project` is as in kilim_load_options. */
void kl_read_project(kl_loader *loader, const char *project, const char *map_path);

/* The first of the project's classes that has that name and one of those uses, or NULL. */
const kl_class *kl_find_class(const kl_loader *loader, const char *name, unsigned uses);
const kilim_properties *kl_class_defaults(const kl_loader *loader, const char *name, unsigned uses);

/* member_types.c */

/* What a class member's value reads as where the project has changed the member's type since the map was saved; most
 * often `text` itself. It lasts as long as the load. `was_number`: the file has it as one. */
const char *kl_convert_member(kl_loader *loader, const kilim_property *member, const char *text, bool was_number);

/* image.c */

/* The image of a tileset, tile or layer, or NULL where it names none. One that cannot be loaded is a warning. */
const kl_image_origin *kl_read_image(kl_reader *reader, const kl_node *owner, bool with_transparent_color);

/* The image that a value names. NULL where it names none, and after a warning. */
const kilim_image *kl_read_image_or_warn(kl_reader *reader, const kl_node *source, kilim_color transparent);

/* `transparent` counts unless it is all zero. One that cannot be loaded is a fault. */
kilim_image *kl_read_image_file(kl_reader *reader, const char *path, kilim_color transparent);

/* As kilim_map_reload_image. */
kilim_image *kl_read_image_again(kl_reader *reader, kilim_image *image);

/* tileset.c, tiles.c and wang.c */

/* A new tileset from an entry of a map or template. A file that cannot be loaded gives an empty one and a warning. */
kilim_tileset *kl_read_tileset_entry(kl_reader *reader, const kl_node *entry);
void kl_read_tileset_file(kl_reader *reader, const char *path, kilim_tileset *tileset);
void kl_read_tiles(kl_reader *reader, const kl_node *node, kilim_tileset *tileset, size_t in_sheet);

/* Of two descriptions of one tile, saving keeps the later. This comes after any other walk of the tiles. */
void kl_mark_repeated_tiles(const kl_node *node, kilim_tileset *tileset);
void kl_read_wang_sets(kl_loader *loader, const kl_node *node, kilim_tileset *tileset);

/* Walks the tiles that a tileset describes, with kl_node_next_item. */
const kl_node *kl_first_tile(const kl_node *tileset);
uint32_t kl_read_tile_id(const kl_node *tile);

/* layer.c and object.c */

void kl_read_layers(kl_reader *reader, const kl_node *node, kilim_layer *group);
kilim_layer *kl_read_layer(kl_reader *reader, const kl_node *node, kilim_layer *group, kilim_layer_kind kind);

/* Returns a gid of theirs that deserves a warning, or 0. */
uint32_t kl_read_objects(kl_reader *reader, const kl_node *node, kilim_layer *layer);

/* Reads a template that no object uses, for the sake of its faults. */
void kl_audit_template(kl_reader *reader, const char *path);

/* The size of a tile object that states none. `tile` may be NULL. */
kilim_point kl_tile_object_size(const kilim_map *map, const kilim_tile *tile);

/* Whether a gid has no tile, and no warning about its tileset explains that. */
bool kl_is_unknown_gid(const kilim_map *map, uint32_t gid);

/* map.c and world.c */

void kl_read_map(kl_loader *loader, const kl_node *root, kilim_map *map);
void kl_read_world(kl_loader *loader, const kl_node *root, kilim_map *world);

/* Adds the map of an entry to its world, as kl_read_member does. */
kilim_map *kl_read_tiled_level(kl_loader *loader, kl_entry *entry, kl_document *document, kilim_map *world);

/* Adds the map in a document to the members of `parent`, and destroys the document, which may be NULL. */
kilim_map *kl_read_member(kl_loader *loader, kl_document *document, kilim_map *parent);

void kl_reader_clear(kl_reader *reader);

#endif
