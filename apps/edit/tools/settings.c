#include "edit/tools/settings.h"

#include "common/text.h"
#include "edit/document/properties.h"
#include "edit/tools/land_maker.h"

#include <string.h>

/* Only the part for one kind of owner is filled in. */
typedef struct settings {
    struct {
        int64_t water_level, level_height, tile_width, tile_height;
        kilim_color background, foundation_color;
        kilim_cell water_tile;
        bool side_on;
    } map;
    kilim_layer_values layer;
    kilim_object_values object;
    kilim_text text;
    int64_t font_size;
} settings;

static size_t size_of(app_field_type type)
{
    switch (type) {
    case FIELD_NUMBER: return sizeof(double);
    case FIELD_INTEGER:
    case FIELD_OBJECT: return sizeof(int64_t);
    case FIELD_FLAG: return sizeof(bool);
    case FIELD_CHOICE:
    case FIELD_COLOR:
    case FIELD_TILE: return sizeof(uint32_t);
    default: return sizeof(const char *);
    }
}

bool values_are_equal(app_field_type type, app_value a, app_value b)
{
    return type <= FIELD_FILE ? g_str_equal(a.text, b.text) : memcmp((char *)&a, (char *)&b, size_of(type)) == 0;
}

static bool can_have_land(const app_editor *editor, G_GNUC_UNUSED kilim_property_owner owner)
{
    return map_can_have_land(editor->document.map);
}

static bool is_orthogonal(const app_editor *editor, G_GNUC_UNUSED kilim_property_owner owner)
{
    return editor_grid(editor)->orientation == KILIM_ORTHOGONAL;
}

static bool is_image(G_GNUC_UNUSED const app_editor *editor, kilim_property_owner owner)
{
    return layer_is(owner.layer, KILIM_LAYER_IMAGE);
}

static bool is_no_group(G_GNUC_UNUSED const app_editor *editor, kilim_property_owner owner)
{
    return !layer_is(owner.layer, KILIM_LAYER_GROUP);
}

static bool is_no_image(const app_editor *editor, kilim_property_owner owner)
{
    return !is_image(editor, owner);
}

static bool can_turn(G_GNUC_UNUSED const app_editor *editor, kilim_property_owner owner)
{
    const kilim_object_info *info = kilim_object_get_info(owner.object);
    return info->shape != KILIM_SHAPE_POINT || info->rotation != 0;
}

static bool has_size(G_GNUC_UNUSED const app_editor *editor, kilim_property_owner owner)
{
    const kilim_object_info *info = kilim_object_get_info(owner.object);
    return info->shape != KILIM_SHAPE_POINT && !info->point_count;
}

static bool is_text(G_GNUC_UNUSED const app_editor *editor, kilim_property_owner owner)
{
    return kilim_object_get_info(owner.object)->text != NULL;
}

static const char *const FILTERS[] = {"As the view", "Nearest", "Bilinear", "Sharp", NULL};
static const char *const SORTINGS[] = {"As in Tiled", "By feet", "By boxes", "With layer below", NULL};
static const char *const BLENDS[] = {"Normal",     "Add",        "Multiply",     "Screen",      "Overlay",
                                     "Darken",     "Lighten",    "Colour dodge", "Colour burn", "Hard light",
                                     "Soft light", "Difference", "Exclusion",    NULL};

static const char *const ACROSS[] = {"Left", "Centre", "Right", "Justify", NULL};
static const char *const DOWN[] = {"Top", "Middle", "Bottom", NULL};

#define AT(member) .offset = offsetof(settings, member)
#define CAPTION(text)     \
    (const char *const[]) \
    {                     \
        text              \
    }

