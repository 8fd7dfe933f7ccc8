#include "raster/picture.h"

#include <string.h>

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
static kl_patch survey_patch(const kl_pixel *row, int stride, int width, int height)
{
    kl_patch patch = {0};
    for (int y = 0; y < height; y++, row += stride) {
        for (int x = 0; x < KL_STRIP; x++) { /* the slack lets it read past a row's end */
            patch.ink[x] |= kl_alpha(row[x]) != 0 ? 1U << y : 0;
            patch.solid[x] |= kl_alpha(row[x]) == 255 ? 1U << y : 0;
        }
    }
    for (int x = width; x < KL_STRIP; x++) patch.ink[x] = patch.solid[x] = 0;
    for (int x = 0; x < width; x++) {
        patch.gappy |= ~patch.solid[x] & kl_row_bits(0, height);
        patch.mixed |= patch.ink[x] ^ patch.solid[x];
    }
    return patch;
}

static kilim_area inked_part(const kl_patch *patch, int left, int top)
{
    uint32_t rows = 0, columns = 0;
    for (int x = 0; x < KL_STRIP; x++) {
        rows |= patch->ink[x];
        columns |= (uint32_t)(patch->ink[x] != 0) << x;
    }
    if (!rows) return (kilim_area){0};
    kilim_area part = {left + kl_lowest_bit(columns), top + kl_lowest_bit(rows), 0, 0};
    for (columns >>= part.x - left; columns; columns >>= 1) part.width++;
    for (rows >>= part.y - top; rows; rows >>= 1) part.height++;
    return part;
}

static void survey(kl_picture *picture, kl_patch *patches)
{
    int width = picture->art.width, height = picture->art.height;
    uint32_t gappy = 0, mixed = 0;
    for (int top = 0; top < height; top += KL_BAND) {
        for (int left = 0; left < width; left += KL_STRIP) {
            kl_patch *patch = &patches[left / KL_STRIP * picture->patches_a_strip + top / KL_BAND + 1];
            *patch = survey_patch(picture->pixels + (ptrdiff_t)top * width + left, width,
                                  kl_min(width - left, KL_STRIP), kl_min(height - top, KL_BAND));
            gappy |= patch->gappy;
            mixed |= patch->mixed;
            picture->used = kl_area_union(picture->used, inked_part(patch, left, top));
        }
    }
    picture->opacity = mixed ? KL_TRANSLUCENT : gappy ? KL_CUTOUT : KL_OPAQUE;
}

static kl_picture *prepare(const kilim_allocator *allocator, const kl_art *art, kilim_pixel_order order)
{
    const kilim_image *image = art->image;
    bool is_the_image = !art->flips && !art->tint && order == KILIM_PIXELS_RGBA && art->width == image->info.width &&
                        art->height == image->info.height;
    size_t width = (size_t)art->width, height = (size_t)art->height;
    size_t texels = is_the_image ? 0 : width * height + KL_IMAGE_SLACK;
    size_t patches_a_strip = (height + KL_BAND - 1) / KL_BAND + 2;
    size_t patch_bytes = ((width + KL_STRIP - 1) / KL_STRIP * patches_a_strip + 1) * sizeof(kl_patch);
    size_t bytes = sizeof(kl_picture) + ALIGNMENT + texels * sizeof(kl_pixel) + patch_bytes;
    kl_picture *picture = kl_allocate(allocator, 1, bytes);
    if (!picture) return NULL;

    char *room = (char *)(picture + 1);
    kl_pixel *pixels = (kl_pixel *)(room + (-(uintptr_t)room & (ALIGNMENT - 1)));
    kl_patch *patches = memset(pixels + texels, 0, patch_bytes);
    *picture = (kl_picture){.pixels = is_the_image ? image->pixels : pixels,
                            .patches = patches,
                            .patches_a_strip = (int)patches_a_strip,
                            .art = *art,
                            .version = image->info.version,
                            .order = order,
                            .bytes = bytes};
    if (!is_the_image) copy_texels(pixels, art, order);
    survey(picture, patches);
    return picture;
}

static kl_picture **bucket_of(const kl_pictures *pictures, const kl_art *art)
{
    const int parts[] = {art->source.x << 15 | art->source.y, art->source.width << 15 | art->source.height,
                         art->width << 15 | art->height, (int)(art->tint & 0xFFFFFF) << 3 | art->flips};
    uint64_t hash = (uintptr_t)art->image;
    for (size_t i = 0; i < KL_COUNT(parts); i++) hash = (hash + (uint64_t)parts[i]) * 0x9E3779B97F4A7C15U;
    return &pictures->buckets[hash >> 32 & (pictures->capacity - 1)];
}

static void insert(kl_pictures *pictures, kl_picture *picture)
{
    kl_picture **bucket = bucket_of(pictures, &picture->art);
    picture->next = *bucket;
    *bucket = picture;
}

static bool grow(kl_pictures *pictures, const kilim_allocator *allocator)
{
    kl_pictures grown = *pictures;
    grown.capacity = pictures->capacity ? pictures->capacity * 2 : 256;
    grown.buckets = kl_allocate_zeroed(allocator, grown.capacity, sizeof *grown.buckets);
    if (!grown.buckets) return false;
    for (size_t i = 0; i < pictures->capacity; i++) {
        for (kl_picture *picture = pictures->buckets[i], *next; picture; picture = next) {
            next = picture->next;
            insert(&grown, picture);
        }
    }
    kl_free(allocator, pictures->buckets);
    *pictures = grown;
    return true;
}

static bool shows(const kl_picture *picture, const kl_art *art, kilim_pixel_order order)
{
    const kl_art *own = &picture->art;
    return own->image == art->image && kl_areas_equal(own->source, art->source) && own->width == art->width &&
           own->height == art->height && own->flips == art->flips && own->tint == art->tint &&
           picture->order == order && picture->version == art->image->info.version;
}

const kl_picture *kl_pictures_get(kl_pictures *pictures, const kilim_allocator *allocator, const kl_art *art,
                                  kilim_pixel_order order)
{
    kl_picture *picture = pictures->count ? *bucket_of(pictures, art) : NULL;
    while (picture && !shows(picture, art, order)) picture = picture->next;
    if (!picture) {
        if (pictures->count == pictures->capacity && !grow(pictures, allocator)) return NULL;
        picture = prepare(allocator, art, order);
        if (!picture) return NULL;
        insert(pictures, picture);
        pictures->count++;
        pictures->bytes += picture->bytes;
    }
    picture->last_round = pictures->round;
    return picture;
}

static void drop_older(kl_pictures *pictures, const kilim_allocator *allocator, uint64_t round)
{
    for (size_t i = 0; i < pictures->capacity; i++) {
        for (kl_picture **link = &pictures->buckets[i], *picture; (picture = *link);) {
            if (picture->last_round >= round) {
                link = &picture->next;
                continue;
            }
            *link = picture->next;
            pictures->count--;
            pictures->bytes -= picture->bytes;
            kl_free(allocator, picture);
        }
    }
}

void kl_pictures_sweep(kl_pictures *pictures, const kilim_allocator *allocator)
{
    drop_older(pictures, allocator, pictures->round);
}

void kl_pictures_clear(kl_pictures *pictures, const kilim_allocator *allocator)
{
    drop_older(pictures, allocator, UINT64_MAX);
    kl_free(allocator, pictures->buckets);
    *pictures = (kl_pictures){0};
}
