/* What the XML and JSON parsers share: the file's next piece, and the tree so far. */
#ifndef KL_FORMAT_PARSE_BUILDER_H
#define KL_FORMAT_PARSE_BUILDER_H

#include "base/input.h"
#include "base/limits.h"
#include "format/parse/node.h"

/* Where a node stands on the way to cell data. Names alone cannot tell, since a property may be called "data". */
typedef enum kl_role {
    KL_ROLE_OTHER,
    KL_ROLE_GROUP, /* or the map */
    KL_ROLE_LAYER_LIST,
    KL_ROLE_LAYER,
    KL_ROLE_CHUNK_LIST,
    KL_ROLE_CHUNK,
    KL_ROLE_DATA
} kl_role;

typedef struct kl_open_node {
    kl_node *node, *last_child;
    kl_role role;
    size_t held_before; /* of a JSON layer: how much data was held when it began */
} kl_open_node;

typedef struct kl_builder {
    kl_document *document;
    const kilim_allocator *allocator;
    kl_input *input;
    kl_bytes piece;
    size_t piece_size; /* that was last asked for */
    bool advanced;     /* the parser has got past a token since the last piece was read */
    int line;          /* of the nodes that are added now */
    int depth;
    kl_open_node open[KL_MAX_NESTING + 1]; /* open[0] stands above the root */
} kl_builder;

/* Each of these records its faults in the document's error. */

/* Replaces the piece by the next, which is empty at the end of the file. */
bool kl_builder_read(kl_builder *builder);

/* Adds a node with a copy of `length` bytes of text to the innermost open one. */
kl_node *kl_builder_add(kl_builder *builder, kl_node_kind kind, const char *name, const char *text, size_t length);

/* Adds a node that holds those which follow, until `depth` is lowered. */
kl_node *kl_builder_open(kl_builder *builder, kl_node_kind kind, const char *name, kl_role role);

/* A fault at the builder's line. Is false. */
bool kl_builder_fail(kl_builder *builder, kilim_error_code code, const char *what, const char *cause);

static inline kl_open_node *kl_builder_top(kl_builder *builder)
{
    return &builder->open[builder->depth];
}

static inline bool kl_builder_ok(const kl_builder *builder)
{
    return builder->document->error->code == KILIM_OK;
}

/* The parsers. They start with the piece that the builder holds. */
bool kl_parse_xml(kl_builder *builder);
bool kl_parse_json(kl_builder *builder);

#endif
