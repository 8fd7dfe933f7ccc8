#include "edit/panels/settings.h"

#include "edit/tools/tools.h"

static bool can_have_land(const app_ui *ui, G_GNUC_UNUSED kilim_property_owner owner)
{
    return !TOOL_RAISE.obstacle(&ui->editor);
}

static bool is_orthogonal(const app_ui *ui, G_GNUC_UNUSED kilim_property_owner owner)
{
    return editor_grid(&ui->editor)->orientation == KILIM_ORTHOGONAL;
}

static bool is_image(G_GNUC_UNUSED const app_ui *ui, kilim_property_owner owner)
{
    return layer_is(owner.layer, KILIM_LAYER_IMAGE);
}

static bool is_no_image(const app_ui *ui, kilim_property_owner owner)
{
    return !is_image(ui, owner);
}

static bool has_size(G_GNUC_UNUSED const app_ui *ui, kilim_property_owner owner)
{
    const kilim_object_info *info = kilim_object_get_info(owner.object);
    return info->shape != KILIM_SHAPE_POINT && !info->point_count;
}

static const char *const SORTINGS[] = {"As in Tiled", "By feet", "By boxes", "With layer below", NULL};
static const char *const BLENDS[] = {"Normal",     "Add",        "Multiply",     "Screen",      "Overlay",
                                     "Darken",     "Lighten",    "Colour dodge", "Colour burn", "Hard light",
                                     "Soft light", "Difference", "Exclusion",    NULL};

#define AT(member) .offset = offsetof(app_settings, member)

static const app_setting OF_MAP[] = {
    {"Tile size", FIELD_INTEGER, AT(map.tile_width)},
    {"", FIELD_INTEGER, AT(map.tile_height)},
    {"Background", FIELD_COLOR, AT(map.background)},
    {"From the side", FIELD_FLAG, AT(map.side_on), .applies = is_orthogonal},
    {"Water level", FIELD_INTEGER, AT(map.water_level), .applies = can_have_land},
    {"Pixels a level", FIELD_INTEGER, AT(map.level_height), .applies = can_have_land},
    {0},
};

static const app_setting OF_LAYER[] = {
    {"Name", FIELD_TEXT, AT(layer.name)},
    {"Class", FIELD_TEXT, AT(layer.class_name)},
    {"Offset", FIELD_NUMBER, AT(layer.offset.x)},
    {"", FIELD_NUMBER, AT(layer.offset.y)},
    {"Parallax", FIELD_NUMBER, AT(layer.parallax.x)},
    {"", FIELD_NUMBER, AT(layer.parallax.y)},
    {"Repeat", FIELD_FLAG, AT(layer.repeat_x), .applies = is_image},
    {"", FIELD_FLAG, AT(layer.repeat_y), .applies = is_image},
    {"Tint", FIELD_COLOR, AT(layer.tint)},
    {"Blend", FIELD_CHOICE, AT(layer.blend), BLENDS},
    {"Depth", FIELD_CHOICE, AT(layer.sorting), SORTINGS, is_no_image},
    {0},
};

static const app_setting OF_OBJECT[] = {
    {"Name", FIELD_TEXT, AT(object.name)},
    {"Class", FIELD_TEXT, AT(object.class_name)},
    {"Position", FIELD_NUMBER, AT(object.position.x)},
    {"", FIELD_NUMBER, AT(object.position.y)},
    {"Size", FIELD_NUMBER, AT(object.width), .applies = has_size},
    {"", FIELD_NUMBER, AT(object.height), .applies = has_size},
    {"Rotation", FIELD_NUMBER, AT(object.rotation)},
    {"Visible", FIELD_FLAG, AT(object.visible)},
    {0},
};

const app_setting *settings_list(kilim_property_owner owner)
{
    return owner.object ? OF_OBJECT : owner.layer ? OF_LAYER : OF_MAP;
}

app_settings settings_get(const app_ui *ui, kilim_property_owner owner)
{
    if (owner.object) return (app_settings){.object = kilim_object_get_values(owner.object)};
    if (owner.layer) return (app_settings){.layer = kilim_layer_get_values(owner.layer)};
    const kilim_map_info *map = kilim_map_get_info(ui->editor.document.map);
    const kilim_terrain_desc *land = kilim_map_get_terrain(ui->editor.document.map);
    return (app_settings){.map = {map->background, is_side_on(ui->editor.document.map), land ? land->water_level : 0,
                                  land ? land->level_height : MAX(map->grid.tile_height / 4, 1), map->grid.tile_width,
                                  map->grid.tile_height}};
}

static int narrowed(int64_t value)
{
    return (int)CLAMP(value, INT_MIN, INT_MAX);
}

/* One value differs at a time. */
static bool set_map(app_ui *ui, const app_settings *wanted)
{
    kilim_history *history = ui->editor.document.history;
    app_settings old = settings_get(ui, (kilim_property_owner){0});
    kilim_property side_on = {.name = SIDE_ON_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = wanted->map.side_on};
    if (wanted->map.side_on != old.map.side_on)
        return kilim_edit_set_property(history, (kilim_property_owner){0}, &side_on, &ui->editor.error);
    if (wanted->map.tile_width != old.map.tile_width || wanted->map.tile_height != old.map.tile_height)
        return kilim_edit_set_tile_size(history, narrowed(wanted->map.tile_width), narrowed(wanted->map.tile_height),
                                        &ui->editor.error);
    if (wanted->map.water_level == old.map.water_level && wanted->map.level_height == old.map.level_height)
        return kilim_edit_set_background(history, wanted->map.background, &ui->editor.error);

    const kilim_terrain_desc *land = kilim_map_get_terrain(ui->editor.document.map);
    kilim_terrain_desc desc = land ? *land : (kilim_terrain_desc){0};
    desc.water_level = narrowed(wanted->map.water_level);
    desc.level_height = narrowed(wanted->map.level_height);
    return kilim_edit_set_terrain(history, &desc, &ui->editor.error);
}

bool settings_set(app_ui *ui, kilim_property_owner owner, const app_settings *settings)
{
    kilim_history *history = ui->editor.document.history;
    if (owner.object) return kilim_edit_set_object(history, owner.object, &settings->object, &ui->editor.error);
    if (!owner.layer) return set_map(ui, settings);
    kilim_layer_values values = settings->layer;
    if (!(values.tint.r | values.tint.g | values.tint.b | values.tint.a))
        values.tint = (kilim_color){255, 255, 255, 255};
    return kilim_edit_set_layer(history, owner.layer, &values, &ui->editor.error);
}
