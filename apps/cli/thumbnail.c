#include "cli/thumbnail.h"

#include "common/maps.h"

#include <math.h>
#include <string.h>

enum {
    SAMPLES_PER_CELL = 4, /* along a side; within a tile, the view averages by itself */
    SAMPLES_PER_PIXEL = 4,
    PIECE_SIDE = 1024,
    MOST_LAND_CELLS = 1 << 20, /* water costs time for each cell that a sample meets */
    MOST_SAMPLES = 1 << 28,
    MOST_PIXELS = 1 << 24 /* the thumbnail is held whole */
};

/* A view reduces an image layer by itself, and misses nothing of it. */
static bool shows_cells_or_objects(const kilim_map *map)
{
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        const kilim_layer_info *info = kilim_layer_get_info(layer);
        if (info->visible && (info->kind == KILIM_LAYER_TILES || info->kind == KILIM_LAYER_OBJECTS)) return true;
    }
    return false;
}

int choose_oversampling(const kilim_view *view, kilim_map *map)
{
    const kilim_view_info *info = kilim_view_get_info(view);
    double cell = INFINITY, land = 0, pixels = (double)info->width * info->height;
    const kilim_map *part;
    for (size_t i = 0; (part = map_part(map, i)); i++) {
        const kilim_grid *grid = &kilim_map_get_info(part)->grid;
        if (kilim_map_get_terrain(part)) land += (double)grid->width * grid->height;
        if (shows_cells_or_objects(part)) cell = fmin(cell, MIN(grid->tile_width, grid->tile_height));
    }
    if (land > MOST_LAND_CELLS && cell * info->zoom.x < 1) return 1; /* the view averages by itself */
    double wanted = fmax(SAMPLES_PER_PIXEL, ceil(SAMPLES_PER_CELL / (cell * info->zoom.x)));
    double most = fmin(fmin(1 / info->zoom.x, PIECE_SIDE), sqrt(MOST_SAMPLES / pixels));
    return pixels > MOST_PIXELS ? 1 : (int)fmax(fmin(wanted, most), 1);
}

static bool is_one_color(const kilim_pixels *piece)
{
    const uint8_t *first = piece->data;
    size_t row_size = (size_t)piece->width * 4;
    for (int y = 1; y < piece->height; y++)
        if (memcmp(first, first + (ptrdiff_t)y * piece->stride, row_size) != 0) return false;
    return memcmp(first, first + 4, row_size - 4) == 0;
}

static void average(const kilim_pixels *piece, int times, const kilim_pixels *frame, kilim_coord corner)
{
    int rows = piece->height / times, columns = piece->width / times;
    if (is_one_color(piece)) times = 1; /* most of a huge map may be empty, and then one sample is as good as all */
    uint32_t count = (uint32_t)(times * times);
    for (int y = 0; y < rows; y++) {
        uint8_t *to = (uint8_t *)frame->data + (ptrdiff_t)(corner.y + y) * frame->stride + corner.x * 4;
        for (int x = 0; x < columns; x++) {
            uint32_t sums[4] = {0};
            for (int row = y * times; row < (y + 1) * times; row++) {
                const uint8_t *from = (const uint8_t *)piece->data + row * piece->stride + x * times * 4;
                for (const uint8_t *end = from + times * 4; from < end; from += 4)
                    for (int i = 0; i < 4; i++) sums[i] += from[i];
            }
            for (int i = 0; i < 4; i++) *to++ = (uint8_t)((sums[i] + count / 2) / count);
        }
    }
}

static bool draw(kilim_view *view, const kilim_pixels *frame, GError **error)
{
    kilim_error failure;
    if (kilim_view_draw(view, frame, &failure)) return true;
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, failure.message);
    return false;
}

bool draw_oversampled(kilim_view *view, int times, const kilim_pixels *frame, app_progress *progress, GError **error)
{
    if (times == 1) return progress_update(progress, 0) && draw(view, frame, error);
    kilim_point zoom = kilim_view_get_info(view)->zoom, scroll = kilim_view_get_info(view)->scroll;
    kilim_view_set_zoom_xy(view, zoom.x * times, zoom.y * times);
    void *data = g_malloc(PIECE_SIDE * PIECE_SIDE * 4);
    int step = PIECE_SIDE / times;
    bool drawn = true;
    for (int y = 0; drawn && y < frame->height; y += step) {
        for (int x = 0; drawn && x < frame->width; x += step) {
            kilim_pixels piece = {data, MIN(step, frame->width - x) * times, MIN(step, frame->height - y) * times,
                                  PIECE_SIDE * 4, KILIM_PIXELS_RGBA};
            kilim_view_resize(view, piece.width, piece.height);
            kilim_view_scroll_to(view, scroll.x + x / zoom.x, scroll.y + y / zoom.y);
            drawn = progress_update(progress, (double)y / frame->height) && draw(view, &piece, error);
            if (drawn) average(&piece, times, frame, (kilim_coord){x, y});
        }
    }
    g_free(data);
    kilim_view_resize(view, frame->width, frame->height);
    kilim_view_set_zoom_xy(view, zoom.x, zoom.y);
    kilim_view_scroll_to(view, scroll.x, scroll.y);
    return drawn;
}
