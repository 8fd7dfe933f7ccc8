/* A platform game: run, jump and climb to the flag, by way of lifts, coins and slimes. course.c builds the level. */
#include "sidescroller/course.h"

#include <math.h>

#define RUN_SPEED 300.0 /* pixels a second */
#define CLIMB_SPEED 180.0
#define JUMP_SPEED 820.0
#define SLIME_SPEED 60.0
#define GRAVITY 2000.0
#define GRACE 0.1     /* seconds: a jump may be pressed this long after a ledge, or before a landing */
#define LIFT_PERIOD 6 /* seconds */
#define LOOK_UP 110   /* the sky is worth more room than the earth */

enum {
    MOST_LIFTS = 16,
    MOST_SLIMES = 16,
    SLIMES = 1 /* their group of bodies */
};

typedef struct slime {
    kilim_body body;
    kilim_sprite sprite; /* 0 once it is squashed */
    double direction;
} slime;

typedef struct game {
    kilim_map *map;
    kilim_collider *solids, *pickups;
    kilim_sensor *sensor;
    kilim_body hero;
    kilim_sprite hero_sprite, banner;
    kilim_point checkpoint, goal;
    double last_on_ground, last_pressed, safe_until; /* times */
    bool was_pressed;
    kilim_object *lifts[MOST_LIFTS];
    kilim_point lift_starts[MOST_LIFTS];
    slime slimes[MOST_SLIMES];
    size_t lift_count, slime_count;
    int coins, all_coins, falls;
    double finish; /* the time at the goal; 0 before that */
} game;

static kilim_sprite add_sprite(game *g, const char *layer, const char *path, kilim_point anchor)
{
    kilim_sprite_desc desc = {.image = picture(g->map, path), .anchor = anchor};
    kilim_sprite sprite = kilim_layer_add_sprite(kilim_map_find_layer(g->map, layer), &desc, trouble);
    MUST(sprite);
    return sprite;
}

/* A `direction` of 0 leaves it facing as it is. */
static void show(game *g, kilim_sprite sprite, kilim_point position, kilim_area source, double direction)
{
    kilim_sprite_desc desc = *kilim_sprite_get_desc(g->map, sprite);
    desc.position = position;
    desc.source = source;
    if (direction != 0) desc.flip_x = direction < 0;
    kilim_sprite_set_desc(g->map, sprite, &desc);
}

static size_t find(const game *g, const char *flag, kilim_object **objects, size_t capacity)
{
    return kilim_map_find_objects(g->map, &(kilim_object_filter){.property = flag}, objects, capacity);
}

static void set_up(game *g)
{
    g->map = build_course();
    kilim_collider_desc solids = {.layer_name = "solids",
                                  .property = "solid",
                                  .one_way = "one_way",
                                  .ladder = "ladder",
                                  .shapes = true,
                                  .walled = true};
    g->solids = kilim_collider_create(g->map, &solids, trouble);
    g->pickups = kilim_collider_create(g->map, &(kilim_collider_desc){.property = "pickup", .shapes = true}, trouble);
    MUST(g->solids && g->pickups && (g->sensor = kilim_sensor_create(g->pickups, trouble)));

    g->lift_count = find(g, "lift", g->lifts, MOST_LIFTS);
    for (size_t i = 0; i < g->lift_count; i++) g->lift_starts[i] = kilim_object_get_position(g->lifts[i]);
    kilim_object *found[MOST_SLIMES];
    g->slime_count = find(g, "slime", found, MOST_SLIMES);
    for (size_t i = 0; i < g->slime_count; i++) {
        slime *s = &g->slimes[i];
        s->body = (kilim_body){kilim_object_get_position(found[i]),
                               .box = {-16, -26, 32, 26},
                               .gravity = GRAVITY,
                               .steepest_ground = 10,
                               .groups = SLIMES,
                               .mask = SLIMES};
        s->sprite = add_sprite(g, "lifts", ASSETS "side/slime.png", (kilim_point){24, 38});
        s->direction = -1;
        MUST(kilim_collider_add_body(g->solids, &s->body, trouble));
    }
    MUST(find(g, "goal", found, 1));
    g->goal = kilim_object_get_position(found[0]);
    g->banner = add_sprite(g, "trees", ASSETS "side/banner.png", (kilim_point){0, 44});
    g->all_coins = (int)kilim_map_find_objects(g->map, &(kilim_object_filter){.class_name = "coin"}, NULL, 0);

    g->checkpoint = (kilim_point){150, FIRST_GROUND_ROW * CELL};
    g->hero = (kilim_body){g->checkpoint, .box = {-10, -56, 20, 56}, .gravity = GRAVITY, .nudge = 8};
    g->hero_sprite = add_sprite(g, "lifts", ASSETS "side/runner.png", (kilim_point){24, 62});
    g->last_pressed = -INFINITY;
}

