#include "support/sample_project.h"

#include "base/memory.h"
#include "image/image.h"
#include "support/temp_folder.h"

#include <stdlib.h>

void add_sample_project(loading *test)
{
    static const temp_path folder = {SAMPLE_PROJECT};
    static const char *const paths[] = {"game.tiled-project", "all.world",        "maps/level.tmx",  "maps/level.tmj",
                                        "parts/ground.tsx",   "parts/ground.tsj", "parts/items.tsj", "parts/chest.tx",
                                        "parts/chest.tj",     "parts/ground.png", "parts/thing.png"};
    for (size_t i = 0; i < KL_COUNT(paths); i++) {
        size_t size;
        char *bytes = temp_folder_read(&folder, paths[i], &size);
        memory_files_add(&test->files, paths[i], bytes, size);
        free(bytes);
    }
}

static void assert_area(kilim_area area, kilim_area expected)
{
    assert_memory_equal(&area, &expected, sizeof area);
}

static const kilim_property *typed(const kilim_property *property, kilim_property_type type)
{
    assert_non_null(property);
    assert_int_equal(property->type, type);
    return property;
}

static const kilim_property *named(const kilim_properties *set, const char *name, kilim_property_type type)
{
    return typed(kilim_properties_find(set, name), type);
}

static void check_settings(const kilim_map_info *info)
{
    const kilim_grid *grid = &info->grid;
    assert_true(grid->orientation == KILIM_HEXAGONAL && grid->render_order == KILIM_ORDER_LEFT_UP);
    assert_true(grid->width == 3 && grid->height == 2 && grid->tile_width == 13 && grid->tile_height == 17);
    assert_true(grid->stagger_x && grid->stagger_even && grid->hex_side == 5);
    assert_true(!info->infinite && !info->world && info->parallax_origin.x == 4 && info->parallax_origin.y == -2.5);
    assert_color(info->background, 0x80102030);
    assert_string_equal(info->class_name, "Level");
}

static void check_properties(const kilim_properties *set)
{
    assert_int_equal(kilim_properties_count(set), 7);
    assert_string_equal(named(set, "story", KILIM_PROPERTY_STRING)->text, "Två <rader>\nof text");
    assert_true(named(set, "seed", KILIM_PROPERTY_INT)->integer == -9007199254740993);
    assert_string_equal(named(set, "music", KILIM_PROPERTY_FILE)->text, "sounds/theme.ogg");
    assert_int_equal(named(set, "boss", KILIM_PROPERTY_OBJECT)->integer, 2);
    assert_color(named(set, "unset", KILIM_PROPERTY_COLOR)->color, 0);
    assert_true(named(set, "gravity", KILIM_PROPERTY_FLOAT)->number == 9.5);

    const kilim_property *loot = named(set, "data", KILIM_PROPERTY_CLASS);
    assert_string_equal(loot->type_name, "Loot");
    assert_int_equal(kilim_properties_count(loot->members), 3);
    assert_color(named(loot->members, "glow", KILIM_PROPERTY_COLOR)->color, 0x80FF0000);
    assert_true(named(loot->members, "weight", KILIM_PROPERTY_FLOAT)->number == 3);
    assert_string_equal(named(loot->members, "facing", KILIM_PROPERTY_STRING)->type_name, "Facing");
    assert_string_equal(named(loot->members, "sound", KILIM_PROPERTY_FILE)->text, "sounds/coin.ogg");

    const kilim_properties *list = named(set, "mixed", KILIM_PROPERTY_LIST)->members;
    assert_int_equal(kilim_properties_count(list), 3);
    assert_true(typed(kilim_properties_at(list, 0), KILIM_PROPERTY_FLOAT)->number == 1.5);
    const kilim_properties *inner = typed(kilim_properties_at(list, 1), KILIM_PROPERTY_LIST)->members;
    assert_int_equal(typed(kilim_properties_at(inner, 0), KILIM_PROPERTY_BOOL)->integer, 1);
    const kilim_properties *defaults = typed(kilim_properties_at(list, 2), KILIM_PROPERTY_CLASS)->members;
    assert_int_equal(kilim_properties_get_int(defaults, "gold", 0), 1);
}

