/* JSON to nodes, through yajl. */
#include "format/parse/json_data.h"
#include "format/parse/json_memory.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <yajl/yajl_parse.h>

typedef struct json_parser {
    kl_builder *builder;
    yajl_handle yajl;
    size_t counted;                  /* the bytes of the piece whose lines are counted */
    bool in_string, after_backslash; /* where the last piece ended */
    kl_bytes key, scratch;
    kl_json_data data;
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

/* Appends a string or key, with a stand-in for each NUL. */
static bool append_string(json_parser *json, kl_bytes *bytes, const char *text, size_t length)
{
    const kilim_allocator *allocator = json->builder->allocator;
    bool fits = true;
    for (const char *nul; fits && (nul = memchr(text, 0, length)); text = nul + 1) {
        json->builder->document->has_nul = true;
        fits = kl_bytes_append(bytes, allocator, text, (size_t)(nul - text)) &&
               kl_bytes_append(bytes, allocator, KL_NUL_STAND_IN, strlen(KL_NUL_STAND_IN));
        length -= (size_t)(nul + 1 - text);
    }
    return (fits && kl_bytes_append(bytes, allocator, text, length)) || kl_fail_memory(json->builder->document->error);
}

static bool add_value(json_parser *json, kl_node_kind kind, const char *text, size_t length)
{
    const char *name = begin_value(json);
    const kl_open_node *parent = kl_builder_top(json->builder);
    if (parent->role == KL_ROLE_DATA) return kl_json_data_add(&json->data, kind, text, length);
    if (role_of(parent, name, kind) != KL_ROLE_DATA) return kl_builder_add(json->builder, kind, name, text, length);
    size_t held = kind == KL_NODE_STRING ? length : 0;
    kl_node *node = kl_builder_add(json->builder, kind, name, text, length - held);
    return kl_json_data_begin(&json->data, parent, node, text, held);
}

static bool open_container(json_parser *json, kl_node_kind kind)
{
    const char *name = begin_value(json);
    const kl_open_node *parent = kl_builder_top(json->builder);
    kl_role role = role_of(parent, name, kind);
    bool is_data = role == KL_ROLE_DATA;
    kl_node *node = kl_builder_open(json->builder, kind, name, is_data && kind != KL_NODE_ARRAY ? KL_ROLE_OTHER : role);
    if (node) kl_builder_top(json->builder)->held_before = json->data.held.count;
    return is_data ? kl_json_data_begin(&json->data, parent, node, "", 0) : node != NULL;
}

static int on_close(void *context)
{
    json_parser *json = context;
    const kl_open_node *top = kl_builder_top(json->builder);
    json->builder->depth--;
    return top->role != KL_ROLE_LAYER || kl_json_data_end_layer(&json->data, top);
}

static int on_key(void *context, const unsigned char *text, size_t length)
{
    json_parser *json = context;
    json->key.count = 0;
    return append_string(json, &json->key, (const char *)text, length) &&
           (KL_APPEND(json->builder->allocator, json->key, '\0') || kl_fail_memory(json->builder->document->error));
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
    const kl_open_node *top = kl_builder_top(json->builder);
    if (top->role == KL_ROLE_DATA && !top->last_child && kl_json_data_add_plain(&json->data, text, length))
        return json->builder->advanced = true;
    return add_value(json, KL_NODE_NUMBER, text, length);
}

static int on_string(void *context, const unsigned char *text, size_t length)
{
    json_parser *json = context;
    if (!memchr(text, 0, length)) return add_value(json, KL_NODE_STRING, (const char *)text, length);
    json->scratch.count = 0;
    return append_string(json, &json->scratch, (const char *)text, length) &&
           add_value(json, KL_NODE_STRING, json->scratch.items, json->scratch.count);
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

/* The next control character within a string, from `text` on, or `end`. A line break stays a fault, since it most
 * often means that a quote is missing. */
static const char *find_control(json_parser *json, const char *text, const char *end)
{
    for (; text < end; text++) {
        if (!json->in_string) {
            text = memchr(text, '"', (size_t)(end - text));
            if (!text) return end;
            json->in_string = true;
        } else if (json->after_backslash) {
            json->after_backslash = false;
        } else if (*text == '"' || *text == '\\') {
            json->in_string = json->after_backslash = *text == '\\';
        } else if ((unsigned char)*text < ' ' && *text != '\n' && *text != '\r') {
            break;
        }
    }
    return text;
}

/* Tiled writes most control characters into strings as they are. JSON forbids that, so the piece gets escapes. */
static bool escape_controls(json_parser *json)
{
    kl_builder *builder = json->builder;
    const char *text = builder->piece.items, *end = text + builder->piece.count,
               *control = find_control(json, text, end);
    if (control == end) return true;
    kl_bytes *escaped = &json->scratch;
    escaped->count = 0;
    bool fits = true;
    for (; fits && control < end; text = control + 1, control = find_control(json, text, end)) {
        char escape[8];
        size_t length = (size_t)snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*control);
        fits = kl_bytes_append(escaped, builder->allocator, text, (size_t)(control - text)) &&
               kl_bytes_append(escaped, builder->allocator, escape, length);
    }
    if (!fits || !kl_bytes_append(escaped, builder->allocator, text, (size_t)(end - text)))
        return kl_fail_memory(builder->document->error);
    kl_bytes original = builder->piece;
    builder->piece = *escaped;
    *escaped = original;
    return true;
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
        if (!escape_controls(json)) return false;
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
    json_parser json = {.builder = builder, .data.builder = builder, .memory.allocator = builder->allocator};
    bool parsed = try_to_run(&json);
    kl_json_memory_clear(&json.memory);
    kl_free(builder->allocator, json.key.items);
    kl_free(builder->allocator, json.scratch.items);
    kl_json_data_clear(&json.data);
    return parsed;
}