static const app_setting OF_MAP[] = {
    {"Tile size", FIELD_INTEGER, AT(map.tile_width)},
    {"", FIELD_INTEGER, AT(map.tile_height)},
    {"Background", FIELD_COLOR, AT(map.background)},
    {"From the side", FIELD_FLAG, AT(map.side_on), .applies = is_orthogonal},
    {"Water level", FIELD_INTEGER, AT(map.water_level), .applies = can_have_land},
    {"Water tile", FIELD_TILE, AT(map.water_tile), .applies = can_have_land},
    {"Foundations", FIELD_COLOR, AT(map.foundation_color), .applies = can_have_land},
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
    {"Repeat", FIELD_FLAG, AT(layer.repeat_x), CAPTION("x"), is_image},
    {"", FIELD_FLAG, AT(layer.repeat_y), CAPTION("y"), is_image},
    {"Tint", FIELD_COLOR, AT(layer.tint)},
    {"Blend", FIELD_CHOICE, AT(layer.blend), BLENDS, is_no_group},
    {"Filter", FIELD_CHOICE, AT(layer.filter), FILTERS},
    {"Depth", FIELD_CHOICE, AT(layer.sorting), SORTINGS, is_no_image},
    {0},
};

static const app_setting OF_OBJECT[] = {
    {"Text", FIELD_LINES, AT(text.text), .applies = is_text},
    {"Font", FIELD_TEXT, AT(text.font_family), .applies = is_text},
    {"Font size", FIELD_INTEGER, AT(font_size), .applies = is_text},
    {"Colour", FIELD_COLOR, AT(text.color), .applies = is_text},
    {"Style", FIELD_FLAG, AT(text.bold), CAPTION("Bold"), is_text},
    {"", FIELD_FLAG, AT(text.italic), CAPTION("Italic"), is_text},
    {"Align", FIELD_CHOICE, AT(text.horizontal), ACROSS, is_text},
    {"Vertically", FIELD_CHOICE, AT(text.vertical), DOWN, is_text},
    {"Wrap", FIELD_FLAG, AT(text.wrap), .applies = is_text},
    {"Name", FIELD_TEXT, AT(object.name)},
    {"Class", FIELD_TEXT, AT(object.class_name)},
    {"Position", FIELD_NUMBER, AT(object.position.x)},
    {"", FIELD_NUMBER, AT(object.position.y)},
    {"Size", FIELD_NUMBER, AT(object.width), .applies = has_size},
    {"", FIELD_NUMBER, AT(object.height), .applies = has_size},
    {"Rotation", FIELD_NUMBER, AT(object.rotation), .applies = can_turn},
    {"Visible", FIELD_FLAG, AT(object.visible)},
    {0},
};

GArray *inspected_owners(const app_editor *editor)
{
    GArray *owners = g_array_new(FALSE, TRUE, sizeof(kilim_property_owner));
    g_array_set_size(owners, MAX(editor->objects->len, 1));
    for (guint i = 0; i < editor->objects->len; i++)
        g_array_index(owners, kilim_property_owner, i).object = editor->objects->pdata[i];
    if (!editor->objects->len && !editor->inspects_map)
        g_array_index(owners, kilim_property_owner, 0).layer = editor->layer;
    return owners;
}

const app_setting *settings_list(const app_editor *editor)
{
    return editor->objects->len ? OF_OBJECT : editor->layer && !editor->inspects_map ? OF_LAYER : OF_MAP;
}

static settings read_object(const kilim_object *object)
{
    settings all = {.object = kilim_object_get_values(object)};
    if (all.object.text) all.text = *all.object.text;
    all.font_size = all.text.pixel_size;
    return all;
}

static settings read_map(const kilim_map *map)
{
    const kilim_map_info *info = kilim_map_get_info(map);
    kilim_terrain_desc land = {.level_height = MAX(info->grid.tile_height / 4, 1)};
    if (kilim_map_get_terrain(map)) land = *kilim_map_get_terrain(map);
    return (settings){.map = {land.water_level, land.level_height, info->grid.tile_width, info->grid.tile_height,
                              info->background, land.foundation_color, land.water_tile, is_side_on(map)}};
}

static settings read_owner(const app_editor *editor, kilim_property_owner owner)
{
    if (owner.object) return read_object(owner.object);
    return owner.layer ? (settings){.layer = kilim_layer_get_values(owner.layer)} : read_map(editor->document.map);
}

