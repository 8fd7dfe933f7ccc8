/* A view has four parts, and data flows one way through them:
 *
 *   camera + plan -> frame -> damage tracker -> software renderer, or list builder
 *
 * Only the public functions see the whole view. */
#ifndef KL_VIEW_VIEW_H
#define KL_VIEW_VIEW_H

#include "light/light_map.h"
#include "view/list_builder.h"
#include "view/overlays.h"
#include "view/renderer.h"

struct kilim_view {
    kilim_view_desc desc;
    kilim_map *retained;
    kl_plan plan;
    kl_camera camera;
    kl_damage damage;
    kl_renderer renderer;
    kl_list_builder builder;
    kl_overlay *overlays[KL_OVERLAY_KINDS]; /* its own; NULL where there is none */
    kl_light_map *lights;                   /* the one of KL_OVERLAY_LIGHT */
};

/* Bring the plan up to date, and start the renderer or the list builder on a new frame. False without memory.
 * The lists update the overlays too, except the one for picking, which is without shapes. */
bool kl_view_begin_pixels(kilim_view *view, kilim_pixel_order order);
bool kl_view_begin_list(kilim_view *view, bool with_shapes);
bool kl_view_begin_commands(kilim_view *view); /* a list for a back end that samples as the software does */

/* Sets the error after any part has failed: a limit, or else memory. Returns false. */
bool kl_view_fail(kilim_view *view, kilim_error *error);

#endif
