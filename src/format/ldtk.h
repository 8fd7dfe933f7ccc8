/* From the nodes of an LDtk project to the model: a world whose members are its levels. docs/ldtk.md has the mapping.
 * Colours, paths and images are read as in Tiled's files. */
#ifndef KL_FORMAT_LDTK_H
#define KL_FORMAT_LDTK_H

#include "base/geometry.h"
#include "format/tiled.h"

typedef struct kl_ldtk_project {
    kl_loader *loader;
    const kl_node *root;
    kl_names definitions;               /* the nodes of layers and entities, by uid */
    kl_names tilesets_by_uid;           /* also the palette of each IntGrid layer */
    kl_names levels;                    /* their nodes, by iid */
    KL_ARRAY(kilim_tileset *) tilesets; /* which all levels share */
    int cell_size;                      /* divides the grid of every layer that has cells */
    bool has_neighbours;                /* more than one level is loaded */
} kl_ldtk_project;

typedef struct kl_ldtk_level {
    kl_ldtk_project *project;
    kl_loader *loader;
    kilim_map *map;
    kilim_point size;    /* in pixels, which need not be whole cells */
    kl_names entity_ids; /* an int by iid */
    int last_entity_id, last_object_id, last_layer_id;
} kl_ldtk_level;

/* One of LDtk's layers, which becomes a group. */
typedef struct kl_ldtk_layer {
    kl_ldtk_level *level;
    const kl_node *node;
    const kl_node *definition; /* NULL where the project has none */
    kilim_layer *group;
    int grid;
    const kilim_tileset *tileset; /* NULL for none */
} kl_ldtk_layer;

/* A part of an image, on its way into an object layer. */
typedef struct kl_ldtk_art {
    kl_ldtk_level *level;
    const kl_node *node; /* for messages */
    kilim_layer *layer;
    const kilim_image *image;
    kilim_area source;
    double opacity;
} kl_ldtk_art;

/* ldtk_project.c */

/* Whether `root` begins a project, or a level that was saved beside one. */
bool kl_is_ldtk(const kl_node *root);
void kl_read_ldtk(kl_loader *loader, const kl_node *root, kilim_map *map);

/* What the table has under the node's value of that name, or NULL. */
void *kl_ldtk_look_up(const kl_names *table, const kl_node *node, const char *name);

/* Reads an array of at least `count` numbers. Where there is none, they stay as they are. */
void kl_ldtk_read_numbers(const kl_node *node, const char *name, double *numbers, int count);

/* ldtk_tilesets.c */

void kl_ldtk_read_tilesets(kl_ldtk_project *project, kilim_map *map);

/* A new image of one colour, which the store keeps. */
kilim_image *kl_ldtk_make_image(kl_loader *loader, int width, int height, kilim_color color);

/* The tile of a sheet whose top-left pixel is there, or NULL. */
const kilim_tile *kl_ldtk_tile_at(const kilim_tileset *tileset, kilim_coord pixel);

/* ldtk_level.c */

/* Fills a map from the level's own node, wherever that lies. `own` holds the properties that it starts with. */
void kl_ldtk_read_level(kl_ldtk_project *project, const kl_node *node, kilim_properties *own, kilim_map *map);

/* A child in front of the group's others, named "GROUP.part". */
kilim_layer *kl_ldtk_add_part(const kl_ldtk_layer *layer, kilim_layer_kind kind, const char *part);

/* ldtk_values.c, ldtk_tiles.c and ldtk_entities.c */

void kl_ldtk_read_values(const kl_ldtk_layer *layer, bool visible);
void kl_ldtk_read_tiles(const kl_ldtk_layer *layer, const char *list, bool visible);
void kl_ldtk_read_entities(const kl_ldtk_layer *layer);

/* ldtk_fields.c */

/* Appends a property, whose name must last as long as the map. NULL after any fault. */
kilim_property *kl_ldtk_add_property(kl_loader *loader, kilim_properties *set, const char *name,
                                     kilim_property_type type);
void kl_ldtk_add_text(kl_loader *loader, kilim_properties *set, const char *name, const char *text); /* unless empty */
void kl_ldtk_add_number(kl_loader *loader, kilim_properties *set, const char *name, kilim_property_type type,
                        double number);
kilim_properties *kl_ldtk_add_members(kl_loader *loader, kilim_property *property);

/* Appends the fields of a level or an entity. */
void kl_ldtk_read_fields(const kl_ldtk_level *level, const kl_node *owner, kilim_properties *set);

/* ldtk_art.c */

/* A tile object that fills a box. `tile` may be NULL. */
kilim_object *kl_ldtk_add_tile_object(kl_ldtk_level *level, kilim_layer *layer, const kilim_tile *tile, kl_box box);

/* The tile that shows a part of an image. NULL where none of that lies inside, and after any fault. */
const kilim_tile *kl_ldtk_cut_tile(kl_ldtk_level *level, const kilim_image *image, kilim_area source);

void kl_ldtk_stretch(const kl_ldtk_art *art, kl_box box);

/* Fills the box with copies, one of which has its top-left corner at `start`. */
void kl_ldtk_repeat(const kl_ldtk_art *art, kl_box box, kilim_point start);

/* Shows the art in an entity's box as its definition says. */
void kl_ldtk_fit(const kl_ldtk_art *art, kl_box box, kilim_point pivot, const kl_node *definition);

#endif
