/* The tree that a map becomes on its way out, and that is then printed as XML or as JSON.
 *
 * As in a parsed file, an attribute and a JSON member are the same thing. Each function adds a node to `parent` and
 * gives it, or gives NULL after any fault, and takes NULL as a parent. Names and text are not copied. */
#ifndef KL_FORMAT_SAVE_TREE_H
#define KL_FORMAT_SAVE_TREE_H

#include "format/parse/node.h"
#include "format/save/writer.h"

/* If the map's file had a value here that Kilim did not understand, that value replaces a default or a placeholder. */
typedef enum kl_out_state {
    KL_OUT_STATED,
    KL_OUT_DEFAULT,
    KL_OUT_PLACEHOLDER /* not printed unless it is replaced */
} kl_out_state;

/* A rectangle of a layer's cells, which are encoded only as they are printed. */
typedef struct kl_out_cells {
    const kl_cells *source;
    kilim_area area;
    kilim_encoding encoding;
    kilim_compression compression;
} kl_out_cells;

typedef struct kl_out_node {
    const char *name, *text;
    struct kl_out_node *first, *last, *next;
    struct kl_out_node *unknown; /* further children, that were kept from the file */
    const kl_out_cells *cells;
    uint32_t ordinal; /* how many siblings of the same name come right before it */
    kl_node_kind kind : 8;
    kl_out_state state : 8;
    bool is_unknown : 1;
    bool is_matched : 1; /* it has received one partial kept node, and takes no second */
    bool is_path : 1;    /* a kept value that replaces it is a path, to be made relative to the new file */
    bool in_order : 1;   /* a JSON object whose members are not to be sorted by name */
} kl_out_node;

static inline bool kl_out_is_container(const kl_out_node *node)
{
    return node->kind == KL_NODE_ELEMENT || node->kind == KL_NODE_ARRAY;
}

/* One that belongs to no parent yet. */
kl_out_node *kl_out_create(kl_writer *writer, kl_node_kind kind, const char *name, const char *text);

kl_out_node *kl_put(kl_writer *writer, kl_out_node *parent, kl_node_kind kind, const char *name, const char *text);
kl_out_node *kl_put_element(kl_writer *writer, kl_out_node *parent, const char *name);
kl_out_node *kl_put_text(kl_writer *writer, kl_out_node *parent, const char *name, const char *text);
kl_out_node *kl_put_integer(kl_writer *writer, kl_out_node *parent, const char *name, int64_t value);
kl_out_node *kl_put_bool(kl_writer *writer, kl_out_node *parent, const char *name, bool value);

/* Past `limit` it is a fault, since the file would not load. */
kl_out_node *kl_put_number(kl_writer *writer, kl_out_node *parent, const char *name, double value, double limit);
const char *kl_number_text(kl_writer *writer, const char *name, double value, double limit);

/* A placeholder where it equals `none`. */
kl_out_node *kl_put_color(kl_writer *writer, kl_out_node *parent, const char *name, kilim_color color,
                          kilim_color none);

/* A placeholder where it is the first. */
kl_out_node *kl_put_choice(kl_writer *writer, kl_out_node *parent, const char *name, unsigned choice,
                           const char *const *names);

/* The reference that leads there from the new file. */
kl_out_node *kl_put_path(kl_writer *writer, kl_out_node *parent, const char *name, const char *path);

/* The place of something that Tiled writes and the model does not hold. */
kl_out_node *kl_put_placeholder(kl_writer *writer, kl_out_node *parent, kl_node_kind kind, const char *name);

/* What takes a list's items: in JSON an array, and in XML an element or, unless `wrapped`, the parent itself. */
kl_out_node *kl_put_list(kl_writer *writer, kl_out_node *parent, const char *name, bool wrapped);

/* Changes the state of a node, which may be NULL, on a condition. */
static inline kl_out_node *kl_out_set_state(kl_out_node *node, kl_out_state state, bool condition)
{
    if (node && condition) node->state = state;
    return node;
}

/* merge_kept.c: gives a node what the reader left unread in it. `owner` and `name` say what it is, for warnings. */
void kl_merge_kept(kl_writer *writer, kl_out_node *node, const kl_kept *kept, const char *owner, const char *name);

/* print_xml.c, print_json.c and print_cells.c */
void kl_print_xml(kl_writer *writer, const kl_out_node *root);
void kl_print_json(kl_writer *writer, const kl_out_node *root);

/* Numbers, with `comma` between two in a row, and further rows indented. */
void kl_print_csv(kl_writer *writer, const kl_out_cells *cells, const char *comma, int indent);
void kl_print_tile_elements(kl_writer *writer, const kl_out_cells *cells, int indent);
void kl_print_base64(kl_writer *writer, const kl_out_cells *cells);

#endif
