/* The tree that a map becomes on its way out, and that is then printed as XML or as JSON.
 *
 * As with nodes, an attribute and a JSON member are the same thing. Each function adds a part to `parent` and gives it,
 * or gives NULL after any fault, and takes NULL as a parent. Names and text are not copied. */
#ifndef KL_FORMAT_PART_H
#define KL_FORMAT_PART_H

#include "format/node.h"
#include "format/writer.h"

/* The last two give way to what the map's file said in their place, and Kilim did not understand. */
typedef enum kl_part_state {
    KL_PART_STATED,
    KL_PART_DEFAULT,
    KL_PART_VACANT /* not printed */
} kl_part_state;

/* A rectangle of a layer's cells, which are encoded only as they are printed. */
typedef struct kl_cell_part {
    const kl_cells *cells;
    kilim_area area;
    kilim_encoding encoding;
    kilim_compression compression;
} kl_cell_part;

typedef struct kl_part {
    const char *name, *text;
    struct kl_part *first, *last, *next;
    struct kl_part *unknown; /* further children, that were kept from the file */
    const kl_cell_part *cells;
    uint32_t ordinal; /* among the namesakes right before it */
    kl_node_kind kind : 8;
    kl_part_state state : 8;
    bool is_unknown : 1;
    bool has_shell : 1; /* a namesake of that shell must find another part */
    bool is_path : 1;   /* what fills it must be rewritten */
    bool in_order : 1;  /* a JSON object whose members are not to be sorted by name */
} kl_part;

static inline bool kl_part_is_container(const kl_part *part)
{
    return part->kind == KL_NODE_ELEMENT || part->kind == KL_NODE_ARRAY;
}

/* One that belongs to no parent yet. */
kl_part *kl_part_create(kl_writer *writer, kl_node_kind kind, const char *name, const char *text);

kl_part *kl_put(kl_writer *writer, kl_part *parent, kl_node_kind kind, const char *name, const char *text);
kl_part *kl_put_element(kl_writer *writer, kl_part *parent, const char *name);
kl_part *kl_put_text(kl_writer *writer, kl_part *parent, const char *name, const char *text);
kl_part *kl_put_integer(kl_writer *writer, kl_part *parent, const char *name, int64_t value);
kl_part *kl_put_bool(kl_writer *writer, kl_part *parent, const char *name, bool value);

/* Past `limit` it is a fault, since the file would not load. */
kl_part *kl_put_number(kl_writer *writer, kl_part *parent, const char *name, double value, double limit);
const char *kl_number_text(kl_writer *writer, const char *name, double value, double limit);

/* Vacant where it equals `none`. */
kl_part *kl_put_color(kl_writer *writer, kl_part *parent, const char *name, kilim_color color, kilim_color none);

/* Vacant where it is the first. */
kl_part *kl_put_choice(kl_writer *writer, kl_part *parent, const char *name, unsigned choice, const char *const *names);

/* The reference that leads there from the new file. */
kl_part *kl_put_path(kl_writer *writer, kl_part *parent, const char *name, const char *path);

/* The place of something that Tiled writes and the model does not hold. */
kl_part *kl_put_vacancy(kl_writer *writer, kl_part *parent, kl_node_kind kind, const char *name);

/* What takes a list's items: in JSON an array, and in XML an element or, unless `wrapped`, the parent itself. */
kl_part *kl_put_list(kl_writer *writer, kl_part *parent, const char *name, bool wrapped);

/* Changes the state of a part, which may be NULL, on a condition. */
static inline kl_part *kl_part_set(kl_part *part, kl_part_state state, bool condition)
{
    if (part && condition) part->state = state;
    return part;
}

/* merge_kept.c: gives a part what its node held unread. `owner` and `name` say what it is, for warnings. */
void kl_merge_kept(kl_writer *writer, kl_part *part, const kl_kept *kept, const char *owner, const char *name);

/* print_xml.c, print_json.c and print_cells.c */
void kl_print_xml(kl_writer *writer, const kl_part *root);
void kl_print_json(kl_writer *writer, const kl_part *root);

/* Numbers, with `comma` between two in a row, and further rows indented. */
void kl_print_csv(kl_writer *writer, const kl_cell_part *part, const char *comma, int indent);
void kl_print_tile_elements(kl_writer *writer, const kl_cell_part *part, int indent);
void kl_print_base64(kl_writer *writer, const kl_cell_part *part);

#endif
