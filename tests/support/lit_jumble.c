#include "support/lit_jumble.h"

kilim_property color_property(const char *name, kilim_color color)
{
    return (kilim_property){name, .type = KILIM_PROPERTY_COLOR, .color = color};
}

kilim_property number_property(const char *name, double number)
{
    return (kilim_property){name, .type = KILIM_PROPERTY_FLOAT, .number = number};
}

kilim_property flag_property(const char *name, bool value)
{
    return (kilim_property){name, .type = KILIM_PROPERTY_BOOL, .integer = value};
}

static kilim_color any_color(dice *d, int brightest)
{
    kilim_color color = {.a = 255};
    color.r = (uint8_t)dice_below(d, brightest);
    color.g = (uint8_t)dice_below(d, brightest);
    color.b = (uint8_t)dice_below(d, brightest);
    return color;
}

static kilim_light_desc any_light(jumble *j)
{
    dice *d = &j->dice;
    kilim_light_desc desc = {.position = point_in_jumble(j)};
    desc.radius = dice_between(d, 10, dice_below(d, 4) ? 150 : 500);
    desc.color = any_color(d, 256);
    desc.brightness = dice_between(d, 0.2, 1.5);
    desc.spread = dice_below(d, 3) ? 0 : dice_between(d, 5, 355);
    desc.direction = dice_between(d, -400, 400);
    desc.no_shadows = !dice_below(d, 6);
    return desc;
}

static kilim_property any_thing_property(dice *d, double radius)
{
    switch (dice_below(d, 6)) {
    case 0: return number_property("kilim:light_radius", dice_between(d, 0, radius));
    case 1: return number_property("kilim:light_x", dice_between(d, -radius, radius));
    case 2: return flag_property(KILIM_OPAQUE_PROPERTY, dice_below(d, 4));
    case 3: return flag_property(KILIM_GLOW_PROPERTY, dice_below(d, 4));
    default: return color_property(KILIM_LIGHT_PROPERTY, any_color(d, 120));
    }
}

static void change_object(jumble *j)
{
    kilim_object *object = kilim_layer_object_at(j->layers[3], (size_t)dice_below(&j->dice, 20));
    kilim_property property = any_thing_property(&j->dice, 200);
    assert_true(kilim_object_set_property(object, &property, NULL));
}

static void change_tile(jumble *j)
{
    kilim_cell tile = 1 + (kilim_cell)dice_below(&j->dice, (int)j->tile_count);
    kilim_property property = any_thing_property(&j->dice, 40);
    if (property.type == KILIM_PROPERTY_COLOR) build_tile_number(j->map, tile, "kilim:light_radius", 30);
    assert_true(kilim_map_set_tile_property(j->map, tile, &property, NULL));
}

static void change_sky(jumble *j)
{
    dice *d = &j->dice;
    int roll = dice_below(d, 12);
    kilim_property property = color_property(KILIM_AMBIENT_PROPERTY, (kilim_color){255, 255, 255, 255});
    if (roll > 0) property.color = any_color(d, 140);
    if (roll > 5) property = color_property(KILIM_SUN_PROPERTY, any_color(d, 120));
    if (roll > 7) property = number_property(KILIM_SUN_DIRECTION_PROPERTY, dice_between(d, 0, 360));
    if (roll > 9) property = number_property(KILIM_SUN_ELEVATION_PROPERTY, dice_between(d, 2, 60));
    assert_true(kilim_map_set_property(j->map, &property, NULL));
}

static void change_layer(jumble *j)
{
    kilim_layer *layer = j->layers[1 + dice_below(&j->dice, JUMBLE_LAYERS - 1)];
    const char *name = dice_below(&j->dice, 2) ? KILIM_GLOW_PROPERTY : KILIM_OPAQUE_PROPERTY;
    kilim_property property = flag_property(name, dice_below(&j->dice, 2));
    assert_true(kilim_layer_set_property(layer, &property, NULL));
}

static void change_sprite(jumble *j)
{
    kilim_sprite sprite = j->sprites[dice_below(&j->dice, JUMBLE_SPRITES)];
    kilim_sprite_desc desc = *kilim_sprite_get_desc(j->map, sprite);
    desc.glows = !desc.glows;
    assert_true(kilim_sprite_set_desc(j->map, sprite, &desc));
}

static void change_light(lit_jumble *lit)
{
    jumble *j = &lit->base;
    kilim_light *light = &lit->lights[dice_below(&j->dice, JUMBLE_LIGHTS)];
    kilim_light_desc desc = *kilim_light_get_desc(j->map, *light);
    int roll = dice_below(&j->dice, 4);
    if (roll == 0) {
        assert_true(kilim_light_remove(j->map, *light));
        desc = any_light(j);
        assert_true(*light = kilim_map_add_light(j->map, &desc, NULL));
        return;
    }
    if (roll == 1)
        desc.color = any_color(&j->dice, 256);
    else
        desc.position.x += dice_between(&j->dice, -9, 9);
    assert_true(kilim_light_set_desc(j->map, *light, &desc));
}

void light_jumble(lit_jumble *lit)
{
    jumble *j = &lit->base;
    kilim_property sky[2], opaque = flag_property(KILIM_OPAQUE_PROPERTY, true);
    sky[0] = color_property(KILIM_AMBIENT_PROPERTY, any_color(&j->dice, 140));
    sky[1] = color_property(KILIM_SUN_PROPERTY, any_color(&j->dice, 100));
    for (int i = 0; i < 2; i++) assert_true(kilim_map_set_property(j->map, &sky[i], NULL));
    assert_true(kilim_layer_set_property(j->layers[2], &opaque, NULL));
    for (int i = 0; i < JUMBLE_LIGHTS; i++) {
        kilim_light_desc desc = any_light(j);
        assert_true(lit->lights[i] = kilim_map_add_light(j->map, &desc, NULL));
        change_object(j);
        change_object(j);
        change_sprite(j);
        if (i < 3) change_tile(j);
    }
}

void change_lit_jumble(lit_jumble *lit)
{
    jumble *j = &lit->base;
    int roll = dice_below(&j->dice, 100);
    if (roll < 2)
        change_sky(j);
    else if (roll < 4)
        change_tile(j);
    else if (roll < 6)
        change_layer(j);
    else if (roll < 12)
        change_sprite(j);
    else if (roll < 22)
        change_object(j);
    else if (roll < 45)
        change_light(lit);
    else
        change_jumble(j);
}
