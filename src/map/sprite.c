#include "base/limits.h"
#include "map/look.h"

/* An id is the slot's generation above its index. Generations are at least 1, so no id is 0. */
static kl_sprite *find(const kilim_map *map, kilim_sprite id)
{
    if (!map) return NULL;
    kl_sprite *sprite = KL_AT(kl_map_const_top(map)->sprites, (uint32_t)id);
    return sprite && sprite->layer && sprite->id == id ? sprite : NULL;
}

static bool is_in_range(double number)
{
    return fabs(number) <= KL_MAX_COORD;
}

static const kilim_image *image_of(const kilim_sprite_desc *desc)
{
    return desc->tile ? desc->tile->image : desc->image;
}

bool kl_sprite_settle(const kilim_map *map, kilim_sprite_desc *desc, kilim_error *error)
{
    desc->image = image_of(desc);
    if (desc->tile) desc->source = desc->tile->source;
    if (!desc->image) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a sprite needs an image");
    if (!kl_store_check_image(map->store, desc->image, error)) return false;
    int width = desc->image->info.width, height = desc->image->info.height;
    kilim_area part = desc->source;
    if (!part.x && !part.y && !part.width && !part.height) part = desc->source = (kilim_area){0, 0, width, height};
    if (kl_area_is_empty(part) || part.x < 0 || part.y < 0 || part.width > width - part.x ||
        part.height > height - part.y)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT,
                       "a sprite's source, %dx%d at (%d, %d), is not within its %dx%d image", part.width, part.height,
                       part.x, part.y, width, height);

    if (desc->scale.x == 0) desc->scale.x = 1;
    if (desc->scale.y == 0) desc->scale.y = 1;
    const double numbers[] = {desc->position.x, desc->position.y, desc->anchor.x,     desc->anchor.y,
                              desc->elevation,  desc->rotation,   desc->scale.x,      desc->scale.y,
                              desc->extent.x,   desc->extent.y,   desc->extent.height};
    for (size_t i = 0; i < KL_COUNT(numbers); i++)
        if (!is_in_range(numbers[i]))
            return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a sprite's numbers must be within %g of 0", KL_MAX_COORD);
    if ((unsigned)desc->blend > KILIM_BLEND_EXCLUSION)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "%d is no blend mode", (int)desc->blend);
    if ((unsigned)desc->filter > KILIM_OWN_FILTER_SHARP)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "%d is no filter", (int)desc->filter);
    return true;
}

static void place(kl_sprite *sprite)
{
    kilim_point at = sprite->desc.position;
    kl_layer_place(sprite->layer, &sprite->actor,
                   kl_box_moved(kl_stamp_bounds(&sprite->stamp), at.x, at.y - sprite->desc.elevation));
}

static kilim_sprite_desc trimmed(kilim_sprite_desc desc)
{
    if (desc.tile && desc.tile->frame_count) return desc; /* each frame has other margins */
    kilim_area visible = kl_image_trim(desc.image, desc.source);
    desc.anchor.x -= visible.x - desc.source.x;
    desc.anchor.y -= visible.y - desc.source.y;
    desc.source = visible;
    return desc;
}

/* A desc with a tile may also have an image, which is ignored. */
static void release_art(kl_store *store, kilim_sprite_desc desc)
{
    if (!desc.tile) kl_image_release(store, desc.image);
    kl_tile_release(store, desc.tile);
}

/* The sprite keeps the image and source as they were given, so that a copy of its desc can take another image. */
static void take_desc(kl_sprite *sprite, kilim_sprite_desc given, const kilim_sprite_desc *settled)
{
    kilim_sprite_desc drawn = trimmed(*settled);
    sprite->stamp = kl_sprite_stamp(&drawn);
    kilim_sprite_desc old = sprite->desc;
    if (!given.tile) kl_image_retain(given.image);
    kl_tile_retain(given.tile);
    sprite->desc = given;
    sprite->desc.scale = settled->scale;
    place(sprite);
    release_art(sprite->layer->map->store, old);
}

static bool change(kl_sprite *sprite, kilim_sprite_desc desc)
{
    kilim_sprite_desc settled = desc;
    if (!kl_sprite_settle(sprite->layer->map, &settled, NULL)) return false;
    take_desc(sprite, desc, &settled);
    return true;
}

void kl_map_refit_sprites(kilim_map *top, const kilim_image *image)
{
    for (size_t i = 0; i < top->sprites.count; i++)
        if (top->sprites.items[i]->layer && image_of(&top->sprites.items[i]->desc) == image)
            change(top->sprites.items[i], top->sprites.items[i]->desc);
}

