#include "view/sight.h"

#include "map/build.h"
#include "map/terrain.h"
#include "view/view.h"

static const kilim_color DEFAULT_UNSEEN = {0, 0, 0, 255}, DEFAULT_REMEMBERED = {0, 0, 0, 150};

/* Roofs. */

static void touch_roof(void *user, const kilim_layer *layer, kilim_area cells)
{
    kilim_view *view = user;
    if (layer->info.kind == KILIM_LAYER_TILES)
        kl_damage_note(&view->damage, (kl_change){layer->map, layer, KL_CHANGE_CELLS, .cells = cells,
                                                  .levels = kl_map_levels(layer->map)});
    for (const kilim_layer *child = kilim_layer_child_at(layer, 0); child; child = kl_layer_next(child))
        touch_roof(view, child, cells);
}

static bool check_fade(const kilim_map *map, const kilim_roof_fade *fade, kilim_error *error)
{
    const kilim_layer *layer = fade->layer;
    if (!kl_layer_is_listed(layer) || (layer->map != map && layer->map->world != map) ||
        (layer->info.kind != KILIM_LAYER_TILES && layer->info.kind != KILIM_LAYER_GROUP))
        return KL_REFUSE(error, "a roof must be in a tile layer or a group of the map that the view shows");
    return (kl_is_in_range(fade->point) && fade->opacity >= 0 && fade->opacity <= 1 && fade->seconds >= 0 &&
            isfinite(fade->seconds)) ||
           KL_REFUSE(error, "a roof's fade needs a finite point, an opacity from 0 to 1, and 0 or more seconds");
}

bool kilim_view_fade_roofs(kilim_view *view, const kilim_roof_fade *fades, size_t count, kilim_error *error)
{
    if (!view || (count && !fades)) return KL_REFUSE(error, "the view or the fades are NULL");
    for (size_t i = 0; i < count; i++)
        if (!check_fade(view->camera.map, &fades[i], error)) return false;
    kl_roofs *roofs = &view->sight.roofs;
    roofs->map = view->camera.map;
    roofs->touch = touch_roof;
    roofs->user = view;
    return kl_roofs_set(roofs, fades, count, view->camera.info.time) || kl_fail_memory(error);
}

/* Fog. */

static kl_pixel color_or(kilim_color color, kilim_color fallback)
{
    return kl_premultiply(color.r | color.g | color.b | color.a ? color : fallback);
}

bool kilim_view_set_fog(kilim_view *view, const kilim_fog *fog, const kilim_fog_options *options, kilim_error *error)
{
    if (!view || (fog && fog->map != view->camera.map))
        return KL_REFUSE(error, "a view can only show a fog of its own map or world");
    kl_view_sight *sight = &view->sight;
    if (!sight->overlay) {
        sight->overlay = kl_fog_overlay_create(view->damage.allocator);
        if (!sight->overlay) return kl_fail_memory(error);
        view->overlays[KL_OVERLAY_FOG] = &sight->overlay->overlay;
    }
    kilim_fog_options own = options ? *options : (kilim_fog_options){0};
    uint64_t serial = fog ? fog->serial : 0;
    if (serial != sight->fog_serial || own.hides_sprites != sight->hides_sprites) view->damage.is_known = false;
    sight->fog_serial = serial;
    sight->hides_sprites = own.hides_sprites;
    sight->overlay->unseen = color_or(own.unseen, DEFAULT_UNSEEN);
    sight->overlay->remembered = color_or(own.remembered, DEFAULT_REMEMBERED);
    return true;
}

static const kilim_fog *find_fog(kilim_view *view)
{
    const kilim_map *map = view->camera.map;
    for (size_t i = 0; view->sight.fog_serial && i < map->fogs.count; i++)
        if (map->fogs.items[i]->serial == view->sight.fog_serial) return map->fogs.items[i];
    if (view->sight.fog_serial) view->damage.is_known = false; /* it has been removed */
    view->sight.fog_serial = 0;
    return NULL;
}

typedef struct sprite_search {
    kl_damage *damage;
    const kilim_layer *layer;
} sprite_search;

static bool touch_sprite(void *user, kl_actor *actor)
{
    const sprite_search *s = user;
    const kilim_map *map = s->layer->map;
    if (actor->is_sprite)
        kl_damage_note(s->damage, (kl_change){map, s->layer, KL_CHANGE_SPRITE, .box = actor->box, .feet = actor->feet,
                                              .lift = kl_actor_lift(map, actor)});
    return s->damage->is_known;
}

/* Those that may stand in a box of the flat map. */
static void touch_sprites(kilim_view *view, const kl_pass *pass, kl_box feet)
{
    const kl_index *actors = pass->layer->actors;
    feet = kl_box_moved(feet, -pass->offset.x, -pass->offset.y);
    kl_box box = kl_box_sum(feet, actors->reach);
    for (kl_repeats r = kl_repeats_of(&pass->layer->map->wrap, box, actors->extent, 16); kl_next_repeat(&r);)
        kl_index_search(actors, kl_box_moved(box, r.shift.x, r.shift.y), touch_sprite,
                        &(sprite_search){&view->damage, pass->layer});
}

/* A sprite may stick out of the cells whose fog has changed. */
static void follow_hidden_sprites(kilim_view *view, const kilim_fog *fog)
{
    uint64_t first = view->sight.change_count;
    if (fog->change_count - first > KL_FOG_CHANGES_KEPT) view->damage.is_known = false;
    for (size_t i = 0; first < fog->change_count && i < view->plan.maps.count; i++) {
        const kl_map_plan *own = &view->plan.maps.items[i];
        for (size_t j = 0; j < own->passes.count; j++) {
            const kl_pass *pass = &own->passes.items[j];
            if (!kl_layer_has_actors(pass->layer)) continue;
            for (uint64_t number = first; number < fog->change_count && view->damage.is_known; number++)
                touch_sprites(view, pass, kl_fog_influence(fog, fog->changes[number % KL_FOG_CHANGES_KEPT]));
        }
    }
}

bool kl_view_update_sight(kilim_view *view)
{
    kl_view_sight *sight = &view->sight;
    const kilim_fog *fog = find_fog(view);
    if (sight->overlay) sight->overlay->fog = fog;
    sight->hiding_fog = sight->hides_sprites ? fog : NULL;
    if (sight->hiding_fog) follow_hidden_sprites(view, sight->hiding_fog);
    if (fog) sight->change_count = fog->change_count;
    return !sight->roofs.map || kl_roofs_update(&sight->roofs, view->camera.info.time);
}

void kl_view_clear_sight(kilim_view *view)
{
    if (view->sight.roofs.map) kl_roofs_clear(&view->sight.roofs);
}
