#include "edit/panels/art.h"

#include <math.h>

static const cairo_user_data_key_t VERSION; /* of the image, as its surface has it */

cairo_surface_t *art_surface(app_ui *ui, const kilim_image *image)
{
    const kilim_image_info *info = kilim_image_get_info(image);
    cairo_surface_t *surface = g_hash_table_lookup(ui->art, info);
    const uint64_t *version = surface ? cairo_surface_get_user_data(surface, &VERSION) : NULL;
    if (version && *version == info->version) return surface;
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, info->width, info->height);
    uint32_t *target = (void *)cairo_image_surface_get_data(surface); /* its rows have no gaps either */
    const uint8_t *source = info->pixels;
    for (size_t i = 0; target && i < (size_t)info->width * (size_t)info->height; i++, source += 4)
        target[i] = (uint32_t)source[3] << 24 | (uint32_t)(source[0] << 16 | source[1] << 8 | source[2]);
    cairo_surface_mark_dirty(surface);
    if (target) cairo_surface_set_user_data(surface, &VERSION, g_memdup2(&info->version, sizeof info->version), g_free);
    g_hash_table_insert(ui->art, GSIZE_TO_POINTER(info), surface); /* NOLINT(performance-no-int-to-ptr): a key */
    return surface;
}

static cairo_matrix_t placement(const kilim_tile *tile, kilim_rect box)
{
    double width = MAX(tile->source.width, 1), height = MAX(tile->source.height, 1);
    double scale = fmin(box.width / width, box.height / height);
    return (cairo_matrix_t){.xx = scale,
                            .yy = scale,
                            .x0 = round(box.x + (box.width - width * scale) / 2),
                            .y0 = round(box.y + (box.height - height * scale) / 2)};
}

double art_enter_tile(cairo_t *cairo, const kilim_tile *tile, kilim_rect box)
{
    cairo_matrix_t place = placement(tile, box);
    cairo_transform(cairo, &place);
    return place.xx;
}

kilim_point art_point_in_tile(const kilim_tile *tile, kilim_rect box, kilim_point point)
{
    cairo_matrix_t place = placement(tile, box);
    return (kilim_point){(point.x - place.x0) / place.xx, (point.y - place.y0) / place.yy};
}

void art_set_color(cairo_t *cairo, kilim_color color, double opacity)
{
    cairo_set_source_rgba(cairo, color.r / 255.0, color.g / 255.0, color.b / 255.0, opacity);
}

void art_stroke(cairo_t *cairo, kilim_color color, double width)
{
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.55);
    cairo_set_line_width(cairo, 2.2 * width);
    cairo_stroke_preserve(cairo);
    art_set_color(cairo, color, 1);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

void art_draw_tile(app_ui *ui, cairo_t *cairo, const kilim_tile *tile, kilim_rect box)
{
    if (!tile || !tile->image || tile->source.width < 1 || tile->source.height < 1) return;
    kilim_area source = tile->source;
    cairo_surface_t *part = cairo_surface_create_for_rectangle(art_surface(ui, tile->image), source.x, source.y,
                                                               source.width, source.height);
    cairo_save(cairo);
    double scale = art_enter_tile(cairo, tile, box);
    cairo_set_source_surface(cairo, part, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(part);
}
