/* What a game's drawer adds to a cell. */
#include "scene/land.h"

typedef struct builder {
    kilim_site site; /* first, so that the drawer's pointer leads here */
    const kl_land_pass *land;
    const kl_plot *plot;
    kl_routes routes;
    kl_fixed_box reach;
    kilim_color color;
    kl_item box; /* the last, which waits for its children where it is sorted */
    kl_placement placement;
    bool has_box, failed;
} builder;

static kl_quad quad_of(builder *b, kl_stamp stamp, kl_fixed_point at, uint8_t alpha)
{
    kl_scene *scene = b->land->scene;
    stamp.paint.color = kl_color_product(b->color, (kilim_color){255, 255, 255, alpha});
    kl_quad quad = {at.x, at.y, kl_scene_share_stamp(scene, b->land->pass, stamp), 0};
    if (kl_fixed_box_holds(b->reach, kl_fixed_box_moved(kl_stamp_fixed_bounds(&stamp), at.x, at.y))) return quad;
    if (!(quad.clip = kl_list_add_clip(&scene->list, b->reach))) quad.stamp = KL_NO_STAMP;
    return quad;
}

static void send(builder *b, kl_route route, kl_quad quad)
{
    b->failed |= !kl_land_send(b->land->scene, route, quad, (kl_owner){.pass = b->land->pass, .cell = b->site.cell});
}

void kilim_site_add_ground(kilim_site *site, kilim_cell tile)
{
    builder *b = (builder *)site;
    if (!b || b->failed || !(tile & KILIM_CELL_GID) || b->routes.ground == KL_ROUTE_NOWHERE) return;
    const kl_land_pass *land = b->land;
    kl_land_art *art = kl_land_art_of(land, tile);
    unsigned slope = b->plot->surface.slope;
    kl_fixed_point anchor = kl_land_anchor(land, b->plot, b->plot->surface.height);
    kl_stamp stamp;
    if (art && art->is_ground && kl_is_white(b->color)) { /* the common case has been worked out before */
        kl_quad quad = {anchor.x, anchor.y, kl_land_stamp(land, art, slope), 0};
        if (quad.stamp == KL_NO_STAMP || kl_fixed_box_holds(b->reach, kl_quad_bounds(&land->scene->list, &quad))) {
            send(b, b->routes.ground, quad);
            return;
        }
    }
    b->failed = !art || !kl_land_ground_stamp(land, art, slope, &stamp);
    if (!b->failed) send(b, b->routes.ground, quad_of(b, stamp, anchor, land->pass->paint.color.a));
}

static void finish_box(builder *b)
{
    kl_scene *scene = b->land->scene;
    if (b->has_box && !b->failed && b->routes.standing == KL_ROUTE_SORT) {
        b->box.child_count = (uint32_t)scene->children.count - b->box.first_child;
        b->failed = !kl_scene_add_item(scene, &b->box, &b->placement, b->land->pass->sorting);
    }
    b->has_box = false;
}

/* False where there is nothing to draw. */
static bool stamp_of(builder *b, const kilim_sprite_desc *desc, kl_stamp *stamp)
{
    if (b->failed || !desc || b->routes.standing == KL_ROUTE_NOWHERE) return false;
    kilim_sprite_desc settled = *desc;
    if (!kl_sprite_settle(b->land->map, &settled, NULL)) return false;
    *stamp = kl_sprite_stamp(&settled);
    b->failed = !kl_scene_prepare_sprite(b->land->scene, b->land->map, &settled, stamp);
    return !b->failed;
}

void kilim_site_add_box(kilim_site *site, const kilim_sprite_desc *desc)
{
    builder *b = (builder *)site;
    if (!b) return;
    finish_box(b);
    kl_stamp stamp;
    if (!stamp_of(b, desc, &stamp)) return;

    const kl_land_pass *land = b->land;
    const kl_plot *plot = b->plot;
    kilim_point step = kl_step_turned(desc->position, land->quarters), offset = kl_step_in_pixels(&land->seen, step);
    double levels = plot->surface.height +
                    kl_slope_height(plot->surface.slope, kl_clamp(0.5 + step.x, 0, 1), kl_clamp(0.5 + step.y, 0, 1));
    double lift = desc->elevation + (desc->airborne ? 0 : levels * land->level_height);
    kilim_point middle = kl_isometric.center(&land->seen, plot->seen);
    kl_fixed_point feet = {kl_to_fixed(round(middle.x + offset.x)) + land->shift.x,
                           kl_to_fixed(round(middle.y + offset.y - lift)) + land->shift.y};
    b->box = (kl_item){.quad = quad_of(b, stamp, feet, kl_scenery_alpha(land->scene, land->pass, 1)),
                       .owner = {.pass = land->pass, .cell = site->cell},
                       .first_child = (uint32_t)land->scene->children.count};
    kilim_point cells = {plot->seen.x + 0.5 + step.x, plot->seen.y + 0.5 + step.y};
    b->placement = kl_sprite_placement(desc, &stamp, cells, lift, land->quarters);
    b->placement.feet = middle.y + offset.y;
    b->has_box = true;
    if (b->routes.standing != KL_ROUTE_SORT || b->box.quad.stamp == KL_NO_STAMP)
        send(b, b->routes.standing, b->box.quad);
}

void kilim_site_add_child(kilim_site *site, const kilim_sprite_desc *desc)
{
    builder *b = (builder *)site;
    kl_stamp stamp;
    if (!b || !b->has_box || !stamp_of(b, desc, &stamp)) return;
    kl_fixed_point at = {b->box.quad.x + kl_to_fixed(desc->position.x),
                         b->box.quad.y + kl_to_fixed(desc->position.y - desc->elevation)};
    send(b, b->routes.standing == KL_ROUTE_SORT ? KL_ROUTE_CHILDREN : b->routes.standing,
         quad_of(b, stamp, at, kl_scenery_alpha(b->land->scene, b->land->pass, 1)));
}

void kilim_site_set_color(kilim_site *site, kilim_color color)
{
    if (site) ((builder *)site)->color = color;
}

bool kl_land_run_drawer(const kl_land_pass *land, const kl_plot *plot, kilim_cell cell, const kilim_drawer *drawer,
                        kl_routes routes)
{
    kl_box reach = kl_drawer_reach(land->map, drawer);
    reach.top -= kl_slope_rise(plot->surface.slope) * land->level_height;
    kl_fixed_point anchor = kl_land_anchor(land, plot, plot->surface.height);
    builder b = {.site = {land->pass->layer, plot->cell, cell,
                          kilim_map_get_land(land->map, plot->cell.x, plot->cell.y), 90 * land->quarters},
                 .land = land,
                 .plot = plot,
                 .routes = routes,
                 .reach = kl_fixed_box_moved(kl_to_fixed_box(reach), anchor.x, anchor.y),
                 .color = KL_WHITE};
    drawer->draw(drawer->user, &b.site);
    finish_box(&b);
    return !b.failed;
}
