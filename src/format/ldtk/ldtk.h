/* From the nodes of an LDtk project to the model: a world whose members are its levels. docs/ldtk.md has the mapping.
 * Colours, paths and images are read as in Tiled's files. */
#ifndef KL_FORMAT_LDTK_LDTK_H
#define KL_FORMAT_LDTK_LDTK_H

#include "base/geometry.h"
#include "format/tiled/tiled.h"
#include "rules/auto_layer.h"

typedef struct kl_ldtk_project {
    kl_loader *loader;
    const kl_node *root;
    kl_table definitions;               /* the nodes of layers and entities, by uid */
    kl_table tilesets_by_uid;           /* also the palette of each IntGrid layer */
    kl_table levels;                    /* their nodes, by iid */
    KL_ARRAY(kilim_tileset *) tilesets; /* which all levels share */
    int cell_size;                      /* divides the grid of every layer that has cells */
    kl_table rule_sets;                 /* by the uid of their layer */
    kl_table contexts;                  /* by a tileset's uid, a kl_ldtk_context that lacks what a layer adds */
    const kl_node *new_values;          /* the layer that gets the values of a new level */
} kl_ldtk_project;

/* What a layer's definition holds for rules. The rules last as long as the project's map. */
typedef struct kl_ldtk_rule_set {
    kl_ldtk_rule *rules;    /* those that are active, highest priority first */
    const kl_node **groups; /* of each */
    int count;
    kl_ldtk_values values; /* only an IntGrid's groups of values */
} kl_ldtk_rule_set;

typedef struct kl_ldtk_level {
    kl_ldtk_project *project;
    kl_loader *loader;
    kilim_map *map;
    const kl_node *node;
    kilim_point size;    /* in pixels, which need not be whole cells */
    kl_table entity_ids; /* an int by iid */
    int last_entity_id, last_object_id;
} kl_ldtk_level;

typedef enum kl_ldtk_layer_type {
    KL_LDTK_UNKNOWN,
    KL_LDTK_INT_GRID,
    KL_LDTK_AUTO_LAYER,
    KL_LDTK_TILES,
    KL_LDTK_ENTITIES
} kl_ldtk_layer_type;

/* One of LDtk's layers, which becomes a group. */
typedef struct kl_ldtk_layer {
    kl_ldtk_level *level;
    const kl_node *node;
    const kl_node *definition; /* NULL where the project has none */
    kilim_layer *group;
    int grid;
    const kilim_tileset *tileset; /* NULL for none */
    kl_box inside;                /* the level, in the layer's own pixels */
    kilim_transform scaling;      /* from those pixels to where parallax scaling shows them */
    kl_ldtk_layer_type type;
    int columns, rows;
    kilim_layer *values;  /* of an IntGrid */
    kl_rule_input *input; /* once rules read it */
    kl_tile_stack stack;
    bool has_unknown_tile;
} kl_ldtk_layer;

static inline bool kl_ldtk_is_scaled(const kl_ldtk_layer *layer)
{
    return layer->scaling.xx != 1;
}

/* A part of an image, on its way into an object layer. */
typedef struct kl_ldtk_art {
    kl_ldtk_level *level;
    const kl_node *node; /* for messages */
    kilim_layer *layer;
    const kilim_image *image;
    kilim_area source;
    double opacity;
    const kilim_transform *scaling; /* that of its layer, or NULL */
} kl_ldtk_art;

/* project.c */

/* Whether `root` begins a project, or a level that was saved beside one. */
bool kl_is_ldtk(const kl_node *root);
void kl_read_ldtk(kl_loader *loader, const kl_node *root, kilim_map *map);

/* With the loader's `only_lists`, that leaves its project open for these. */

/* Adds the level of an entry to the world. `document` is its file, if it has one, and is destroyed. NULL after a fault.
 */
kilim_map *kl_ldtk_read_member(kl_ldtk_project *project, const kl_entry *entry, kl_document *document,
                               kilim_map *world);

/* What the project's own file says of an entry's level. */
const kl_node *kl_ldtk_node_of(const kl_entry *entry);

/* NULL is fine. */
void kl_ldtk_close(kl_ldtk_project *project);

/* What the table has under the node's value of that name, or NULL. */
void *kl_ldtk_look_up(const kl_table *table, const kl_node *node, const char *name);

