#include "scene/fog_shading.h"

#include "grid/axes.h"
#include "list/lens.h"
#include "map/build.h"
#include "play/cells/footprint.h"
#include "scene/projection.h"

#include <kilim/world.h>

enum {
    LONGEST_SURVEY = 256 /* in cells, along a side */
};

typedef struct shader {
    const kl_fog_look *look;
    const kilim_map *map;
    const kilim_grid *grid;
    kilim_area room;
    kilim_transform unturn;  /* from the picture without land to the flat map */
    kilim_transform to_axes; /* and from there to cells, whose middles lie at whole numbers */
    bool is_far;             /* a cell is under two texels, so nothing is interpolated */

    /* What was looked up last: */
    kilim_coord block_place, corner;
    const kl_fog_block *block;
    kilim_fog_state states[4]; /* of the cell `corner`, and of those after it along the axes */
} shader;

bool kl_fog_shows(const kilim_fog *fog, kilim_point point)
{
    return kilim_fog_get_state(fog, kilim_grid_cell_at(kl_map_common_grid(fog->map), point)) == KILIM_FOG_VISIBLE;
}

kl_box kl_fog_influence(const kilim_fog *fog, kilim_area cells)
{
    const kilim_grid *grid = kl_map_common_grid(fog->map);
    int margin = kl_zigzags(grid) ? 4 : 2;
    cells = (kilim_area){cells.x - margin, cells.y - margin, cells.width + 2 * margin, cells.height + 2 * margin};
    return kl_box_grown(kl_grid_anchors(grid, cells), grid->tile_width + fabs((double)grid->skew_x),
                        grid->tile_height + fabs((double)grid->skew_y));
}

/* A cell just beyond the map's edge is as its neighbour within, or the edge would be dark. */
static int drawn_in(int number, int first, int count)
{
    return number == first - 1 ? first : number == first + count ? number - 1 : number;
}

static kilim_fog_state state_at(shader *s, kilim_coord axes)
{
    kilim_coord cell = kl_wrap_cell(&s->map->wrap, kl_from_axes(s->grid, axes));
    cell = (kilim_coord){drawn_in(cell.x, s->room.x, s->room.width), drawn_in(cell.y, s->room.y, s->room.height)};
    if (!kl_area_has(s->room, cell)) return KILIM_FOG_UNSEEN;
    kilim_coord place = {cell.x >> KL_FOG_SHIFT, cell.y >> KL_FOG_SHIFT};
    if (place.x != s->block_place.x || place.y != s->block_place.y) {
        s->block_place = place;
        s->block = kl_sectors_find(&s->look->fog->blocks, place.x, place.y);
    }
    return kl_fog_block_state(s->block, cell);
}

/* Rounds down, to a cell that can be taken from the axes without overflow. */
static int axis_cell(double number)
{
    return (int)kl_floor(kl_clamp(number, -2.5 * KL_MAX_CELL_COORD, 2.5 * KL_MAX_CELL_COORD));
}

/* The share of each of the four cells around a point that lies `u` and `v` past the first. */
static void weigh(const kilim_grid *grid, double u, double v, double weights[4])
{
    double both = u * v;
    if (grid->orientation == KILIM_HEXAGONAL) both = grid->stagger_x ? fmin(u, v) : fmax(u + v - 1, 0);
    weights[0] = 1 - u - v + both;
    weights[1] = u - both;
    weights[2] = v - both;
    weights[3] = both;
}

/* From 0 at `low` to 256 at `high`, with no kink at either. */
static uint32_t ramp(double value, double low, double high)
{
    double part = kl_clamp((value - low) * (1 / (high - low)), 0, 1);
    return (uint32_t)(part * part * (3 - 2 * part) * 256 + 0.5);
}

static kl_pixel mix(kl_pixel from, kl_pixel to, uint32_t part)
{
    uint32_t even = (from & 0x00FF00FFU) * (256 - part) + (to & 0x00FF00FFU) * part + 0x00800080U;
    uint32_t odd = (from >> 8 & 0x00FF00FFU) * (256 - part) + (to >> 8 & 0x00FF00FFU) * part + 0x00800080U;
    return (even >> 8 & 0x00FF00FFU) | (odd & 0xFF00FF00U);
}

