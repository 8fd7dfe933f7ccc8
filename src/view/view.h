/* The struct behind a view, and what its files share. */
#ifndef KL_VIEW_VIEW_H
#define KL_VIEW_VIEW_H

#include "base/workers.h"
#include "view/marks.h"
#include "view/painter.h"
#include <kilim/draw_list.h>

/* A window, and where its pixels go. */
typedef struct kl_errand {
    kl_window window;
    kl_storey storey; /* under ABOVE goes the floor, from the pages */
    kilim_pixels target;
} kl_errand;

/* Pixels of the endless picture around the camera, in square pages. A page's place is its position modulo the size,
 * so scrolling moves nothing and only fills the pages that come into view. A page that sprites keep crossing under a
 * still camera holds the floor alone. */
typedef struct kl_pages {
    kl_pixel *pixels;
    struct kl_page_tag *tags;
    int columns, rows, rows_in_use;
    int floor_rows;      /* that may hold the floor: more, the longer the camera rests */
    uint64_t generation; /* of the pages that hold good */
    kl_marks missing;
} kl_pages;

/* The last draw. */
typedef struct kl_history {
    bool is_known;
    kl_commission commission;
    kl_window window;
    kilim_pixels frame;
    kilim_color color;
    uint64_t plan_serial, change_count;
    double still_until; /* no animation that is in the frame or the pages changes before this time */
} kl_history;

struct kilim_view {
    const kilim_map *map;
    const kilim_allocator *allocator;
    kilim_view_desc desc;
    kilim_view_info info;
    bool has_own_background; /* else it takes the map's at each draw */

    kl_window window; /* the scroll position, on whole frame pixels */
    kilim_rect limits;
    kilim_point followed; /* the target at the last call */
    bool is_following;

    kl_plan plan;
    kl_commission commission;
    kl_painter *painters;
    int painter_count;
    kl_workers *workers;
    KL_ARRAY(kl_errand) errands;

    kl_history last;
    uint64_t fixture_changes; /* the map's count, when the painters' still lifes were last checked */
    kl_pages pages;
    kl_marks changed; /* in the frame, since the last draw */
    bool floor_has_changed;
    int busy_frames; /* how many more may be taken to be past repair, if they have many changes */
    KL_ARRAY(kilim_area) damage;

    kilim_draw_list list;
    KL_ARRAY(kilim_quad) quads;
    KL_ARRAY(kilim_area) listed_areas;
    uint64_t list_serial;
};

enum {
    KL_PAGE_SIDE = 32,
    KL_DAMAGE_SIDE = 4 /* of the squares in `changed` */
};

/* camera.c */

static inline int kl_view_quarters(const kilim_view *view)
{
    return view->info.rotation / 90;
}

/* With no plan. */
kl_shot kl_view_shot(const kilim_view *view);

/* Holds the scroll position to the limits, and sets the window from it. */
void kl_view_settle_camera(kilim_view *view);

/* conversions.c */

/* Between the frame and the picture at zoom 1. */
kilim_point kl_view_to_picture(const kilim_view *view, kilim_point frame_point);
kilim_point kl_view_to_frame(const kilim_view *view, kilim_point picture_point);

/* Where the surface over a point of a map, the view's or a member of it, is in that map's picture. */
kilim_point kl_view_project(const kilim_view *view, const kilim_map *map, kilim_point point);

/* Where a layer's (0, 0) is drawn; NULL stands for the map. */
kl_shift kl_view_layer_shift(const kilim_view *view, const kilim_layer *layer);

/* errands.c. Each is false only without memory. */

/* Makes the commission for the map and the view as they are now. The second also starts all painters on it. */
bool kl_view_plan(kilim_view *view, kilim_pixel_order order);
bool kl_view_begin(kilim_view *view, kilim_pixel_order order);

/* Lets go of prepared art that is not in use, where there is too much. */
void kl_view_age_pictures(kilim_view *view);

size_t kl_view_page_budget(const kilim_view *view);

/* Queues a window of any size. */
bool kl_view_add_errand(kilim_view *view, kl_window window, kl_storey storey, const kilim_pixels *target);

/* Paints all that is queued, and multiplies it by `color`. */
bool kl_view_run_errands(kilim_view *view, kilim_color color);

/* Both of those for one window, in the view's colour: what saving a picture needs for each band. */
bool kl_view_paint(kilim_view *view, kl_window window, const kilim_pixels *target);

/* Sets the error after any of these has failed: a limit, or else memory. Is false. */
bool kl_view_fail(kilim_view *view, kilim_error *error);

static inline kl_pixel kl_view_ink(const kilim_view *view, kilim_color color)
{
    return kl_reorder(kl_premultiply(color), view->commission.order);
}

/* draw_list.c */

/* The scene of a window, with the owner of each quad. NULL without memory. */
kl_scene *kl_view_find_owners(kilim_view *view, kl_window window);

/* quads.c */

/* Appends what a scene shows in an area of the frame to `quads`. The scene must hold the area's kl_area_to_search. */
bool kl_view_add_quads(kilim_view *view, const kl_scene *scene, kilim_area area);

/* Quads take their samples a little early, so they need the row and the column before an area too. */
static inline kilim_area kl_area_to_search(kilim_area area)
{
    return (kilim_area){area.x - 1, area.y - 1, area.width + 1, area.height + 1};
}

/* changes.c */

/* Ends a draw or a list that began with kl_view_find_changes, for the next to compare with. */
void kl_view_remember(kilim_view *view, const kilim_pixels *frame, bool succeeded);

/* Marks what has changed since the last draw in `changed`, and drops the pages that it touches. False where that is
 * everything, as far as can be told. */
bool kl_view_find_changes(kilim_view *view);

/* pages.c */

/* Whether the budget and the allocator allow pages for a frame of this size. */
bool kl_pages_prepare(kilim_view *view);

/* What the pages take, or would once prepared. */
size_t kl_pages_bytes(const kilim_view *view);

/* Paints the pages that the view lacks, and copies the frame from them. False without memory. */
bool kl_pages_draw(kilim_view *view, const kilim_pixels *frame);

/* Paints the floor under the damage that ends within the top `height` rows, which it chooses. False without memory. */
bool kl_pages_paint_floor(kilim_view *view, int *height);

/* Multiplies by `color`. The pages must hold the window. */
void kl_pages_copy(const kilim_view *view, kl_window window, const kilim_pixels *target, kilim_color color);

/* The whole pages that hold a window. */
kl_window kl_pages_around(kl_window window);

/* Drops the pages that show any of a box, or that lie outside of a window. */
void kl_pages_drop(kl_pages *pages, const kl_lens *lens, kl_fixed_box box, kl_storey changed);
void kl_pages_keep_only(kl_pages *pages, kl_window window);

static inline void kl_pages_drop_all(kl_pages *pages)
{
    pages->generation++;
}

void kl_pages_clear(kl_pages *pages, const kilim_allocator *allocator);

#endif
