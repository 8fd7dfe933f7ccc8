/* Setting a map's baseline. */
#include "map/build.h"
#include "map/terrain.h"

#include <limits.h>
#include <string.h>

enum {
    SAMPLES = 24 /* cells of each layer that go into a map's likeness */
};

#define HASHED_KEY 0x80000000U /* which no id has */

/* These hashes are in saved games, so they can never change. docs/saved-games.md states them. */
static uint32_t mix(uint32_t hash, uint32_t value)
{
    hash = (hash ^ value) * 0x9E3779B1U;
    return hash ^ hash >> 15;
}

static uint32_t mix_text(uint32_t hash, const char *text)
{
    for (; *text; text++) hash = mix(hash, (unsigned char)*text);
    return hash;
}

static uint32_t mix_pixels(uint32_t hash, double pixels)
{
    return mix(hash, (uint32_t)(int64_t)kl_clamp(pixels, -KL_MAX_COORD, KL_MAX_COORD));
}

/* The keys that have been given out. Every load fills one for its objects, so it is leaner than a kl_table. */
typedef struct key_set {
    uint32_t *slots;
    size_t mask, count;
} key_set;

static size_t slots_for(size_t count)
{
    size_t slots = 1;
    while (slots <= count + count / 2) slots *= 2;
    return slots;
}

/* Gives `key`, unless that is taken. */
static uint32_t take_key(key_set *set, uint32_t key)
{
    set->count++;
    for (size_t i = mix(0, key); set->slots[i & set->mask] != key; i++)
        if (!set->slots[i & set->mask]) return set->slots[i & set->mask] = key;
    return take_key(set, mix(key, (uint32_t)set->count) | HASHED_KEY);
}

typedef struct marking {
    kilim_map *map;
    key_set layers, objects;
    bool has_lasting_ids; /* Tiled never gives an id out twice. Those of an LDtk level are counted as it loads. */
    int highest_layer_id, highest_object_id;
} marking;

static uint32_t key_of_object(const marking *self, const kilim_object_info *info)
{
    if (self->has_lasting_ids && info->id > 0) return (uint32_t)info->id;
    const char *iid = kilim_properties_get_string(info->properties, "ldtk:iid", "");
    if (*iid) return mix_text(0, iid) | HASHED_KEY;
    return mix_pixels(mix_pixels(mix_text(info->layer->origin.key, info->name), info->x), info->y) | HASHED_KEY;
}

static bool mark_objects(marking *self, const kilim_layer *layer)
{
    bool is_ruled = layer->marks & KL_RULED;
    for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
        object->marks = is_ruled ? 0 : KL_IN_BASELINE;
        object->actor.key = is_ruled ? 0 : take_key(&self->objects, key_of_object(self, &object->info));
        self->highest_object_id = kl_max(self->highest_object_id, object->info.id);
        const kilim_properties *set = object->info.properties;
        if (set && set->editable && !kl_properties_set_baseline(self->map->store, set)) return false;
    }
    return true;
}

static bool mark_layer(marking *self, kilim_layer *layer)
{
    const kilim_layer_info *info = &layer->info;
    bool goes_by_id = self->has_lasting_ids && info->id > 0;
    uint32_t key = goes_by_id ? (uint32_t)info->id : mix_text(0, info->name) | HASHED_KEY;
    if (!(layer->marks & KL_RULED)) layer->origin.key = take_key(&self->layers, key);
    layer->marks = (layer->marks & KL_RULED) | KL_IN_BASELINE;
    self->highest_layer_id = kl_max(self->highest_layer_id, info->id);
    return kl_properties_set_baseline(self->map->store, info->properties) && mark_objects(self, layer);
}

static uint32_t mix_layer(uint32_t hash, const kilim_layer *layer)
{
    hash = mix(mix(hash, layer->origin.key), (uint32_t)kilim_layer_object_count(layer));
    kilim_area area = kl_clip_to_room(layer->map, kilim_layer_get_used_cells(layer));
    int64_t count = (int64_t)area.width * area.height;
    for (int64_t i = 0; i < SAMPLES && i < count; i++) {
        int64_t place = count <= SAMPLES ? i : count / SAMPLES * i + i % (count / SAMPLES);
        hash = mix(hash,
                   kl_cells_get(&layer->cells, area.x + (int)(place % area.width), area.y + (int)(place / area.width)));
    }
    return hash;
}

static bool mark_contents(marking *self)
{
    kilim_map *map = self->map;
    size_t layers = 0, objects = 0;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer)); layers++)
        objects += kilim_layer_object_count(layer);
    layers = slots_for(layers);
    objects = slots_for(objects);
    uint32_t *slots = kl_allocate_zeroed(&map->store->allocator, layers + objects, sizeof *slots);
    if (!slots) return false;
    self->layers = (key_set){slots, layers - 1, 0};
    self->objects = (key_set){slots + layers, objects - 1, 0};
    bool done = kl_properties_set_baseline(map->store, map->info.properties);
    for (kilim_layer *layer = NULL; done && (layer = kilim_map_next_layer(map, layer));) {
        done = mark_layer(self, layer);
        if (!map->world) map->baseline.likeness = mix_layer(map->baseline.likeness, layer);
    }
    kl_free(&map->store->allocator, slots);
    return done;
}

static int next_id(int next, int stated, int highest)
{
    return kl_max(kl_max(next, stated), highest < INT_MAX ? highest + 1 : INT_MAX);
}

uint32_t kl_ruled_layer_key(const char *group_name, int depth)
{
    return mix(mix_text(0, group_name), (uint32_t)depth) | HASHED_KEY;
}

bool kl_map_set_baseline(kilim_map *map)
{
    kl_map_clear_baseline(map);
    for (size_t i = 0; i < map->members.count; i++)
        if (!kl_map_set_baseline(map->members.items[i])) return false;
    marking self = {map, .has_lasting_ids = !kl_properties_find_own(map->info.properties, "ldtk:iid")};
    if (!mark_contents(&self)) return false;

    for (size_t i = 0; i < map->tilesets.count; i++) map->tilesets.items[i]->is_in_baseline = true;
    if (map->terrain) {
        map->terrain->has_notes = true;
        map->terrain->baseline_desc = map->terrain->desc;
    }
    const kilim_grid *grid = &map->info.grid;
    map->baseline = (kl_baseline){
        .last_serial = kl_map_top(map)->actor_count,
        .width = grid->width,
        .height = grid->height,
        .tile_width = grid->tile_width,
        .tile_height = grid->tile_height,
        .next_layer_id = next_id(map->next_layer_id, map->origin.next_layer_id, self.highest_layer_id),
        .next_object_id = next_id(map->next_object_id, map->origin.next_object_id, self.highest_object_id),
        .likeness = map->baseline.likeness,
        .background = map->info.background,
        .stagger_even = grid->stagger_even,
        .has_land = map->terrain != NULL,
        .is_set = true,
    };
    /* No id of the baseline is ever given out again, even if its owner is removed. */
    map->next_layer_id = map->baseline.next_layer_id;
    map->next_object_id = map->baseline.next_object_id;
    return true;
}
