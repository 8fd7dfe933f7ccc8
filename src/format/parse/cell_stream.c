#include "format/parse/cell_stream.h"

#include "base/geometry.h"
#include "base/limits.h"
#include "base/number.h"
#include "format/codec/csv.h"
#include "format/parse/tiled_names.h"

enum {
    BASE64_PIECE = 4096,
    LEAST_BATCH = 1 << 9, /* cells */
    MOST_BATCH = 1 << 19
};

static const kilim_allocator *allocator_of(const kl_cell_stream *stream)
{
    return stream->layer->document->arena.allocator;
}

static bool fail(const kl_cell_stream *stream, const char *cause)
{
    kl_node here = {.document = stream->layer->document, .line = stream->line};
    return kl_node_fail(&here, KILIM_ERROR_FORMAT, "the data of layer \"%s\" %s",
                        kl_node_text(stream->layer, "name", ""), cause);
}

static bool fail_count(const kl_cell_stream *stream, const char *how)
{
    const kl_cell_block *block = &stream->block;
    return kl_node_fail(block->node, KILIM_ERROR_FORMAT, "the data of layer \"%s\" has too %s cells for %dx%d",
                        kl_node_text(stream->layer, "name", ""), how, block->area.width, block->area.height);
}

static kilim_area read_area(const kl_node *node)
{
    kilim_area area;
    area.x = kl_node_int(node, "x", 0, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD);
    area.y = kl_node_int(node, "y", 0, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD);
    area.width = kl_node_int(node, "width", 0, 0, 2 * KL_MAX_CELL_COORD);
    area.height = kl_node_int(node, "height", 0, 0, 2 * KL_MAX_CELL_COORD);
    return area;
}

void kl_cell_stream_open_layer(kl_cell_stream *stream, kl_node *layer, const kl_node *format, const kl_node *data)
{
    static const char *const encodings[] = {"csv", "base64", NULL};
    stream->layer = layer;
    stream->is_base64 = kl_node_strict_choice(format, "encoding", encodings) == 1;
    stream->compression = stream->is_base64
                              ? (kl_compression)kl_node_strict_choice(format, "compression", kl_compression_names)
                              : KL_UNCOMPRESSED;
    stream->block = (kl_cell_block){.node = data, .area = read_area(layer)};
    stream->origin = (kilim_coord){stream->block.area.x, stream->block.area.y};
    if (layer->cells) return;
    layer->cells = kl_arena_allocate(&layer->document->arena, 1, sizeof *layer->cells);
    if (!layer->cells || !KL_APPEND(allocator_of(stream), layer->document->cells, layer->cells))
        kl_node_fail_memory(layer);
}

void kl_cell_stream_open_chunk(kl_cell_stream *stream, const kl_node *chunk)
{
    stream->block = (kl_cell_block){.node = chunk, .area = read_area(chunk)};
    stream->block.area.x += stream->origin.x;
    stream->block.area.y += stream->origin.y;
}

void kl_cell_stream_move(kl_cell_stream *stream, const char *x, const char *y)
{
    stream->block.area.x += kl_node_int(stream->layer, x, 0, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD);
    stream->block.area.y += kl_node_int(stream->layer, y, 0, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD);
}

/* Whole rows of chunks where it can be, so that each chunk is written once, while it is in the processor's cache. */
static size_t batch_cells(kilim_area area)
{
    int chunk_row = kl_min(kl_max(area.width, 1), MOST_BATCH / KL_CHUNK_SIDE) * KL_CHUNK_SIDE;
    int rows_of_chunks = (LEAST_BATCH + chunk_row - 1) / chunk_row;
    int64_t all = (int64_t)area.width * area.height + 1; /* one more finds data that is too long */
    return (size_t)(all < chunk_row * rows_of_chunks ? all : chunk_row * rows_of_chunks);
}

/* Put off until there is data, because the layer of an infinite map states a size that it never fills. */
static bool start(kl_cell_stream *stream)
{
    kl_cell_block *block = &stream->block;
    if (!kl_node_ok(stream->layer) || block->started) return kl_node_ok(stream->layer);
    block->started = true;
    kilim_area area = block->area;
    if (!kl_node_spend(block->node, KL_LIMIT_CELLS, (uint64_t)area.width * (uint64_t)area.height)) return false;
    if (kl_min(area.x, area.y) < -KL_MAX_CELL_COORD ||
        kl_max(area.x + area.width, area.y + area.height) > KL_MAX_CELL_COORD)
        return kl_node_fail(block->node, KILIM_ERROR_LIMIT, "cells lie past the limit of %d either side of 0",
                            KL_MAX_CELL_COORD);
    if (!KILIM_WITH_ZSTD && stream->compression == KL_ZSTD)
        return kl_node_fail(block->node, KILIM_ERROR_FORMAT, KL_NO_ZSTD);
    block->batch_size = batch_cells(area) * sizeof(kilim_cell);
    block->batch = kl_allocate(allocator_of(stream), block->batch_size, 1);
    if (!block->batch || !kl_inflater_start(&stream->inflater, stream->compression, allocator_of(stream)))
        return kl_node_fail_memory(block->node);
    stream->inflater.size = (uint64_t)area.width * (uint64_t)area.height * sizeof(kilim_cell);
    stream->inflater.budget = block->node->document->budget;
    return true;
}

