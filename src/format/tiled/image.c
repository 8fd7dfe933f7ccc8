/* The images of tilesets, tiles and layers: in files, embedded, or drawn from another map. */
#include "base/geometry.h"
#include "format/codec/base64.h"
#include "format/tiled/drawing_cost.h"
#include "format/tiled/tiled.h"
#include "image/decode.h"

#include <string.h>

/* All maps that one load draws share an allowance, which follows the limit on images. */
static bool pay_for_drawing(kl_loader *loader, kilim_map *map, const char *path)
{
    enum {
        LEAST_ALLOWANCE = 1 << 20
    };
    kilim_rect bounds = kilim_map_get_bounds(map, KILIM_BOUNDS_LAYERS);
    uint64_t pixels = (uint64_t)fmin(bounds.width * bounds.height, 0x1p63);
    if (!kl_budget_spend(&loader->budget, KL_LIMIT_IMAGE_PIXELS, pixels, path, 0, &loader->error)) return false;
    double allowance = fmax(2.0 * (double)loader->budget.most[KL_LIMIT_IMAGE_PIXELS], LEAST_ALLOWANCE);
    double cost = kl_drawing_cost(map, (kilim_point){bounds.width, bounds.height}, allowance - loader->drawing_cost);
    if (!kl_loader_check(loader, cost >= 0)) return false;
    loader->drawing_cost += cost;
    return loader->drawing_cost <= allowance || KL_FAIL_AT(&loader->error, KILIM_ERROR_LIMIT, path, 0,
                                                           "drawing the maps that serve as images is past the limit of "
                                                           "%.0f pixels, overdraw included (image_pixels)",
                                                           allowance);
}

static kilim_image *draw_map(kl_loader *loader, kilim_map *map, const char *path)
{
    if (!kl_loader_check(loader, kl_map_place_objects(map)) || !pay_for_drawing(loader, map, path)) return NULL;
    kilim_error error = {.code = KILIM_ERROR_MEMORY, .message = "out of memory"};
    kilim_image *image = loader->paint(map, &loader->store->allocator, &error);
    if (!image) kl_error_set(&loader->error, error.code, path, 0, "%s", kl_error_cause(&error));
    return image;
}

static kilim_image *paint_map(kl_reader *reader, const char *path, const kl_bytes *bytes)
{
    kl_loader *loader = reader->loader;
    const kilim_allocator *allocator = &loader->store->allocator;
    if (!loader->paint || kl_table_get(&loader->open_maps, kl_text_key(path))) {
        kl_error_set(&loader->error, KILIM_ERROR_FORMAT, path, 0, "%s",
                     loader->paint ? "a map cannot show itself" : "a map cannot serve as an image here");
        return NULL;
    }
    kl_input input = {.path = path, .memory = bytes->items, .left = bytes->count, .budget = &loader->budget};
    kl_budget_give_back(input.budget, KL_LIMIT_FILE_BYTES, bytes->count); /* parsing counts them again */
    /* As a member it shares the store, so that no image is decoded or drawn twice. */
    kilim_map *map = NULL;
    if (kl_loader_descend(loader, path))
        map = kl_read_member(loader, kl_document_parse(&input, allocator, &loader->error), reader->map);
    loader->depth--;
    if (!map) return NULL;
    kilim_image *image = draw_map(loader, map, path);
    kl_map_drop_last_member(reader->map);
    return image;
}

static kilim_image *decode_file(kl_reader *reader, const char *path)
{
    kl_loader *loader = reader->loader;
    const kilim_allocator *allocator = &loader->store->allocator;
    kl_input input;
    if (!kl_loader_open(loader, path, &input)) return NULL;
    kl_bytes bytes = {0};
    bool whole = kl_input_read_all(&input, KL_MAX_IMAGE_FILE_BYTES, &bytes, allocator, &loader->error);
    kl_input_close(&input);
    kl_image_file file = {bytes.items, bytes.count, path, &loader->budget, loader->store->source.png_only};
    kilim_image *image = NULL;
    /* An Aseprite file or a TGA may start with any byte, also with the one that starts XML or JSON. */
    bool is_map = whole && !file.png_only && !kl_is_image(&file) && kl_is_document(bytes.items, bytes.count);
    if (whole) image = is_map ? paint_map(reader, path, &bytes) : kl_image_decode(allocator, &file, &loader->error);
    kl_free(allocator, bytes.items);
    return image;
}

static kilim_image *decode_embedded(kl_loader *loader, const kl_node *data)
{
    const kilim_allocator *allocator = &loader->store->allocator;
    size_t length = strlen(data->text);
    unsigned char *bytes = kl_loader_check_block(loader, kl_allocate(allocator, length, 1));
    if (!bytes) return NULL;
    ptrdiff_t size = kl_base64_decode(&(kl_base64){0}, data->text, length, bytes);
    kilim_error error = {.code = KILIM_ERROR_FORMAT, .message = "it is not base64"};
    kl_image_file file = {bytes, (size_t)size, NULL, &loader->budget, loader->store->source.png_only};
    kilim_image *image = size < 0 ? NULL : kl_image_decode(allocator, &file, &error);
    kl_free(allocator, bytes);
    if (!image) kl_node_fail(data, error.code, "%s", error.message);
    return image;
}

