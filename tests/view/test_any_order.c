/* Whatever a game calls between two draws, and in whatever order, a view shows what a new one with its settings shows.
 * Several views watch one map, or a world and its members, and each is drawn only now and then. */
#include "support/counting_allocator.h"
#include "support/jumble.h"
#include "support/temp_folder.h"
#include <kilim/commands.h>

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 150,
    HEIGHT = 140,
    VIEWS = 3,
    STEPS = 90,
    ROOMS = 5
};

typedef struct watcher {
    const kilim_map *map;
    kilim_view_desc desc;
    screen screen;
    const kilim_layer *range[2];
    uint64_t serial; /* of its last list of changes */
} watcher;

typedef struct game {
    kilim_map *top;
    jumble *jumble; /* NULL for a world */
    dice dice;
    allocation_counts counts;
    bool has_threads; /* then no allocation fails */
    watcher watchers[VIEWS];
    kilim_image *image; /* of the one sprite that comes and goes */
    kilim_map *image_map;
    kilim_sprite sprite;
} game;

static int roll(game *g, int count)
{
    return dice_below(&g->dice, count);
}

static kilim_map *any_map(game *g)
{
    size_t count = kilim_map_member_count(g->top);
    return count ? kilim_map_member_at(g->top, (size_t)roll(g, (int)count)) : g->top;
}

static kilim_layer *any_layer(game *g, const kilim_map *map)
{
    if (kilim_map_member_count(map)) map = any_map(g);
    int count = 0;
    kilim_layer *layer = NULL;
    while ((layer = kilim_map_next_layer(map, layer))) count++;
    for (int index = roll(g, count); index >= 0; index--) layer = kilim_map_next_layer(map, layer);
    return layer;
}

static kilim_point any_point(game *g)
{
    return g->jumble ? point_in_jumble(g->jumble) : (kilim_point){roll(g, 80), roll(g, 80)};
}

/* A square of 9x9 pixels, whose colour depends on the layer's name. */
static void paint_shape(void *user, const kilim_shape_paint *paint)
{
    (void)user;
    const char *name = kilim_layer_get_info(kilim_object_get_info(paint->object)->layer)->name;
    int left = (int)floor(paint->ground.x0 + 0.37), top = (int)floor(paint->ground.y0 + 0.37);
    for (int y = top; y < top + 9; y++)
        for (int x = left; x < left + 9; x++)
            if (x >= 0 && y >= 0 && x < paint->frame->width && y < paint->frame->height)
                *pixel_at(paint->frame, x, y) = PIXEL(200, strlen(name) * 20 % 256, 0);
}

static bool is_within(const kilim_layer *layer, const kilim_layer *group)
{
    while (layer && layer != group) layer = kilim_layer_get_info(layer)->parent;
    return layer;
}

static bool is_extra(const kilim_layer *layer)
{
    return strncmp(kilim_layer_get_info(layer)->name, "extra", 5) == 0;
}

static void add_layer(game *g, kilim_map *map)
{
    kilim_layer_kind kind = (kilim_layer_kind)roll(g, KILIM_LAYER_GROUP + 1);
    kilim_layer *layer = kilim_map_add_layer(map, kind, "extra", NULL);
    if (kind == KILIM_LAYER_TILES && roll(g, 2)) build_fill(layer, (kilim_area){roll(g, 3), roll(g, 3), 2, 2}, 1);
    kilim_point at = any_point(g);
    if (kind == KILIM_LAYER_OBJECTS)
        assert_non_null(kilim_layer_add_shape(layer, KILIM_SHAPE_RECTANGLE, (kilim_rect){at.x, at.y, 9, 9}, NULL));
}

/* Only extra layers go, since a jumble counts on its own. */
static void remove_layer(game *g, kilim_layer *layer)
{
    if (!is_extra(layer)) return;
    while (kilim_layer_child_count(layer)) assert_true(kilim_layer_move(kilim_layer_child_at(layer, 0), NULL, 0, NULL));
    for (watcher *w = g->watchers; w < g->watchers + VIEWS; w++)
        for (int i = 0; i < 2; i++)
            if (w->range[i] == layer) w->range[i] = NULL;
    assert_true(kilim_layer_remove(layer));
}

