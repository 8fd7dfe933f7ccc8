#include "view/view.h"

typedef struct kl_page_tag {
    int64_t x, y; /* in pages */
    uint64_t generation;
    kl_storey storey;
} tag;

enum {
    PAGE_SHIFT = 5,
    FRAMES_TO_WARM_UP = 40,
    LONG_ROW = 256,        /* pixels: past it, aligning and fetching ahead pay */
    LARGE_FRAME = 1 << 20, /* pixels: such a frame and its pages hardly fit in the processor's cache together */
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

static kilim_coord pages_for(const kilim_view *view, int frames)
{
    return (kilim_coord){view->info.width / KL_PAGE_SIDE * frames + 2, view->info.height / KL_PAGE_SIDE * frames + 2};
}

static bool can_afford(const kilim_view *view, kilim_coord size)
{
    return (uint64_t)size.x * (uint64_t)size.y <= kl_view_page_budget(view) / PAGE_BYTES &&
           size.x <= INT32_MAX / 8 / KL_PAGE_SIDE;
}

/* Columns and rows. From afar a page stands for thousands of cells, so those that scroll out of sight are kept too. */
static kilim_coord wanted_pages(const kilim_view *view)
{
    return pages_for(view, view->commission.is_far && can_afford(view, pages_for(view, 2)) ? 2 : 1);
}

size_t kl_pages_bytes(const kilim_view *view)
{
    kilim_coord size = wanted_pages(view);
    size_t held = (size_t)view->pages.columns * (size_t)view->pages.rows;
    size_t wanted = can_afford(view, size) ? (size_t)size.x * (size_t)size.y : 0;
    return (wanted > held ? wanted : held) * PAGE_BYTES;
}

bool kl_pages_prepare(kilim_view *view)
{
    kl_pages *pages = &view->pages;
    kilim_coord size = wanted_pages(view);
    if (pages->columns >= size.x && pages->rows >= size.y) return true;
    if (!can_afford(view, size)) return false;
    kl_pages_clear(pages, view->allocator);
    size_t count = (size_t)size.x * (size_t)size.y;
    pages->pixels = kl_allocate(view->allocator, count * KL_PAGE_SIDE * KL_PAGE_SIDE, sizeof(kl_pixel));
    pages->tags = pages->pixels ? kl_allocate_zeroed(view->allocator, count, sizeof(tag)) : NULL;
    if (!pages->tags) {
        kl_pages_clear(pages, view->allocator);
        return false;
    }
    pages->columns = size.x;
    pages->rows = size.y;
    pages->generation = 1;
    return true;
}

kl_window kl_pages_around(kl_window window)
{
    int64_t left = window.x & -KL_PAGE_SIDE, top = window.y & -KL_PAGE_SIDE;
    return (kl_window){left, top, (int)((window.x + window.width - left + KL_PAGE_SIDE - 1) & -KL_PAGE_SIDE),
                       (int)((window.y + window.height - top + KL_PAGE_SIDE - 1) & -KL_PAGE_SIDE)};
}

/* The part of a window, from (x, y) in it on, that lies in one piece in the pages; and those pixels. */
static kilim_area unwrapped_part(const kilim_view *view, kl_window window, int x, int y, kilim_pixels *pixels)
{
    const kl_pages *pages = &view->pages;
    int width = pages->columns * KL_PAGE_SIDE, height = pages->rows * KL_PAGE_SIDE;
    kilim_pixels all = {pages->pixels, width, height, width * (int)sizeof(kl_pixel), view->commission.order};
    int left = wrapped(window.x + x, width), top = wrapped(window.y + y, height);
    kilim_area part = {x, y, kl_min(window.width - x, width - left), kl_min(window.height - y, height - top)};
    *pixels = kl_pixels_part(&all, (kilim_area){left, top, part.width, part.height});
    return part;
}

static bool queue_pages(kilim_view *view, kl_window window, kl_storey storey)
{
    kilim_area part = {0};
    for (int y = 0; y < window.height; y += part.height) {
        for (int x = 0; x < window.width; x += part.width) {
            kilim_pixels target;
            part = unwrapped_part(view, window, x, y, &target);
            if (!kl_view_add_errand(view, kl_window_within(window, part), storey, &target)) return false;
        }
    }
    return true;
}

/* Claims the pages of a part of the view's window, and marks those that hold something else. */
static void claim(kilim_view *view, kilim_area area, kl_storey storey)
{
    kl_pages *pages = &view->pages;
    kl_window window = kl_pages_around(kl_window_within(view->window, area));
    int64_t left = window.x >> PAGE_SHIFT, top = window.y >> PAGE_SHIFT;
    for (int64_t y = top; y < top + window.height / KL_PAGE_SIDE; y++) {
        tag *row = tag_at(pages, 0, y), *held = row + wrapped(left, pages->columns);
        for (int64_t x = left; x < left + window.width / KL_PAGE_SIDE; x++, held++) {
            if (held == row + pages->columns) held = row;
            if (held->x == x && held->y == y && held->generation == pages->generation && held->storey == storey)
                continue;
            *held = (tag){x, y, pages->generation, storey};
            kl_marks_add(&pages->missing, (kilim_area){(int)(x - (view->window.x >> PAGE_SHIFT)),
                                                       (int)(y - (view->window.y >> PAGE_SHIFT)), 1, 1});
        }
    }
}

/* Paints what the pages lack of those areas that end within `height`.
 * The tags are set before the pixels are: if painting fails, the next draw starts from nothing. */
static bool paint_missing(kilim_view *view, const kilim_area *areas, size_t count, int height, kl_storey storey)
{
    kl_marks *missing = &view->pages.missing;
    kl_window whole = kl_pages_around(view->window);
    if (!kl_marks_reset(missing, view->allocator, whole.width / KL_PAGE_SIDE, whole.height / KL_PAGE_SIDE))
        return false;
    for (size_t i = 0; i < count; i++)
        if (areas[i].y + areas[i].height <= height) claim(view, areas[i], storey);
    for (kilim_area area = {0}; kl_marks_take(missing, &area);)
        if (!queue_pages(view, kl_window_within(whole, kl_area_scaled(area, KL_PAGE_SIDE)), storey)) return false;
    return kl_view_run_errands(view, KL_WHITE);
}

/* The first write to new memory is many times as slow as drawing, so each frame takes only a few more rows of pages
 * into use. Gives how much of the frame they cover. */
static int warm_up(const kilim_view *view, int *rows_in_use)
{
    kl_window whole = kl_pages_around(view->window);
    int rows = whole.height / KL_PAGE_SIDE;
    *rows_in_use = kl_min(*rows_in_use + 1 + rows / FRAMES_TO_WARM_UP, rows);
    return kl_min((int)(whole.y - view->window.y) + *rows_in_use * KL_PAGE_SIDE, view->window.height);
}

bool kl_pages_paint_floor(kilim_view *view, int *height)
{
    *height = warm_up(view, &view->pages.floor_rows);
    return paint_missing(view, view->damage.items, view->damage.count, *height, KL_STOREY_FLOOR);
}

static void copy_band(const kilim_view *view, const kilim_pixels *frame, int x, int y, const kilim_pixels *from,
                      kilim_color color)
{
    const kl_kernels *kernels = view->painters->raster.easel.kernels;
    kl_block block = {kl_pixels_row(frame, y) + x,          from->data,  frame->stride / (int)sizeof(kl_pixel),
                      from->stride / (int)sizeof(kl_pixel), from->width, kl_row_bits(0, kl_min(from->height, KL_BAND))};
    if (!kl_is_white(color))
        kernels->ink(&block, kl_view_ink(view, color));
    else if ((int64_t)frame->width * frame->height >= LARGE_FRAME && kl_streams_quickly())
        kernels->stream(&block);
    else if (from->width <= LONG_ROW)
        kernels->copy(&block);
    else
        for (int row = 0; row < kl_min(from->height, KL_BAND); row++)
            kernels->copy_row(kl_pixels_row(frame, y + row) + x, kl_pixels_row(from, row), from->width);
}

void kl_pages_copy(const kilim_view *view, kl_window window, const kilim_pixels *target, kilim_color color)
{
    kilim_area part = {0};
    for (int y = 0; y < window.height; y += kl_min(part.height, KL_BAND)) {
        for (int x = 0; x < window.width; x += part.width) {
            kilim_pixels from;
            part = unwrapped_part(view, window, x, y, &from);
            copy_band(view, target, x, y, &from, color);
        }
    }
}

bool kl_pages_draw(kilim_view *view, const kilim_pixels *frame)
{
    kl_window window = view->window;
    if (!view->commission.is_far) window.height = warm_up(view, &view->pages.rows_in_use);
    kilim_area covered = {0, 0, window.width, window.height};
    if (!paint_missing(view, &covered, 1, window.height, KL_STOREY_ALL)) return false;
    kl_pages_copy(view, window, frame, view->info.color);
    if (window.height == frame->height) return true;
    kilim_area rest = {0, window.height, window.width, frame->height - window.height};
    kilim_pixels target = kl_pixels_part(frame, rest);
    return kl_view_paint(view, kl_window_within(view->window, rest), &target);
}

/* A range of pages. */
typedef struct range {
    int64_t left, top, right, bottom; /* all count */
} range;

static bool holds(range r, const tag *page)
{
    return page->x >= r.left && page->x <= r.right && page->y >= r.top && page->y <= r.bottom;
}

void kl_pages_drop(kl_pages *pages, const kl_lens *lens, kl_fixed_box box, kl_storey changed)
{
    if (!pages->tags) return;
    range r = {kl_axis_first(&lens->x, box.left) >> PAGE_SHIFT, kl_axis_first(&lens->y, box.top) >> PAGE_SHIFT,
               (kl_axis_first(&lens->x, box.right) - 1) >> PAGE_SHIFT,
               (kl_axis_first(&lens->y, box.bottom) - 1) >> PAGE_SHIFT};
    for (int64_t y = r.top; y <= r.bottom && y < r.top + pages->rows; y++) {
        for (int64_t x = r.left; x <= r.right && x < r.left + pages->columns; x++) {
            tag *page = tag_at(pages, x, y);
            if (holds(r, page) && (changed != KL_STOREY_ABOVE || page->storey != KL_STOREY_FLOOR)) page->generation = 0;
        }
    }
}

void kl_pages_keep_only(kl_pages *pages, kl_window window)
{
    range r = {window.x >> PAGE_SHIFT, window.y >> PAGE_SHIFT, (window.x + window.width - 1) >> PAGE_SHIFT,
               (window.y + window.height - 1) >> PAGE_SHIFT};
    for (ptrdiff_t i = 0; i < (ptrdiff_t)pages->columns * pages->rows; i++)
        if (!holds(r, &pages->tags[i])) pages->tags[i].generation = 0;
}

void kl_pages_clear(kl_pages *pages, const kilim_allocator *allocator)
{
    kl_free(allocator, pages->pixels);
    kl_free(allocator, pages->tags);
    kl_free(allocator, pages->missing.squares.items);
    *pages = (kl_pages){0};
}
