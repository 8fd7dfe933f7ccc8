#include "support/jumble.h"

static bool one_in(jumble *j, int count)
{
    return dice_below(&j->dice, count) == 0;
}

static kilim_color random_color(dice *d)
{
    return (kilim_color){(uint8_t)dice_below(d, 256), (uint8_t)dice_below(d, 256), (uint8_t)dice_below(d, 256),
                         (uint8_t)(dice_below(d, 2) ? 255 : dice_below(d, 256))};
}

typedef struct sheet {
    dice *dice;
    int width, height;
} sheet;

/* Tiles are opaque, cut out, translucent, or clear at their edges, in turn. */
static uint32_t paint_sheet(void *user, int x, int y)
{
    const sheet *s = user;
    int style = x / s->width % 4, u = x % s->width;
    bool in_middle = u > s->width / 4 && u < s->width - 3 && y > s->height / 3 && y < s->height - 2;
    int alpha = 255;
    if (style == 1 && (u / 5 + y / 3) % 3 == 0) alpha = 0;
    if (style == 2) alpha = dice_below(s->dice, 256);
    if (style == 3 && !in_middle) alpha = 0;
    uint32_t red = (uint32_t)dice_below(s->dice, alpha + 1), green = (uint32_t)dice_below(s->dice, alpha + 1);
    return (uint32_t)alpha << 24 | (y % 2 ? red : green / 2) << 16 | green << 8 | red;
}

static kilim_cell add_tiles(jumble *j, int count, kilim_tileset_desc desc)
{
    desc.image = build_image(j->map, count * desc.tile_width, desc.tile_height, paint_sheet,
                             &(sheet){&j->dice, desc.tile_width, desc.tile_height});
    assert_non_null(kilim_map_add_tileset(j->map, &desc, NULL));
    j->tile_count += (kilim_cell)count;
    return j->tile_count - (kilim_cell)count + 1;
}

static void animate(jumble *j, kilim_cell first)
{
    const kilim_animation_frame frames[] = {{1, 300}, {3, 200}, {0, 500}};
    assert_true(kilim_map_set_tile_animation(j->map, first + 1, frames, 3, NULL));
}

static void add_art(jumble *j, const kilim_grid *grid)
{
    int width = grid->tile_width, height = grid->tile_height;
    animate(j, add_tiles(j, 24, (kilim_tileset_desc){.tile_width = width, .tile_height = height}));
    j->ground_count = j->tile_count;
    kilim_cell tall = add_tiles(
        j, 4, (kilim_tileset_desc){.tile_width = width + 19, .tile_height = 3 * height + 1, .tile_offset = {-11, 6}});
    animate(j, tall);
    add_tiles(j, 4, (kilim_tileset_desc){.tile_width = 16, .tile_height = 16, .fit_to_grid = true});
    add_tiles(j, 4, (kilim_tileset_desc){.tile_width = 16, .tile_height = 9, .tile_offset = {40, -30}});
    build_tile_number(j->map, tall, "kilim:extent_x", 3);
    build_tile_number(j->map, tall + 2, "kilim:extent_y", 2);
    build_tile_number(j->map, tall + 2, "kilim:feet", -7);
    build_tile_flag(j->map, 5, "kilim:slopes");
    kilim_property turned = {.name = "kilim:turned", .type = KILIM_PROPERTY_INT, .integer = 3};
    assert_true(kilim_map_set_tile_property(j->map, tall + 2, &turned, NULL));
    j->figure = build_image(j->map, 4 * 22, 35, paint_sheet, &(sheet){&j->dice, 22, 35});
}

static kilim_cell random_cell(jumble *j, int layer)
{
    if (layer ? !one_in(j, 5) : one_in(j, 12)) return 0;
    kilim_cell flags = one_in(j, 4) ? (kilim_cell)dice_below(&j->dice, 16) << 28 : 0;
    return flags | (kilim_cell)(1 + dice_below(&j->dice, (int)(layer ? j->tile_count + 1 : j->ground_count)));
}

kilim_point point_in_jumble(jumble *j)
{
    kilim_coord cell = {dice_below(&j->dice, JUMBLE_SIDE + 2) - 1, dice_below(&j->dice, JUMBLE_SIDE + 2) - 1};
    kilim_point middle = kilim_grid_cell_center(&kilim_map_get_info(j->map)->grid, cell);
    return (kilim_point){middle.x + dice_between(&j->dice, -20, 20), middle.y + dice_between(&j->dice, -20, 20)};
}

double zoom_for_jumble(jumble *j)
{
    static const double zooms[] = {1, 1, 1, 1, 2, 3, 0.5, 0.25, 1.37, 0.04, 0.011};
    return one_in(j, 5) ? dice_between(&j->dice, 0.2, 4) : zooms[dice_below(&j->dice, sizeof zooms / sizeof *zooms)];
}

