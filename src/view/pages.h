/* A cache of pixels of the endless picture, in square pages. A page's place in the cache is its position modulo the
 * cache's size, so scrolling moves nothing, and only the pages that come into view have to be painted.
 * The cache is passive: it says which pages it lacks, and its owner paints them. */
#ifndef KL_VIEW_PAGES_H
#define KL_VIEW_PAGES_H

#include "list/lens.h"
#include "view/dirty.h"

enum {
    KL_PAGE_SIDE = 32
};

/* Zeroed is empty. */
typedef struct kl_pages {
    kl_pixel *pixels;
    struct kl_page_tag *tags;
    int columns, rows;
    uint64_t generation; /* of the pages that are valid */
    kl_window claimable; /* the whole pages around the frame */
    kl_dirty missing;    /* among those */
} kl_pages;

/* The bytes that so many columns and rows of pages take; SIZE_MAX for too many. */
size_t kl_pages_bytes(kilim_coord size);

/* Makes it at least that large, which may drop all pages. False without memory. */
bool kl_pages_reserve(kl_pages *pages, const kilim_allocator *allocator, kilim_coord size);
void kl_pages_clear(kl_pages *pages, const kilim_allocator *allocator);

/* The whole pages that hold a window. */
kl_window kl_pages_around(kl_window window);

/* To fill pages: begin with the frame's window, claim parts of it, and then paint each window that `take_missing`
 * gives. A page counts as filled once it is claimed, so drop all if painting fails. `begin` is false without memory. */
bool kl_pages_begin(kl_pages *pages, const kilim_allocator *allocator, kl_window frame);
void kl_pages_claim(kl_pages *pages, kl_window window);
bool kl_pages_take_missing(kl_pages *pages, kilim_area *cursor, kl_window *window);

/* A window may wrap round the edges of the cache. This gives the cache's pixels for the part that starts at (x, y) of
 * the window and reaches as far as it can in one piece. */
kilim_pixels kl_pages_piece(const kl_pages *pages, kl_window window, int x, int y, kilim_pixel_order order);

/* Drop the pages that show any of a box, and those that are not wholly within a window. */
void kl_pages_drop(kl_pages *pages, const kl_lens *lens, kl_fixed_box box);
void kl_pages_keep_only(kl_pages *pages, kl_window window);

static inline void kl_pages_drop_all(kl_pages *pages)
{
    pages->generation++;
}

#endif
