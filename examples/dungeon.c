/* A dungeon in the fog of war. Find the gems and the stairs, and keep out of the wraiths' sight: what you see sees you.
 */
#include "stage/stage.h"

#include <math.h>
#include <string.h>

#define SPEED 150.0 /* pixels a second */
#define WRAITH_SPEED 85.0
#define SIGHT 8.5 /* cells */
#define WRAITH_SIGHT 6.5
#define WRAITH_STARE 0.6 /* seconds before it gives chase */

enum {
    HERO, /* as a viewer of the fog */
    MOST_WRAITHS = 16
};

typedef struct walker {
    kilim_body body;
    kilim_point home;
    kilim_sprite sprite;
    kilim_follower *follower;
    double stare; /* for how long it has seen the hero */
} walker;

typedef struct game {
    kilim_map *map;
    const kilim_grid *grid;
    kilim_layer *things;
    kilim_view *view;
    kilim_collider *solids;
    kilim_pathfinder *finder;
    kilim_sight *sight;
    kilim_fog *fog;
    kilim_light torch;
    walker hero, wraiths[MOST_WRAITHS];
    int wraith_count, gems, gems_found, catches;
} game;

static kilim_coord cell_of(const game *g, const walker *w)
{
    return kilim_grid_cell_at(g->grid, w->body.position);
}

static bool holds(const game *g, const kilim_layer *layer, kilim_coord cell, const char *class_name)
{
    const kilim_tile *tile = kilim_map_find_tile(g->map, kilim_layer_get_cell(layer, cell.x, cell.y));
    return tile && strcmp(tile->class_name, class_name) == 0;
}

static walker add_walker(const game *g, const kilim_object *marker, const char *sheet, bool glows)
{
    walker w = {.home = kilim_object_get_position(marker)};
    w.body = (kilim_body){.position = w.home, .radius = 8};
    kilim_sprite_desc figure = {kilim_map_load_image(g->map, sheet, trouble), .anchor = {16, 43}, .glows = glows};
    MUST(figure.image && (w.sprite = kilim_layer_add_sprite(g->things, &figure, trouble)));
    MUST(w.follower = kilim_follower_create(g->map, trouble));
    return w;
}

static game start(void)
{
    game g = {.map = kilim_map_load(ASSETS "dungeon/dungeon.tmx", NULL, trouble)};
    MUST(g.map);
    g.grid = &kilim_map_get_info(g.map)->grid;
    g.things = kilim_map_find_layer(g.map, "things");
    kilim_layer_set_sorting(g.things, KILIM_SORT_FEET);
    for (int i = 0; i < g.grid->width * g.grid->height; i++)
        g.gems += holds(&g, g.things, (kilim_coord){i % g.grid->width, i / g.grid->width}, "gem");
    MUST(g.solids = kilim_collider_create(g.map, &(kilim_collider_desc){.property = "solid"}, trouble));
    MUST(g.finder = kilim_pathfinder_create(g.map, trouble));

    g.hero = add_walker(&g, kilim_map_find_object(g.map, "spawn"), ASSETS "walker.png", false);
    const kilim_layer *markers = kilim_map_find_layer(g.map, "markers");
    for (size_t i = 0; i < kilim_layer_object_count(markers) && g.wraith_count < MOST_WRAITHS; i++) {
        const kilim_object *marker = kilim_layer_object_at(markers, i);
        if (strcmp(kilim_object_get_info(marker)->name, "wraith") == 0)
            g.wraiths[g.wraith_count++] = add_walker(&g, marker, ASSETS "dungeon/wraith.png", true);
    }
    MUST(g.torch =
             kilim_map_add_light(g.map, &(kilim_light_desc){.radius = 260, .color = {150, 108, 62, 255}}, trouble));

    /* Walls, pillars and shut doors have the property "kilim:opaque". The hero knows the yard from the start. */
    MUST(g.sight = kilim_sight_create(g.map, NULL, trouble));
    MUST(g.fog = kilim_map_open_fog(g.map, "hero", trouble));
    MUST(kilim_fog_set_remembered(g.fog, (kilim_area){1, 1, 23, 13}, true, trouble));
    MUST(g.view = kilim_view_create(g.map, &(kilim_view_desc){.width = 800, .height = 600}, trouble));
    kilim_fog_options fog = {.unseen = {6, 6, 14, 255}, .remembered = {12, 18, 44, 145}, .hides_sprites = true};
    MUST(kilim_view_set_fog(g.view, g.fog, &fog, trouble));
    kilim_view_center_on(g.view, g.hero.home.x, g.hero.home.y);
    return g;
}