/* Empties the batch into the layer. It is what bounds inflation: one batch past the last cell is a fault. */
static bool flush(kl_cell_stream *stream)
{
    kl_cell_block *block = &stream->block;
    kilim_area area = block->area;
    int count = (int)(block->batch_bytes / sizeof(kilim_cell));
    block->batch_bytes = 0;
    if (block->written + count > (int64_t)area.width * area.height) return fail_count(stream, "many");
    for (int done = 0; done < count;) {
        int x = (int)(block->written % area.width), y = (int)(block->written / area.width);
        int width = kl_min(count - done, area.width - x), height = width == area.width ? (count - done) / width : 1;
        if (!kl_cells_write(stream->layer->cells, allocator_of(stream),
                            (kilim_area){area.x + x, area.y + y, width, height}, block->batch + done, (size_t)width))
            return kl_node_fail_memory(stream->layer);
        done += width * height;
        block->written += width * height;
    }
    return true;
}

static bool put(kl_cell_stream *stream, kilim_cell cell)
{
    kl_cell_block *block = &stream->block;
    block->batch[block->batch_bytes / sizeof cell] = cell;
    block->batch_bytes += sizeof cell;
    return block->batch_bytes < block->batch_size || flush(stream);
}

/* Takes digits and commas until the batch is full or a number too large, and returns where it stopped. */
static const char *take_fields(kl_cell_block *block, const char *text, const char *end)
{
    kl_csv_job job = {text, end, block->batch + block->batch_bytes / sizeof(kilim_cell),
                      block->batch + block->batch_size / sizeof(kilim_cell), block->csv.value};
    kl_csv_decode(&job);
    block->csv = (kl_csv){.value = job.number, .in_number = job.text[-1] != ','};
    block->batch_bytes = (size_t)(job.fields - block->batch) * sizeof(kilim_cell);
    return job.text;
}

/* White space ends a number as a comma does, so rows need no comma at their end. An empty field is an empty cell. */
static bool write_csv(kl_cell_stream *stream, const char *text, size_t length)
{
    kl_csv *csv = &stream->block.csv;
    for (const char *end = text + length; text < end;) {
        if (kl_is_space(*text)) {
            if (csv->in_number && !put(stream, (kilim_cell)csv->value)) return false;
            *csv = (kl_csv){.field_taken = csv->in_number || csv->field_taken};
            text++;
        } else if (*text == ',' && csv->field_taken) {
            csv->field_taken = false;
            text++;
        } else if (kl_csv_takes(*text)) {
            text = take_fields(&stream->block, text, end);
            if (csv->value > UINT32_MAX) return fail(stream, "has a number that is too large for a gid");
            if (stream->block.batch_bytes == stream->block.batch_size && !flush(stream)) return false;
        } else {
            return fail(stream, "is not CSV: it may hold only digits and commas");
        }
    }
    return true;
}

/* Cells are little-endian in the file, as they are in memory. */
static bool write_bytes(kl_cell_stream *stream, const unsigned char *bytes, size_t count)
{
    kl_inflation job = {.input = bytes, .input_left = count};
    do {
        job.output = (unsigned char *)stream->block.batch + stream->block.batch_bytes;
        job.output_left = stream->block.batch_size - stream->block.batch_bytes;
        kilim_error_code code = kl_inflate(&stream->inflater, &job);
        if (code == KILIM_ERROR_MEMORY) return kl_node_fail_memory(stream->layer);
        if (code == KILIM_ERROR_LIMIT) return kl_node_spend(stream->block.node, KL_LIMIT_MEMORY, UINT64_MAX);
        if (code != KILIM_OK) return fail(stream, "is damaged: it does not decompress");
        stream->block.batch_bytes = stream->block.batch_size - job.output_left;
        if (!job.output_left && !flush(stream)) return false;
    } while (job.input_left || !job.output_left);
    return true;
}

static bool write_base64(kl_cell_stream *stream, const char *text, size_t length)
{
    unsigned char bytes[BASE64_PIECE];
    for (size_t piece; length; text += piece, length -= piece) {
        piece = length < sizeof bytes ? length : sizeof bytes;
        ptrdiff_t count = kl_base64_decode(&stream->block.base64, text, piece, bytes);
        if (count < 0) return fail(stream, "is not base64");
        if (count > 0 && !write_bytes(stream, bytes, (size_t)count)) return false;
    }
    return true;
}

void kl_cell_stream_write(kl_cell_stream *stream, const char *text, size_t length)
{
    for (; !stream->block.from_text && length && kl_is_space(*text); text++) length--;
    if (!length || !start(stream)) return;
    stream->block.from_text = true;
    (stream->is_base64 ? write_base64 : write_csv)(stream, text, length);
}

void kl_cell_stream_put(kl_cell_stream *stream, kilim_cell cell)
{
    if (stream->is_base64) fail(stream, "is not base64");
    if (start(stream)) put(stream, cell);
}

static bool check_end(kl_cell_stream *stream)
{
    kl_cell_block *block = &stream->block;
    if (block->csv.in_number && !put(stream, (kilim_cell)block->csv.value)) return false;
    bool part_of_a_cell = block->batch_bytes % sizeof(kilim_cell) != 0;
    if (!flush(stream)) return false;
    if (!stream->inflater.complete) return fail(stream, "is damaged: the compressed data is cut short");
    if (block->from_text && block->written < (int64_t)block->area.width * block->area.height)
        return fail_count(stream, "few");
    return !part_of_a_cell || fail_count(stream, "many");
}

bool kl_cell_stream_finish(kl_cell_stream *stream)
{
    bool whole = kl_node_ok(stream->layer) && (!stream->block.started || check_end(stream));
    kl_cell_stream_clear(stream);
    return whole;
}

void kl_cell_stream_clear(kl_cell_stream *stream)
{
    kl_inflater_clear(&stream->inflater);
    if (stream->block.batch) kl_free(allocator_of(stream), stream->block.batch);
    stream->block = (kl_cell_block){.node = stream->block.node};
}
