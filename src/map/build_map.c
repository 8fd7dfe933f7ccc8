/* Making a map, and its images, in code. */
#include "image/image.h"
#include "map/build.h"

#include <limits.h>

static bool check_desc(const kilim_map_desc *desc, kilim_error *error)
{
    if (!desc) return KL_REFUSE(error, "a map needs a desc");
    if (desc->reader.open && (!desc->reader.read || !desc->reader.close))
        return KL_REFUSE(error, "a file reader needs open, read and close");
    return true;
}

bool kl_map_set_given_grid(kilim_map *map, const kilim_grid *grid, kilim_error *error)
{
    if ((unsigned)grid->orientation > KILIM_OBLIQUE)
        return KL_REFUSE(error, "%d is no orientation", (int)grid->orientation);
    if ((unsigned)grid->render_order > KILIM_ORDER_LEFT_UP)
        return KL_REFUSE(error, "%d is no render order", (int)grid->render_order);
    if (kl_map_set_grid(map, grid, 0, error)) return true;
    if (error && error->code == KILIM_ERROR_FORMAT) error->code = KILIM_ERROR_ARGUMENT; /* no file is at fault */
    return false;
}

kilim_map *kilim_map_create(const kilim_map_desc *desc, kilim_error *error)
{
    if (!check_desc(desc, error)) return NULL;
    kilim_map *map = kl_map_create(&desc->allocator);
    if (!map) {
        kl_fail_memory(error);
        return NULL;
    }
    map->store->source = (kl_source){.reader = desc->reader, .png_only = desc->png_only};
    map->store->limits = desc->limits;
    if (!kl_source_confine(&map->store->source, desc->confine_to, &map->store->arena, error) ||
        !kl_map_set_given_grid(map, &desc->grid, error)) {
        kilim_map_destroy(map);
        return NULL;
    }
    map->info.infinite = desc->infinite;
    map->info.background = desc->background;
    return map;
}

bool kilim_map_set_background(kilim_map *map, kilim_color background)
{
    if (!map) return false;
    map->info.background = background; /* views compare it in each frame */
    return true;
}

bool kl_check_map(const kilim_map *map, const char *what, kilim_error *error)
{
    return (map && !map->info.world) || KL_REFUSE(error, "%s needs a map that is no world", what);
}

static int id_after(int id)
{
    return id < INT_MAX ? id + 1 : INT_MAX;
}

int kl_take_id(int *next)
{
    return *next < INT_MAX ? (*next)++ : 0;
}

void kl_map_find_next_ids(kilim_map *map)
{
    if (map->next_layer_id > 0 && map->next_object_id > 0) return;
    map->next_layer_id = kl_max(map->next_layer_id, kl_max(map->origin.next_layer_id, 1));
    map->next_object_id = kl_max(map->next_object_id, kl_max(map->origin.next_object_id, 1));
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));) {
        map->next_layer_id = kl_max(map->next_layer_id, id_after(layer->info.id));
        for (size_t i = 0; i < kilim_layer_object_count(layer); i++)
            map->next_object_id = kl_max(map->next_object_id, id_after(kilim_layer_object_at(layer, i)->info.id));
    }
}

int kl_map_take_layer_id(kilim_map *map)
{
    kl_map_find_next_ids(map);
    return kl_take_id(&map->next_layer_id);
}

int kl_map_take_object_id(kilim_map *map)
{
    kl_map_find_next_ids(map);
    return kl_take_id(&map->next_object_id);
}

static bool check_pixels(const kilim_map *map, const kilim_pixels *pixels, kilim_alpha alpha, kilim_error *error)
{
    if (!map || !pixels || !pixels->data) return KL_REFUSE(error, "an image needs a map and pixels");
    if (pixels->width < 1 || pixels->height < 1 || pixels->stride / 4 < pixels->width)
        return KL_REFUSE(error, "%dx%d pixels cannot have rows of %d bytes", pixels->width, pixels->height,
                         pixels->stride);
    if ((unsigned)pixels->order > KILIM_PIXELS_BGRA || (unsigned)alpha > KILIM_ALPHA_STRAIGHT)
        return KL_REFUSE(error, "the pixels' order or kind of alpha is unknown");
    return true;
}

static kl_pixel convert(const uint8_t *bytes, kilim_alpha alpha)
{
    uint8_t a = bytes[3];
    if (alpha == KILIM_ALPHA_STRAIGHT) return kl_premultiply((kilim_color){bytes[0], bytes[1], bytes[2], a});
    /* A colour above its alpha would overflow when it is blended. */
    return kl_pack((uint32_t)kl_min(bytes[0], a), (uint32_t)kl_min(bytes[1], a), (uint32_t)kl_min(bytes[2], a), a);
}

static void copy_pixels(kilim_image *image, int left, int top, const kilim_pixels *pixels, kilim_alpha alpha)
{
    for (int y = 0; y < pixels->height; y++) {
        const uint8_t *source = (const uint8_t *)pixels->data + (ptrdiff_t)y * pixels->stride;
        kl_pixel *target = image->pixels + (ptrdiff_t)(top + y) * image->info.width + left;
        for (int x = 0; x < pixels->width; x++) target[x] = kl_reorder(convert(source + 4 * x, alpha), pixels->order);
    }
}

kilim_image *kilim_map_add_image(kilim_map *map, const kilim_pixels *pixels, kilim_alpha alpha, kilim_error *error)
{
    if (!check_pixels(map, pixels, alpha, error)) return NULL;
    kilim_image *image = kl_image_create(&map->store->allocator, pixels->width, pixels->height, NULL, error);
    if (!image) return NULL;
    copy_pixels(image, 0, 0, pixels, alpha);
    kl_store_keep_image(map->store, image); /* it can fail only during a load */
    bool kept = kl_map_keep_image(map, image);
    kl_image_release(map->store, image);
    if (kept) return image;
    kl_fail_memory(error);
    return NULL;
}

bool kilim_map_update_image(kilim_map *map, kilim_image *image, int x, int y, const kilim_pixels *pixels,
                            kilim_alpha alpha, kilim_error *error)
{
    if (!check_pixels(map, pixels, alpha, error) || !kl_store_check_image(map->store, image, error)) return false;
    if (x < 0 || y < 0 || pixels->width > image->info.width - x || pixels->height > image->info.height - y)
        return KL_REFUSE(error, "%dx%d pixels at (%d, %d) are not within the %dx%d image", pixels->width,
                         pixels->height, x, y, image->info.width, image->info.height);
    copy_pixels(image, x, y, pixels, alpha);
    image->info.version++;
    kilim_map *top = kl_map_top(map); /* the maps of a world share their images */
    kl_map_refit_sprites(top, image);
    kl_map_touch_image(map, image, (kilim_area){x, y, pixels->width, pixels->height});
    return true;
}
