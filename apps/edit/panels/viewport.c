#include "edit/panels/viewport.h"

#include <glib.h>
#include <math.h>

void viewport_show(app_viewport *viewport, const kilim_map *map, kilim_view_desc desc)
{
    kilim_view_destroy(viewport->view);
    cairo_surface_destroy(viewport->surface);
    desc.keeps_frame = true;
    kilim_error error;
    *viewport = (app_viewport){.view = map ? kilim_view_create(map, &desc, &error) : NULL};
    kilim_view_show_lights(viewport->view, false);
    if (map && !viewport->view) g_error("%s", error.message); /* out of memory, at which GTK ends too */
}

static uint8_t over(uint8_t top, uint8_t alpha, int under)
{
    return (uint8_t)((top * alpha + under * (255 - alpha)) / 255);
}

bool viewport_draw(app_viewport *viewport, const kilim_map *map, kilim_error *error)
{
    const kilim_view_info *info = kilim_view_get_info(viewport->view);
    cairo_surface_t *surface = viewport->surface;
    if (!surface || cairo_image_surface_get_width(surface) != info->width ||
        cairo_image_surface_get_height(surface) != info->height) {
        cairo_surface_destroy(surface);
        surface = viewport->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, info->width, info->height);
        kilim_view_invalidate(viewport->view);
    }
    kilim_color own = kilim_map_get_info(map)->background;
    kilim_view_set_background(
        viewport->view, (kilim_color){over(own.r, own.a, 58), over(own.g, own.a, 60), over(own.b, own.a, 66), 255});

    cairo_surface_flush(surface);
    kilim_pixels frame = {cairo_image_surface_get_data(surface), info->width, info->height,
                          cairo_image_surface_get_stride(surface), KILIM_PIXELS_BGRA};
    bool drawn = kilim_view_draw(viewport->view, &frame, error);
    cairo_surface_mark_dirty(surface);
    return drawn;
}

void viewport_look_at(app_viewport *viewport, kilim_rect part)
{
    kilim_rect seen = kilim_view_get_area(viewport->view);
    kilim_view_scroll_to(viewport->view, part.x + (part.width - seen.width) / 2,
                         part.y + (part.height - seen.height) / 2);
}

kilim_rect bounds_to_show(const kilim_view *view, const kilim_map *map)
{
    kilim_rect bounds = kilim_view_get_bounds(view, KILIM_BOUNDS_GRID);
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    if (bounds.width > grid->tile_width && bounds.height > grid->tile_height) return bounds;
    return (kilim_rect){bounds.x, bounds.y, fmax(grid->width, 1) * grid->tile_width,
                        fmax(grid->height, 1) * grid->tile_height};
}
