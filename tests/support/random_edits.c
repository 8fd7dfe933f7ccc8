#include "support/random_edits.h"

int roll(editing *self, int count)
{
    return dice_below(&self->dice, count);
}

static size_t index_below(editing *self, size_t count)
{
    return (size_t)roll(self, (int)count);
}

/* These may all give something that the edit refuses. */

static kilim_layer *some_layer(editing *self, int kind)
{
    kilim_layer *chosen = NULL;
    int seen = 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(self->map, layer));)
        if ((kind < 0 || (int)kilim_layer_get_info(layer)->kind == kind) && !roll(self, ++seen)) chosen = layer;
    return chosen;
}

static kilim_object *some_object(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_OBJECTS);
    return layer ? kilim_layer_object_at(layer, index_below(self, kilim_layer_object_count(layer))) : NULL;
}

static kilim_cell some_tile(editing *self)
{
    const kilim_tileset *tileset =
        kilim_map_tileset_at(self->map, index_below(self, kilim_map_tileset_count(self->map)));
    const kilim_tile *tile = kilim_tileset_tile_at(tileset, index_below(self, kilim_tileset_tile_count(tileset)));
    return kilim_map_cell_of(self->map, tile) | (kilim_cell)roll(self, 4) << 30;
}

static kilim_coord some_cell(editing *self)
{
    int x = roll(self, 22) - 2;
    return (kilim_coord){x, roll(self, 22) - 2};
}

static kilim_area some_area(editing *self)
{
    kilim_coord corner = some_cell(self);
    int size = roll(self, 81);
    return (kilim_area){corner.x, corner.y, 1 + size % 9, 1 + size / 9};
}

static kilim_point some_point(editing *self)
{
    double x = dice_between(&self->dice, -20, 200);
    return (kilim_point){x, dice_between(&self->dice, -20, 200)};
}

static const char *some_name(editing *self)
{
    static const char *const names[] = {"", "door", "<a & \"b\">", "two\nlines", "çay"};
    return names[roll(self, 5)];
}

static bool edit_cells(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_TILES);
    kilim_area area = some_area(self);
    kilim_coord at = some_cell(self);
    kilim_cell cells[81];
    for (int i = 0; i < 81; i++) cells[i] = roll(self, 4) ? some_tile(self) : 0;
    kilim_pattern pattern = {some_area(self), cells};
    if (!roll(self, 3)) pattern.area.width = pattern.area.height = 1;
    if (!roll(self, 4)) kilim_layer_read_cells(layer, pattern.area, cells, NULL);

    kilim_wang_brush brush = {.tileset = kilim_map_tileset_at(self->map, 0), .color = roll(self, 3)};
    brush.set = kilim_tileset_wang_set_at(brush.tileset, 0);
    switch (roll(self, 5)) {
    case 0: return kilim_edit_stamp(self->history, layer, at, &pattern, self->error);
    case 1: return kilim_edit_fill_rectangle(self->history, layer, area, &pattern, self->error);
    case 2: return kilim_edit_erase(self->history, layer, area, self->error);
    case 3: return kilim_edit_flood_fill(self->history, layer, at, (kilim_area){0}, &pattern, self->error);
    default: return kilim_edit_paint_wang(self->history, layer, at, (unsigned)roll(self, 256), &brush, self->error);
    }
}

static bool edit_layers(editing *self)
{
    kilim_layer *layer = some_layer(self, -1), *group = roll(self, 2) ? some_layer(self, KILIM_LAYER_GROUP) : NULL;
    size_t index = index_below(self, 5);
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.name = some_name(self);
    values.offset = some_point(self);
    values.opacity = dice_between(&self->dice, 0.5, 1);
    values.visible = roll(self, 4);
    values.sorting = (kilim_sorting)roll(self, 4);
    values.filter = (kilim_own_filter)(index % 4);
    kilim_layer_kind kind = (kilim_layer_kind)roll(self, 4);
    switch (roll(self, 5)) {
    case 0: return kilim_edit_remove_layer(self->history, layer, self->error);
    case 1: return kilim_edit_move_layer(self->history, layer, group, index, self->error);
    case 2: return kilim_edit_set_layer(self->history, layer, &values, self->error);
    default: return kilim_edit_add_layer(self->history, kind, values.name, group, index, self->error);
    }
}