/* `point` is in the picture, but for the land's lift. */
static kl_pixel color_at(shader *s, kilim_point point)
{
    const kl_pixel *colors = s->look->colors;
    point = kl_transform_point(&s->to_axes, point);
    if (s->is_far) return colors[state_at(s, (kilim_coord){axis_cell(point.x + 0.5), axis_cell(point.y + 0.5)})];
    kilim_coord corner = {axis_cell(point.x), axis_cell(point.y)};
    kilim_fog_state *states = s->states;
    if (corner.x != s->corner.x || corner.y != s->corner.y) {
        s->corner = corner;
        for (int i = 0; i < 4; i++) states[i] = state_at(s, (kilim_coord){corner.x + (i & 1), corner.y + (i >> 1)});
    }
    if (states[0] == states[1] && states[0] == states[2] && states[0] == states[3]) return colors[states[0]];
    double weights[4], seen = 0, visible = 0;
    weigh(s->grid, point.x - corner.x, point.y - corner.y, weights);
    for (int i = 0; i < 4; i++) {
        seen += states[i] != KILIM_FOG_UNSEEN ? weights[i] : 0;
        visible += states[i] == KILIM_FOG_VISIBLE ? weights[i] : 0;
    }
    if (seen <= 0.5) return colors[KILIM_FOG_UNSEEN];
    kl_pixel known = mix(colors[KILIM_FOG_REMEMBERED], colors[KILIM_FOG_VISIBLE], ramp(visible / seen, 0, 1));
    return mix(colors[KILIM_FOG_UNSEEN], known, ramp(seen, 0.5, 1));
}

/* The cells along the axes that the colours in a box depend on. */
static kilim_area cells_under(const shader *s, kl_box box)
{
    box = kl_transform_box(&s->to_axes, box);
    int left = axis_cell(box.left - 1e-3), top = axis_cell(box.top - 1e-3);
    return (kilim_area){left, top, axis_cell(box.right + 1e-3) + 2 - left, axis_cell(box.bottom + 1e-3) + 2 - top};
}

/* A bit for each state that occurs among some cells of a block, which may be NULL. */
static unsigned states_in(const kl_fog_block *block, kilim_area cells)
{
    if (!block) return 1U << KILIM_FOG_UNSEEN;
    uint32_t columns = UINT32_MAX >> (KL_FOG_SIDE - cells.width) << (cells.x & KL_FOG_MASK);
    uint32_t unseen = 0, remembered = 0, visible = 0;
    for (int y = cells.y & KL_FOG_MASK, end = y + cells.height; y < end; y++) {
        unseen |= ~block->seen[y];
        remembered |= block->seen[y] & ~block->visible[y];
        visible |= block->visible[y];
    }
    return (unseen & columns ? 1U << KILIM_FOG_UNSEEN : 0) | (remembered & columns ? 1U << KILIM_FOG_REMEMBERED : 0) |
           (visible & columns ? 1U << KILIM_FOG_VISIBLE : 0);
}

/* Whether all cells in an area along the axes have one state. False also where that would take long to find out. */
static bool are_alike(const shader *s, kilim_area axes, kilim_fog_state *state)
{
    if (axes.width > KL_MAX_CELL_COORD || axes.height > KL_MAX_CELL_COORD) return false;
    kilim_area cells = kl_area_from_axes(s->grid, axes);
    kilim_coord lap = s->map->wrap.cells, first = kl_wrap_cell(&s->map->wrap, (kilim_coord){cells.x, cells.y});
    if ((lap.x && first.x + cells.width > lap.x) || (lap.y && first.y + cells.height > lap.y)) return false;
    cells = (kilim_area){first.x, first.y, cells.width, cells.height};
    unsigned found = 0;
    if (!kl_area_holds(s->room, cells)) { /* those just beyond the edge follow their neighbours */
        found = 1U << KILIM_FOG_UNSEEN;
        cells =
            kl_area_intersection(s->room, (kilim_area){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2});
    }
    if (cells.width > LONGEST_SURVEY || cells.height > LONGEST_SURVEY) return false;
    for (int y = cells.y & ~KL_FOG_MASK; cells.height && y < cells.y + cells.height; y += KL_FOG_SIDE)
        for (int x = cells.x & ~KL_FOG_MASK; cells.width && x < cells.x + cells.width; x += KL_FOG_SIDE)
            found |= states_in(kl_sectors_find(&s->look->fog->blocks, x >> KL_FOG_SHIFT, y >> KL_FOG_SHIFT),
                               kl_area_intersection(cells, (kilim_area){x, y, KL_FOG_SIDE, KL_FOG_SIDE}));
    *state = (kilim_fog_state)(found >> 1);
    return !(found & (found - 1));
}

/* Land. */

static double lift_at(const shader *s, kilim_point point)
{
    point = kl_transform_point(&s->unturn, point);
    const kilim_map *map = s->map->info.world ? kilim_world_map_at(s->map, point) : s->map;
    if (!map) return 0;
    return kilim_map_surface_at(map, map == s->map ? point : kilim_map_from_world(map, point)) * kl_level_height(map);
}