static void move_layer(game *g, kilim_map *map)
{
    kilim_layer *layer = any_layer(g, map), *group = any_layer(g, map);
    if (kilim_layer_get_info(group)->kind != KILIM_LAYER_GROUP || is_within(group, layer)) group = NULL;
    assert_true(kilim_layer_move(layer, group, (size_t)roll(g, 6), NULL));
}

/* The new image often gets the address of the old one. */
static void replace_sprite(game *g, kilim_map *map)
{
    if (g->image) {
        kilim_sprite_remove(g->image_map, g->sprite);
        assert_true(kilim_map_remove_image(g->top, g->image));
    }
    g->image = build_plain_image(g->top, 12, 12, PIXEL(roll(g, 256), 0, 255));
    g->image_map = map;
    kilim_layer *layer = any_layer(g, map);
    kilim_sprite_desc desc = {g->image, .position = any_point(g)};
    g->sprite = kilim_layer_get_info(layer)->kind == KILIM_LAYER_GROUP ? 0 : build_sprite(layer, desc);
}

static void remove_member(game *g, kilim_map *member)
{
    for (watcher *w = g->watchers; w < g->watchers + VIEWS; w++)
        if (w->map == member || w->range[0] || w->range[1]) return;
    if (member != g->image_map) assert_true(kilim_map_remove_member(member));
}

static void repaint_tile(game *g, kilim_map *map)
{
    const kilim_tile *tile = kilim_map_find_tile(map, (kilim_cell)(1 + roll(g, 2)));
    uint32_t dot = PIXEL(roll(g, 256), 255, roll(g, 256));
    kilim_image *image = (kilim_image *)(uintptr_t)tile->image; /* NOLINT(performance-no-int-to-ptr) */
    assert_true(kilim_map_update_image(map, image, tile->source.x + 5, tile->source.y + roll(g, 8),
                                       &(kilim_pixels){&dot, 1, 1, 4, KILIM_PIXELS_RGBA}, 0, NULL));
}

static void change_map(game *g)
{
    kilim_map *map = any_map(g);
    kilim_layer *layer = any_layer(g, map);
    const kilim_animation_frame frames[] = {{(uint32_t)roll(g, 3), 300}, {1, 200}};
    switch (roll(g, g->jumble ? 24 : 15)) {
    case 0:
    case 1: add_layer(g, map); break;
    case 2: remove_layer(g, layer); break;
    case 3: move_layer(g, map); break;
    case 4: replace_sprite(g, map); break;
    case 5: repaint_tile(g, map); break;
    case 6: assert_true(kilim_map_set_tile_animation(map, 1, frames, (size_t)roll(g, 3), NULL)); break;
    case 7: kilim_layer_set_offset(layer, roll(g, 3) * 2.5, 0); break;
    case 8: kilim_layer_set_opacity(layer, 1 - roll(g, 3) * 0.25); break;
    case 9: kilim_layer_set_sorting(layer, (kilim_sorting)roll(g, 4)); break;
    case 10: kilim_layer_set_name(layer, &"an extra too"[is_extra(layer) ? 3 : roll(g, 3)], NULL); break;
    case 11: kilim_layer_set_cell(layer, roll(g, 4), roll(g, 4), (kilim_cell)roll(g, 4), NULL); break;
    case 12: kilim_layer_set_visible(layer, roll(g, 3)); break;
    case 13: remove_member(g, map); break;
    case 14: build_tile_number(map, 1, roll(g, 2) ? "kilim:feet" : "weight", roll(g, 3) * 20); break;
    default: change_jumble(g->jumble);
    }
}

static void aim(game *g, kilim_view *view)
{
    static const double zooms[] = {1, 1, 2, 1.37, 0.5, 0.04};
    double zoom = zooms[roll(g, sizeof zooms / sizeof *zooms)];
    kilim_point middle = any_point(g);
    kilim_view_set_zoom(view, zoom);
    kilim_view_scroll_to(view, middle.x - WIDTH / 2.0 / zoom, middle.y - HEIGHT / 2.0 / zoom);
}