/* Moving the object is all that a lift takes: whoever stands on it rides along. */
static void move_lifts(game *g, double time)
{
    double there_and_back = 1 - fabs(fmod(time, LIFT_PERIOD) * 2 / LIFT_PERIOD - 1);
    double t = fmin(fmax(there_and_back * 1.5 - 0.25, 0), 1), part = t * t * (3 - 2 * t); /* it waits at each end */
    for (size_t i = 0; i < g->lift_count; i++) {
        const kilim_properties *lift = kilim_object_get_info(g->lifts[i])->properties;
        kilim_object_move_to(g->lifts[i], g->lift_starts[i].x + part * kilim_properties_get_float(lift, "travel_x", 0),
                             g->lift_starts[i].y + part * kilim_properties_get_float(lift, "travel_y", 0));
    }
}

/* A slime turns round at a wall, a ramp, another slime or a drop. */
static void move_slime(game *g, slime *s, const stage_input *input)
{
    static const kilim_animation wobble = {.first = {0, 0, 48, 40}, .frame_count = 4, .frames_per_second = 8};
    s->body.velocity.x = s->direction * SLIME_SPEED;
    kilim_body_move(&s->body, g->solids, input->seconds);
    kilim_point ahead = {s->body.position.x + s->direction * 18, s->body.position.y + 1};
    if (s->body.on_wall || !kilim_collider_cast_ray(g->solids, ahead, ahead, NULL)) s->direction = -s->direction;
    show(g, s->sprite, s->body.position, kilim_animation_source(&wobble, input->time), s->direction);
}

static void move_hero(game *g, const stage_input *input)
{
    kilim_body *hero = &g->hero;
    hero->velocity.x = input->arrows.x * RUN_SPEED;
    hero->drop_through = input->arrows.y > 0;
    if (hero->on_ladder && input->arrows.y != 0 && !input->space) hero->climbing = true;
    if (hero->climbing) {
        hero->velocity.y = input->arrows.y * CLIMB_SPEED;
        if (input->arrows.x == 0) hero->velocity.x = (hero->ladder.position.x - hero->position.x) * 10;
    }

    if (hero->on_ground || hero->climbing) g->last_on_ground = input->time;
    if (input->space && !g->was_pressed) g->last_pressed = input->time;
    if (input->time - g->last_pressed < GRACE && input->time - g->last_on_ground < GRACE) {
        hero->velocity.y = fmin(hero->ground_velocity.y, 0) - JUMP_SPEED; /* a rising lift adds to the jump */
        hero->climbing = false;
        g->last_pressed = g->last_on_ground = -INFINITY;
    }
    if (g->was_pressed && !input->space && hero->velocity.y < 0) hero->velocity.y /= 2; /* a tap is a hop */
    g->was_pressed = input->space;
    kilim_body_move(hero, g->solids, input->seconds);
}

static void start_again(game *g, double time)
{
    g->safe_until = time + 2; /* a slime may be passing the checkpoint */
    g->hero.position = g->checkpoint;
    g->hero.velocity = (kilim_point){0};
    g->falls++;
}

/* Slimes do not stop the hero, whose mask is empty. A copy with their group in its mask finds the one it is in. */
static void meet_slimes(game *g, double time)
{
    kilim_body reach = g->hero;
    reach.mask = SLIMES;
    kilim_hit hits[8];
    size_t count = kilim_body_find_overlaps(&reach, g->solids, hits, sizeof hits / sizeof *hits);
    for (size_t i = 0; i < count; i++) {
        slime *s = (slime *)hits[i].body; /* the body is its first member */
        if (!s) continue;
        if (reach.velocity.y <= 0) {
            if (time > g->safe_until) start_again(g, time);
            return;
        }
        kilim_collider_remove_body(g->solids, &s->body);
        kilim_sprite_remove(g->map, s->sprite);
        s->sprite = 0;
        g->hero.velocity.y = -JUMP_SPEED / 2;
    }
}

