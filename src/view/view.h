/* A view has four parts, and data flows one way through them:
 *
 *   camera + plan -> frame -> damage tracker -> software renderer, or list builder
 *
 * A frame with a roll or warps goes that way once for each of its planes: see planes.h.
 * Only the public functions see the whole view. */
#ifndef KL_VIEW_VIEW_H
#define KL_VIEW_VIEW_H

#include "light/light_map.h"
#include "view/compositor.h"
#include "view/list_builder.h"
#include "view/overlays.h"
#include "view/renderer.h"
#include "view/sight.h"

struct kilim_view {
    kilim_view_desc desc;
    kilim_map *retained;
    kl_plan plan;
    kl_camera camera;
    kl_damage damage;
    kl_renderer renderer;
    kl_list_builder builder;
    kl_view_sight sight;
    kl_overlay *overlays[KL_OVERLAY_KINDS]; /* its own; NULL where there is none */
    kl_light_map *lights;                   /* the one of KL_OVERLAY_LIGHT */
    kl_planes planes;
    kl_compositor compositor;
};

/* Brings the plan up to date, and cuts the frame into planes. The following need that, and are false without memory. */
bool kl_view_prepare(kilim_view *view);

/* Start the renderer or the list builder on a window of a plane's picture, and update the overlays for it. The list for
 * picking, which is without shapes, has none. */
bool kl_view_begin_pixels(kilim_view *view, const kl_plane *plane, kl_window window, kilim_pixel_order order);
bool kl_view_begin_list(kilim_view *view, const kl_plane *plane, kl_window window, bool with_shapes);
/* A list for a back end that samples as the software does. */
bool kl_view_begin_commands(kilim_view *view, const kl_plane *plane, kl_window window);

/* Draws the first plane, with all the renderer's caches. `is_kept`: nobody else writes to the target. */
bool kl_view_draw_first_plane(kilim_view *view, const kilim_pixels *target, bool is_kept);

/* plane_lists.c */

/* kl_view_prepare for listing one plane, whose window it gives. NULL on failure, with the error set. */
const kl_plane *kl_view_prepare_list(kilim_view *view, size_t index, kl_window *window, kilim_error *error);

/* For the plane that the list builder has begun. False without memory. */
bool kl_view_describe_plane(kilim_view *view, const kl_plane *plane, kilim_plane *result);

/* Whether a layer is one of the viewed map's, or of its members'. */
bool kl_view_has_layer(const kilim_view *view, const kilim_layer *layer);

/* What the finished frame is multiplied by. */
static inline kilim_color kl_view_final_color(const kilim_view *view)
{
    return view->plan.range[1].map ? KL_WHITE : view->camera.info.color;
}

/* Sets the error after any part has failed: a limit, or else memory. Returns false. */
bool kl_view_fail(kilim_view *view, kilim_error *error);

#endif