/* A back end reads every stamp, so none may name an image that has been freed. */
static void list_commands(kilim_view *view)
{
    const kilim_command_list *list = kilim_view_build_commands(view, NULL);
    for (size_t i = 0; list && i < list->stamp_count; i++)
        assert_true(kilim_image_get_info(list->stamps[i].image)->width > 0);
}

static void use_view(game *g, watcher *w)
{
    kilim_view *view = w->screen.view;
    const kilim_view_info *info = kilim_view_get_info(view);
    const kilim_draw_list *changes = NULL;
    if (!g->has_threads && roll(g, 3) == 0) g->counts.fail_at = g->counts.requests + 1 + (size_t)roll(g, 6);
    switch (roll(g, 12)) {
    case 0: kilim_view_hide_layer(view, any_layer(g, w->map), roll(g, 2), NULL); break;
    case 1:
        for (int i = 0; i < 2; i++) w->range[i] = roll(g, 3) ? NULL : any_layer(g, w->map);
        assert_true(kilim_view_set_layer_range(view, w->range[0], w->range[1]));
        break;
    case 2: kilim_view_pick(view, roll(g, WIDTH), roll(g, HEIGHT), KILIM_PICK_CELL, &(kilim_pick){0}, NULL); break;
    case 3: kilim_view_build_list(view, NULL); break;
    case 4: changes = kilim_view_build_changes(view, w->serial, NULL); break;
    case 5: list_commands(view); break;
    case 6: kilim_view_set_time(view, info->time + 0.2); break;
    case 7: aim(g, view); break;
    case 8: kilim_view_draw(view, &w->screen.frame, NULL); break;
    default: kilim_view_scroll_to(view, info->scroll.x + (roll(g, 9) - 4) / info->zoom.x, info->scroll.y);
    }
    if (changes) w->serial = changes->serial;
    g->counts.fail_at = 0;
}

static void copy_hidden(const watcher *w, kilim_view *view, const kilim_map *map)
{
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        assert_true(kilim_view_hide_layer(view, layer, kilim_view_hides_layer(w->screen.view, layer), NULL));
    for (size_t i = 0; i < kilim_map_member_count(map); i++) copy_hidden(w, view, kilim_map_member_at(map, i));
}

static size_t differences_from_a_new_view(watcher *w)
{
    kilim_view_desc desc = w->desc;
    desc.threads = 0;
    screen fresh = open_screen(w->map, desc);
    const kilim_view_info *info = kilim_view_get_info(w->screen.view);
    kilim_view_set_zoom(fresh.view, info->zoom.x);
    kilim_view_scroll_to(fresh.view, info->scroll.x, info->scroll.y);
    kilim_view_set_time(fresh.view, info->time);
    copy_hidden(w, fresh.view, w->map);
    assert_true(kilim_view_set_layer_range(fresh.view, w->range[0], w->range[1]));
    memcpy(fresh.frame.data, w->screen.frame.data, (size_t)fresh.frame.stride * HEIGHT); /* a range may go over it */
    draw_screen(&fresh);
    draw_screen(&w->screen);
    size_t wrong = count_differences(&w->screen.frame, &fresh.frame, 0, 0);
    close_screen(&fresh);
    return wrong;
}

static void play(game *g, uint64_t seed)
{
    for (watcher *w = g->watchers; w < g->watchers + VIEWS; w++) {
        w->map = w == g->watchers ? any_map(g) : g->top;
        w->desc = (kilim_view_desc){WIDTH, HEIGHT, (kilim_filter)roll(g, 3), .threads = g->has_threads ? 3 : 0};
        w->desc.paint_shape = roll(g, 2) ? paint_shape : NULL;
        w->desc.keeps_frame = roll(g, 3);
        w->screen = open_screen(w->map, w->desc);
        aim(g, w->screen.view);
    }
    for (int step = 0; step < STEPS; step++) {
        watcher *w = &g->watchers[roll(g, VIEWS)];
        while (roll(g, 2)) change_map(g);
        while (roll(g, 3) == 0) use_view(g, w);
        if (differences_from_a_new_view(w))
            fail_msg("seed %d, step %d, view %d", (int)seed, step, (int)(w - g->watchers));
    }
    for (int i = 0; i < VIEWS; i++) close_screen(&g->watchers[i].screen);
    kilim_map_destroy(g->top);
    assert_int_equal(g->counts.live_blocks, 0);
}