static void check_sheet(const kilim_tileset *tileset)
{
    const kilim_tileset_info *info = kilim_tileset_get_info(tileset);
    assert_string_equal(info->name, "ground");
    assert_string_equal(info->image->info.path, "parts/ground.png");
    assert_true(info->first_gid == 1 && info->columns == 3 && info->tile_offset.x == -3 && info->tile_offset.y == 4);
    assert_true(info->object_alignment == KILIM_ALIGN_TOP_RIGHT && info->fit_to_grid && info->preserve_aspect);
    assert_int_equal(kilim_tileset_tile_count(tileset), 7);
    assert_area(kilim_tileset_find_tile(tileset, 5)->source, (kilim_area){31, 20, 13, 17});

    const kilim_tile *past_the_end = kilim_tileset_find_tile(tileset, 8);
    assert_area(past_the_end->source, (kilim_area){0, 0, 13, 17});
    assert_int_equal(past_the_end->image->pixels[13 * 17 - 1], 0xFFFFFFFF);

    const kilim_tile *tile = kilim_tileset_find_tile(tileset, 1);
    assert_true(tile->probability == 0.5 && tile->frame_count == 2);
    assert_true(tile->frames[1].tile_id == 5 && tile->frames[1].milliseconds == 250);
    assert_true(kilim_properties_get_bool(tile->properties, "locked", false));
    const kilim_object_info *shape = kilim_object_get_info(kilim_layer_object_at(tile->collision, 0));
    assert_true(shape->x == 1 && shape->y == 2 && shape->width == 3 && shape->height == 4);

    assert_int_equal(kilim_tileset_wang_set_count(tileset), 1);
    const kilim_wang_set *set = kilim_tileset_wang_set_at(tileset, 0);
    assert_true(set->type == KILIM_WANG_EDGE && set->tile_id == 2 && set->color_count == 2 && set->tile_count == 1);
    assert_string_equal(set->colors[1].name, "stone");
    assert_color(set->colors[0].color, 0xFF804000);
    assert_true(set->colors[1].tile_id == 3 && set->colors[1].probability == 0.25 && set->tiles[0].tile_id == 4);
    assert_memory_equal(set->tiles[0].colors, "\1\0\2\0\0\0\1\0", 8);
}

static void check_collection(const kilim_tileset *tileset)
{
    const kilim_tile *whole = kilim_tileset_tile_at(tileset, 0), *part = kilim_tileset_tile_at(tileset, 1);
    assert_true(kilim_tileset_tile_count(tileset) == 2 && whole->id == 4 && part->id == 9);
    assert_area(whole->source, (kilim_area){0, 0, 8, 10});
    assert_area(part->source, (kilim_area){2, 3, 4, 5});
    assert_ptr_equal(whole->image, part->image);
    assert_int_equal(whole->image->pixels[0], kl_pack(255, 0, 255, 255));
    assert_int_equal(kilim_tileset_get_info(tileset)->tile_height, 10);
}

static void check_layers(const kilim_map *map)
{
    assert_int_equal(kilim_map_layer_count(map), 3);
    const kilim_layer_info *outer = layer_named(map, "outer"), *ground = layer_named(map, "ground");
    assert_true(outer->kind == KILIM_LAYER_GROUP && outer->offset.x == 1.5 && outer->offset.y == -2);
    assert_true(outer->opacity == 0.5 && !outer->visible && outer->parallax.x == 0.25 && outer->parallax.y == 1);
    assert_color(outer->tint, 0xFFFF8000);
    assert_true(ground->id == 2 && ground->blend == KILIM_BLEND_COLOR_BURN && ground->visible);
    assert_ptr_equal(ground->parent, kilim_map_layer_at(map, 0));
    assert_null(ground->properties); /* its class is for maps alone */
    const kilim_cell cells[] = {1, 0, KILIM_CELL_FLIP_X | 2, 24, 29, 6};
    for (int i = 0; i < 6; i++)
        assert_int_equal(kilim_layer_get_cell(kilim_map_find_layer(map, "ground"), i % 3, i / 3), cells[i]);

    const kilim_layer_info *sky = layer_named(map, "sky");
    assert_true(sky->repeat_x && !sky->repeat_y && layer_named(map, "objects")->index_order);
    const kl_pixel keyed[] = {0, kl_pack(128, 0, 128, 128), kl_pack(254, 0, 255, 255)};
    assert_memory_equal(sky->image->pixels, keyed, sizeof keyed);
}

