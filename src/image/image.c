#include "image/image.h"

#include "base/error.h"
#include "base/geometry.h"
#include "base/limits.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Kilim's pixel code needs a little-endian machine"
#endif

const kilim_image_info *kilim_image_get_info(const kilim_image *image)
{
    return image ? &image->info : NULL;
}

kilim_image *kl_image_create(const kilim_allocator *allocator, int64_t width, int64_t height, const char *file,
                             kilim_error *error)
{
    if (width < 1 || height < 1 || width > KL_MAX_IMAGE_SIDE || height > KL_MAX_IMAGE_SIDE ||
        width * height > KL_MAX_IMAGE_PIXELS) {
        kl_error_set(error, KILIM_ERROR_LIMIT, file, 0,
                     "the image is %lldx%lld; the limits are 1 to %d a side and %d pixels", (long long)width,
                     (long long)height, KL_MAX_IMAGE_SIDE, KL_MAX_IMAGE_PIXELS);
        return NULL;
    }
    size_t count = (size_t)(width * height);
    kilim_image *image = kl_allocate(allocator, 1, sizeof *image + (count + KL_IMAGE_SLACK) * sizeof(kl_pixel));
    if (!image) {
        kl_fail_memory(error);
        return NULL;
    }
    memset(image->pixels + count, 0, KL_IMAGE_SLACK * sizeof(kl_pixel));
    memset(image, 0, sizeof *image);
    image->info = (kilim_image_info){.path = "", .width = (int)width, .height = (int)height, .pixels = image->pixels};
    return image;
}

kilim_image *kl_image_create_marker(const kilim_allocator *allocator, int width, int height, kilim_error *error)
{
    kilim_image *image = kl_image_create(allocator, width, height, NULL, error);
    if (!image) return NULL;
    int thickness = kl_max(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int from_side = kl_min(x, width - 1 - x), from_end = kl_min(y, height - 1 - y);
            bool on_line = from_side == 0 || from_end == 0 || abs(from_side * height - from_end * width) < thickness;
            image->pixels[y * width + x] = on_line ? kl_pack(255, 0, 0, 255) : kl_pack(0, 0, 0, 128);
        }
    }
    return image;
}

static bool is_clear(const kilim_image *image, int x, int y, int width, int height)
{
    kl_pixel ink = 0;
    for (int v = y; v < y + height; v++)
        for (int u = x; u < x + width; u++) ink |= image->pixels[(ptrdiff_t)v * image->info.width + u];
    return !ink;
}

kilim_area kl_image_trim(const kilim_image *image, kilim_area part)
{
    int left = part.x, top = part.y, right = left + part.width, bottom = top + part.height;
    while (bottom - top > 1 && is_clear(image, left, top, right - left, 1)) top++;
    while (bottom - top > 1 && is_clear(image, left, bottom - 1, right - left, 1)) bottom--;
    while (right - left > 1 && is_clear(image, left, top, 1, bottom - top)) left++;
    while (right - left > 1 && is_clear(image, right - 1, top, 1, bottom - top)) right--;
    return kl_area_intersection((kilim_area){left - 1, top - 1, right - left + 2, bottom - top + 2}, part);
}
