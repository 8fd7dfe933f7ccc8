/* Heights from a picture. Its corner pixels lie on the map's corners. */
#include "base/input.h"
#include "image/decode.h"
#include "map/build.h"
#include "map/terrain.h"

/* The pixels under a corner along one axis. Their weights fall off in a straight line, which interpolates a small
 * picture and averages a large one. */
typedef struct tent {
    double middle, radius;
    int first, last;
} tent;

static tent tent_at(int corner, int cells, int pixels)
{
    double middle = (double)corner * (pixels - 1) / cells, radius = fmax((pixels - 1.0) / cells, 1);
    return (tent){middle, radius, kl_max((int)floor(middle - radius) + 1, 0),
                  kl_min((int)ceil(middle + radius) - 1, pixels - 1)};
}

static double weight_of(tent span, int pixel)
{
    return span.radius - fabs(pixel - span.middle);
}

/* From 0 to 1. */
static double brightness_under(const kilim_image *image, tent across, tent down)
{
    double sum = 0, total = 0;
    for (int y = down.first; y <= down.last; y++)
        for (int x = across.first; x <= across.last; x++) {
            kl_pixel pixel = image->pixels[(ptrdiff_t)y * image->info.width + x];
            double weight = weight_of(across, x) * weight_of(down, y);
            sum += weight * (kl_channel(pixel, 0) + 2 * kl_channel(pixel, 1) + kl_channel(pixel, 2));
            total += weight;
        }
    return sum / (total * 4 * 255);
}

static void stretch(const kilim_image *image, const kilim_grid *grid, int highest, uint8_t *heights)
{
    for (int y = 0; y <= grid->height; y++) {
        tent down = tent_at(y, grid->height, image->info.height);
        for (int x = 0; x <= grid->width; x++)
            *heights++ =
                (uint8_t)lround(highest * brightness_under(image, tent_at(x, grid->width, image->info.width), down));
    }
}

/* It is not kept with the map's images, since nothing draws it. */
static kilim_image *read_image(const kl_store *store, const char *path, kilim_error *error)
{
    kl_input input;
    if (!kl_source_open(&store->source, path, &input, error)) return NULL;
    kl_budget budget = kl_budget_create(&store->limits);
    input.budget = &budget;
    kl_bytes bytes = {0};
    bool whole = kl_input_read_all(&input, KL_MAX_IMAGE_FILE_BYTES, &bytes, &store->allocator, error);
    kl_input_close(&input);
    kl_image_file file = {bytes.items, bytes.count, path, &budget, store->source.png_only};
    kilim_image *image = whole ? kl_image_decode(&store->allocator, &file, error) : NULL;
    kl_free(&store->allocator, bytes.items);
    return image;
}

bool kilim_map_load_heights(kilim_map *map, const char *path, int highest, size_t *smoothed, kilim_error *error)
{
    if (smoothed) *smoothed = 0;
    if (!kl_check_land(map, error)) return false;
    if (!path || !*path) return KL_REFUSE(error, "no path is given");
    if (highest < 0 || highest > KILIM_HEIGHT_MAX)
        return KL_REFUSE(error, "white is to be height %d; it must be from 0 to %d", highest, KILIM_HEIGHT_MAX);
    kilim_image *image = read_image(map->store, path, error);
    if (!image) return false;

    const kilim_allocator *allocator = &map->store->allocator;
    const kilim_grid *grid = &map->info.grid;
    uint8_t *heights = kl_allocate(allocator, (size_t)grid->width + 1, (size_t)grid->height + 1);
    if (heights) stretch(image, grid, highest, heights);
    kl_free(allocator, image);
    if (!heights) return kl_fail_memory(error);
    bool done =
        (smoothed || kl_check_steps(heights, grid->width + 1, grid->height + 1, KILIM_ERROR_FORMAT, path, error)) &&
        kilim_map_write_heights(map, heights, smoothed, error);
    kl_free(allocator, heights);
    return done;
}
