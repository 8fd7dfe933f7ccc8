/* Drawing the layers of the first frame, one on the other.
 * A few bytes can ask for any number of layers, so all that is unpacked or drawn counts against the limit on pixels. */
#include "base/geometry.h"
#include "base/limits.h"
#include "image/aseprite/aseprite.h"

#include <stdlib.h>
#include <zlib.h>

/* A layer's place in the order of drawing. */
typedef struct step {
    int canvas, order, z_index;
    int layer;
} step;

typedef struct flattener {
    const kl_ase_sprite *sprite;
    kl_decoder *decoder;
    kilim_area picture;
    KL_ARRAY(step) steps;
} flattener;

/* Pixels as the file has them, and where they go. */
typedef struct block {
    const uint8_t *pixels;
    kilim_area area;
    bool flip_x, flip_y, transposed;
} block;

/* Inflates exactly `count` items. Free the result with kl_free. NULL after a failure. */
static uint8_t *unpack(flattener *f, kl_cursor packed, uint64_t count, int item_size)
{
    kl_decoder *decoder = f->decoder;
    /* Deflate shrinks by 1,032 to 1 at best, so a size that is stated in error costs no memory. */
    if (count > (uint64_t)packed.left * 1032 / (uint64_t)item_size) {
        kl_decoder_damaged(decoder, "a layer has too few pixels");
        return NULL;
    }
    if (count > KL_MAX_IMAGE_PIXELS) {
        kl_error_set(decoder->error, KILIM_ERROR_LIMIT, decoder->file->path, 0,
                     "a layer is past the limit of %d pixels", KL_MAX_IMAGE_PIXELS);
        return NULL;
    }
    if (!kl_decoder_spend_pixels(decoder, count)) return NULL;
    uint8_t *bytes = kl_allocate(decoder->allocator, (size_t)count, (size_t)item_size);
    if (!bytes) {
        kl_fail_memory(decoder->error);
        return NULL;
    }
    uLongf size = (uLongf)count * (uLongf)item_size, wanted = size;
    int status = uncompress(bytes, &size, packed.next, (uLong)packed.left);
    if (status == Z_OK && size == wanted) return bytes;
    kl_free(decoder->allocator, bytes);
    if (status == Z_MEM_ERROR)
        kl_fail_memory(decoder->error);
    else
        kl_decoder_damaged(decoder, "a layer's pixels cannot be unpacked");
    return NULL;
}

static kl_pixel color_of(const kl_ase_sprite *sprite, const kl_ase_layer *layer, const uint8_t *bytes)
{
    if (sprite->pixel_size == 4) return kl_pack(bytes[0], bytes[1], bytes[2], bytes[3]);
    if (sprite->pixel_size == 2) return kl_pack(bytes[0], bytes[0], bytes[0], bytes[1]);
    return bytes[0] == sprite->clear_index && !layer->is_background ? 0 : sprite->palette[bytes[0]];
}

static void draw_block(const flattener *f, const kl_ase_layer *layer, const block *b, kl_pixel *canvas)
{
    int opacity = (int)kl_div255((uint32_t)(layer->opacity * layer->cel.opacity));
    kilim_area area = b->area, shown = kl_area_intersection(area, f->picture);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        kl_pixel *row = canvas + (ptrdiff_t)y * f->picture.width;
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            int across = b->flip_x ? area.x + area.width - 1 - x : x - area.x;
            int down = b->flip_y ? area.y + area.height - 1 - y : y - area.y;
            ptrdiff_t u = b->transposed ? down : across, v = b->transposed ? across : down;
            if (u >= area.width || v >= area.height) continue; /* a transposed tile that is not square */
            kl_pixel source = color_of(f->sprite, layer, b->pixels + (v * area.width + u) * f->sprite->pixel_size);
            row[x] = kl_ase_blend_pixel(row[x], source, opacity, layer->blend);
        }
    }
}

