/* Reading and writing a layer's cells as arrays. */
#include "map/build.h"
#include "map/rules.h"

#include <string.h>

kilim_area kl_map_room(const kilim_map *map)
{
    if (!map->info.infinite) return (kilim_area){0, 0, map->info.grid.width, map->info.grid.height};
    return (kilim_area){-KL_MAX_CELL_COORD, -KL_MAX_CELL_COORD, 2 * KL_MAX_CELL_COORD, 2 * KL_MAX_CELL_COORD};
}

kilim_area kl_clip_to_room(const kilim_map *map, kilim_area area)
{
    kilim_area room = kl_map_room(map);
    double left = fmax(area.x, room.x), right = fmin((double)area.x + area.width, room.x + room.width);
    double top = fmax(area.y, room.y), bottom = fmin((double)area.y + area.height, room.y + room.height);
    if (left >= right || top >= bottom) return (kilim_area){0};
    return (kilim_area){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
}

static bool check_array(const kilim_layer *layer, kilim_area area, const kilim_cell *cells, kilim_error *error)
{
    if (!layer || layer->info.kind != KILIM_LAYER_TILES) return KL_REFUSE(error, "only a tile layer has cells");
    if (area.width < 0 || area.height < 0 || (int64_t)area.x + area.width > INT32_MAX ||
        (int64_t)area.y + area.height > INT32_MAX)
        return KL_REFUSE(error, "%dx%d at (%d, %d) is no area of cells", area.width, area.height, area.x, area.y);
    return cells || kl_area_is_empty(area) || KL_REFUSE(error, "the array of cells is NULL");
}

bool kilim_layer_write_cells(kilim_layer *layer, kilim_area area, const kilim_cell *cells, kilim_error *error)
{
    if (!check_array(layer, area, cells, error)) return false;
    if (kl_area_is_empty(area)) return true;
    kilim_area room = kl_map_room(layer->map);
    if (!kl_area_holds(room, area))
        return KL_REFUSE(error, "%dx%d cells at (%d, %d) are not within the map's %dx%d at (%d, %d)", area.width,
                         area.height, area.x, area.y, room.width, room.height, room.x, room.y);
    return (kl_layer_write_cells(layer, area, cells, (size_t)area.width) && kl_rules_follow(layer, area)) ||
           kl_fail_memory(error);
}

bool kilim_layer_set_cell(kilim_layer *layer, int x, int y, kilim_cell cell, kilim_error *error)
{
    return kilim_layer_write_cells(layer, (kilim_area){x, y, 1, 1}, &cell, error);
}

static void read_row(const kl_cells *cells, int x, int y, kilim_cell *row, int count)
{
    for (int length; count > 0; x += length, row += length, count -= length) {
        length = kl_min(count, KL_CHUNK_SIDE - (x & KL_CHUNK_MASK));
        const kilim_cell *chunk = kl_cells_find_chunk(cells, x >> KL_CHUNK_SHIFT, y >> KL_CHUNK_SHIFT);
        if (chunk)
            memcpy(row, chunk + kl_index_in_chunk(x, y), (size_t)length * sizeof *row);
        else
            memset(row, 0, (size_t)length * sizeof *row);
    }
}

bool kilim_layer_read_cells(const kilim_layer *layer, kilim_area area, kilim_cell *cells, kilim_error *error)
{
    if (!check_array(layer, area, cells, error)) return false;
    for (int y = 0; area.width && y < area.height; y++)
        read_row(&layer->cells, area.x, area.y + y, cells + (ptrdiff_t)y * area.width, area.width);
    return true;
}