static uint64_t seed_count(uint64_t usual)
{
    const char *asked = getenv("KILIM_SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

static kilim_allocator start(game *g, uint64_t seed)
{
    *g = (game){.dice = {seed}, .has_threads = seed % 4 == 3};
    return g->has_threads ? (kilim_allocator){0} : counting_allocator(&g->counts);
}

TEST(views_of_a_map_follow_it_with_and_without_threads)
{
    for (uint64_t seed = 0; seed < seed_count(4); seed++) {
        game g;
        jumble j;
        build_jumble_with(&j, (int)(seed * 5 % JUMBLE_KINDS), seed, start(&g, seed));
        g.jumble = &j;
        g.top = j.map;
        play(&g, seed);
    }
}

/* Levels that overlap, and share a tileset. */
static temp_path write_project(const temp_path *folder)
{
    char text[4096];
    int length = snprintf(
        text, sizeof text,
        "{\"jsonVersion\":\"1.5.3\",\"worldLayout\":\"Free\",\"defaultGridSize\":16,\"defs\":{\"layers\":[{\"uid\":2,"
        "\"identifier\":\"Ground\",\"__type\":\"Tiles\",\"type\":\"Tiles\",\"gridSize\":16,\"tilesetDefUid\":1}],"
        "\"tilesets\":[{\"uid\":1,\"identifier\":\"Sheet\",\"relPath\":\"sheet.png\",\"pxWid\":64,\"pxHei\":16,"
        "\"tileGridSize\":16}]},\"levels\":[");
    for (int i = 0; i < ROOMS; i++)
        length += snprintf(
            text + length, sizeof text - (size_t)length,
            "{\"identifier\":\"Room%d\",\"worldX\":%d,\"worldY\":%d,\"pxWid\":64,\"pxHei\":64,\"layerInstances\":[{"
            "\"__identifier\":\"Ground\",\"__type\":\"Tiles\",\"__cWid\":4,\"__cHei\":4,\"__gridSize\":16,"
            "\"__tilesetDefUid\":1,\"layerDefUid\":2,\"gridTiles\":[{\"px\":[0,0],\"src\":[0,0],\"t\":0},"
            "{\"px\":[16,32],\"src\":[16,0],\"t\":1},{\"px\":[32,32],\"src\":[0,0],\"t\":0}]}]}%s",
            i, i % 3 * 24, i / 3 * 40, i + 1 < ROOMS ? "," : "]}");
    return temp_folder_write(folder, "rooms.ldtk", text);
}

static uint32_t paint_stripes(void *user, int x, int y)
{
    (void)user;
    return PIXEL(x * 4, y * 16, x % 3 * 100);
}

static void write_sheet(const temp_path *folder)
{
    kilim_map *map = build_sample_map(0, 2, 1);
    kilim_layer_set_image(build_layer(map, KILIM_LAYER_IMAGE), build_image(map, 64, 16, paint_stripes, NULL));
    screen s = open_screen(map, (kilim_view_desc){.width = 64, .height = 16});
    assert_true(kilim_view_save_png(s.view, temp_folder_path(folder, "sheet.png").text, NULL, NULL));
    close_screen(&s);
    kilim_map_destroy(map);
}

TEST(views_of_a_world_and_of_a_member_follow_them_with_and_without_threads)
{
    temp_path folder = temp_folder_create(), path = write_project(&folder);
    write_sheet(&folder);
    for (uint64_t seed = 0; seed < seed_count(8); seed++) {
        game g;
        kilim_error error;
        kilim_load_options options = {.allocator = start(&g, seed)};
        if (!(g.top = kilim_map_load(path.text, &options, &error))) fail_msg("%s", error.message);
        play(&g, seed);
    }
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_of_a_map_follow_it_with_and_without_threads),
        cmocka_unit_test(views_of_a_world_and_of_a_member_follow_them_with_and_without_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
