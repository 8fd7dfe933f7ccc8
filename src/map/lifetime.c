/* When layers and objects are freed.
 *
 * One that is in its map needs no reference. A history detaches what it removes, and its records refer to it, so that
 * it can come back. Destroying frees the contents at once, but leaves an empty struct while a record still refers to
 * it: the record then finds it KL_DESTROYED, and does nothing. */
#include "map/build.h"

void kl_object_retain_values(kl_store *store, const kilim_object *object)
{
    kl_block_retain(store, object->info.name);
    kl_block_retain(store, object->info.class_name);
    kl_block_retain(store, object->info.points);
    kl_block_retain(store, object->info.text);
    kl_tile_retain(object->info.tile);
    if (object->origin.base) kl_tile_retain(object->origin.base->tile);
}

void kl_object_release_values(kl_store *store, const kilim_object *object)
{
    kl_block_release(store, object->info.name);
    kl_block_release(store, object->info.class_name);
    kl_block_release(store, object->info.points);
    kl_block_release(store, object->info.text);
    if (object->origin.base) kl_tile_release(store, object->origin.base->tile);
    kl_tile_release(store, object->info.tile);
}

/* The object is in no sequence and no spatial index. */
static void destroy_object(kl_store *store, kilim_object *object)
{
    kl_properties_destroy(store, object->info.properties);
    kl_object_release_values(store, object);
    if (object->presence == KL_DETACHED) kl_layer_release(store, object->info.layer);
    object->presence = KL_DESTROYED;
    if (!object->references) kl_free(&store->allocator, object);
}

void kl_object_retain(kilim_object *object)
{
    if (object) object->references++;
}

void kl_object_release(kl_store *store, kilim_object *object)
{
    if (!object || --object->references) return;
    if (object->presence == KL_DETACHED)
        destroy_object(store, object);
    else if (object->presence == KL_DESTROYED)
        kl_free(&store->allocator, object);
}

/* Its place among its layer's objects, which their serials give. */
static size_t index_by_serial(const kilim_object *object)
{
    size_t index = 0;
    for (kl_link *link = object->info.layer->objects.root; link;) {
        bool is_after = KL_ITEM(kilim_object, link)->actor.serial < object->actor.serial;
        if (is_after) index += link->left_count + 1;
        link = link->child[is_after];
    }
    return index;
}

void kl_object_detach(kilim_object *object)
{
    kilim_layer *layer = object->info.layer;
    kl_note_object(object, 0);
    kl_sequence_remove(&layer->objects, &object->link);
    kl_layer_remove_actor(layer, &object->actor);
    kl_layer_retain(layer);
    object->presence = KL_DETACHED;
}

bool kl_object_put(kilim_object *object, kilim_layer *layer, uint64_t serial)
{
    /* Its tile may have been given properties while it was detached. */
    if (!kl_layer_reserve_actor(layer) ||
        (object->info.tile && !kl_object_inherit(object, object->info.tile->properties)))
        return false;
    if (object->presence == KL_ATTACHED) kl_object_detach(object);
    kilim_layer *old_layer = object->info.layer;
    object->info.layer = layer;
    object->actor.serial = serial;
    object->presence = KL_ATTACHED;
    kl_sequence_insert(&layer->objects, index_by_serial(object), &object->link);
    kl_layer_release(layer->map->store, old_layer);
    return kl_object_place(object);
}

void kl_object_destroy(kilim_object *object)
{
    kilim_layer *layer = object->info.layer;
    kl_object_detach(object);
    if (layer->actors) kl_index_shrink(layer->actors, &layer->map->store->allocator);
    destroy_object(layer->map->store, object);
}

void kl_layer_retain_values(kl_store *store, const kilim_layer *layer)
{
    kl_block_retain(store, layer->info.name);
    kl_block_retain(store, layer->info.class_name);
    kl_image_retain(layer->info.image);
    kl_image_retain(kl_image_of(layer->origin.image));
}

