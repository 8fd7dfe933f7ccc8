/* A layer's cells as text, a few at a time. */
#include "base/geometry.h"
#include "base/number.h"
#include "format/codec/base64.h"
#include "format/codec/deflater.h"
#include "format/save/tree.h"
#include "format/tiled/kept.h"

#include <string.h>

enum {
    BATCH = 1024,
    LONGEST_GID = 10
};

/* Goes through an area row by row. Set `cells` and leave the rest zero. */
typedef struct cell_walk {
    const kl_out_cells *cells;
    int x, y, count; /* of the batch, within the area */
    kilim_cell batch[BATCH];
} cell_walk;

/* A batch lies within one row. False at the end. */
static bool next_batch(const kl_writer *writer, cell_walk *walk)
{
    kilim_area area = walk->cells->area;
    walk->x += walk->count;
    if (walk->x == area.width) {
        walk->x = 0;
        walk->y++;
    }
    if (kl_area_is_empty(area) || walk->y == area.height || !kl_writer_ok(writer)) return false;
    walk->count = kl_min(BATCH, area.width - walk->x);
    for (int done = 0, length; done < walk->count; done += length) {
        int x = area.x + walk->x + done, y = area.y + walk->y;
        length = kl_min(walk->count - done, KL_CHUNK_SIDE - (x & KL_CHUNK_MASK));
        const kilim_cell *chunk = kl_cells_find_chunk(walk->cells->source, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
        if (chunk)
            memcpy(walk->batch + done, chunk + kl_index_in_chunk(x, y), (size_t)length * sizeof *chunk);
        else
            memset(walk->batch + done, 0, (size_t)length * sizeof *chunk);
    }
    return true;
}

/* Writes the digits, and returns their end. */
static char *put_gid(char *text, kilim_cell gid)
{
    char *end = text + 1;
    for (kilim_cell rest = gid; rest >= 10; rest /= 10) end++;
    for (char *digit = end; digit > text; gid /= 10) *--digit = (char)('0' + gid % 10);
    return end;
}

void kl_print_csv(kl_writer *writer, const kl_out_cells *cells, const char *comma, int indent)
{
    char text[BATCH * (LONGEST_GID + 2)];
    for (cell_walk walk = {.cells = cells}; next_batch(writer, &walk);) {
        if (walk.x == 0 && walk.y > 0) {
            kl_print(writer, ",");
            kl_print_line_break(writer, indent);
        }
        char *end = text;
        for (int i = 0; i < walk.count; i++) {
            for (const char *c = comma; *c && walk.x + i > 0; c++) *end++ = *c;
            end = put_gid(end, walk.batch[i]);
        }
        kl_print_bytes(writer, text, (size_t)(end - text));
    }
}

void kl_print_tile_elements(kl_writer *writer, const kl_out_cells *cells, int indent)
{
    for (cell_walk walk = {.cells = cells}; next_batch(writer, &walk);) {
        for (int i = 0; i < walk.count; i++) {
            kl_print_line_break(writer, indent);
            kl_print(writer, walk.batch[i] ? "<tile gid=\"" : "<tile/>");
            if (!walk.batch[i]) continue;
            char digits[LONGEST_GID];
            kl_print_bytes(writer, digits, (size_t)(put_gid(digits, walk.batch[i]) - digits));
            kl_print(writer, "\"/>");
        }
    }
}

typedef struct base64_printer {
    kl_writer *writer;
    kl_base64 state;
} base64_printer;

/* Tiled escapes every slash in JSON. */
static void print_digits(kl_writer *writer, const char *text, size_t length)
{
    for (const char *slash; writer->json && (slash = memchr(text, '/', length));) {
        kl_print_bytes(writer, text, (size_t)(slash - text));
        kl_print(writer, "\\/");
        length -= (size_t)(slash + 1 - text);
        text = slash + 1;
    }
    kl_print_bytes(writer, text, length);
}

static void print_as_base64(void *context, const unsigned char *bytes, size_t count)
{
    base64_printer *printer = context;
    char text[2 * BATCH];
    for (size_t piece; count; bytes += piece, count -= piece) {
        piece = count < BATCH ? count : BATCH;
        print_digits(printer->writer, text, kl_base64_encode(&printer->state, bytes, piece, text));
    }
}

/* Among Tiled's settings, which Kilim only keeps. Below 0 is the default, and to Tiled 0 means 1. */
static int compression_level(const kilim_map *map)
{
    const kl_kept *kept = kl_kept_find(map->origin.kept, "compressionlevel");
    const char *text = kept ? kept->text : "";
    int64_t level;
    return kl_scan_integer(&text, &level) && level >= 0 && level < 100 ? kl_max((int)level, 1) : -1;
}

void kl_print_base64(kl_writer *writer, const kl_out_cells *cells)
{
    base64_printer printer = {.writer = writer};
    kl_deflater deflater = {.compression = (kl_compression)(cells->compression - KILIM_COMPRESSION_NONE),
                            .allocator = writer->allocator,
                            .take = print_as_base64,
                            .context = &printer};
    size_t size = (size_t)cells->area.width * (size_t)cells->area.height * sizeof(kilim_cell);
    bool sound = kl_deflater_start(&deflater, compression_level(writer->map), size);
    /* Cells are little-endian in the file, as they are in memory. */
    for (cell_walk walk = {.cells = cells}; sound && next_batch(writer, &walk);)
        sound = kl_deflate(&deflater, walk.batch, (size_t)walk.count * sizeof(kilim_cell), false);
    kl_writer_check(writer, sound && kl_deflate(&deflater, "", 0, true));
    kl_deflater_clear(&deflater);
    char end[4];
    print_digits(writer, end, kl_base64_finish(&printer.state, end));
}