static bool edit_objects(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_OBJECTS);
    kilim_object *object = some_object(self);
    kilim_object_values values = kilim_object_get_values(object);
    values.name = some_name(self);
    values.position = some_point(self);
    values.width += roll(self, 9);
    values.rotation = roll(self, 2) * 30;
    const kilim_point corners[] = {{0, 0}, {values.width, 2}, {4, 9}, {-3, 5}, {-4, 1}};
    if (values.points) {
        values.points = corners;
        values.point_count = 3 + (size_t)values.rotation / 15;
    }
    kilim_text text = values.text ? *values.text : (kilim_text){0};
    text.text = values.name;
    if (values.text) values.text = &text;
    kilim_history *history = self->history;
    switch (roll(self, 6)) {
    case 0: return kilim_edit_add_tile_object(history, layer, some_tile(self), values.position, self->error);
    case 1:
        return kilim_edit_add_shape(history, layer, (kilim_shape)roll(self, KILIM_SHAPE_TILE),
                                    (kilim_rect){values.position.x, values.position.y, 9, 5}, self->error);
    case 2: return kilim_edit_copy_object(history, object, layer, self->error);
    case 3: return kilim_edit_transfer_object(history, object, layer, self->error);
    case 4: return kilim_edit_remove_object(history, object, self->error);
    default: return kilim_edit_set_object(history, object, &values, self->error);
    }
}

static bool edit_properties(editing *self)
{
    kilim_property_owner owner = {.layer = roll(self, 2) ? some_layer(self, -1) : NULL};
    owner.object = roll(self, 2) ? some_object(self) : NULL;
    kilim_property property = {.name = roll(self, 2) ? "a" : "b", .text = "text", .number = 0.25};
    property.type = (kilim_property_type)roll(self, 4);
    property.integer = roll(self, 3);
    if (roll(self, 3)) return kilim_edit_set_property(self->history, owner, &property, self->error);
    return kilim_edit_remove_property(self->history, owner, property.name, self->error);
}

static bool edit_map(editing *self)
{
    kilim_area size = some_area(self);
    kilim_tileset_desc desc = {.name = "added", .tile_width = 8, .tile_height = 8};
    switch (roll(self, 5)) {
    case 2: return kilim_edit_set_tile_size(self->history, 4 * size.width, 2 * size.height - 2, self->error);
    case 0:
        return kilim_edit_set_background(self->history, (kilim_color){(uint8_t)roll(self, 256), 0, 0, 255},
                                         self->error);
    case 1:
        if (self->keeps_assets) return false;
        desc.image = kilim_map_load_image(self->map, "sheet.png", self->error);
        return desc.image && kilim_edit_add_tileset(self->history, &desc, self->error);
    default:
        return kilim_edit_resize(self->history, 14 + size.width, 14 + size.height,
                                 (kilim_coord){size.x % 5 - 2, size.y % 5 - 2}, self->error);
    }
}

static bool edit_land(editing *self)
{
    kilim_area area = some_area(self);
    int height = roll(self, 6);
    switch (roll(self, 6)) {
    case 0: return kilim_edit_raise_land(self->history, area, self->error);
    case 1: return kilim_edit_lower_land(self->history, area, self->error);
    case 2: return kilim_edit_level_land(self->history, area, height, self->error);
    case 3: return kilim_edit_add_foundation(self->history, area, self->error);
    case 4: return kilim_edit_remove_foundation(self->history, area, self->error);
    default: return kilim_edit_set_terrain(self->history, &(kilim_terrain_desc){.water_level = height}, self->error);
    }
}

bool edit_something(editing *self)
{
    static bool (*const edits[])(editing *) = {edit_cells,   edit_cells,      edit_cells, edit_layers, edit_objects,
                                               edit_objects, edit_properties, edit_map,   edit_land,   edit_land};
    return edits[roll(self, sizeof edits / sizeof *edits)](self);
}

static bool change_cells(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_TILES);
    kilim_area area = some_area(self);
    kilim_coord at = {area.x, area.y};
    kilim_cell cell = some_tile(self);
    kilim_pattern pattern = {{0, 0, 1, 1}, &cell};
    kilim_wang_brush brush = {.tileset = kilim_map_tileset_at(self->map, 0), .color = roll(self, 3)};
    brush.set = kilim_tileset_wang_set_at(brush.tileset, 0);
    switch (roll(self, 4)) {
    case 0: return kilim_layer_stamp(layer, at, &pattern, self->error);
    case 1: return kilim_layer_fill_rectangle(layer, area, &pattern, self->error);
    case 2: return kilim_layer_flood_fill(layer, at, area, &pattern, self->error);
    default: return kilim_layer_paint_wang(layer, at, (unsigned)roll(self, 256), &brush, self->error);
    }
}

