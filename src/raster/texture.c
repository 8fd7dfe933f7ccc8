#include "raster/texture.h"

#include "base/memory.h"

enum {
    ALIGNMENT = 64
};

static void copy_texels(kl_pixel *to, const kl_art *art, kilim_pixel_order order)
{
    bool plain = !art->flips && !art->tint && art->width == art->source.width && art->height == art->source.height;
    for (int y = 0; y < art->height; y++, to += art->width) {
        if (plain)
            memcpy(to, art->image->pixels + (ptrdiff_t)(art->source.y + y) * art->image->info.width + art->source.x,
                   (size_t)art->width * sizeof *to);
        for (int x = 0; !plain && x < art->width; x++) to[x] = kl_art_texel(art, x, y);
        for (int x = 0; order != KILIM_PIXELS_RGBA && x < art->width; x++) to[x] = kl_reorder(to[x], order);
    }
    memset(to, 0, KL_IMAGE_SLACK * sizeof *to);
}

/* Its inner loop has a fixed length and writes only locals, so that the compiler can use vectors. */
static kl_mask make_mask(const kl_pixel *row, int stride, int width, int height)
{
    kl_mask mask = {0};
    for (int y = 0; y < height; y++, row += stride) {
        for (int x = 0; x < KL_STRIP; x++) { /* the slack lets it read past a row's end */
            mask.visible[x] |= kl_alpha(row[x]) != 0 ? 1U << y : 0;
            mask.opaque[x] |= kl_alpha(row[x]) == 255 ? 1U << y : 0;
        }
    }
    for (int x = width; x < KL_STRIP; x++) mask.visible[x] = mask.opaque[x] = 0;
    return mask;
}

static kilim_area visible_part(const kl_mask *mask, int left, int top)
{
    uint32_t rows = 0, columns = 0;
    for (int x = 0; x < KL_STRIP; x++) {
        rows |= mask->visible[x];
        columns |= (uint32_t)(mask->visible[x] != 0) << x;
    }
    if (!rows) return (kilim_area){0};
    kilim_area part = {left + kl_lowest_bit(columns), top + kl_lowest_bit(rows), 0, 0};
    for (columns >>= part.x - left; columns; columns >>= 1) part.width++;
    for (rows >>= part.y - top; rows; rows >>= 1) part.height++;
    return part;
}

static void make_masks(kl_texture *texture, kl_mask *masks)
{
    int width = texture->art.width, height = texture->art.height;
    uint32_t not_opaque = 0, translucent = 0;
    for (int top = 0; top < height; top += KL_BAND) {
        for (int left = 0; left < width; left += KL_STRIP) {
            kl_mask *mask = &masks[left / KL_STRIP * texture->masks_per_strip + top / KL_BAND + 1];
            *mask = make_mask(texture->pixels + (ptrdiff_t)top * width + left, width, kl_min(width - left, KL_STRIP),
                              kl_min(height - top, KL_BAND));
            for (int x = 0; x < kl_min(width - left, KL_STRIP); x++) {
                not_opaque |= ~mask->opaque[x] & kl_row_bits(0, kl_min(height - top, KL_BAND));
                translucent |= mask->visible[x] ^ mask->opaque[x];
            }
            texture->used = kl_area_union(texture->used, visible_part(mask, left, top));
        }
    }
    texture->opacity = translucent ? KL_TRANSLUCENT : not_opaque ? KL_CUTOUT : KL_OPAQUE;
}

static kl_texture *prepare(const kilim_allocator *allocator, const kl_art *art, kilim_pixel_order order)
{
    const kilim_image *image = art->image;
    bool is_the_image = !art->flips && !art->tint && order == KILIM_PIXELS_RGBA && art->width == image->info.width &&
                        art->height == image->info.height;
    size_t width = (size_t)art->width, height = (size_t)art->height;
    size_t texels = is_the_image ? 0 : width * height + KL_IMAGE_SLACK;
    size_t masks_per_strip = (height + KL_BAND - 1) / KL_BAND + 2;
    size_t mask_bytes = ((width + KL_STRIP - 1) / KL_STRIP * masks_per_strip + 1) * sizeof(kl_mask);
    size_t bytes = sizeof(kl_texture) + ALIGNMENT + texels * sizeof(kl_pixel) + mask_bytes;
    kl_texture *texture = kl_allocate(allocator, 1, bytes);
    if (!texture) return NULL;

    char *room = (char *)(texture + 1);
    kl_pixel *pixels = (kl_pixel *)(room + (-(uintptr_t)room & (ALIGNMENT - 1)));
    kl_mask *masks = memset(pixels + texels, 0, mask_bytes);
    *texture = (kl_texture){.pixels = is_the_image ? image->pixels : pixels,
                            .masks = masks,
                            .masks_per_strip = (int)masks_per_strip,
                            .art = *art,
                            .bytes = bytes};
    if (!is_the_image) copy_texels(pixels, art, order);
    make_masks(texture, masks);
    return texture;
}

const kl_texture *kl_textures_get(kl_textures *textures, const kilim_allocator *allocator, const kl_art *art,
                                  kilim_pixel_order order)
{
    struct {
        uint64_t image, version;
        kilim_area source;
        int width, height;
        uint32_t tint, flips_and_order;
    } key = {(uintptr_t)art->image,
             art->image->info.version,
             art->source,
             art->width,
             art->height,
             art->tint,
             art->flips | (uint32_t)order << 8};
    kl_texture *texture = kl_table_get(&textures->table, KL_KEY(key));
    if (!texture) {
        texture = prepare(allocator, art, order);
        if (!texture || !kl_table_put(&textures->table, allocator, KL_KEY(key), texture)) {
            kl_free(allocator, texture);
            return NULL;
        }
        textures->bytes += texture->bytes;
    }
    texture->last_used = textures->generation;
    return texture;
}

typedef struct sweep {
    kl_textures *textures;
    const kilim_allocator *allocator;
    uint64_t generation;
} sweep;

static bool keep_or_free(void *user, void *value)
{
    const sweep *s = user;
    kl_texture *texture = value;
    if (texture->last_used >= s->generation) return true;
    s->textures->bytes -= texture->bytes;
    kl_free(s->allocator, texture);
    return false;
}

void kl_textures_sweep(kl_textures *textures, const kilim_allocator *allocator, uint64_t generation)
{
    kl_table_filter(&textures->table, allocator, keep_or_free, &(sweep){textures, allocator, generation});
}

void kl_textures_clear(kl_textures *textures, const kilim_allocator *allocator)
{
    kl_textures_sweep(textures, allocator, UINT64_MAX);
    kl_table_clear(&textures->table, allocator);
}
