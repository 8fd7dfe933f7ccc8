#include "scene/derived.h"

#include "base/limits.h"

#include <string.h>

/* Caches know an image by its address and version, and a map's image may later get the address of one of these. So
 * their versions start above any that a map's image reaches. */
#define FIRST_VERSION ((uint64_t)1 << 62)

typedef struct recipe_key {
    uint64_t words[13];
} recipe_key;

static uint64_t pair(int high, int low)
{
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

static recipe_key key_of(const kl_stamp *stamp, const kl_recipe *recipe)
{
    const kl_cell_shape *shape = &recipe->shape;
    kilim_color color = recipe->color;
    recipe_key k = {{(uint64_t)recipe->kind << 32 | kl_pack(color.r, color.g, color.b, color.a),
                     pair(shape->tile_width, shape->tile_height), pair(shape->level_height, shape->depth),
                     pair(shape->quarters, (int)(shape->slope << 8 | shape->land_slope))}};
    if (recipe->kind == KL_RECIPE_WALLS) return k;
    k.words[4] = (uintptr_t)stamp->image;
    k.words[5] = stamp->image->info.version;
    k.words[6] = pair(stamp->source.x, stamp->source.y);
    k.words[7] = pair(stamp->source.width, stamp->source.height);
    if (recipe->kind == KL_RECIPE_RECOLOR) return k;
    k.words[8] = stamp->flips;
    memcpy(&k.words[9], &stamp->box, sizeof stamp->box);
    return k;
}

static const kl_pixel *source_row(const kl_stamp *stamp, int y)
{
    return stamp->image->pixels + (ptrdiff_t)(stamp->source.y + y) * stamp->image->info.width + stamp->source.x;
}

/* A shade of magenta is some grey plus some pure magenta. Only the second part is replaced by the colour. */
static kl_pixel recolored(kl_pixel pixel, kilim_color color)
{
    uint32_t grey = kl_channel(pixel, 1), hue = kl_channel(pixel, 0) - grey;
    if (kl_channel(pixel, 0) != kl_channel(pixel, 2) || kl_channel(pixel, 0) <= grey) return pixel;
    return kl_pack(grey + kl_div255(hue * color.r), grey + kl_div255(hue * color.g), grey + kl_div255(hue * color.b),
                   kl_alpha(pixel));
}

static kilim_image *make_recolored(const kilim_allocator *allocator, const kl_stamp *stamp, kilim_color color)
{
    int width = stamp->source.width;
    kilim_image *image = kl_image_create(allocator, width, stamp->source.height, NULL, NULL);
    for (int y = 0; image && y < stamp->source.height; y++)
        for (int x = 0; x < width; x++)
            image->pixels[(ptrdiff_t)y * width + x] = recolored(source_row(stamp, y)[x], color);
    return image;
}

static size_t pixels_of(const kilim_image *image)
{
    return image ? (size_t)image->info.width * (size_t)image->info.height : 0;
}

static bool spend(kl_derived *derived, uint64_t pixels)
{
    enum {
        USUAL_GROWTH = 4, /* of a flat tile that is fitted to a slope */
        MOST_EXCESS = 1 << 23
    };
    uint64_t usual = derived->art_pixels * USUAL_GROWTH, excess = pixels > usual ? pixels - usual : 0;
    if (derived->excess_pixels + excess > MOST_EXCESS)
        return KL_FAIL(&derived->refusal, KILIM_ERROR_LIMIT,
                       "the pictures of its slopes, water and foundations outgrow its art by over %d pixels",
                       MOST_EXCESS);
    derived->excess_pixels += excess;
    if (kl_budget_take(&derived->budget, KL_LIMIT_IMAGE_PIXELS, pixels)) return true;
    return KL_FAIL(&derived->refusal, KILIM_ERROR_LIMIT,
                   "the pictures of its slopes and foundations are past the limit of %llu pixels (image_pixels)",
                   (unsigned long long)derived->budget.most[KL_LIMIT_IMAGE_PIXELS]);
}

kilim_image *kl_derived_create_image(kl_derived *derived, kl_box box)
{
    int64_t width = (int64_t)(box.right - box.left), height = (int64_t)(box.bottom - box.top);
    if (width > KL_MAX_IMAGE_SIDE || height > KL_MAX_IMAGE_SIDE || width * height > KL_MAX_IMAGE_PIXELS) {
        kl_error_set(&derived->refusal, KILIM_ERROR_LIMIT, NULL, 0,
                     "the picture of a slope or foundation would be %lldx%lld, past the limits of an image",
                     (long long)width, (long long)height);
        return NULL;
    }
    if (!spend(derived, (uint64_t)(width * height))) return NULL;
    kilim_image *image = kl_image_create(derived->allocator, width, height, NULL, NULL);
    if (!image) kl_budget_give_back(&derived->budget, KL_LIMIT_IMAGE_PIXELS, (uint64_t)(width * height));
    return image;
}

void kl_derived_begin_generation(kl_derived *derived)
{
    derived->generation++;
    derived->budget.used[KL_LIMIT_IMAGE_PIXELS] = derived->excess_pixels = 0;
}

const kl_derived_image *kl_derived_find(kl_derived *derived, kl_key key)
{
    kl_derived_image *entry = kl_table_get(&derived->table, key);
    if (entry) entry->last_used = derived->generation;
    return entry;
}

kl_derived_image *kl_derived_add(kl_derived *derived, kl_key key, kilim_image *image, kl_box box)
{
    kl_derived_image *entry = kl_allocate(derived->allocator, 1, sizeof *entry);
    if (!entry || !kl_table_put(&derived->table, derived->allocator, key, entry)) {
        KL_FREE_ALL(derived->allocator, entry, image);
        return NULL;
    }
    size_t bytes = sizeof *entry + key.size + pixels_of(image) * sizeof(kl_pixel);
    *entry = (kl_derived_image){image, box, false, derived->generation, bytes};
    if (image) image->info.version = FIRST_VERSION + derived->made++;
    derived->bytes += bytes;
    return entry;
}

static const kl_derived_image *make(kl_derived *derived, kl_key key, const kl_stamp *stamp, const kl_recipe *recipe)
{
    kilim_image *image = NULL;
    kl_box box = {0};
    bool is_test = recipe->kind == KL_RECIPE_GROUND_TEST;
    if (recipe->kind == KL_RECIPE_GROUND) image = kl_make_ground(derived, stamp, &recipe->shape, &box);
    if (recipe->kind == KL_RECIPE_WALLS) image = kl_make_walls(derived, recipe->color, &recipe->shape, &box);
    if (recipe->kind == KL_RECIPE_RECOLOR) image = make_recolored(derived->allocator, stamp, recipe->color);
    kl_derived_image *entry = image || is_test ? kl_derived_add(derived, key, image, box) : NULL;
    if (entry && is_test) entry->is_ground = kl_looks_like_ground(stamp, &recipe->shape);
    return entry;
}

static const kl_derived_image *find_or_make(kl_derived *derived, const kl_stamp *stamp, const kl_recipe *recipe)
{
    recipe_key k = key_of(stamp, recipe);
    bool is_from_art = recipe->kind == KL_RECIPE_GROUND && stamp->image->owner;
    derived->art_pixels = is_from_art ? (uint64_t)stamp->source.width * (uint64_t)stamp->source.height : 0;
    kl_derived_image *entry = kl_table_get(&derived->table, KL_KEY(k));
    if (!entry) return make(derived, KL_KEY(k), stamp, recipe);
    bool counts_again = entry->last_used != derived->generation && recipe->kind != KL_RECIPE_RECOLOR;
    if (counts_again && !spend(derived, pixels_of(entry->image))) return NULL;
    entry->last_used = derived->generation;
    return entry;
}

bool kl_derive_is_ground(kl_derived *derived, const kl_stamp *stamp, const kl_cell_shape *shape, bool *is_ground)
{
    const kl_derived_image *e = find_or_make(derived, stamp, &(kl_recipe){KL_RECIPE_GROUND_TEST, .shape = *shape});
    if (e) *is_ground = e->is_ground;
    return e != NULL;
}

bool kl_derive(kl_derived *derived, kl_stamp *stamp, const kl_recipe *recipe)
{
    const kl_derived_image *e = find_or_make(derived, stamp, recipe);
    if (!e || !e->image) return false; /* the ground test makes none */
    stamp->image = e->image;
    stamp->source = (kilim_area){0, 0, e->image->info.width, e->image->info.height};
    if (recipe->kind != KL_RECIPE_RECOLOR) {
        stamp->box = e->box;
        stamp->flips = 0;
    }
    return true;
}

static bool keep_or_free(void *user, void *value)
{
    kl_derived *derived = user;
    kl_derived_image *entry = value;
    if (entry->last_used == derived->generation) return true;
    derived->bytes -= entry->bytes;
    KL_FREE_ALL(derived->allocator, entry->image, entry);
    return false;
}

void kl_derived_sweep(kl_derived *derived)
{
    kl_table_filter(&derived->table, derived->allocator, keep_or_free, derived);
}

void kl_derived_clear(kl_derived *derived)
{
    kl_derived_begin_generation(derived);
    kl_derived_sweep(derived);
    kl_table_clear(&derived->table, derived->allocator);
}