static void pick_up(game *g, double time)
{
    MUST(kilim_sensor_update(g->sensor, &g->hero, trouble));
    for (kilim_sensor_event event; kilim_sensor_next_event(g->sensor, &event);) {
        if (!event.entered) continue;
        const kilim_properties *flags = kilim_object_get_info(event.hit.object)->properties;
        if (kilim_properties_get_bool(flags, "checkpoint", false)) {
            g->checkpoint = kilim_object_get_position(event.hit.object);
            g->checkpoint.y -= CELL / 2.0;
        } else if (kilim_properties_get_bool(flags, "goal", false)) {
            if (g->finish == 0) g->finish = time;
        } else {
            g->coins += kilim_object_remove(event.hit.object);
        }
    }
}

static kilim_area pose(const kilim_body *hero, double time)
{
    static const kilim_animation running = {.first = {48, 0, 48, 64}, .frame_count = 6, .frames_per_second = 12};
    if (hero->climbing) return (kilim_area){(9 + (int)(hero->position.y / 24) % 2) * 48, 0, 48, 64};
    if (!hero->on_ground) return (kilim_area){hero->velocity.y < 0 ? 7 * 48 : 8 * 48, 0, 48, 64};
    return hero->velocity.x != 0 ? kilim_animation_source(&running, time) : (kilim_area){0, 0, 48, 64};
}

static void play(game *g, const stage_input *input)
{
    move_lifts(g, input->time);
    for (slime *s = g->slimes; s < g->slimes + g->slime_count; s++)
        if (s->sprite) move_slime(g, s, input);
    move_hero(g, input);
    meet_slimes(g, input->time);
    if (g->hero.position.y > (ROWS - 1) * CELL) start_again(g, input->time);
    pick_up(g, input->time);

    static const kilim_animation waving = {.first = {0, 0, 56, 44}, .frame_count = 4, .frames_per_second = 8};
    double hoisted = g->finish > 0 ? fmin(input->time - g->finish, 1) : 0;
    show(g, g->banner, (kilim_point){g->goal.x + 1, g->goal.y - 16 - 100 * hoisted},
         kilim_animation_source(&waving, input->time), 0);
    show(g, g->hero_sprite, g->hero.position, pose(&g->hero, input->time), input->arrows.x);
    kilim_sprite_set_opacity(g->map, g->hero_sprite, input->time < g->safe_until ? 0.6 : 1);
    if (g->finish > 0)
        stage_say("at the goal with %d of %d coins, and %d falls", g->coins, g->all_coins, g->falls);
    else
        stage_say("%d of %d coins, %d falls, at %.0f, %.0f", g->coins, g->all_coins, g->falls, g->hero.position.x,
                  g->hero.position.y);
}

int main(int argc, char **argv)
{
    game g = {0};
    set_up(&g);
    kilim_view *view = kilim_view_create(g.map, &(kilim_view_desc){.width = 800, .height = 600}, trouble);
    MUST(view);
    kilim_view_clamp_to(view, kilim_map_get_bounds(g.map, KILIM_BOUNDS_GRID));
    kilim_view_center_on(view, g.hero.position.x, g.hero.position.y - LOOK_UP);

    stage_open(argc, argv, "Sidescroller: arrows run and climb, Space jumps", view);
    for (stage_input input; stage_next(&input);) {
        play(&g, &input);
        kilim_view_follow(view, (kilim_point){g.hero.position.x, g.hero.position.y - LOOK_UP},
                          &(kilim_follow_options){.dead_zone = {80, 100}, .half_life = 0.1}, input.seconds);
    }
    stage_close();
    kilim_view_destroy(view);
    kilim_sensor_destroy(g.sensor);
    kilim_collider_destroy(g.pickups);
    kilim_collider_destroy(g.solids);
    kilim_map_destroy(g.map);
    return 0;
}
