#include "view/title.h"

#include "common/maps.h"

#include <math.h>

/* False where the map has no cell at the point. An infinite map has one everywhere, but in a world it has edges. */
static bool find_cell(const kilim_map *part, bool in_world, kilim_point point, kilim_coord *cell)
{
    const kilim_map_info *info = kilim_map_get_info(part);
    point = (kilim_point){point.x - info->position.x, point.y - info->position.y};
    *cell = kilim_grid_cell_at(&info->grid, point);
    if (!info->infinite)
        return cell->x >= 0 && cell->y >= 0 && cell->x < info->grid.width && cell->y < info->grid.height;
    if (!in_world) return true;
    kilim_rect used = kilim_map_get_bounds(part, KILIM_BOUNDS_GRID);
    return point.x >= used.x && point.y >= used.y && point.x < used.x + used.width && point.y < used.y + used.height;
}

static char *describe_cell(const app_document *document, kilim_point point)
{
    const kilim_map *part, *front = NULL;
    kilim_coord cell = {0};
    for (size_t i = 0; (part = map_part(document->map, i)); i++) {
        kilim_coord found;
        if (!find_cell(part, part != document->map, point, &found)) continue;
        front = part;
        cell = found;
    }
    if (!front) return g_strdup("no cell");
    if (kilim_map_get_terrain(document->map))
        return g_strdup_printf("cell %d, %d, height %d", cell.x, cell.y,
                               kilim_map_get_land(front, cell.x, cell.y).height);
    if (front == document->map) return g_strdup_printf("cell %d, %d", cell.x, cell.y);
    g_autofree char *name = g_utf8_make_valid(kilim_map_get_info(front)->name, -1);
    return g_strdup_printf("cell %d, %d of %s", cell.x, cell.y, name);
}

char *compose_title(const app_viewer *viewer)
{
    const app_document *document = &viewer->document;
    kilim_point middle_of_pixel = {viewer->cursor.x + 0.5, viewer->cursor.y + 0.5};
    g_autofree char *cell = describe_cell(document, kilim_view_frame_to_map(document->view, middle_of_pixel));
    g_autofree char *file = g_filename_display_basename(document->location);
    int rotation = kilim_view_get_info(document->view)->rotation;
    g_autofree char *turn = rotation ? g_strdup_printf(" turned %d", rotation) : g_strdup("");
    int minutes = (int)(viewer->hour * 60);
    g_autofree char *light = viewer->has_hour && !viewer->unlit
                                 ? g_strdup_printf(" at %d:%02d", minutes / 60, minutes % 60)
                                 : g_strdup(viewer->unlit ? " unlit" : "");
    g_autofree char *gpu = viewer->gpu_name ? g_strdup_printf("GPU (%s), ", viewer->gpu_name) : g_strdup("");
    return g_strdup_printf("%s%s | %s | %.4g%%%s%s%s | %s%.1f ms | Kilim", file,
                           document->stale ? " (cannot reload)" : "", cell, 100 * exp2(viewer->camera.target_level),
                           viewer->smooth ? " smooth" : "", turn, light, gpu, 1000 * viewer->draw_seconds);
}