static bool draw_image_cel(flattener *f, const kl_ase_layer *layer, kl_pixel *canvas)
{
    kl_cursor data = layer->cel.data;
    block b = {.area = {.x = layer->cel.x, .y = layer->cel.y}};
    b.area.width = kl_take_u16(&data);
    b.area.height = kl_take_u16(&data);
    uint64_t count = (uint64_t)b.area.width * (uint64_t)b.area.height;
    if (!count) return true;
    uint8_t *unpacked = NULL;
    if (layer->cel.type == KL_ASE_CEL_COMPRESSED)
        b.pixels = unpacked = unpack(f, data, count, f->sprite->pixel_size);
    else if (!(b.pixels = kl_take_bytes(&data, count * (uint64_t)f->sprite->pixel_size)))
        kl_decoder_damaged(f->decoder, "a layer has too few pixels");
    if (!b.pixels) return false;
    draw_block(f, layer, &b, canvas);
    kl_free(f->decoder->allocator, unpacked);
    return true;
}

typedef struct tilemap {
    int columns, rows, cell_size;
    uint32_t id_mask, flip_x_mask, flip_y_mask, transpose_mask;
    const kl_ase_tileset *tileset;
    uint8_t *cells, *tiles;
} tilemap;

static void draw_tiles(const flattener *f, const kl_ase_layer *layer, const tilemap *map, kl_pixel *canvas)
{
    int width = map->tileset->tile_width, height = map->tileset->tile_height;
    size_t tile_size = (size_t)width * (size_t)height * (size_t)f->sprite->pixel_size;
    for (int row = 0, y = layer->cel.y; row < map->rows && y < f->picture.height; row++, y += height) {
        size_t row_size = (size_t)map->columns * (size_t)map->cell_size;
        kl_cursor cells = {map->cells + (size_t)row * row_size, row_size, false};
        for (int x = layer->cel.x; cells.left && x < f->picture.width; x += width) {
            uint32_t cell = kl_take_number(&cells, map->cell_size), id = cell & map->id_mask;
            if (id >= map->tileset->tile_count) continue; /* how older files mark an empty cell; now tile 0 is clear */
            block b = {map->tiles + id * tile_size,
                       {x, y, width, height},
                       cell & map->flip_x_mask,
                       cell & map->flip_y_mask,
                       cell & map->transpose_mask};
            draw_block(f, layer, &b, canvas);
        }
    }
}

static bool draw_tilemap_cel(flattener *f, const kl_ase_layer *layer, kl_pixel *canvas)
{
    kl_cursor data = layer->cel.data;
    tilemap map = {.tileset = kl_table_get(&f->sprite->tilesets, KL_KEY(layer->tileset_id))};
    map.columns = kl_take_u16(&data);
    map.rows = kl_take_u16(&data);
    map.cell_size = kl_take_u16(&data) / 8;
    map.id_mask = kl_take_u32(&data);
    map.flip_x_mask = kl_take_u32(&data);
    map.flip_y_mask = kl_take_u32(&data);
    map.transpose_mask = kl_take_u32(&data);
    kl_take_bytes(&data, 10);
    if (!map.tileset) return kl_decoder_damaged(f->decoder, "the tiles of a tilemap are not in the file");
    if (map.cell_size < 1 || map.cell_size > 4) return kl_decoder_damaged(f->decoder, "a tilemap has a wrong header");
    uint64_t cell_count = (uint64_t)map.columns * (uint64_t)map.rows;
    uint64_t tile_pixels = (uint64_t)map.tileset->tile_width * (uint64_t)map.tileset->tile_height;
    if (!cell_count || !tile_pixels || !map.tileset->tile_count) return true;

    uint64_t picture_pixels = (uint64_t)f->picture.width * (uint64_t)f->picture.height,
             covered = cell_count * tile_pixels;
    if (!kl_decoder_spend_pixels(f->decoder, covered < picture_pixels ? covered : picture_pixels)) return false;
    map.cells = unpack(f, data, cell_count, map.cell_size);
    if (map.cells)
        map.tiles = unpack(f, map.tileset->packed, tile_pixels * map.tileset->tile_count, f->sprite->pixel_size);
    bool unpacked = map.tiles != NULL;
    if (unpacked) draw_tiles(f, layer, &map, canvas);
    kl_free(f->decoder->allocator, map.cells);
    kl_free(f->decoder->allocator, map.tiles);
    return unpacked;
}

