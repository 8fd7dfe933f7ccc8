#include "support/level.h"

#include <string.h>

enum {
    VARIANTS = 6 /* of each kind of tile */
};

static const char legend[] = "#/\\=H+<>_X";
static const struct {
    size_t count;
    kilim_point points[4];
} shapes[] = {{4, {{0, 0}, {16, 0}, {16, 16}, {0, 16}}},
              {3, {{0, 16}, {16, 0}, {16, 16}}},
              {3, {{0, 16}, {16, 16}, {0, 0}}},
              {4, {{0, 0}, {16, 0}, {16, 4}, {0, 4}}},
              {0},
              {4, {{0, 0}, {16, 0}, {16, 4}, {0, 4}}},
              {3, {{8, 16}, {16, 0}, {16, 16}}},
              {3, {{0, 0}, {8, 16}, {0, 16}}},
              {4, {{0, 12}, {16, 12}, {16, 16}, {0, 16}}},
              {0}};

static void add_tiles(kilim_map *map, double jitter, dice *d)
{
    int count = (int)strlen(legend) * VARIANTS;
    build_tiles(map, count, 16, 16);
    for (int i = 0; i < count; i++) {
        char what = legend[i / VARIANTS];
        kilim_cell tile = (kilim_cell)i + 1;
        build_tile_flag(map, tile, what == 'H' ? "ladder" : what == '=' || what == '+' ? "one_way" : "solid");
        kilim_point points[4];
        size_t corners = shapes[i / VARIANTS].count;
        for (size_t j = 0; j < corners; j++) {
            points[j] = shapes[i / VARIANTS].points[j];
            points[j].x += dice_between(d, -jitter, jitter);
            points[j].y += dice_between(d, -jitter, jitter);
        }
        if (corners == 4 && i % 2) { /* half of them are upright rectangles */
            points[1] = (kilim_point){points[2].x, points[0].y};
            points[3] = (kilim_point){points[0].x, points[2].y};
        }
        if (corners) assert_true(kilim_map_add_tile_shape(map, tile, points, corners, NULL));
    }
}

static kilim_cell cell_for(char what, dice *d)
{
    return (kilim_cell)((strchr(legend, what) - legend) * VARIANTS + dice_below(d, VARIANTS) + 1);
}

level build_uneven_level(const char *const *rows, double jitter, dice *d)
{
    level l = {.map = build_map((kilim_map_desc){.grid = {.tile_width = 16, .tile_height = 16}, .infinite = true})};
    add_tiles(l.map, jitter, d);
    kilim_layer *behind = build_layer(l.map, KILIM_LAYER_TILES);
    l.tiles = build_layer(l.map, KILIM_LAYER_TILES);
    l.objects = build_layer(l.map, KILIM_LAYER_OBJECTS);
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            if (rows[y][x] != ' ') build_fill(l.tiles, (kilim_area){x, y, 1, 1}, cell_for(rows[y][x], d));
            if (rows[y][x] == '+') build_fill(behind, (kilim_area){x, y, 1, 1}, cell_for('H', d));
        }
    }
    kilim_collider_desc desc = {.property = "solid", .one_way = "one_way", .ladder = "ladder", .shapes = true};
    l.collider = kilim_collider_create(l.map, &desc, NULL);
    assert_non_null(l.collider);
    return l;
}

void destroy_level(level l)
{
    kilim_collider_destroy(l.collider);
    kilim_map_destroy(l.map);
}

kilim_object *add_block(level l, const char *flag, kilim_rect box)
{
    kilim_object *block = kilim_layer_add_shape(l.objects, KILIM_SHAPE_RECTANGLE, box, NULL);
    kilim_property property = {.name = flag, .type = KILIM_PROPERTY_BOOL, .integer = 1};
    assert_true(kilim_object_set_property(block, &property, NULL));
    return block;
}

void move_block(kilim_object *block, double x, double y)
{
    kilim_point at = kilim_object_get_position(block);
    assert_true(kilim_object_move_to(block, at.x + x, at.y + y));
}

kilim_body standing_at(double x, double y, bool round)
{
    if (round) return (kilim_body){.position = {x, y - 6}, .radius = 6, .gravity = 900};
    return (kilim_body){.position = {x, y}, .box = {-5, -20, 10, 20}, .gravity = 900};
}

void run_for(kilim_body *body, level l, double speed, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        body->velocity.x = speed;
        assert_true(kilim_body_move(body, l.collider, TICK));
        assert_true(kilim_body_fits(body, l.collider));
    }
}
