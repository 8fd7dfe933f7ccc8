#include "format/parse/builder.h"

#include <string.h>

enum {
    PIECE_SIZE = 1 << 16
};

bool kl_builder_fail(kl_builder *builder, kilim_error_code code, const char *what, const char *cause)
{
    if (!kl_builder_ok(builder)) return false;
    return KL_FAIL_AT(builder->document->error, code, builder->document->path, builder->line, "%s: %s", what, cause);
}

bool kl_builder_read(kl_builder *builder)
{
    /* Both parsers scan an unfinished token anew with each piece. Doubling keeps a long one from costing its square. */
    size_t size = builder->advanced || builder->piece.count < PIECE_SIZE ? PIECE_SIZE : builder->piece_size * 2;
    if (size >= KL_MAX_TOKEN_BYTES)
        return KL_FAIL_AT(builder->document->error, KILIM_ERROR_LIMIT, builder->document->path, builder->line,
                          "one value is past the limit of %d bytes", KL_MAX_TOKEN_BYTES);
    builder->piece_size = size;
    builder->advanced = false;
    builder->piece.count = 0;
    return kl_input_read(builder->input, size, &builder->piece, builder->allocator, builder->document->error);
}

kl_node *kl_builder_add(kl_builder *builder, kl_node_kind kind, const char *name, const char *text, size_t length)
{
    size_t name_size = strlen(name) + 1;
    kl_node *node = kl_arena_allocate(&builder->document->arena, 1, sizeof *node + name_size + length + 1);
    if (!node) {
        kl_fail_memory(builder->document->error);
        return NULL;
    }
    char *strings = (char *)(node + 1);
    *node = (kl_node){.name = memcpy(strings, name, name_size),
                      .text = memcpy(strings + name_size, text, length),
                      .document = builder->document,
                      .line = builder->line,
                      .kind = kind};
    kl_open_node *parent = kl_builder_top(builder);
    if (parent->last_child)
        parent->last_child->next = node;
    else if (parent->node)
        parent->node->first = node;
    else
        builder->document->root = node;
    return parent->last_child = node;
}

kl_node *kl_builder_open(kl_builder *builder, kl_node_kind kind, const char *name, kl_role role)
{
    kl_node *node = kl_builder_add(builder, kind, name, "", 0);
    if (!node) return NULL;
    if ((uint64_t)builder->depth == builder->document->budget->most[KL_LIMIT_NESTING]) {
        kl_node_spend(node, KL_LIMIT_NESTING, (uint64_t)builder->depth + 1); /* which refuses */
        return NULL;
    }
    builder->open[++builder->depth] = (kl_open_node){.node = node, .role = role};
    return node;
}
