#include "format/parse/cell_stream.h"

#include "base/geometry.h"
#include "base/limits.h"
#include "base/number.h"
#include "format/parse/tiled_names.h"

enum {
    BASE64_PIECE = 4096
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
    if (!kl_inflater_start(&stream->inflater, stream->compression, allocator_of(stream)))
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
    for (int done = 0, length; done < count; done += length, block->written += length) {
        int x = (int)(block->written % area.width), y = (int)(block->written / area.width);
        length = kl_min(count - done, area.width - x);
        if (!kl_cells_write_row(stream->layer->cells, allocator_of(stream), area.x + x, area.y + y,
                                stream->batch + done, length))
            return kl_node_fail_memory(stream->layer);
    }
    return true;
}

static bool put(kl_cell_stream *stream, kilim_cell cell)
{
    stream->batch[stream->block.batch_bytes / sizeof cell] = cell;
    stream->block.batch_bytes += sizeof cell;
    return stream->block.batch_bytes < sizeof stream->batch || flush(stream);
}

static bool is_digit_or_comma(char c)
{
    unsigned from_comma = (unsigned)(c - ',');
    return from_comma <= '9' - ',' && (0x3FF1U >> from_comma & 1); /* a bit for each of ",-./0123456789" */
}

/* Takes digits and commas until the batch is full or a number too large, and returns where it stopped.
 * No branch tells the two apart, since gids of mixed length would make it miss at nearly every cell. */
static const char *take_fields(kl_cell_stream *stream, const char *text, const char *end)
{
    kl_cell_block *block = &stream->block;
    uint64_t value = block->csv.value;
    size_t count = block->batch_bytes / sizeof(kilim_cell);
    for (; text < end && count < KL_CELL_BATCH && value <= UINT32_MAX && is_digit_or_comma(*text); text++) {
        uint64_t comma = *text == ',';
        stream->batch[count] = (kilim_cell)value;
        count += comma;
        value = (value * 10 + (uint64_t)(*text - '0')) & (comma - 1);
    }
    block->csv = (kl_csv){.value = value, .in_number = text[-1] != ','};
    block->batch_bytes = count * sizeof(kilim_cell);
    return text;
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
        } else if (is_digit_or_comma(*text)) {
            text = take_fields(stream, text, end);
            if (csv->value > UINT32_MAX) return fail(stream, "has a number that is too large for a gid");
            if (stream->block.batch_bytes == sizeof stream->batch && !flush(stream)) return false;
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
        job.output = (unsigned char *)stream->batch + stream->block.batch_bytes;
        job.output_left = sizeof stream->batch - stream->block.batch_bytes;
        kilim_error_code code = kl_inflate(&stream->inflater, &job);
        if (code == KILIM_ERROR_MEMORY) return kl_node_fail_memory(stream->layer);
        if (code == KILIM_ERROR_LIMIT) return kl_node_spend(stream->block.node, KL_LIMIT_MEMORY, UINT64_MAX);
        if (code != KILIM_OK) return fail(stream, "is damaged: it does not decompress");
        stream->block.batch_bytes = sizeof stream->batch - job.output_left;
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
    stream->block = (kl_cell_block){.node = stream->block.node};
}