static void check_shapes(const kilim_map *map)
{
    for (int shape = KILIM_SHAPE_RECTANGLE; shape <= KILIM_SHAPE_TILE; shape++)
        assert_int_equal(object_with_id(map, shape + 1)->shape, shape);
    const kilim_object_info *box = object_with_id(map, 1), *ring = object_with_id(map, 5);
    assert_true(box->x == 1.25 && box->y == 2 && box->rotation == -30 && box->opacity == 0.75 && !box->visible);
    assert_string_equal(box->class_name, "Area");
    assert_string_equal(object_with_id(map, 2)->class_name, "Area");
    assert_color(box->color, 0xFF00FF00);
    assert_true(ring->point_count == 3 && ring->points[1].x == 4.5 && ring->points[2].y == 30);

    const kilim_text *text = object_with_id(map, 7)->text;
    assert_string_equal(text->text, " A & B ");
    assert_string_equal(text->font_family, "Serif");
    assert_color(text->color, 0xFF0000FF);
    assert_true(text->pixel_size == 9 && text->wrap && text->bold && !text->italic && !text->kerning);
    assert_true(text->horizontal == KILIM_TEXT_JUSTIFY && text->vertical == KILIM_TEXT_END);
}

static void check_inheritance(const kilim_map *map)
{
    const kilim_object_info *tile = object_with_id(map, 8);
    assert_ptr_equal(tile->tile, kilim_map_find_tile(map, 2));
    assert_true(tile->flips == KILIM_CELL_FLIP_Y && tile->width == 40 && tile->height == 17);
    assert_string_equal(kilim_properties_get_string(tile->properties, "from", ""), "tile");
    assert_color(tile->color, 0xFF102030);

    const kilim_object_info *chest = object_with_id(map, 9);
    assert_string_equal(chest->name, "chest");
    assert_string_equal(chest->class_name, "Chest");
    assert_string_equal(kilim_tileset_get_info(chest->tile->tileset)->path, "parts/items.tsj");
    assert_true(chest->tile->id == 3 && chest->flips == KILIM_CELL_FLIP_X && chest->rotation == 90);
    assert_true(chest->x == 5 && chest->width == 16 && chest->height == 20 && *chest->template_path);
    assert_int_equal(kilim_properties_count(chest->properties), 0);
    assert_string_equal(kilim_properties_get_string(chest->properties, "from", ""), "template");
    assert_string_equal(kilim_properties_get_string(chest->properties, "note", ""), "parts/chest.txt");
    assert_int_equal(kilim_properties_get_int(chest->properties, "lid", 0), 1);
    const kilim_properties *loot = named(chest->properties, "loot", KILIM_PROPERTY_CLASS)->members;
    assert_true(kilim_properties_get_int(loot, "gold", 0) == 7 && kilim_properties_get_float(loot, "weight", 0) == 2);

    const kilim_object_info *changed = object_with_id(map, 10);
    assert_string_equal(changed->name, "changed");
    assert_ptr_equal(changed->tile, kilim_map_find_tile(map, 24));
    assert_true(changed->flips == 0 && changed->rotation == 0 && changed->width == 7 && changed->height == 8);
    assert_string_equal(kilim_properties_get_string(changed->properties, "from", ""), "object");
    assert_null(kilim_properties_find(changed->properties, "lid"));
}

void check_sample_map(const kilim_map *map)
{
    ASSERT_WARNINGS(map, NULL);
    check_settings(kilim_map_get_info(map));
    check_properties(kilim_map_get_info(map)->properties);
    assert_int_equal(kilim_map_tileset_count(map), 2);
    check_sheet(kilim_map_tileset_at(map, 0));
    check_collection(kilim_map_tileset_at(map, 1));
    check_layers(map);
    check_shapes(map);
    check_inheritance(map);
}