static kl_sprite *take_slot(kilim_map *owner)
{
    const kilim_allocator *allocator = &owner->store->allocator;
    kl_sprite *sprite = owner->free_sprites;
    if (sprite) {
        owner->free_sprites = sprite->next_free;
        return sprite;
    }
    if (owner->sprites.count == UINT32_MAX || !KL_RESERVE(allocator, owner->sprites, owner->sprites.count + 1))
        return NULL;
    sprite = kl_arena_allocate(&owner->store->arena, 1, sizeof *sprite);
    if (!sprite) return NULL;
    /* Generations start at a number of the map's own, so that an id kept from the last level finds nothing here. */
    size_t generation = (kl_hash(kl_text_key(owner->info.path)) + kl_hash(kl_text_key(owner->info.name))) & INT32_MAX;
    sprite->id = (uint64_t)generation << 32 | owner->sprites.count;
    return owner->sprites.items[owner->sprites.count++] = sprite;
}

kilim_sprite kilim_layer_add_sprite(kilim_layer *layer, const kilim_sprite_desc *desc, kilim_error *error)
{
    if (!layer || layer->info.kind == KILIM_LAYER_GROUP || !desc) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a sprite needs a desc, and a layer that is no group");
        return 0;
    }
    kilim_sprite_desc settled = *desc;
    if (!kl_sprite_settle(layer->map, &settled, error)) return 0;
    kl_sprite *sprite = kl_layer_reserve_actor(layer) ? take_slot(kl_map_top(layer->map)) : NULL;
    if (!sprite) return kl_fail_memory(error);
    *sprite = (kl_sprite){.actor.is_sprite = true,
                          .layer = layer,
                          .id = sprite->id + ((uint64_t)1 << 32),
                          .color = KL_WHITE,
                          .opacity = 1};
    take_desc(sprite, *desc, &settled);
    return sprite->id;
}

static bool release(void *unused, kl_actor *actor)
{
    (void)unused;
    if (!actor->is_sprite) return true;
    kl_sprite *sprite = (kl_sprite *)actor;
    kilim_map *owner = kl_map_top(sprite->layer->map);
    kl_layer_remove_actor(sprite->layer, actor);
    sprite->layer = NULL;
    release_art(owner->store, sprite->desc);
    if (sprite->id >> 32 == UINT32_MAX) return true; /* the slot is never used again, or its ids would repeat */
    sprite->next_free = owner->free_sprites;
    owner->free_sprites = sprite;
    return true;
}

bool kilim_layer_clear_sprites(kilim_layer *layer)
{
    if (!layer) return false;
    if (layer->actors && kl_map_top(layer->map)->sprites.count)
        kl_index_search(layer->actors, (kl_box){-INFINITY, -INFINITY, INFINITY, INFINITY}, release, NULL);
    return true;
}

bool kilim_sprite_remove(kilim_map *map, kilim_sprite sprite)
{
    kl_sprite *found = find(map, sprite);
    return found && release(NULL, &found->actor);
}

const kilim_sprite_desc *kilim_sprite_get_desc(const kilim_map *map, kilim_sprite sprite)
{
    const kl_sprite *found = find(map, sprite);
    return found ? &found->desc : NULL;
}

bool kilim_sprite_set_desc(kilim_map *map, kilim_sprite sprite, const kilim_sprite_desc *desc)
{
    kl_sprite *found = find(map, sprite);
    return found && desc && change(found, *desc);
}

bool kilim_sprite_move_to(kilim_map *map, kilim_sprite sprite, double x, double y)
{
    kl_sprite *found = find(map, sprite);
    if (!found || !is_in_range(x) || !is_in_range(y)) return false;
    if (found->desc.position.x == x && found->desc.position.y == y) return true;
    found->desc.position = (kilim_point){x, y};
    place(found);
    return true;
}

bool kilim_sprite_set_source(kilim_map *map, kilim_sprite sprite, kilim_area source)
{
    kl_sprite *found = find(map, sprite);
    if (!found) return false;
    kilim_sprite_desc desc = found->desc;
    if (!desc.tile && kl_areas_equal(desc.source, source)) return true;
    desc.image = image_of(&desc);
    desc.tile = NULL;
    desc.source = source;
    return change(found, desc);
}

bool kilim_sprite_set_color(kilim_map *map, kilim_sprite sprite, kilim_color color)
{
    kl_sprite *found = find(map, sprite);
    if (!found) return false;
    found->color = color;
    kl_layer_touch_actor(found->layer, &found->actor);
    return true;
}

bool kilim_sprite_set_opacity(kilim_map *map, kilim_sprite sprite, double opacity)
{
    kl_sprite *found = find(map, sprite);
    if (!found || !isfinite(opacity)) return false;
    found->opacity = kl_clamp(opacity, 0, 1);
    kl_layer_touch_actor(found->layer, &found->actor);
    return true;
}

bool kilim_sprite_set_layer(kilim_map *map, kilim_sprite sprite, kilim_layer *layer, kilim_error *error)
{
    kl_sprite *found = find(map, sprite);
    if (!found) return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "the map has no such sprite");
    if (!layer || layer->info.kind == KILIM_LAYER_GROUP || layer->map->store != map->store)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a sprite needs a layer of its own map that is no group");
    if (layer == found->layer) return true;
    if (!kl_layer_reserve_actor(layer)) return kl_fail_memory(error);
    kl_layer_remove_actor(found->layer, &found->actor);
    found->layer = layer;
    place(found);
    return true;
}