static void lead(const game *g, const walker *w, kilim_coord goal)
{
    kilim_path_desc desc = {cell_of(g, w),     goal, .diagonals = true, .collider = g->solids, .body = &w->body,
                            .straighten = true};
    MUST(kilim_follower_set_path(w->follower, kilim_pathfinder_find(g->finder, &desc, NULL), trouble));
}

static void walk(game *g, const stage_input *input)
{
    walker *hero = &g->hero;
    kilim_coord goal = kilim_view_cell_at(g->view, NULL, input->cursor.x, input->cursor.y);
    if (input->clicked && kilim_fog_get_state(g->fog, goal) != KILIM_FOG_UNSEEN) lead(g, hero, goal);
    double length = hypot(input->arrows.x, input->arrows.y), pace = length > 0 ? SPEED / length : 0;
    if (length > 0) kilim_follower_set_path(hero->follower, NULL, NULL);
    if (kilim_follower_move(hero->follower, &hero->body, g->solids, SPEED, input->seconds) != KILIM_FOLLOWER_IDLE)
        return;
    hero->body.velocity = (kilim_point){input->arrows.x * pace, input->arrows.y * pace};
    kilim_body_move(&hero->body, g->solids, input->seconds);
}

/* A door opens as the hero comes up to it, and is shut while Space is held. An open door is the tile after a shut one.
 * Sight, light, collision and paths all follow the cell. */
static void work_doors(const game *g, bool shuts)
{
    kilim_coord around[KILIM_NEIGHBORS_MAX];
    for (size_t i = kilim_grid_neighbors(g->grid, cell_of(g, &g->hero), true, around); i-- > 0;) {
        kilim_coord at = around[i];
        kilim_point door = kilim_grid_cell_center(g->grid, at), hero = g->hero.body.position;
        kilim_point way = {door.x - hero.x, door.y - hero.y}, velocity = g->hero.body.velocity;
        kilim_cell cell = kilim_layer_get_cell(g->things, at.x, at.y);
        if (!shuts && holds(g, g->things, at, "door") && way.x * velocity.x + way.y * velocity.y > 0)
            MUST(kilim_layer_set_cell(g->things, at.x, at.y, cell + 1, trouble));
        if (shuts && holds(g, g->things, at, "doorway") && fmax(fabs(way.x), fabs(way.y)) > 24)
            MUST(kilim_layer_set_cell(g->things, at.x, at.y, cell - 1, trouble));
    }
}

static void pick_up(game *g)
{
    kilim_coord at = cell_of(g, &g->hero);
    bool is_gem = holds(g, g->things, at, "gem"), is_map = holds(g, g->things, at, "scroll");
    g->gems_found += is_gem;
    if (is_map) MUST(kilim_fog_set_remembered(g->fog, (kilim_area){27, 1, 21, 19}, true, trouble));
    if (is_gem || is_map) MUST(kilim_layer_set_cell(g->things, at.x, at.y, 0, trouble));
}

static void look_around(const game *g)
{
    const kilim_field_of_view *field = kilim_sight_find(g->sight, cell_of(g, &g->hero), SIGHT, trouble);
    MUST(field && kilim_fog_set_viewer(g->fog, HERO, field->cells, field->cell_count, trouble));
    kilim_roof_fade fade = {kilim_map_find_layer(g->map, "roofs"), g->hero.body.position, .seconds = 0.4};
    MUST(kilim_view_fade_roofs(g->view, &fade, 1, trouble));
}

