/* A view's overlays (scene/overlay.h), on their way to the list and the damage tracker. */
#ifndef KL_VIEW_OVERLAYS_H
#define KL_VIEW_OVERLAYS_H

#include "view/glow.h"

enum {
    /* Frame pixels around a window that the overlays cover too: the pages and the filters reach beyond the frame. */
    KL_OVERLAY_MARGIN = 32
};

/* Brings them up to date for a window of the frame. False without memory, or past a limit. */
bool kl_overlays_update(const kl_frame *frame, kl_window window);

/* Puts them at the end of the scene's list, which is that of a window. False without memory. */
bool kl_overlays_add(const kl_frame *frame, kl_scene *scene, kl_window window, kl_glow *glow);

/* After a failure: sets the error if a limit was its cause. */
void kl_overlays_explain(kl_overlay *const *overlays, const char *path, kilim_error *error);

#endif
