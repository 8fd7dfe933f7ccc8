/* Drawing views and looking at their pixels. Every function fails the test where it cannot do its job. */
#ifndef KL_SUPPORT_FRAMES_H
#define KL_SUPPORT_FRAMES_H

#include "support/built_maps.h"

/* Opaque, as a frame in RGBA order holds them. */
#define PIXEL(r, g, b) (0xFF000000U | (uint32_t)(b) << 16 | (uint32_t)(g) << 8 | (uint32_t)(r))
#define RED PIXEL(255, 0, 0)
#define GREEN PIXEL(0, 255, 0)
#define BLUE PIXEL(0, 0, 255)
#define MAGENTA PIXEL(255, 0, 255)

/* A view and its frame, whose rows have a gap between them. */
typedef struct screen {
    kilim_view *view;
    kilim_pixels frame;
} screen;

screen open_screen(const kilim_map *map, kilim_view_desc desc);
void close_screen(screen *s);
void draw_screen(screen *s);

static inline uint32_t *pixel_at(const kilim_pixels *pixels, int x, int y)
{
    return (uint32_t *)pixels->data + (ptrdiff_t)y * (pixels->stride / 4) + x;
}

/* The pixel that shows a point of the map. */
uint32_t pixel_showing(const screen *s, kilim_point point);

size_t count_pixels(const kilim_pixels *pixels, uint32_t pixel);

/* How many pixels of `part` differ from those of `whole` from (x, y) on. It prints the first. */
size_t count_differences(const kilim_pixels *part, const kilim_pixels *whole, int x, int y);

/* `paint` gives each premultiplied pixel. */
kilim_image *build_image(kilim_map *map, int width, int height, uint32_t (*paint)(void *user, int x, int y),
                         void *user);
kilim_image *build_plain_image(kilim_map *map, int width, int height, uint32_t pixel);

/* These give the cell of the first tile. The second makes one of the whole image. */
kilim_cell build_tileset(kilim_map *map, kilim_tileset_desc desc);
kilim_cell build_tile(kilim_map *map, const kilim_image *image);

/* A tile of one colour that covers just the pixels whose middles lie in a cell. */
kilim_cell build_cell_shape(kilim_map *map, uint32_t pixel);

void build_tile_number(kilim_map *map, kilim_cell tile, const char *name, double number);
kilim_sprite build_sprite(kilim_layer *layer, kilim_sprite_desc desc);

#endif