static kilim_image *keep(kl_loader *loader, kilim_image *image, kilim_color transparent)
{
    if (!image) return NULL;
    if (transparent.a) kl_image_clear_color(image, transparent);
    return kl_loader_check(loader, kl_store_keep_image(loader->store, image)) ? image : NULL;
}

kilim_image *kl_read_image_file(kl_reader *reader, const char *path, kilim_color transparent)
{
    kl_loader *loader = reader->loader;
    kilim_image *image = kl_store_find_image(loader->store, path, transparent);
    if (image) return image;
    image = keep(loader, decode_file(reader, path), transparent);
    return image && kl_loader_check(loader, kl_store_name_image(loader->store, image, path, transparent)) ? image
                                                                                                          : NULL;
}

kilim_image *kl_read_image_again(kl_reader *reader, kilim_image *image)
{
    kl_loader *loader = reader->loader;
    const char *path = image->info.path;
    kilim_image *fresh = keep(loader, decode_file(reader, path), image->transparent);
    if (!fresh) return NULL;
    if (fresh->info.width != image->info.width || fresh->info.height != image->info.height)
        return kl_loader_check(loader, kl_store_name_image(loader->store, fresh, path, image->transparent)) ? fresh
                                                                                                            : NULL;
    memcpy(image->pixels, fresh->pixels, (size_t)image->info.width * (size_t)image->info.height * sizeof(kl_pixel));
    image->first_version = ++image->info.version; /* it is as its file has it */
    kl_map_refit_sprites(kl_map_top(reader->map), image);
    kl_map_touch_image(reader->map, image, (kilim_area){0, 0, image->info.width, image->info.height});
    return image;
}

const kilim_image *kl_read_image_or_warn(kl_reader *reader, const kl_node *source, kilim_color transparent)
{
    kl_loader *loader = reader->loader;
    const char *path = kl_read_path(loader, source);
    if (!path || kl_table_get(&loader->failed_images, kl_text_key(path))) return NULL;
    const kilim_image *image = kl_read_image_file(reader, path, transparent);
    if (image) return image;
    kl_loader_recover(loader, source, "image");
    kl_loader_remember(loader, &loader->failed_images, path, loader);
    return NULL;
}

static void read_size(kl_loader *loader, const kl_node *node, kl_image_origin *use)
{
    bool json = node->document->json;
    const kl_node *width = kl_node_value(node, json ? "imagewidth" : "width");
    const kl_node *height = kl_node_value(node, json ? "imageheight" : "height");
    if (use->image) {
        kl_audit_image_size(loader, use->image, width, height);
        use->width = use->image->info.width;
        use->height = use->image->info.height;
    } else {
        use->width = kl_max((int)kl_value_integer(width, 0, -1, KL_MAX_IMAGE_SIDE), 0);
        use->height = kl_max((int)kl_value_integer(height, 0, -1, KL_MAX_IMAGE_SIDE), 0);
    }
}

const kl_image_origin *kl_read_image(kl_reader *reader, const kl_node *owner, bool with_transparent_color)
{
    kl_loader *loader = reader->loader;
    bool json = owner->document->json;
    const kl_node *node = json ? owner : kl_node_child(owner, "image");
    if (!node) return NULL;
    const kl_node *source = kl_node_value(node, json ? "image" : "source");
    const char *path = kl_read_path(loader, source);
    const kl_node *data = json || path ? NULL : kl_node_child(node, "data");
    if (!json && !path && !data) kl_node_mark(node, KL_NODE_DONE);
    kl_image_origin *use = path || data ? kl_loader_keep(loader, 1, sizeof *use) : NULL;
    if (!use) return NULL;
    const kl_node *color = with_transparent_color ? kl_node_value(node, json ? "transparentcolor" : "trans") : NULL;
    use->transparent = kl_read_color(loader, color, (kilim_color){0});

    if (path) {
        use->image = kl_read_image_or_warn(reader, source, use->transparent);
    } else if (kl_loader_ok(loader)) {
        use->data = kl_loader_keep_text(loader, kl_node_mark(data, KL_NODE_DONE)->text);
        use->format = kl_read_string(loader, node, "format");
        if (kl_loader_ok(loader)) use->image = keep(loader, decode_embedded(loader, data), use->transparent);
        if (!use->image) kl_loader_recover(loader, data, "image embedded at");
    }
    use->path = use->image ? use->image->info.path : kl_loader_keep_text(loader, path ? path : "");
    if (path && strncmp(source->text, "file:/", strlen("file:/")) == 0) /* a save keeps the URL */
        use->path = kl_loader_keep_text(loader, source->text);
    read_size(loader, node, use);
    return use;
}
