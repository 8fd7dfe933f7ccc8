/* Which rectangles of a tile layer are written, and in what encoding. */
#include "base/number.h"
#include "base/sort.h"
#include "format/codec/inflater.h"
#include "format/save/save.h"
#include "map/build.h"

enum {
    SMALLEST_CHUNK = 4, /* as in Tiled */
    LARGEST_CHUNK = 1 << 14
};

static kilim_area area_of(const kl_chunk *chunk)
{
    return kl_area_scaled((kilim_area){chunk->x, chunk->y, 1, 1}, KL_CHUNK_SIDE);
}

/* The smallest rectangle that holds a chunk's tiles within `area`. */
static kilim_area find_tiles(const kl_chunk *chunk, kilim_area area)
{
    kilim_area found = {0};
    area = kl_area_intersection(area, area_of(chunk));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (chunk->cells[kl_index_in_chunk(x, y)]) found = kl_area_union(found, (kilim_area){x, y, 1, 1});
    return found;
}

/* The map's rectangle. Old files may have layers that reach past it. */
static kilim_area finite_area(const kilim_layer *layer)
{
    const kilim_grid *grid = &layer->map->info.grid;
    kilim_area area = {0, 0, grid->width, grid->height};
    for (uint32_t i = 0; i < layer->cells.capacity; i++) {
        const kl_chunk *chunk = &layer->cells.slots[i];
        if (chunk->cells && !kl_area_holds(area, area_of(chunk)))
            area = kl_area_union(area, find_tiles(chunk, area_of(chunk)));
    }
    return area;
}

kilim_area kl_save_tile_area(kl_writer *writer, kl_out_node *node, const kilim_layer *layer)
{
    const kilim_map_info *map = &layer->map->info;
    kilim_area area = {0, 0, map->grid.width, map->grid.height};
    if (!map->infinite) {
        area = finite_area(layer);
        kl_writer_spend_cells(writer, area.width, area.height);
    } else if (writer->json) {
        kilim_area used = layer->cells.used;
        kl_put_integer(writer, node, "startx", used.x);
        kl_put_integer(writer, node, "starty", used.y);
        area = (kilim_area){0, 0, used.width, used.height};
    } else if (layer->origin.width) {
        area = (kilim_area){0, 0, layer->origin.width, layer->origin.height};
    }
    if (area.x || writer->json) kl_put_integer(writer, node, "x", area.x);
    if (area.y || writer->json) kl_put_integer(writer, node, "y", area.y);
    kl_put_integer(writer, node, "width", area.width);
    kl_put_integer(writer, node, "height", area.height);
    return area;
}

static kl_out_cells choose_encoding(kl_writer *writer, const kilim_layer *layer)
{
    /* Tiled has one encoding for a whole map, so a new layer follows the others. */
    if (!writer->usual.encoding) {
        writer->usual = (kl_layer_origin){.encoding = KILIM_ENCODING_CSV, .compression = KILIM_COMPRESSION_NONE};
        const kilim_layer *first = kilim_map_next_layer(writer->map, NULL);
        while (first && !first->origin.encoding) first = kilim_map_next_layer(writer->map, first);
        if (first) writer->usual = first->origin;
    }
    const kl_layer_origin *origin = layer->origin.encoding ? &layer->origin : &writer->usual;
    const kilim_save_options *options = &writer->options;
    return (kl_out_cells){.source = &layer->cells,
                          .encoding = options->encoding ? options->encoding : origin->encoding,
                          .compression = options->compression ? options->compression : origin->compression};
}

/* In XML the owner is the element that holds the cells as its text. */
static void put_data(kl_writer *writer, kl_out_node *owner, kl_out_cells cells, kilim_area area)
{
    kl_out_node *data = writer->json ? kl_put(writer, owner, KL_NODE_ARRAY, "data", "") : owner;
    kl_out_cells *kept = kl_writer_allocate(writer, 1, sizeof *kept);
    if (!data || !kept) return;
    *kept = cells;
    kept->area = area;
    data->cells = kept;
}

