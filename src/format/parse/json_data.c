#include "format/parse/json_data.h"

#include <stdio.h>
#include <string.h>

static bool hold_text(kl_json_data *data, const char *text, size_t length)
{
    return kl_bytes_append(&data->text, data->builder->allocator, text, length) ||
           kl_fail_memory(data->builder->document->error);
}

bool kl_json_data_begin(kl_json_data *data, const kl_open_node *owner, kl_node *node, const char *text, size_t length)
{
    if (!node) return false;
    kl_node *layer = owner->role == KL_ROLE_CHUNK ? owner[-2].node : owner->node; /* above the list of chunks */
    kl_held_data held = {layer, owner->node, node, data->text.count, .is_plain = true, .holds_cells = true};
    return (KL_APPEND(data->builder->allocator, data->held, held) || kl_node_fail_memory(node)) &&
           hold_text(data, text, length);
}

/* -1 where the text is no gid. */
static int64_t parse_gid(const char *text, size_t length)
{
    char copy[64];
    if (length >= sizeof copy) return -1;
    snprintf(copy, sizeof copy, "%.*s", (int)length, text);
    const char *end = copy;
    double number;
    bool is_gid = strspn(copy, "0123456789.eE+- ") == length && kl_scan_double(&end, &number) && !*end && number >= 0 &&
                  number <= UINT32_MAX && number == (uint32_t)number;
    return is_gid ? (int64_t)number : -1;
}

bool kl_json_data_add(kl_json_data *data, kl_node_kind kind, const char *text, size_t length)
{
    if (kl_builder_top(data->builder)->last_child || parse_gid(text, length) < 0)
        return kl_builder_add(data->builder, kind, "", text, length);
    size_t quotes = kind == KL_NODE_STRING;
    for (size_t i = 0; i < length; i++)
        if (quotes || !kl_is_digit(text[i])) data->held.items[data->held.count - 1].is_plain = false;
    return hold_text(data, "\"", quotes) && hold_text(data, text, length) && hold_text(data, "\"", quotes) &&
           hold_text(data, ",", 1);
}

static void write_spelled_gids(kl_cell_stream *cells, const char *text, size_t length)
{
    for (const char *end = text + length, *comma; text < end; text = comma + 1) {
        comma = memchr(text, ',', (size_t)(end - text));
        size_t quotes = *text == '"';
        char plain[24];
        long long gid = parse_gid(text + quotes, (size_t)(comma - text) - 2 * quotes);
        kl_cell_stream_write(cells, plain, (size_t)snprintf(plain, sizeof plain, "%lld,", gid));
    }
}

static void decode(kl_cell_stream *cells, const kl_held_data *held, const char *text, size_t length)
{
    const kl_node *data = held->data, *wrong = data->kind == KL_NODE_ARRAY ? data->first : data;
    if (wrong && wrong != data && wrong->kind == KL_NODE_NUMBER) {
        kl_node gid = *wrong;
        gid.name = "a gid";
        kl_value_integer(&gid, 0, 0, UINT32_MAX); /* for its message */
    }
    if (wrong && data->kind != KL_NODE_STRING) {
        kl_node_fail(wrong, KILIM_ERROR_FORMAT, "the layer's data: it must be an array of numbers or a base64 string");
        return;
    }
    cells->line = data->line;
    kl_cell_stream_open_layer(cells, held->layer, data->kind == KL_NODE_ARRAY ? NULL : held->layer, data);
    if (held->owner != held->layer)
        kl_cell_stream_open_chunk(cells, held->owner);
    else
        kl_cell_stream_move(cells, "startx", "starty");
    (held->is_plain ? kl_cell_stream_write : write_spelled_gids)(cells, text, length);
    kl_cell_stream_finish(cells);
}

/* All the gids of an array become one node, whose text is saved as it is. A node for each would take 20 times the room.
 */
static void give_back(kl_node *data, const char *text, size_t length)
{
    bool is_array = data->kind == KL_NODE_ARRAY;
    if (!length) return;
    const char *copy = kl_arena_copy(&data->document->arena, text, length - is_array);
    kl_node *gids = is_array ? kl_arena_allocate(&data->document->arena, 1, sizeof *gids) : data;
    if (!copy || !gids) {
        kl_node_fail_memory(data);
        return;
    }
    if (is_array) {
        *gids = (kl_node){.name = "", .next = data->first, .document = data->document, .kind = KL_NODE_NUMBER};
        data->first = gids;
    }
    gids->text = copy;
}

bool kl_json_data_end_layer(kl_json_data *data, const kl_open_node *layer)
{
    const kl_node *type = kl_node_find(layer->node, "type");
    bool is_tiles = type && strcmp(type->text, "tilelayer") == 0, is_group = type && strcmp(type->text, "group") == 0;
    for (size_t i = layer->held_before; i < data->held.count; i++) {
        kl_held_data *held = &data->held.items[i];
        held->holds_cells = held->holds_cells && (held->layer == layer->node ? is_tiles : is_group);
    }
    if (layer[-2].role == KL_ROLE_LAYER) return true; /* above the list of layers */
    for (size_t i = 0; i < data->held.count && kl_builder_ok(data->builder); i++) {
        const kl_held_data *held = &data->held.items[i];
        size_t length = (i + 1 < data->held.count ? held[1].start : data->text.count) - held->start;
        const char *text = length ? data->text.items + held->start : "";
        if (held->holds_cells)
            decode(&data->cells, held, text, length);
        else
            give_back(held->data, text, length);
    }
    data->held.count = data->text.count = 0;
    return kl_builder_ok(data->builder);
}

void kl_json_data_clear(kl_json_data *data)
{
    kl_free(data->builder->allocator, data->text.items);
    kl_free(data->builder->allocator, data->held.items);
    kl_cell_stream_clear(&data->cells);
}