static bool draw_layers(flattener *f, int group, kl_pixel *canvas);

static bool draw_isolated_group(flattener *f, int index, kl_pixel *canvas)
{
    const kl_ase_layer *group = &f->sprite->layers.items[index];
    size_t count = (size_t)f->picture.width * (size_t)f->picture.height;
    if (!kl_decoder_spend_pixels(f->decoder, count)) return false;
    kl_pixel *own = kl_allocate_zeroed(f->decoder->allocator, count, sizeof *own);
    if (!own) return kl_fail_memory(f->decoder->error);
    bool drawn = draw_layers(f, index, own);
    for (size_t i = 0; drawn && i < count; i++)
        canvas[i] = kl_ase_blend_pixel(canvas[i], own[i], group->opacity, group->blend);
    kl_free(f->decoder->allocator, own);
    return drawn;
}

static bool draw_layer(flattener *f, int index, kl_pixel *canvas)
{
    const kl_ase_layer *layer = &f->sprite->layers.items[index];
    if (layer->is_group) return draw_isolated_group(f, index, canvas);
    switch (layer->cel.type) {
    case KL_ASE_CEL_RAW:
    case KL_ASE_CEL_COMPRESSED: return draw_image_cel(f, layer, canvas);
    case KL_ASE_CEL_TILEMAP: return draw_tilemap_cel(f, layer, canvas);
    case KL_ASE_CEL_LINKED: return kl_decoder_damaged(f->decoder, "a cel is linked to one that does not exist");
    default: return kl_decoder_damaged(f->decoder, "a cel is of an unknown type");
    }
}

/* Draws what belongs on the canvas of that group, or with -1 on the picture. The steps are sorted by canvas. */
static bool draw_layers(flattener *f, int group, kl_pixel *canvas)
{
    size_t first = 0;
    for (size_t end = f->steps.count; first < end;) {
        size_t middle = (first + end) / 2;
        if (f->steps.items[middle].canvas < group)
            first = middle + 1;
        else
            end = middle;
    }
    for (size_t i = first; i < f->steps.count && f->steps.items[i].canvas == group; i++)
        if (!draw_layer(f, f->steps.items[i].layer, canvas)) return false;
    return true;
}

static int compare_steps(const void *a, const void *b)
{
    const step *first = a, *second = b;
    if (first->canvas != second->canvas) return first->canvas - second->canvas;
    return first->order != second->order ? first->order - second->order : first->z_index - second->z_index;
}

static bool list_steps(flattener *f)
{
    for (int i = 0; i < (int)f->sprite->layers.count; i++) {
        const kl_ase_layer *layer = &f->sprite->layers.items[i];
        if (!layer->is_shown || !(layer->is_group ? f->sprite->isolates_groups : layer->cel.exists)) continue;
        step next = {layer->canvas, i + layer->cel.z_index, layer->cel.z_index, i};
        if (!KL_APPEND(f->decoder->allocator, f->steps, next)) return kl_fail_memory(f->decoder->error);
    }
    if (f->steps.count) qsort(f->steps.items, f->steps.count, sizeof *f->steps.items, compare_steps);
    return true;
}

bool kl_ase_flatten(const kl_ase_sprite *sprite)
{
    kl_decoder *decoder = sprite->decoder;
    flattener f = {sprite, decoder, .picture = {0, 0, decoder->image->info.width, decoder->image->info.height}};
    kl_decoder_fill(decoder, 0);
    bool drawn = list_steps(&f) && draw_layers(&f, -1, decoder->image->pixels);
    kl_free(decoder->allocator, f.steps.items);
    return drawn;
}
