#include "view/pages.h"

#include "base/limits.h"

typedef struct kl_page_tag {
    int64_t x, y; /* in pages */
    uint64_t generation;
} tag;

enum {
    PAGE_SHIFT = 5,
    PAGE_BYTES = KL_PAGE_SIDE * KL_PAGE_SIDE * sizeof(kl_pixel) + sizeof(tag)
};

static int wrapped(int64_t index, int size)
{
    return (int)((index % size + size) % size);
}

static tag *tag_at(const kl_pages *pages, int64_t x, int64_t y)
{
    return &pages->tags[(ptrdiff_t)wrapped(y, pages->rows) * pages->columns + wrapped(x, pages->columns)];
}

size_t kl_pages_bytes(kilim_coord size)
{
    uint64_t count = (uint64_t)size.x * (uint64_t)size.y;
    return count < SIZE_MAX / PAGE_BYTES && size.x <= INT32_MAX / 8 / KL_PAGE_SIDE ? (size_t)count * PAGE_BYTES
                                                                                   : SIZE_MAX;
}

bool kl_pages_reserve(kl_pages *pages, const kilim_allocator *allocator, kilim_coord size)
{
    if (pages->columns >= size.x && pages->rows >= size.y) return true;
    kl_pages_clear(pages, allocator);
    size_t count = (size_t)size.x * (size_t)size.y;
    pages->pixels = kl_allocate(allocator, count * KL_PAGE_SIDE * KL_PAGE_SIDE, sizeof(kl_pixel));
    pages->tags = pages->pixels ? kl_allocate_zeroed(allocator, count, sizeof(tag)) : NULL;
    if (!pages->tags) {
        kl_pages_clear(pages, allocator);
        return false;
    }
    pages->columns = size.x;
    pages->rows = size.y;
    pages->generation = 1;
    return true;
}

void kl_pages_clear(kl_pages *pages, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, pages->pixels, pages->tags, pages->missing.squares.items);
    *pages = (kl_pages){0};
}

kl_window kl_pages_around(kl_window window)
{
    int64_t left = window.x & -KL_PAGE_SIDE, top = window.y & -KL_PAGE_SIDE;
    return (kl_window){left, top, (int)((window.x + window.width - left + KL_PAGE_SIDE - 1) & -KL_PAGE_SIDE),
                       (int)((window.y + window.height - top + KL_PAGE_SIDE - 1) & -KL_PAGE_SIDE)};
}

bool kl_pages_begin(kl_pages *pages, const kilim_allocator *allocator, kl_window frame)
{
    kl_window whole = pages->claimable = kl_pages_around(frame);
    return kl_dirty_reset(&pages->missing, allocator, whole.width / KL_PAGE_SIDE, whole.height / KL_PAGE_SIDE);
}

void kl_pages_claim(kl_pages *pages, kl_window window)
{
    window = kl_pages_around(window);
    int64_t left = window.x >> PAGE_SHIFT, top = window.y >> PAGE_SHIFT;
    for (int64_t y = top; y < top + window.height / KL_PAGE_SIDE; y++) {
        tag *row = tag_at(pages, 0, y), *held = row + wrapped(left, pages->columns);
        for (int64_t x = left; x < left + window.width / KL_PAGE_SIDE; x++, held++) {
            if (held == row + pages->columns) held = row;
            if (held->x == x && held->y == y && held->generation == pages->generation) continue;
            *held = (tag){x, y, pages->generation};
            kl_dirty_add(&pages->missing, (kilim_area){(int)(x - (pages->claimable.x >> PAGE_SHIFT)),
                                                       (int)(y - (pages->claimable.y >> PAGE_SHIFT)), 1, 1});
        }
    }
}

bool kl_pages_take_missing(kl_pages *pages, kilim_area *cursor, kl_window *window)
{
    if (!kl_dirty_take(&pages->missing, cursor)) return false;
    *window = kl_window_within(pages->claimable, kl_area_scaled(*cursor, KL_PAGE_SIDE));
    return true;
}

kilim_pixels kl_pages_piece(const kl_pages *pages, kl_window window, int x, int y, kilim_pixel_order order)
{
    int width = pages->columns * KL_PAGE_SIDE, height = pages->rows * KL_PAGE_SIDE;
    kilim_pixels all = {pages->pixels, width, height, width * (int)sizeof(kl_pixel), order};
    int left = wrapped(window.x + x, width), top = wrapped(window.y + y, height);
    return kl_pixels_part(
        &all, (kilim_area){left, top, kl_min(window.width - x, width - left), kl_min(window.height - y, height - top)});
}

/* In pages. Both ends count. */
typedef struct range {
    int64_t left, top, right, bottom;
} range;

static bool holds(range r, const tag *page)
{
    return page->x >= r.left && page->x <= r.right && page->y >= r.top && page->y <= r.bottom;
}

void kl_pages_drop(kl_pages *pages, const kl_lens *lens, kl_fixed_box box)
{
    if (!pages->tags) return;
    /* A box may be endless, and the pixel at its end past what a number holds. No camera gets that far. */
    const kl_box farthest = {-4 * KL_MAX_COORD, -4 * KL_MAX_COORD, 4 * KL_MAX_COORD, 4 * KL_MAX_COORD};
    box = kl_fixed_box_intersection(
        box, kl_to_fixed_box(kl_box_grown(farthest, INT32_MAX / lens->x.zoom, INT32_MAX / lens->y.zoom)));
    if (box.left >= box.right || box.top >= box.bottom) return;
    range r = {kl_axis_first(&lens->x, box.left) >> PAGE_SHIFT, kl_axis_first(&lens->y, box.top) >> PAGE_SHIFT,
               (kl_axis_first(&lens->x, box.right) - 1) >> PAGE_SHIFT,
               (kl_axis_first(&lens->y, box.bottom) - 1) >> PAGE_SHIFT};
    for (int64_t y = r.top; y <= r.bottom && y < r.top + pages->rows; y++) {
        for (int64_t x = r.left; x <= r.right && x < r.left + pages->columns; x++) {
            tag *page = tag_at(pages, x, y);
            if (holds(r, page)) page->generation = 0;
        }
    }
}

void kl_pages_keep_only(kl_pages *pages, kl_window window)
{
    range r = {(window.x + KL_PAGE_SIDE - 1) >> PAGE_SHIFT, (window.y + KL_PAGE_SIDE - 1) >> PAGE_SHIFT,
               ((window.x + window.width) >> PAGE_SHIFT) - 1, ((window.y + window.height) >> PAGE_SHIFT) - 1};
    for (ptrdiff_t i = 0; i < (ptrdiff_t)pages->columns * pages->rows; i++)
        if (!holds(r, &pages->tags[i])) pages->tags[i].generation = 0;
}