static kilim_sprite_desc random_sprite(jumble *j, dice *d)
{
    kilim_sprite_desc desc = {.image = j->figure, .source = {22 * dice_below(d, 4), 0, 22, 35}, .anchor = {11, 33}};
    desc.flip_x = dice_below(d, 3) == 0;
    desc.extent.x = dice_between(d, 0, 2);
    desc.extent.y = dice_between(d, 0, 1);
    switch (dice_below(d, 12)) {
    case 0: desc.rotation = dice_between(d, -180, 180); break;
    case 1: desc.scale = (kilim_point){dice_between(d, -3, 3), 0.6}; break;
    case 2: desc.blend = (kilim_blend)dice_below(d, KILIM_BLEND_EXCLUSION + 1); break;
    case 3: desc.tile = kilim_map_find_tile(j->map, 2); break;
    case 4: desc.recolor = random_color(d); break;
    case 5: desc.elevation = dice_between(d, -10, 90); break;
    case 6: desc.airborne = true; break;
    case 7: desc.lies_flat = true; break;
    default: break;
    }
    if (desc.rotation != 0 || desc.scale.x != 0 || desc.lies_flat) desc.filter = (kilim_own_filter)(desc.source.x / 22);
    return desc;
}

static void draw_site(void *user, kilim_site *site)
{
    jumble *j = user;
    dice d = {(uint64_t)(site->cell.x * 977 + site->cell.y * 31337 + j->moods[site->cell.y][site->cell.x])};
    kilim_site_add_ground(site, (kilim_cell)dice_below(&d, (int)j->tile_count));
    if (dice_below(&d, 4) == 0) kilim_site_set_color(site, random_color(&d));
    for (int count = dice_below(&d, 4); count > 0; count--) {
        kilim_sprite_desc desc = random_sprite(j, &d);
        bool is_child = dice_below(&d, 3) == 0;
        desc.position.x = dice_between(&d, -0.5, 0.5) * (is_child ? 40 : 1);
        desc.position.y = site->land.slope / 30.0;
        (is_child ? kilim_site_add_child : kilim_site_add_box)(site, &desc);
    }
}

static kilim_area random_cells(jumble *j)
{
    kilim_area area = {.width = 1 + dice_below(&j->dice, 3)};
    area.height = 1 + dice_below(&j->dice, 3);
    area.x = dice_below(&j->dice, JUMBLE_SIDE - area.width + 1);
    area.y = dice_below(&j->dice, JUMBLE_SIDE - area.height + 1);
    return area;
}

static void change_land(jumble *j)
{
    kilim_area area = random_cells(j);
    switch (dice_below(&j->dice, 5)) {
    case 0: assert_true(kilim_map_add_foundation(j->map, area, NULL)); break;
    case 1: kilim_map_remove_foundation(j->map, area); break;
    default: assert_true(kilim_map_level_land(j->map, area, dice_below(&j->dice, 12), NULL, NULL));
    }
}

static void add_land(jumble *j)
{
    kilim_terrain_desc desc = {.level_height = dice_below(&j->dice, 2) * (1 + dice_below(&j->dice, 16))};
    desc.water_level = dice_below(&j->dice, 6);
    desc.water_tile = (kilim_cell)dice_below(&j->dice, 4);
    assert_true(kilim_map_set_terrain(j->map, &desc, NULL));
    for (int i = 0; i < 50; i++) change_land(j);
}

static void add_object(jumble *j)
{
    kilim_point at = point_in_jumble(j);
    kilim_cell tile = (kilim_cell)(1 + dice_below(&j->dice, (int)j->tile_count));
    assert_non_null(kilim_layer_add_tile_object(j->layers[3], tile, at.x, at.y, NULL));
}

static void add_sprite(jumble *j, int index)
{
    kilim_sprite_desc desc = random_sprite(j, &j->dice);
    desc.position = point_in_jumble(j);
    int layer = j->bare_layers + dice_below(&j->dice, JUMBLE_LAYERS - j->bare_layers);
    j->sprites[index] = build_sprite(j->layers[layer], desc);
}

static void restyle(jumble *j, kilim_layer *layer)
{
    dice *d = &j->dice;
    switch (dice_below(d, 7)) {
    case 0: kilim_layer_set_offset(layer, dice_below(d, 40) / 4.0, -dice_below(d, 30)); break;
    case 1: kilim_layer_set_opacity(layer, dice_between(d, -0.2, 1)); break;
    case 2: kilim_layer_set_tint(layer, random_color(d)); break;
    case 3: kilim_layer_set_blend(layer, (kilim_blend)dice_below(d, KILIM_BLEND_EXCLUSION + 1)); break;
    case 4: kilim_layer_set_filter(layer, (kilim_own_filter)dice_below(d, 4)); break;
    default: kilim_layer_set_sorting(layer, (kilim_sorting)dice_below(d, 4));
    }
}

void build_jumble(jumble *j, int kind, uint64_t seed)
{
    build_jumble_with(j, kind, seed, (kilim_allocator){0});
}

