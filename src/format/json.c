/* JSON to nodes, through yajl. A layer's size and encoding may come after its data, so the data is held as plain text
 * until the layer ends, and decoded then. */
#include "base/number.h"
#include "format/builder.h"
#include "format/cell_stream.h"
#include "format/json_memory.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <yajl/yajl_parse.h>

/* The data of a layer or a chunk: base64 for a string, and CSV for an array. */
typedef struct held_data {
    const kl_node *owner, *data;
    size_t start; /* in held_text; it ends where the next starts */
} held_data;

typedef struct json_parser {
    kl_builder *builder;
    yajl_handle yajl;
    size_t counted; /* the bytes of the piece whose lines are counted */
    kl_bytes key;
    kl_bytes held_text;
    KL_ARRAY(held_data) held;
    kl_cell_stream cells;
    kl_json_memory memory;
} json_parser;

static void count_lines(json_parser *json, size_t up_to)
{
    kl_builder *builder = json->builder;
    int64_t line = builder->line;
    size_t i = json->counted;
    for (; i < up_to && i < builder->piece.count; i++) line += builder->piece.items[i] == '\n';
    json->counted = i;
    builder->line = line < INT_MAX ? (int)line : INT_MAX;
}

/* Returns the name of the value that yajl has just read. */
static const char *begin_value(json_parser *json)
{
    json->builder->advanced = true;
    count_lines(json, yajl_get_bytes_consumed(json->yajl));
    const kl_node *parent = kl_builder_top(json->builder)->node;
    return parent && parent->kind == KL_NODE_ELEMENT ? json->key.items : "";
}

static kl_role role_of(const kl_open_node *parent, const char *name, kl_node_kind kind)
{
    bool is_array = kind == KL_NODE_ARRAY, is_object = kind == KL_NODE_ELEMENT;
    kl_role outer = parent->role;
    if (!parent->node) return KL_ROLE_GROUP;
    if (outer == KL_ROLE_LAYER_LIST && is_object) return KL_ROLE_LAYER;
    if (outer == KL_ROLE_CHUNK_LIST && is_object) return KL_ROLE_CHUNK;
    if ((outer == KL_ROLE_GROUP || outer == KL_ROLE_LAYER) && is_array && strcmp(name, "layers") == 0)
        return KL_ROLE_LAYER_LIST;
    if (outer == KL_ROLE_LAYER && is_array && strcmp(name, "chunks") == 0) return KL_ROLE_CHUNK_LIST;
    if ((outer == KL_ROLE_LAYER || outer == KL_ROLE_CHUNK) && kind != KL_NODE_NULL && strcmp(name, "data") == 0)
        return KL_ROLE_DATA;
    return KL_ROLE_OTHER;
}

static bool hold_text(json_parser *json, const char *text, size_t length)
{
    return kl_bytes_append(&json->held_text, json->builder->allocator, text, length) ||
           kl_fail_memory(json->builder->document->error);
}

static bool hold_data(json_parser *json, const kl_node *owner, const kl_node *data)
{
    if (!data) return false;
    return KL_APPEND(json->builder->allocator, json->held, (held_data){owner, data, json->held_text.count}) ||
           kl_node_fail_memory(data);
}

/* The quick way, for nearly every cell of a large map. False where the number needs a closer look. */
static bool hold_plain_gid(json_parser *json, const char *text, size_t length)
{
    kl_bytes *held = &json->held_text;
    if (length > 10 || held->capacity - held->count <= length) return false;
    char *copy = held->items + held->count;
    uint64_t gid = 0;
    for (size_t i = 0; i < length; i++) {
        if (!kl_is_digit(text[i])) return false;
        gid = gid * 10 + (uint64_t)(text[i] - '0');
        copy[i] = text[i];
    }
    if (gid > UINT32_MAX) return false;
    copy[length] = ',';
    held->count += length + 1;
    return json->builder->advanced = true;
}

static bool hold_gid(json_parser *json, const char *text, size_t length)
{
    char written[64];
    snprintf(written, sizeof written, "%.*s", (int)length, text);
    kl_node gid = {.name = "a gid", .text = written, .document = json->builder->document, .line = json->builder->line};
    length = (size_t)snprintf(written, sizeof written, "%lld,", (long long)kl_value_integer(&gid, 0, 0, UINT32_MAX));
    return kl_node_ok(&gid) && hold_text(json, written, length);
}

static bool decode_layer(json_parser *json, kl_node *layer)
{
    if (!json->held.count || strcmp(kl_node_text(layer, "type", ""), "tilelayer") != 0) return true;
    for (size_t i = 0; i < json->held.count && kl_node_ok(layer); i++) {
        const held_data *held = &json->held.items[i];
        size_t end = i + 1 < json->held.count ? held[1].start : json->held_text.count;
        json->cells.line = held->data->line;
        kl_cell_stream_open_layer(&json->cells, layer, held->data->kind == KL_NODE_ARRAY ? NULL : layer, held->data);
        if (held->owner != layer) kl_cell_stream_open_chunk(&json->cells, held->owner);
        if (end > held->start)
            kl_cell_stream_write(&json->cells, json->held_text.items + held->start, end - held->start);
        kl_cell_stream_finish(&json->cells);
    }
    return kl_node_ok(layer);
}

