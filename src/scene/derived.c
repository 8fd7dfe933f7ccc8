#include "scene/derived.h"

#include "base/limits.h"

#include <string.h>

/* Above any version that a map's image reaches, since one may come to lie where one of these was. */
#define FIRST_VERSION ((uint64_t)1 << 62)

typedef struct key {
    uint64_t words[13];
} key;

typedef struct kl_derived_entry {
    key key;
    kilim_image *image;
    kl_box box;
    bool is_ground;
    uint64_t last_round;
    struct kl_derived_entry *next;
} entry;

static uint64_t pair(int high, int low)
{
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

static key key_of(const kl_stamp *stamp, const kl_recipe *recipe)
{
    const kl_mould *mould = &recipe->mould;
    kilim_color color = recipe->color;
    key k = {{(uint64_t)recipe->kind << 32 | kl_pack(color.r, color.g, color.b, color.a),
              pair(mould->tile_width, mould->tile_height), pair(mould->level_height, mould->depth),
              pair(mould->quarters, (int)(mould->slope << 8 | mould->land_slope))}};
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

static entry **bucket_of(const kl_derived *derived, const key *k)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < KL_COUNT(k->words); i++) hash = ((hash ^ hash >> 29) + k->words[i]) * 0x9E3779B97F4A7C15U;
    return &derived->buckets[hash >> 32 & (derived->capacity - 1)];
}

static void insert(kl_derived *derived, entry *e)
{
    entry **bucket = bucket_of(derived, &e->key);
    e->next = *bucket;
    *bucket = e;
}

static bool grow(kl_derived *derived)
{
    kl_derived grown = *derived;
    grown.capacity = derived->capacity ? derived->capacity * 2 : 256;
    grown.buckets = kl_allocate_zeroed(derived->allocator, grown.capacity, sizeof(entry *));
    if (!grown.buckets) return false;
    for (size_t i = 0; i < derived->capacity; i++) {
        for (entry *e = derived->buckets[i], *next; e; e = next) {
            next = e->next;
            insert(&grown, e);
        }
    }
    kl_free(derived->allocator, derived->buckets);
    *derived = grown;
    return true;
}

static const kl_pixel *source_row(const kl_stamp *stamp, int y)
{
    return stamp->image->pixels + (ptrdiff_t)(stamp->source.y + y) * stamp->image->info.width + stamp->source.x;
}

/* A shade of magenta is so much grey and so much of the pure hue, and only the hue is exchanged. */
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

static size_t pixels_of(const entry *e)
{
    return e->image ? (size_t)e->image->info.width * (size_t)e->image->info.height : 0;
}

static size_t bytes_of(const entry *e)
{
    return sizeof *e + pixels_of(e) * sizeof(kl_pixel);
}

static bool spend(kl_derived *derived, uint64_t pixels)
{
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

void kl_derived_begin_round(kl_derived *derived)
{
    derived->round++;
    derived->budget.used[KL_LIMIT_IMAGE_PIXELS] = 0;
}

static entry *make(kl_derived *derived, const key *k, const kl_stamp *stamp, const kl_recipe *recipe)
{
    const kilim_allocator *allocator = derived->allocator;
    entry *e = derived->count < derived->capacity || grow(derived) ? kl_allocate_zeroed(allocator, 1, sizeof *e) : NULL;
    if (!e) return NULL;
    switch (recipe->kind) {
    case KL_RECIPE_GROUND: e->image = kl_make_ground(derived, stamp, &recipe->mould, &e->box); break;
    case KL_RECIPE_WALLS: e->image = kl_make_walls(derived, recipe->color, &recipe->mould, &e->box); break;
    case KL_RECIPE_RECOLOR: e->image = make_recolored(allocator, stamp, recipe->color); break;
    case KL_RECIPE_VERDICT: e->is_ground = kl_looks_like_ground(stamp, &recipe->mould); break;
    }
    if (!e->image && recipe->kind != KL_RECIPE_VERDICT) {
        kl_free(allocator, e);
        return NULL;
    }
    if (e->image) e->image->info.version = FIRST_VERSION + derived->made++;
    e->key = *k;
    insert(derived, e);
    derived->count++;
    derived->bytes += bytes_of(e);
    return e;
}

static const entry *find_or_make(kl_derived *derived, const kl_stamp *stamp, const kl_recipe *recipe)
{
    key k = key_of(stamp, recipe);
    entry *e = derived->count ? *bucket_of(derived, &k) : NULL;
    while (e && memcmp(&e->key, &k, sizeof k) != 0) e = e->next;
    bool is_taken_up = e && e->last_round != derived->round && recipe->kind != KL_RECIPE_RECOLOR;
    if (is_taken_up && !spend(derived, pixels_of(e))) return NULL;
    if (!e) e = make(derived, &k, stamp, recipe);
    if (e) e->last_round = derived->round;
    return e;
}

bool kl_derive_verdict(kl_derived *derived, const kl_stamp *stamp, const kl_mould *mould, bool *is_ground)
{
    const entry *e = find_or_make(derived, stamp, &(kl_recipe){KL_RECIPE_VERDICT, .mould = *mould});
    if (e) *is_ground = e->is_ground;
    return e != NULL;
}

bool kl_derive(kl_derived *derived, kl_stamp *stamp, const kl_recipe *recipe)
{
    const entry *e = find_or_make(derived, stamp, recipe);
    if (!e) return false;
    stamp->image = e->image;
    stamp->source = (kilim_area){0, 0, e->image->info.width, e->image->info.height};
    if (recipe->kind != KL_RECIPE_RECOLOR) {
        stamp->box = e->box;
        stamp->flips = 0;
    }
    return true;
}

static void drop_older(kl_derived *derived, uint64_t round)
{
    for (size_t i = 0; i < derived->capacity; i++) {
        for (entry **link = &derived->buckets[i], *e; (e = *link);) {
            if (e->last_round >= round) {
                link = &e->next;
                continue;
            }
            *link = e->next;
            derived->count--;
            derived->bytes -= bytes_of(e);
            kl_free(derived->allocator, e->image);
            kl_free(derived->allocator, e);
        }
    }
}

void kl_derived_sweep(kl_derived *derived)
{
    drop_older(derived, derived->round);
}

void kl_derived_clear(kl_derived *derived)
{
    drop_older(derived, UINT64_MAX);
    kl_free(derived->allocator, derived->buckets);
}