void build_jumble_with(jumble *j, int kind, uint64_t seed, kilim_allocator allocator)
{
    kilim_grid grid =
        sample_grid(kind < SAMPLE_GRID_COUNT ? kind : 2 + (kind == JUMBLE_KINDS - 1), JUMBLE_SIDE, JUMBLE_SIDE);
    *j = (jumble){.dice = {seed * 1000 + (uint64_t)kind}, .bare_layers = (int)((seed + (uint64_t)kind) % 4)};
    j->map = build_map((kilim_map_desc){
        .grid = grid, .allocator = allocator, .background = one_in(j, 2) ? random_color(&j->dice) : (kilim_color){0}});
    add_art(j, &grid);
    const kilim_layer_kind kinds[JUMBLE_LAYERS] = {[3] = KILIM_LAYER_OBJECTS, [5] = KILIM_LAYER_IMAGE};
    for (int i = 0; i < JUMBLE_LAYERS; i++) {
        kilim_layer *layer = j->layers[i] = build_layer(j->map, kinds[i]);
        for (int at = 0; kinds[i] == KILIM_LAYER_TILES && at < JUMBLE_SIDE * JUMBLE_SIDE; at++)
            assert_true(kilim_layer_set_cell(layer, at % JUMBLE_SIDE, at / JUMBLE_SIDE, random_cell(j, i), NULL));
        if (one_in(j, 2)) restyle(j, layer);
    }
    if (one_in(j, 2)) {
        kilim_layer_set_sorting(j->layers[2], one_in(j, 3) ? KILIM_SORT_FEET : KILIM_SORT_BOXES);
        kilim_layer_set_sorting(j->layers[3], KILIM_SORT_WITH_PREVIOUS);
    }
    kilim_layer_set_image(j->layers[5], j->figure);
    kilim_layer_set_repeat(j->layers[5], one_in(j, 2), false);
    if (kind >= SAMPLE_GRID_COUNT) add_land(j);
    if (grid.orientation == KILIM_ISOMETRIC && one_in(j, 2)) {
        assert_true(kilim_map_set_tile_class(j->map, 3, "town", NULL));
        assert_true(kilim_map_set_drawer(j->map, "town", &(kilim_drawer){draw_site, j, 50, 6}, NULL));
    }
    for (int i = 0; i < 20; i++) add_object(j);
    for (int i = 0; i < JUMBLE_SPRITES; i++) add_sprite(j, i);
}

static void change_sprite(jumble *j)
{
    int index = dice_below(&j->dice, JUMBLE_SPRITES);
    kilim_sprite sprite = j->sprites[index];
    kilim_point at = kilim_sprite_get_desc(j->map, sprite)->position;
    switch (dice_below(&j->dice, 6)) {
    case 0:
        assert_true(kilim_sprite_remove(j->map, sprite));
        add_sprite(j, index);
        break;
    case 1: assert_true(kilim_sprite_set_color(j->map, sprite, random_color(&j->dice))); break;
    case 2:
        assert_true(kilim_sprite_set_layer(j->map, sprite, j->layers[dice_below(&j->dice, JUMBLE_LAYERS)], NULL));
        break;
    default: assert_true(kilim_sprite_move_to(j->map, sprite, at.x + dice_between(&j->dice, -9, 9), at.y + 2.3));
    }
}

static void change_object(jumble *j)
{
    kilim_object *object = kilim_layer_object_at(j->layers[3], (size_t)dice_below(&j->dice, 20));
    kilim_point to = point_in_jumble(j);
    if (one_in(j, 2)) {
        assert_true(kilim_object_move_to(object, to.x, to.y));
    } else {
        assert_true(kilim_object_remove(object));
        add_object(j);
    }
}

void change_jumble(jumble *j)
{
    int roll = dice_below(&j->dice, 100), layer = dice_below(&j->dice, 3);
    kilim_area area = random_cells(j);
    if (roll < 1) {
        restyle(j, j->layers[dice_below(&j->dice, JUMBLE_LAYERS)]);
    } else if (roll < 2) {
        uint32_t pixel = MAGENTA;
        kilim_pixels dot = {&pixel, 1, 1, 4, KILIM_PIXELS_RGBA};
        assert_true(kilim_map_update_image(j->map, j->figure, 4 * area.x, area.y, &dot, KILIM_ALPHA_STRAIGHT, NULL));
    } else if (roll < 12) {
        j->moods[area.y][area.x]++;
        for (int i = 0; i < JUMBLE_LAYERS; i++)
            kilim_layer_mark_cells(j->layers[i], (kilim_area){area.x, area.y, 1, 1});
    } else if (roll < 25 && kilim_map_get_terrain(j->map)) {
        change_land(j);
    } else if (roll < 50) {
        assert_true(kilim_layer_set_cell(j->layers[layer], area.x, area.y, random_cell(j, layer), NULL));
    } else if (roll < 60) {
        change_object(j);
    } else {
        change_sprite(j);
    }
}