static void send_home(walker *w)
{
    w->body.position = w->home;
    kilim_follower_set_path(w->follower, NULL, NULL);
}

/* It goes to where it last saw the hero, and then back. */
static void haunt(game *g, walker *wraith, const stage_input *input)
{
    bool sees;
    MUST(kilim_sight_test(g->sight, cell_of(g, wraith), cell_of(g, &g->hero), WRAITH_SIGHT, &sees, trouble));
    kilim_point hero = g->hero.body.position, *at = &wraith->body.position;
    wraith->stare = sees ? wraith->stare + input->seconds : 0;
    if (wraith->stare > WRAITH_STARE) {
        kilim_point line[] = {*at, hero};
        kilim_path chase = {.points = line, .point_count = 2};
        MUST(kilim_follower_set_path(wraith->follower, &chase, trouble));
    }
    if (kilim_follower_move(wraith->follower, &wraith->body, NULL, WRAITH_SPEED, input->seconds) == KILIM_FOLLOWER_IDLE)
        lead(g, wraith, kilim_grid_cell_at(g->grid, wraith->home));
    kilim_animation drifting = {{0, 0, 32, 48}, 4, .frames_per_second = 6};
    kilim_sprite_set_source(g->map, wraith->sprite, kilim_animation_source(&drifting, input->time));
    kilim_sprite_set_color(g->map, wraith->sprite, (kilim_color){255, sees ? 130 : 255, sees ? 140 : 255, 220});
    kilim_sprite_move_to(g->map, wraith->sprite, at->x, at->y);
    if (hypot(at->x - hero.x, at->y - hero.y) > 14) return;
    g->catches++;
    send_home(&g->hero);
    send_home(wraith);
}

static void finish(game *g)
{
    kilim_follower_destroy(g->hero.follower);
    for (int i = 0; i < g->wraith_count; i++) kilim_follower_destroy(g->wraiths[i].follower);
    kilim_sight_destroy(g->sight);
    kilim_pathfinder_destroy(g->finder);
    kilim_collider_destroy(g->solids);
    kilim_view_destroy(g->view);
    kilim_map_destroy(g->map);
}

int main(int argc, char **argv)
{
    game g = start();
    kilim_character figure = {.first = {0, 0, 32, 48}, .facings = 8, .walk_frames = 6, .facing = 2};
    bool shows_all = false, has_won = false;
    stage_open(argc, argv, "Dungeon: arrows or a click walk, Space shuts doors, Tab shows the map", g.view);
    for (stage_input input; stage_next(&input);) {
        kilim_view_set_time(g.view, input.time);
        walk(&g, &input);
        work_doors(&g, input.space);
        pick_up(&g);
        has_won |=
            g.gems_found == g.gems && holds(&g, kilim_map_find_layer(g.map, "litter"), cell_of(&g, &g.hero), "stairs");
        for (int i = 0; i < g.wraith_count && !has_won; i++) haunt(&g, &g.wraiths[i], &input);
        look_around(&g);

        kilim_point feet = g.hero.body.position;
        kilim_sprite_move_to(g.map, g.hero.sprite, feet.x, feet.y);
        kilim_sprite_set_source(g.map, g.hero.sprite,
                                kilim_character_update(&figure, g.hero.body.velocity, input.seconds));
        kilim_light_move_to(g.map, g.torch, feet.x, feet.y);
        shows_all ^= input.key == '\t';
        kilim_view_set_zoom(g.view, shows_all ? 0.5 : 1);
        if (shows_all)
            kilim_view_center_on(g.view, g.grid->width * 16.0, g.grid->height * 16.0);
        else
            kilim_view_follow(g.view, feet, &(kilim_follow_options){.half_life = 0.12}, input.seconds);
        kilim_coord at = cell_of(&g, &g.hero);
        stage_say("%s%d of %d gems, caught %d times, in cell %d, %d", has_won ? "you are out! " : "", g.gems_found,
                  g.gems, g.catches, at.x, at.y);
    }
    stage_close();
    finish(&g);
    return 0;
}