/* From Tiled's editor settings, which Kilim only keeps. */
static int chunk_side(const kilim_map *map, const char *name)
{
    const kl_kept *kept = kl_kept_find(map->origin.kept, "editorsettings");
    if (kept) kept = kl_kept_find(kept->first, "chunksize");
    if (kept) kept = kl_kept_find(kept->first, name);
    const char *text = kept ? kept->text : "";
    int64_t side;
    if (!kl_scan_integer(&text, &side) || side <= 0 || side > LARGEST_CHUNK) return KL_CHUNK_SIDE;
    return kl_max((int)side, SMALLEST_CHUNK);
}

static int round_down(int value, int step)
{
    return value - (value % step + step) % step;
}

/* Adds the corner of each of the file's chunks that shares a tile with one of the model's. False without memory. */
static bool list_chunks(const kilim_allocator *allocator, const kl_chunk *chunk, kilim_coord size,
                        kl_sort_keys *corners)
{
    kilim_area own = area_of(chunk);
    for (int y = round_down(own.y, size.y); y < own.y + own.height; y += size.y) {
        for (int x = round_down(own.x, size.x); x < own.x + own.width; x += size.x) {
            kilim_area area = {x, y, size.x, size.y};
            if (!kl_area_holds(area, own) && kl_area_is_empty(find_tiles(chunk, area))) continue;
            if (!KL_APPEND(allocator, *corners, (kl_sort_key){y, (uint64_t)((int64_t)x - INT32_MIN), 0})) return false;
        }
    }
    return true;
}

static void put_chunks(kl_writer *writer, kl_out_node *owner, kl_out_cells cells)
{
    kilim_coord size = {chunk_side(writer->map, "width"), chunk_side(writer->map, "height")};
    kl_sort_keys corners = {0};
    bool listed = true;
    for (uint32_t i = 0; i < cells.source->capacity && listed; i++)
        if (cells.source->slots[i].cells)
            listed = list_chunks(writer->allocator, &cells.source->slots[i], size, &corners);
    kl_writer_check(writer, listed && (!corners.count || kl_sort(&corners, writer->allocator)));

    kl_out_node *list = kl_put_list(writer, owner, "chunks", false);
    for (size_t i = 0; i < corners.count && kl_writer_ok(writer); i++) {
        const kl_sort_key *corner = &corners.items[i];
        if (i > 0 && !kl_sorts_before(corner - 1, corner)) continue;
        kilim_area area = {(int)((int64_t)corner->minor + INT32_MIN), (int)corner->major, size.x, size.y};
        area = kl_area_intersection(area, kl_map_room(writer->map));
        kl_writer_spend_cells(writer, area.width, area.height);
        kl_out_node *chunk = kl_put_element(writer, list, "chunk");
        kl_put_integer(writer, chunk, "x", area.x);
        kl_put_integer(writer, chunk, "y", area.y);
        kl_put_integer(writer, chunk, "width", area.width);
        kl_put_integer(writer, chunk, "height", area.height);
        put_data(writer, chunk, cells, area);
    }
    kl_free(writer->allocator, corners.items);
}

void kl_save_cells(kl_writer *writer, kl_out_node *node, const kilim_layer *layer, kilim_area area)
{
    kl_out_cells cells = choose_encoding(writer, layer);
    kl_out_node *owner = writer->json ? node : kl_put_element(writer, node, "data");
    if (cells.encoding == KILIM_ENCODING_BASE64) {
        if (!KILIM_WITH_ZSTD && cells.compression == KILIM_COMPRESSION_ZSTD)
            kl_writer_fail(writer, KILIM_ERROR_ARGUMENT, KL_NO_ZSTD);
        const char *compression = kl_compression_names[cells.compression - KILIM_COMPRESSION_NONE];
        kl_put_text(writer, owner, "encoding", "base64");
        if (*compression || writer->json) kl_put_text(writer, owner, "compression", compression);
    } else if (cells.encoding == KILIM_ENCODING_CSV && !writer->json) {
        kl_put_text(writer, owner, "encoding", "csv");
    }
    if (layer->map->info.infinite)
        put_chunks(writer, owner, cells);
    else
        put_data(writer, owner, cells, area);
}
