#include "edit/panels/art.h"

#include <math.h>

static cairo_surface_t *surface_of(app_ui *ui, const kilim_image *image)
{
    const kilim_image_info *info = kilim_image_get_info(image);
    cairo_surface_t *surface = g_hash_table_lookup(ui->art, info);
    if (surface) return surface;
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, info->width, info->height);
    uint32_t *target = (void *)cairo_image_surface_get_data(surface); /* its rows have no gaps either */
    const uint8_t *source = info->pixels;
    for (size_t i = 0; target && i < (size_t)info->width * (size_t)info->height; i++, source += 4)
        target[i] = (uint32_t)source[3] << 24 | (uint32_t)(source[0] << 16 | source[1] << 8 | source[2]);
    cairo_surface_mark_dirty(surface);
    g_hash_table_insert(ui->art, GSIZE_TO_POINTER(info), surface); /* NOLINT(performance-no-int-to-ptr): a key */
    return surface;
}

void art_draw_tile(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box)
{
    if (!tile || !tile->image || tile->source.width < 1 || tile->source.height < 1) return;
    kilim_area source = tile->source;
    double scale = fmin(box.width / source.width, box.height / source.height);
    cairo_surface_t *part = cairo_surface_create_for_rectangle(surface_of(ui, tile->image), source.x, source.y,
                                                               source.width, source.height);
    cairo_save(cairo);
    cairo_translate(cairo, round(box.x + (box.width - source.width * scale) / 2),
                    round(box.y + (box.height - source.height * scale) / 2));
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, part, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(part);
}