/* Reads an array of at least `count` numbers. Where there is none, they stay as they are. */
void kl_ldtk_read_numbers(const kl_node *node, const char *name, double *numbers, int count);

/* tilesets.c */

void kl_ldtk_read_tilesets(kl_ldtk_project *project, kilim_map *map);

/* A new image of one colour, which the store keeps. */
kilim_image *kl_ldtk_make_image(kl_loader *loader, int width, int height, kilim_color color);

/* The value that an item of "intGridValues" defines. Places count from 1. */
int kl_ldtk_value_of(const kl_node *definition, int place);

/* level.c */

/* Fills a map from the level's own node, wherever that lies. `own` holds the properties that it starts with. */
void kl_ldtk_read_level(kl_ldtk_project *project, const kl_node *node, kilim_properties *own, kilim_map *map);

/* A child in front of the group's others, named "GROUP.part". */
kilim_layer *kl_ldtk_add_part(const kl_ldtk_layer *layer, kilim_layer_kind kind, const char *part);

/* values.c and entities.c */

void kl_ldtk_read_values(kl_ldtk_layer *layer, bool visible);
void kl_ldtk_read_entities(const kl_ldtk_layer *layer);

/* tiles.c */

/* Fills the layer's stack. Its tiles reach the map only when they are shown, since rules may yet replace them. */
void kl_ldtk_read_tiles(kl_ldtk_layer *layer, const char *list, bool visible);
void kl_ldtk_show_tiles(kl_loader *loader, kl_tile_stack *stack);

/* A stack's objects have their orders as serials. This makes those of all later objects higher. */
void kl_ldtk_reserve_serials(const kl_ldtk_level *level, uint64_t highest_order);

/* rules.c, auto_layers.c and new_level.c */

static inline bool kl_ldtk_runs_rules(const kl_loader *loader)
{
    return loader->rerun_rules || loader->new_level;
}

void kl_ldtk_read_rules(kl_ldtk_project *project);

/* A load that does not run rules can do without them, so this makes a warning of a fault in a definition's. */
void kl_ldtk_give_up_rules(kl_loader *loader, const kl_node *layer);

/* Shows the tiles of all layers, once they have been read, and frees their stacks or hands them to the map's rules. */
void kl_ldtk_show_layers(kl_ldtk_level *level, kl_ldtk_layer *layers, size_t count);

/* Turns the nodes of a level into those of the one that the load's options describe. */
void kl_ldtk_make_new_level(kl_ldtk_project *project, const kl_node *level);

/* fields.c */

/* Appends a property, whose name must last as long as the map. NULL after any fault. */
kilim_property *kl_ldtk_add_property(kl_loader *loader, kilim_properties *set, const char *name,
                                     kilim_property_type type);
void kl_ldtk_add_text(kl_loader *loader, kilim_properties *set, const char *name, const char *text); /* unless empty */
void kl_ldtk_add_number(kl_loader *loader, kilim_properties *set, const char *name, kilim_property_type type,
                        double number);
kilim_properties *kl_ldtk_add_members(kl_loader *loader, kilim_property *property);

/* Appends the fields of a level or an entity. */
void kl_ldtk_read_fields(const kl_ldtk_level *level, const kl_node *owner, kilim_properties *set);

/* art.c */

/* A tile object that fills a box. `tile` may be NULL. */
kilim_object *kl_ldtk_add_tile_object(kl_ldtk_level *level, kilim_layer *layer, const kilim_tile *tile, kl_box box);

/* The tile that shows a part of an image. NULL where none of that lies inside, and after any fault. */
const kilim_tile *kl_ldtk_cut_tile(kl_ldtk_level *level, const kilim_image *image, kilim_area source);

/* Fills the box with the art, or with a part of it. The part is relative to `source`, and may end within pixels. */
void kl_ldtk_stretch(const kl_ldtk_art *art, kl_box box);
void kl_ldtk_stretch_part(const kl_ldtk_art *art, kl_box part, kl_box box);

/* Fills the box with copies, one of which has its top-left corner at `start`. */
void kl_ldtk_repeat(const kl_ldtk_art *art, kl_box box, kilim_point start);

/* Shows the art in an entity's box as its definition says. */
void kl_ldtk_fit(const kl_ldtk_art *art, kl_box box, kilim_point pivot, const kl_node *definition);

#endif