static bool reject_data(json_parser *json)
{
    return kl_builder_fail(json->builder, KILIM_ERROR_FORMAT, "the layer's data",
                           "it must be an array of numbers or a base64 string");
}

static bool add_value(json_parser *json, kl_node_kind kind, const char *text, size_t length)
{
    const char *name = begin_value(json);
    const kl_open_node *parent = kl_builder_top(json->builder);
    if (parent->role == KL_ROLE_DATA) return kind == KL_NODE_NUMBER ? hold_gid(json, text, length) : reject_data(json);
    if (role_of(parent, name, kind) != KL_ROLE_DATA) return kl_builder_add(json->builder, kind, name, text, length);
    if (kind != KL_NODE_STRING) return reject_data(json);
    return hold_data(json, parent->node, kl_builder_add(json->builder, kind, name, "", 0)) &&
           hold_text(json, text, length);
}

static bool open_container(json_parser *json, kl_node_kind kind)
{
    const char *name = begin_value(json);
    const kl_open_node *parent = kl_builder_top(json->builder);
    kl_role role = role_of(parent, name, kind);
    if (parent->role == KL_ROLE_DATA || (role == KL_ROLE_DATA && kind != KL_NODE_ARRAY)) return reject_data(json);
    const kl_node *node = kl_builder_open(json->builder, kind, name, role);
    if (role == KL_ROLE_LAYER) json->held.count = json->held_text.count = 0;
    return role == KL_ROLE_DATA ? hold_data(json, parent->node, node) : node != NULL;
}

static int on_close(void *context)
{
    json_parser *json = context;
    const kl_open_node *top = kl_builder_top(json->builder);
    json->builder->depth--;
    if (top->role != KL_ROLE_LAYER) return true;
    bool decoded = decode_layer(json, top->node);
    json->held.count = 0;
    return decoded;
}

static int on_key(void *context, const unsigned char *text, size_t length)
{
    json_parser *json = context;
    const kilim_allocator *allocator = json->builder->allocator;
    json->key.count = 0;
    return (kl_bytes_append(&json->key, allocator, text, length) && KL_APPEND(allocator, json->key, '\0')) ||
           kl_fail_memory(json->builder->document->error);
}

static int on_null(void *json)
{
    return add_value(json, KL_NODE_NULL, "", 0);
}

static int on_bool(void *json, int value)
{
    const char *text = value ? "true" : "false";
    return add_value(json, KL_NODE_BOOL, text, strlen(text));
}

static int on_number(void *context, const char *text, size_t length)
{
    json_parser *json = context;
    if (kl_builder_top(json->builder)->role == KL_ROLE_DATA && hold_plain_gid(json, text, length)) return true;
    return add_value(json, KL_NODE_NUMBER, text, length);
}

static int on_string(void *json, const unsigned char *text, size_t length)
{
    return add_value(json, KL_NODE_STRING, (const char *)text, length);
}

static int on_object(void *json)
{
    return open_container(json, KL_NODE_ELEMENT);
}

static int on_array(void *json)
{
    return open_container(json, KL_NODE_ARRAY);
}

static bool report_syntax(json_parser *json)
{
    if (!kl_builder_ok(json->builder)) return false;
    if (!json->builder->piece.count)
        return kl_builder_fail(json->builder, KILIM_ERROR_FORMAT, "bad JSON", "the file is cut short");
    count_lines(json, yajl_get_bytes_consumed(json->yajl));
    /* It reads "lexical error: cause.\n". */
    char *message = (char *)yajl_get_error(json->yajl, 0, NULL, 0);
    size_t length = strcspn(message, "\n");
    message[length - (length && message[length - 1] == '.')] = '\0';
    const char *cause = strstr(message, ": ");
    return kl_builder_fail(json->builder, KILIM_ERROR_FORMAT, "bad JSON", cause ? cause + 2 : message);
}

static bool run(json_parser *json)
{
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_bool,
                                             .yajl_number = on_number,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_close,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_close};
    kl_builder *builder = json->builder;
    yajl_alloc_funcs hooks = kl_json_memory_hooks(&json->memory);
    json->yajl = yajl_alloc(&callbacks, &hooks, json);
    while (builder->piece.count) {
        if (yajl_parse(json->yajl, (const unsigned char *)builder->piece.items, builder->piece.count) != yajl_status_ok)
            return report_syntax(json);
        count_lines(json, builder->piece.count);
        json->counted = 0;
        if (!kl_builder_read(builder)) return false;
    }
    return yajl_complete_parse(json->yajl) == yajl_status_ok || report_syntax(json);
}

static bool try_to_run(json_parser *json)
{
    if (setjmp(json->memory.on_failure)) return kl_fail_memory(json->builder->document->error);
    return run(json);
}

bool kl_parse_json(kl_builder *builder)
{
    json_parser json = {.builder = builder, .memory.allocator = builder->allocator};
    bool parsed = try_to_run(&json);
    kl_json_memory_clear(&json.memory);
    kl_free(builder->allocator, json.key.items);
    kl_free(builder->allocator, json.held_text.items);
    kl_free(builder->allocator, json.held.items);
    kl_cell_stream_clear(&json.cells);
    return parsed;
}
