/* LDtk lists a layer's tiles in drawing order, anywhere and any number to a cell; a tile layer holds one to a cell.
 *
 * So a stack spreads them over several layers of a group, numbered by depth from the back. Even depths are tile layers.
 * Odd ones are object layers, for what no cell can hold: tiles off the grid, translucent or scaled. Each tile takes the
 * least depth that draws it after all that it covers.
 *
 * Tiles can be inserted and removed at any time. Only those whose depth changes are moved, and the layers come out the
 * same whatever the order of the changes was. */
#ifndef KL_RULES_TILE_STACK_H
#define KL_RULES_TILE_STACK_H

#include "base/budget.h"
#include "map/build.h"

enum {
    KL_NOT_SHOWN = -1,
    KL_LAST_DEPTH = 31, /* of objects, which can pile up without end */
    KL_DEPTH_OUTSIDE,   /* for the tiles that lie wholly outside the level */
    KL_DEPTH_COUNT
};

/* A stack knows its tiles by number. 0 is none. */
typedef struct kl_stacked_tile {
    const kilim_tile *tile; /* NULL where it is unknown */
    uint64_t order;         /* from 1; a higher one is drawn later */
    double opacity;
    kilim_coord at; /* the corner of its square of LDtk's grid, in the layer's pixels */
    kilim_cell flips;

    /* For the owner of the stack. */
    int rule, cell; /* the uid of the rule that gave it, and the number of the cell that it fitted */
    uint32_t next;
    bool is_baked;

    bool is_inserted;
    int16_t depth;
    int object_id;
    uint32_t below[4]; /* the next tile down, in each square that it covers */
    kilim_object *object;
} kl_stacked_tile;

typedef struct kl_queued_tile {
    uint64_t order;
    uint32_t number;
} kl_queued_tile;

/* Fill in the first part, and call kl_stack_begin. */
typedef struct kl_tile_stack {
    kilim_layer *group;
    const kilim_tileset *tileset; /* may be NULL */
    int grid;                     /* LDtk's, in pixels */
    kilim_point pivot;            /* where a tile of another size lies in its square */
    kl_box inside;                /* the level, in the layer's pixels */
    kilim_transform scaling;      /* from those to where parallax scaling shows them */
    bool visible;
    const char *ruled_name; /* the group's name as loaded, if rules keep the stack; else NULL */
    kl_budget *budget;      /* both are the running load's, and NULL after it */
    int *last_object_id;    /* objects that are made later have no id, so that undoing leaves no trace */

    kilim_map *map;
    int side; /* of a tile in its sheet, and of the squares in which overlaps are looked for */
    KL_ARRAY(kl_stacked_tile) tiles;
    uint32_t first_free;
    kl_cells tops;                  /* by square, the number of the top tile */
    KL_ARRAY(kl_queued_tile) queue; /* a heap, lowest order first, of the tiles whose depth may be wrong */
    kilim_layer *layers[KL_DEPTH_COUNT];
    bool keeps_objects; /* a checkpoint may bring them back, so hiding only detaches them */
} kl_tile_stack;

/* tile_stack.c. After a failure the stack is sound, and the call can be repeated. `error` may be NULL. */

void kl_stack_begin(kl_tile_stack *stack);

/* Frees the stack's own memory. What it has put into the map stays. */
void kl_stack_clear(kl_tile_stack *stack);

/* Gives a copy of `tile` a number, or 0 on failure. Pointers to other tiles are void afterwards. */
uint32_t kl_stack_create_tile(kl_tile_stack *stack, const kl_stacked_tile *tile, kilim_error *error);
void kl_stack_destroy_tile(kl_tile_stack *stack, uint32_t number); /* one that is not inserted */

/* Each does nothing if it is done already. Call kl_stack_settle after a series of them. */
bool kl_stack_insert(kl_tile_stack *stack, uint32_t number, kilim_error *error);
bool kl_stack_remove(kl_tile_stack *stack, uint32_t number, kilim_error *error);

/* Brings the layers up to date. */
bool kl_stack_settle(kl_tile_stack *stack, kilim_error *error);

/* Inserts and settles all tiles of a new stack. It goes from the back, so that none has to move. */
bool kl_stack_show_all(kl_tile_stack *stack, kilim_error *error);

/* tile_stack_layers.c */

/* The tile of the sheet whose top-left pixel is there, or NULL. LDtk also uses one that the sheet's edge cuts off. A
 * tileset has only whole ones, so that one is made as scenery, which can fail. */
bool kl_stack_find_tile(const kl_tile_stack *stack, kilim_coord pixel, const kilim_tile **tile, kilim_error *error);

kl_box kl_stack_box(const kl_tile_stack *stack, const kl_stacked_tile *tile);

/* The cell that shows a tile. False where no cell can. */
bool kl_stack_find_cell(const kl_tile_stack *stack, const kl_stacked_tile *tile, kilim_coord *cell);

/* LDtk cuts tiles at the level's edge. A cell keeps its whole tile, which the scene cuts (see map/clip.h). For an
 * object, this gives the part that lies in the level, made as scenery, and the box that it fills. */
bool kl_stack_cut(const kl_tile_stack *stack, const kl_stacked_tile *tile, const kilim_tile **part, kl_box *box,
                  kilim_error *error);

/* Marks its layers, also those to come, as filled by rules, so that saved games leave their tiles out. */
void kl_stack_give_to_rules(kl_tile_stack *stack);

/* Makes the layer of a depth, unless it has been made. */
bool kl_stack_add_layer(kl_tile_stack *stack, int depth, kilim_error *error);

/* Takes that back, for a depth at which no tile is shown any more. */
void kl_stack_drop_layer(kl_tile_stack *stack, int depth);

/* Puts a tile into the layer of a depth, and takes it out. */
bool kl_stack_show(kl_tile_stack *stack, kl_stacked_tile *tile, int depth, kilim_error *error);
void kl_stack_hide(kl_tile_stack *stack, kl_stacked_tile *tile);

#endif