void kl_layer_release_values(kl_store *store, const kilim_layer *layer)
{
    kl_block_release(store, layer->info.name);
    kl_block_release(store, layer->info.class_name);
    kl_image_release(store, layer->info.image);
    kl_image_release(store, kl_image_of(layer->origin.image));
}

void kl_layer_count_references(kilim_layer *layer)
{
    kl_layer_retain_values(layer->map->store, layer);
    for (kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
        kl_object_retain_values(layer->map->store, object);
}

static kilim_layer *group_of(const kilim_layer *layer)
{
    if (layer->presence == KL_IN_TILE) return &layer->map->collision_layers;
    return layer->info.parent ? layer->info.parent : &layer->map->root;
}

void kl_layer_detach(kilim_layer *layer)
{
    kl_note_layer_move(layer);
    kl_sequence_remove(&group_of(layer)->children, &layer->link);
    kl_layer_retain(layer->info.parent);
    layer->presence = KL_DETACHED;
    kl_map_touch_structure(layer->map);
}

void kl_layer_put(kilim_layer *layer, kilim_layer *group, size_t index)
{
    if (layer->presence == KL_ATTACHED) kl_layer_detach(layer);
    kilim_layer *old_group = layer->info.parent;
    layer->info.parent = group;
    layer->presence = KL_ATTACHED;
    kl_sequence_insert(&group_of(layer)->children, index, &layer->link);
    kl_layer_release(layer->map->store, old_group);
    kl_map_touch_structure(layer->map);
}

static void destroy_listed_object(void *store, kl_link *link)
{
    destroy_object(store, KL_ITEM(kilim_object, link));
}

static void destroy_child(void *store, kl_link *link);

/* The layer is in no sequence. */
static void destroy_layer(kl_store *store, kilim_layer *layer)
{
    kilim_layer *old_group = layer->presence == KL_DETACHED ? layer->info.parent : NULL;
    layer->presence = KL_DESTROYED;
    layer->references++; /* its objects may hold the last references to the tile that refers to it */
    kilim_layer_clear_sprites(layer);
    if (layer->actors) kl_free(&store->allocator, layer->actors->buckets);
    kl_free(&store->allocator, layer->actors);
    kl_properties_destroy(store, layer->info.properties);
    kl_layer_release_values(store, layer);
    if (layer->info.kind != KILIM_LAYER_TILES) kl_block_release(store, layer->beside);
    kl_wang_notes_clear(&layer->wang_notes, &store->allocator);
    switch (layer->info.kind) {
    case KILIM_LAYER_TILES: kl_cells_clear(&layer->cells, &store->allocator); break;
    case KILIM_LAYER_OBJECTS: kl_sequence_clear(&layer->objects, destroy_listed_object, store); break;
    case KILIM_LAYER_GROUP: kl_sequence_clear(&layer->children, destroy_child, store); break;
    case KILIM_LAYER_IMAGE: break;
    }
    kl_layer_release(store, old_group);
    kl_layer_release(store, layer);
}

static void destroy_child(void *store, kl_link *link)
{
    destroy_layer(store, KL_ITEM(kilim_layer, link));
}

void kl_layer_destroy(kilim_layer *layer)
{
    if (layer->presence == KL_DESTROYED) return;
    kilim_map *map = layer->map;
    if (layer->presence != KL_DETACHED) kl_layer_detach(layer);
    destroy_layer(map->store, layer);
    kl_map_touch_structure(map);
}

void kl_map_destroy_layers(kilim_map *map)
{
    kl_sequence_clear(&map->root.children, destroy_child, map->store);
}

void kl_layer_retain(kilim_layer *layer)
{
    if (layer) layer->references++;
}

void kl_layer_release(kl_store *store, kilim_layer *layer)
{
    if (!layer || --layer->references) return;
    if (layer->presence == KL_DETACHED)
        kl_layer_destroy(layer);
    else if (layer->presence == KL_DESTROYED)
        kl_free(&store->allocator, layer);
}
