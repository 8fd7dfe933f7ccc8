#include "art.h"

enum {
    MOST_WHOLE_PIXELS = 1 << 20, /* up to here, one upload of an image beats one for each tile that comes into view */
    LEAST_WHOLE_IMAGES = 256     /* but a small GPU has no room for tiles that are not in use */
};

typedef struct piece {
    struct {
        uint64_t image;
        kilim_area source;
        int32_t width, height;
        kilim_color tint; /* zeroed at full size, where the shader tints */
        uint32_t padding;
    } key;
    int32_t address;
    uint64_t version; /* of the image */
} piece;

void kl_gl_art_init(kl_gl_art *art, kl_gl_device *device, size_t budget)
{
    art->store.device = device;
    art->store.unit = KL_GL_UNIT_ART;
    art->store.budget = budget;
    art->pieces = (kl_gl_table){.key_size = offsetof(piece, address), .entry_size = sizeof(piece)};
}

static void upload_plain(kl_gl_art *art, const piece *p, const kilim_image_info *image)
{
    kilim_area source = p->key.source;
    size_t stride = (size_t)image->width, width = (size_t)source.width, height = (size_t)source.height;
    const uint32_t *first = (const uint32_t *)image->pixels + (size_t)source.y * stride + (size_t)source.x;
    if (width == stride) {
        kl_gl_store_write(&art->store, (size_t)p->address, first, width * height);
        return;
    }
    for (size_t y = 0; y < height; y++)
        kl_gl_store_write(&art->store, (size_t)p->address + y * width, first + y * stride, width);
}

static bool upload_reduced(kl_gl_art *art, const piece *p, const kilim_stamp *stamp)
{
    int width = p->key.width, height = p->key.height;
    size_t count = (size_t)width * (size_t)height;
    if (!KL_GL_RESERVE(art->store.device, art->scratch, count)) return false;
    kilim_stamp_reduce(stamp, &(kilim_pixels){art->scratch.items, width, height, 4 * width, KILIM_PIXELS_RGBA});
    kl_gl_store_write(&art->store, (size_t)p->address, art->scratch.items, count);
    return true;
}

bool kl_gl_art_find(kl_gl_art *art, const kilim_stamp *stamp, int width, int height, kl_gl_texels *texels)
{
    const kilim_image_info *image = kilim_image_get_info(stamp->image);
    kilim_area source = stamp->source;
    bool is_reduced = width != source.width || height != source.height;
    size_t pixels = (size_t)image->width * (size_t)image->height;
    if (!is_reduced && pixels <= MOST_WHOLE_PIXELS && pixels <= kl_gl_store_limit(&art->store) / LEAST_WHOLE_IMAGES) {
        source = (kilim_area){0, 0, image->width, image->height};
        width = image->width;
        height = image->height;
    }
    piece wanted = {.key = {(uintptr_t)stamp->image, source, width, height, {0}, 0}};
    if (is_reduced) wanted.key.tint = (kilim_color){stamp->tint.r, stamp->tint.g, stamp->tint.b, 255};

    bool is_new;
    piece *p = kl_gl_table_get(&art->pieces, art->store.device, &wanted.key, &is_new);
    if (!p || (is_new && !kl_gl_store_allocate(&art->store, (size_t)width * (size_t)height, &p->address))) return false;
    *texels = (kl_gl_texels){p->address + (stamp->source.y - source.y) * width + stamp->source.x - source.x, width};
    if (!is_new && p->version == image->version) return true;
    p->version = image->version;
    if (is_reduced) return upload_reduced(art, p, stamp);
    upload_plain(art, p, image);
    return true;
}

void kl_gl_art_forget(kl_gl_art *art)
{
    kl_gl_table_clear(&art->pieces, art->store.device);
    kl_gl_free(art->store.device, art->scratch.items);
    art->scratch.items = NULL;
    art->scratch.capacity = 0;
}
