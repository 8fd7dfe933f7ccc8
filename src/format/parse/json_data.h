/* The "data" of JSON layers. A layer's type, size and encoding may come after its data, and a group's type after its
 * layers. So the data is held as text until the outermost layer ends. Then it is decoded, or, if it turns out to belong
 * to no tile layer, given back to its node for saving. */
#ifndef KL_FORMAT_PARSE_JSON_DATA_H
#define KL_FORMAT_PARSE_JSON_DATA_H

#include "base/number.h"
#include "format/parse/builder.h"
#include "format/parse/cell_stream.h"

typedef struct kl_held_data {
    kl_node *layer, *owner, *data; /* the owner is the layer, or one of its chunks */
    size_t start;                  /* of its text, which ends where the next starts */
    bool is_plain;                 /* no gid is spelled as 7.0 or "7" */
    bool holds_cells;              /* as far as is known yet */
} kl_held_data;

/* Set `builder`, and leave the rest zero. */
typedef struct kl_json_data {
    kl_builder *builder;
    kl_bytes text; /* base64, or gids as they were written, each with a comma after it */
    KL_ARRAY(kl_held_data) held;
    kl_cell_stream cells;
} kl_json_data;

/* Each is false after a fault. */

/* `node` is a member of `owner`, and may be NULL after a fault. The text is that of a string. */
bool kl_json_data_begin(kl_json_data *data, const kl_open_node *owner, kl_node *node, const char *text, size_t length);

/* Takes an item of the array that was begun last. From the first that is no gid on, items become nodes. */
bool kl_json_data_add(kl_json_data *data, kl_node_kind kind, const char *text, size_t length);

/* The quick way, for nearly every cell of a large map. False where the number needs the function above. */
static inline bool kl_json_data_add_plain(kl_json_data *data, const char *text, size_t length)
{
    kl_bytes *held = &data->text;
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
    return true;
}

/* Call it once a layer has been closed. */
bool kl_json_data_end_layer(kl_json_data *data, const kl_open_node *layer);

void kl_json_data_clear(kl_json_data *data);

#endif
