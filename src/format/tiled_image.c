/* The images of tilesets, tiles and layers: in files, embedded, or drawn from another map. */
#include "base/geometry.h"
#include "format/base64.h"
#include "format/tiled.h"
#include "image/decode.h"

#include <stdio.h>
#include <string.h>

static kilim_image *paint_map(kl_reader *reader, const char *path, const kl_bytes *bytes)
{
    kl_loader *loader = reader->loader;
    const kilim_allocator *allocator = &loader->store->allocator;
    if (!loader->paint || kl_names_get(&loader->open_maps, path)) {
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
    kilim_error error = {.code = KILIM_ERROR_MEMORY, .message = "out of memory"};
    kilim_image *image = kl_map_place_objects(map) ? loader->paint(map, allocator, &error) : NULL;
    kl_map_drop_last_member(reader->map);
    if (!image) kl_error_set(&loader->error, error.code, path, 0, "%s", kl_error_cause(&error));
    if (image &&
        kl_loader_spend(loader, KL_LIMIT_IMAGE_PIXELS, (uint64_t)image->info.width * (uint64_t)image->info.height))
        return image;
    kl_free(allocator, image);
    return NULL;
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
    if (whole)
        image = !file.png_only && kl_is_document(bytes.items, bytes.count)
                    ? paint_map(reader, path, &bytes)
                    : kl_image_decode(allocator, &file, &loader->error);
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
    /* The key is the colour, or six dashes, and then the path. */
    size_t size = strlen(path) + 7;
    char *key = kl_loader_check_block(loader, kl_arena_allocate(&loader->scratch, size, 1));
    if (!key) return NULL;
    if (transparent.a)
        snprintf(key, size, "%02x%02x%02x%s", transparent.r, transparent.g, transparent.b, path);
    else
        snprintf(key, size, "------%s", path);
    kilim_image *image = kl_names_get(&loader->store->known_images, key);
    if (image) return image;

    image = keep(loader, decode_file(reader, path), transparent);
    if (!image) return NULL;
    const char *kept_key = kl_loader_keep_text(loader, key);
    if (!kl_loader_ok(loader)) return NULL;
    image->info.path = kept_key + 6;
    image->transparent = transparent;
    return kl_loader_remember(loader, &loader->store->known_images, kept_key, image) ? image : NULL;
}

const kilim_image *kl_read_image_or_warn(kl_reader *reader, const kl_node *source, kilim_color transparent)
{
    kl_loader *loader = reader->loader;
    const char *path = kl_read_path(loader, source);
    if (!path || kl_names_get(&loader->failed_images, path)) return NULL;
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
    read_size(loader, node, use);
    return use;
}
