/* The built-in values of a map, a layer or an object, as the property panel lists them. */
#ifndef APPS_EDIT_PANELS_SETTINGS_H
#define APPS_EDIT_PANELS_SETTINGS_H

#include "edit/panels/fields.h"
#include "edit/panels/ui.h"

typedef union app_settings {
    struct {
        kilim_color background;
        bool side_on;
        int64_t water_level, level_height, tile_width, tile_height;
    } map;
    kilim_layer_values layer;
    kilim_object_values object;
} app_settings;

typedef struct app_setting {
    const char *label; /* empty for one that shares the row of the one before; NULL at the end of a list */
    app_field_type type;
    size_t offset; /* in app_settings */
    const char *const *choices;
    bool (*applies)(const app_ui *ui, kilim_property_owner owner); /* NULL for always */
} app_setting;

const app_setting *settings_list(kilim_property_owner owner);
app_settings settings_get(const app_ui *ui, kilim_property_owner owner);
bool settings_set(app_ui *ui, kilim_property_owner owner, const app_settings *settings);

#endif