/* Holds the surfaces of some cells. Those beyond the map go on from its edge. */
static kl_levels levels_of(const kl_terrain *terrain, kilim_area cells)
{
    int left = kl_max(0, kl_min(cells.x, terrain->width - 1)), top = kl_max(0, kl_min(cells.y, terrain->height - 1));
    int right = kl_max(left + 1, kl_min(cells.x + cells.width, terrain->width));
    int bottom = kl_max(top + 1, kl_min(cells.y + cells.height, terrain->height));
    if (right - left > LONGEST_SURVEY || bottom - top > LONGEST_SURVEY)
        return kl_terrain_levels(terrain, terrain->lowest, terrain->highest);
    bool goes_by_corners = (right - left) * (bottom - top) <= KL_CHUNK_CELLS;
    int lowest = KILIM_HEIGHT_MAX, highest = 0;
    for (int y = top & ~KL_CHUNK_MASK; y < bottom; y += KL_CHUNK_SIDE) {
        for (int x = left & ~KL_CHUNK_MASK; x < right; x += KL_CHUNK_SIDE) {
            const kl_region *region = kl_terrain_region(terrain, x, y);
            if (!goes_by_corners) lowest = kl_min(lowest, region->lowest);
            if (!goes_by_corners || region->foundations) highest = kl_max(highest, region->highest);
        }
    }
    for (int y = top; goes_by_corners && y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            lowest = kl_min(lowest, *kl_terrain_corner(terrain, x, y));
            highest = kl_max(highest, *kl_terrain_corner(terrain, x, y));
        }
    }
    return kl_terrain_levels(terrain, lowest, highest);
}

/* Holds the points that land lifts into a box. Each round takes the heights under the last one's result. */
static kl_box ground_under(const shader *s, kl_box box)
{
    kl_box ground = {box.left, box.top, box.right, box.bottom + s->look->most_lift};
    for (int round = 0; s->map->terrain && round < 4; round++) {
        kl_levels levels = levels_of(s->map->terrain, cells_under(s, ground));
        ground.top = box.top + levels.lowest * kl_level_height(s->map);
        ground.bottom = box.bottom + levels.highest * kl_level_height(s->map);
    }
    return ground;
}

/* Walks over the land from front to back, in steps of a texel, and so meets a column's texels from the bottom up. */
static void shade_column_on_land(shader *s, kilim_point first, double front, kl_pixel *column)
{
    double step = s->look->texel.y, y = (ceil(front / step) + 1.5) * step;
    double shown = y - lift_at(s, (kilim_point){first.x, y}), shown_before = shown + step;
    for (int row = KL_FOG_TILE - 1; row >= 0; row--) {
        double wanted = first.y + row * step;
        while (shown > wanted) {
            y -= step;
            shown_before = shown;
            shown = y - lift_at(s, (kilim_point){first.x, y});
        }
        double between = (wanted - shown) / (shown_before - shown);
        column[(ptrdiff_t)row * KL_FOG_TILE] = color_at(s, (kilim_point){first.x, y + between * step});
    }
}

void kl_shade_fog(const kl_fog_look *look, int64_t x, int64_t y, kl_pixel texels[KL_FOG_TILE * KL_FOG_TILE])
{
    const kilim_map *map = look->fog->map;
    const kilim_grid *grid = kl_map_common_grid(map);
    kilim_grid turned = kl_grid_turned(grid, look->quarters);
    kilim_point texel = look->texel, first = {((double)x + 0.5) * texel.x, ((double)y + 0.5) * texel.y};
    shader s = {look, map, grid, kl_fog_room(look->fog), .block_place.x = INT32_MIN, .corner.x = INT32_MIN};
    s.unturn =
        look->quarters ? kl_turn_transform(&turned, kl_turn_back(look->quarters)) : (kilim_transform){.xx = 1, .yy = 1};
    s.to_axes = kl_transform_chain(s.unturn, kl_pixels_to_axes(grid));
    s.is_far = grid->tile_width < 2 * texel.x || grid->tile_height < 2 * texel.y;

    kl_box box = {first.x, first.y, first.x + (KL_FOG_TILE - 1) * texel.x, first.y + (KL_FOG_TILE - 1) * texel.y};
    bool is_lifted = look->most_lift > texel.y / 2;
    if (is_lifted) box = ground_under(&s, kl_box_grown(box, 0, 2 * texel.y));
    kilim_fog_state state;
    if (are_alike(&s, cells_under(&s, box), &state)) {
        for (int i = 0; i < KL_FOG_TILE * KL_FOG_TILE; i++) texels[i] = look->colors[state];
    } else if (is_lifted) {
        for (int i = 0; i < KL_FOG_TILE; i++)
            shade_column_on_land(&s, (kilim_point){first.x + i * texel.x, first.y}, box.bottom, texels + i);
    } else {
        for (int row = 0; row < KL_FOG_TILE; row++)
            for (int i = 0; i < KL_FOG_TILE; i++)
                *texels++ = color_at(&s, (kilim_point){first.x + i * texel.x, first.y + row * texel.y});
    }
}
