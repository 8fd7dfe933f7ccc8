/* Decodes a tile layer's data, piece by piece, into the cells of the layer's node.
 * Faults go to the document's error, and after one every call does nothing. */
#ifndef KL_FORMAT_PARSE_CELL_STREAM_H
#define KL_FORMAT_PARSE_CELL_STREAM_H

#include "format/codec/base64.h"
#include "format/codec/inflater.h"
#include "format/parse/node.h"

/* Where CSV stands between two pieces. */
typedef struct kl_csv {
    uint64_t value;
    bool in_number;
    bool field_taken; /* a number has ended since the last comma */
} kl_csv;

/* One rectangle of cells: a whole layer, or a chunk. */
typedef struct kl_cell_block {
    const kl_node *node; /* where it begins */
    kilim_area area;
    int64_t written;
    kilim_cell *batch;              /* cells that are decoded, and not yet written */
    size_t batch_bytes, batch_size; /* those in use, and all */
    bool started, from_text;
    kl_csv csv;
    kl_base64 base64;
} kl_cell_block;

/* Zeroed is closed. */
typedef struct kl_cell_stream {
    int line; /* of the piece at hand; the caller keeps it up to date */
    kl_node *layer;
    kilim_coord origin;
    bool is_base64;
    kl_compression compression;
    kl_cell_block block;
    kl_inflater inflater;
} kl_cell_stream;

/* Expects all the cells of `layer`, which begin at `data`. `format` names their encoding; NULL means CSV. */
void kl_cell_stream_open_layer(kl_cell_stream *stream, kl_node *layer, const kl_node *format, const kl_node *data);

/* Expects the cells of one of that layer's chunks instead. */
void kl_cell_stream_open_chunk(kl_cell_stream *stream, const kl_node *chunk);

/* Moves the cells that it expects by the layer's values of these names. */
void kl_cell_stream_move(kl_cell_stream *stream, const char *x, const char *y);

/* The next piece of CSV or base64. */
void kl_cell_stream_write(kl_cell_stream *stream, const char *text, size_t length);

/* The next cell of a list of <tile> elements. */
void kl_cell_stream_put(kl_cell_stream *stream, kilim_cell cell);

/* Checks that the layer or chunk has got all its cells. It may also get none, and a list of <tile> may be short. */
bool kl_cell_stream_finish(kl_cell_stream *stream);

/* Frees what an unfinished stream holds. */
void kl_cell_stream_clear(kl_cell_stream *stream);

#endif
