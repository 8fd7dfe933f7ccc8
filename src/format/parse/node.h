/* The tree that XML and JSON are both parsed into, and typed access to it.
 *
 * An XML attribute and a JSON member are the same thing here: a named child. The getters accept NULL for a node.
 * They do not return failure: the first fault is kept in the document's error, with its line, and later ones are
 * dropped, so a reader can take many values and check once. */
#ifndef KL_FORMAT_PARSE_NODE_H
#define KL_FORMAT_PARSE_NODE_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/error.h"
#include "base/memory.h"
#include "grid/cells.h"

typedef enum kl_node_kind {
    KL_NODE_ELEMENT, /* or a JSON object */
    KL_NODE_ARRAY,
    KL_NODE_STRING, /* or an attribute */
    KL_NODE_NUMBER,
    KL_NODE_BOOL,
    KL_NODE_NULL
} kl_node_kind;

/* The getters mark what they give as read. Saving keeps the rest. */
typedef enum kl_node_state {
    KL_NODE_UNREAD,
    KL_NODE_READ,
    KL_NODE_DONE,       /* with all that is in it */
    KL_NODE_SUPERSEDED, /* another was read in its place; it is not saved, since the next load might read it instead */
    KL_NODE_MALFORMED   /* a value that was ignored with a warning; it is saved in either format */
} kl_node_state;

/* The names of null nodes that stand for what XML has besides elements. Comments and processing instructions, as they
 * were written, come before an element or before its end. */
#define KL_COMMENT_BEFORE "#comment"
#define KL_COMMENT_WITHIN "#last comment"
#define KL_LOOSE_TEXT "#text"
#define KL_DOCTYPE "#doctype"           /* without its declarations */
#define KL_DECLARATIONS "#declarations" /* only says that it had some */

/* A C string cannot hold the NUL that a JSON string may. U+FDD0, which Unicode reserves for such uses, stands for it.
 */
#define KL_NUL_STAND_IN "\xEF\xB7\x90"

typedef struct kl_node {
    const char *name; /* empty for the items of an array, and for the root in JSON */
    const char *text; /* a value as it was written, or the text of an element that holds no other; never NULL */
    struct kl_node *first, *next;
    struct kl_document *document;
    kl_cells *cells; /* of a tile layer, whose data never becomes nodes */
    int line;
    kl_node_kind kind : 8;
    kl_node_state state : 8;
} kl_node;

typedef struct kl_document {
    const char *path;
    const char *base;   /* the file that its paths lead from, where that is another */
    kilim_error *error; /* the load's; its code is KILIM_OK until something fails */
    kl_budget *budget;  /* the load's */
    uint64_t size;      /* of its file, in bytes */
    kl_arena arena;
    KL_ARRAY(kl_cells *) cells;
    kl_node *root;
    bool json, crlf;
    bool has_nul; /* in one of its strings */
} kl_document;

/* Records a fault at the node's line, unless there is one already. Is false. */
KL_PRINTF(3)
bool kl_node_fail(const kl_node *node, kilim_error_code code, const char *format, ...);
bool kl_node_fail_memory(const kl_node *node);

/* Counts `amount` against a limit of the load. False past it, and after any earlier fault. */
bool kl_node_spend(const kl_node *node, kl_limit limit, uint64_t amount);

static inline bool kl_node_ok(const kl_node *node)
{
    return node->document->error->code == KILIM_OK;
}

/* Gives `node`, which may be NULL. Reading a node again leaves it done or malformed. */
const kl_node *kl_node_mark(const kl_node *node, kl_node_state state);

bool kl_node_is(const kl_node *node, const char *name);

static inline bool kl_node_is_value(const kl_node *node)
{
    return node->kind == KL_NODE_STRING || node->kind == KL_NODE_NUMBER || node->kind == KL_NODE_BOOL;
}

/* The first child of that name, or NULL: of any kind, an element or array alone, or a plain value alone.
 * The first marks nothing. */
const kl_node *kl_node_find(const kl_node *node, const char *name);
const kl_node *kl_node_child(const kl_node *node, const char *name);
const kl_node *kl_node_value(const kl_node *node, const char *name);

/* As kl_node_find, but quick where the child comes right after `previous`, as in two objects with the same keys. */
const kl_node *kl_node_find_after(const kl_node *node, const kl_node *previous, const char *name);

/* Walks a list: the JSON array `plural`, or the XML elements `singular`, inside <plural> where there is one. */
const kl_node *kl_node_first_item(const kl_node *node, const char *plural, const char *singular);
const kl_node *kl_node_next_item(const kl_node *item);
size_t kl_node_count_items(const kl_node *first);

/* Moves the children called `name` from `from` to the end of `to`. Then, where `to` has several such lists, it moves
 * the items of the later ones into the first. `from` may be NULL. */
void kl_node_merge_lists(const kl_node *to, const kl_node *from, const char *name, const char *item_name);

/* Gives an XML element one more attribute. The text is not copied. NULL without memory. */
const kl_node *kl_node_add_attribute(const kl_node *element, const char *name, const char *text);

/* A value node as a type. NULL and empty text give `fallback`; so does a fault. */
int64_t kl_value_integer(const kl_node *value, int64_t fallback, int64_t low, int64_t high);
double kl_value_double(const kl_node *value, double fallback, double limit);
bool kl_value_bool(const kl_node *value, bool fallback);

/* The same for a node's value of that name. */
const char *kl_node_text(const kl_node *node, const char *name, const char *fallback);
int kl_node_int(const kl_node *node, const char *name, int fallback, int low, int high);
double kl_node_double(const kl_node *node, const char *name, double fallback, double limit);
bool kl_node_bool(const kl_node *node, const char *name, bool fallback);

/* The index of the value among `choices`, which end with NULL. Where it is absent or empty that is 0.
 * An unknown one is 0 too, and stays unread, for the first function, and a fault for the second. */
int kl_node_choice(const kl_node *node, const char *name, const char *const *choices);
int kl_node_strict_choice(const kl_node *node, const char *name, const char *const *choices);

#endif