int setting_get(const app_editor *editor, const app_setting *setting, app_value *value)
{
    g_autoptr(GArray) owners = inspected_owners(editor);
    int count = 0;
    for (guint i = 0; i < owners->len && count < 2; i++) {
        kilim_property_owner owner = g_array_index(owners, kilim_property_owner, i);
        if (setting->applies && !setting->applies(editor, owner)) continue;
        settings all = read_owner(editor, owner);
        app_value own = {0};
        memcpy(&own, (char *)&all + setting->offset, size_of(setting->type));
        if (!count) *value = own;
        count += !count || !values_are_equal(setting->type, *value, own);
    }
    return count;
}

static int narrowed(int64_t value)
{
    return (int)CLAMP(value, INT_MIN, INT_MAX);
}

static bool write_map(app_editor *editor, const settings *all, size_t offset)
{
    kilim_history *history = editor->document.history;
    kilim_property side_on = {.name = SIDE_ON_PROPERTY, .type = KILIM_PROPERTY_BOOL, .integer = all->map.side_on};
    kilim_terrain_desc land = {narrowed(all->map.level_height), narrowed(all->map.water_level), all->map.water_tile,
                               all->map.foundation_color};
    switch (offset) {
    case offsetof(settings, map.side_on):
        return kilim_edit_set_property(history, (kilim_property_owner){0}, &side_on, &editor->error);
    case offsetof(settings, map.tile_width):
    case offsetof(settings, map.tile_height):
        return kilim_edit_set_tile_size(history, narrowed(all->map.tile_width), narrowed(all->map.tile_height),
                                        &editor->error);
    case offsetof(settings, map.background):
        return kilim_edit_set_background(history, all->map.background, &editor->error);
    case offsetof(settings, map.water_level): return set_water_level(editor, land.water_level);
    default: return kilim_edit_set_terrain(history, &land, &editor->error);
    }
}

static bool write_layer(app_editor *editor, kilim_layer *layer, kilim_layer_values values)
{
    if (!(values.tint.r | values.tint.g | values.tint.b | values.tint.a))
        values.tint = (kilim_color){255, 255, 255, 255};
    return kilim_edit_set_layer(editor->document.history, layer, &values, &editor->error);
}

/* Text is cut off at its box, so the box grows with it. */
static void make_room_for_text(kilim_object_values *values)
{
    g_autoptr(PangoLayout) layout = text_layout(values->text, values->width);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    values->width = MAX(values->width, width);
    values->height = MAX(values->height, height);
}

static bool write_object(app_editor *editor, kilim_object *object, settings *all, size_t offset)
{
    if (offset >= offsetof(settings, text)) {
        all->text.pixel_size = narrowed(all->font_size);
        all->object.text = &all->text;
        make_room_for_text(&all->object);
    }
    return kilim_edit_set_object(editor->document.history, object, &all->object, &editor->error);
}

void setting_change(app_editor *editor, const app_setting *setting, app_value value)
{
    g_autoptr(GArray) owners = inspected_owners(editor);
    const app_setting *list = settings_list(editor);
    kilim_history_begin(editor->document.history, list == OF_OBJECT  ? "Change Objects"
                                                  : list == OF_LAYER ? "Change Layer"
                                                                     : "Change Map");
    bool done = true;
    for (guint i = 0; done && i < owners->len; i++) {
        kilim_property_owner owner = g_array_index(owners, kilim_property_owner, i);
        if (setting->applies && !setting->applies(editor, owner)) continue;
        settings all = read_owner(editor, owner);
        memcpy((char *)&all + setting->offset, &value, size_of(setting->type));
        done = owner.object  ? write_object(editor, owner.object, &all, setting->offset)
               : owner.layer ? write_layer(editor, owner.layer, all.layer)
                             : write_map(editor, &all, setting->offset);
    }
    editor_end_step(editor, done);
}

void property_change(app_editor *editor, const GArray *owners, char *const *path, const kilim_property *value)
{
    kilim_history_begin(editor->document.history, value ? "Set Property" : "Remove Property");
    bool done = true;
    for (guint i = 0; done && i < owners->len; i++) {
        kilim_property_owner owner = g_array_index(owners, kilim_property_owner, i);
        done = value ? property_set_at(&editor->document, owner, path, value, &editor->error)
                     : kilim_edit_remove_property(editor->document.history, owner, *path, &editor->error);
    }
    editor_end_step(editor, done);
}