static bool change_layers(editing *self)
{
    kilim_layer *layer = some_layer(self, -1), *group = roll(self, 3) ? some_layer(self, KILIM_LAYER_GROUP) : NULL;
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.class_name = values.name;
    values.name = some_name(self);
    switch (roll(self, 6)) {
    case 0: return kilim_layer_remove(layer);
    case 1: return kilim_layer_set_values(layer, &values, self->error);
    case 2: return kilim_map_add_layer(self->map, (kilim_layer_kind)roll(self, 4), values.name, self->error);
    case 3:
        return kilim_layer_add_sprite(
            layer, &(kilim_sprite_desc){.tile = kilim_map_find_tile(self->map, some_tile(self))}, self->error);
    default: return kilim_layer_move(layer, group, index_below(self, 4), self->error);
    }
}

static bool change_objects(editing *self)
{
    kilim_layer *layer = some_layer(self, KILIM_LAYER_OBJECTS);
    kilim_object *object = some_object(self);
    kilim_object_values values = kilim_object_get_values(object);
    values.class_name = some_name(self);
    values.position = some_point(self);
    values.rotation = roll(self, 2) * 45;
    switch (roll(self, 5)) {
    case 0: return kilim_layer_add_tile_object(layer, some_tile(self), values.position.x, 9, self->error);
    case 1: return kilim_object_copy(object, layer, self->error);
    case 2: return kilim_object_transfer(object, layer, self->error);
    case 3: return kilim_object_remove(object);
    default: return kilim_object_set_values(object, &values, self->error);
    }
}

static bool change_properties(editing *self)
{
    kilim_property property = {.name = roll(self, 2) ? "a" : "b"};
    property.text = some_name(self);
    property.members = kilim_map_get_info(self->map)->properties;
    switch (roll(self, 7)) {
    case 0: return kilim_map_set_property(self->map, &property, self->error);
    case 1: return kilim_map_remove_property(self->map, property.name, self->error);
    case 2: return kilim_object_remove_property(some_object(self), property.name, self->error);
    case 3:
        return !self->keeps_assets && kilim_map_set_tile_property(self->map, some_tile(self), &property, self->error);
    case 4:
        return !self->keeps_assets && kilim_map_set_tile_class(self->map, some_tile(self), property.text, self->error);
    case 5: return kilim_layer_set_property(some_layer(self, -1), &property, self->error);
    default:
        property.type = KILIM_PROPERTY_CLASS;
        return kilim_object_set_property(some_object(self), &property, self->error);
    }
}

/* Each image is removed at once, so that it lives only as long as something shows it. */
static bool change_assets(editing *self)
{
    if (self->keeps_assets) return false;
    uint32_t pixels[8 * 8];
    for (int i = 0; i < 8 * 8; i++) pixels[i] = 0xFF000000U | (uint32_t)roll(self, 1 << 24);
    kilim_image *image = kilim_map_add_image(self->map, &(kilim_pixels){pixels, 8, 8, 32, 0}, 0, self->error);
    kilim_layer *objects = some_layer(self, KILIM_LAYER_OBJECTS);
    kilim_tileset_desc desc = {.image = image, .tile_width = 8, .tile_height = 8};
    int way = image ? roll(self, 4) : -1;
    bool done = (way == 0 && kilim_layer_set_image(some_layer(self, KILIM_LAYER_IMAGE), image)) ||
                (way == 1 && kilim_layer_add_scenery(objects, image, (kilim_area){0}, 20, 20, self->error)) ||
                (way == 2 && kilim_map_add_tileset(self->map, &desc, self->error)) ||
                (way == 3 && kilim_layer_add_sprite(objects, &(kilim_sprite_desc){.image = image}, self->error));
    kilim_map_remove_image(self->map, image);
    return done;
}

/* Those that end a history are rare, so that it can grow. */
static bool change_map(editing *self)
{
    kilim_area area = some_area(self);
    switch (roll(self, 24)) {
    case 0: return kilim_map_resize(self->map, 14 + area.width, 14 + area.height, (kilim_coord){1, -1}, self->error);
    case 1: return kilim_map_set_tile_size(self->map, 4 * area.width, 2 * area.height, self->error);
    case 2:
    case 3:
        return !self->keeps_assets &&
               kilim_map_remove_tileset(self->map, kilim_map_tileset_at(self->map, 1 + index_below(self, 3)),
                                        self->error);
    case 4: return kilim_map_remove_terrain(self->map);
    case 5: return kilim_map_set_terrain(self->map, &(kilim_terrain_desc){.level_height = area.height}, self->error);
    default: return kilim_map_level_land(self->map, area, roll(self, 6), NULL, self->error);
    }
}

bool change_something_directly(editing *self)
{
    static bool (*const changes[])(editing *) = {change_cells,      change_layers, change_objects, change_objects,
                                                 change_properties, change_assets, change_map};
    return changes[roll(self, sizeof changes / sizeof *changes)](self);
}
