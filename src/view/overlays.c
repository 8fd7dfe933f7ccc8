#include "view/overlays.h"

#include "base/error.h"

bool kl_overlays_update(const kl_frame *frame, kl_window window)
{
    const int margin = KL_OVERLAY_MARGIN;
    kl_window around = {window.x - margin, window.y - margin, window.width + 2 * margin, window.height + 2 * margin};
    kl_fixed_box region = kl_lens_region(&frame->params.lens, around);
    for (int i = 0; i < KL_OVERLAY_KINDS; i++) {
        kl_overlay *overlay = frame->overlays[i];
        if (overlay && !overlay->update(overlay, &frame->params, region)) return false;
    }
    return true;
}

bool kl_overlays_add(const kl_frame *frame, kl_scene *scene, kl_window window, kl_glow *glow)
{
    for (int i = 0; i < KL_OVERLAY_KINDS && !scene->finds_owners; i++) {
        const kl_overlay *overlay = frame->overlays[i];
        if (!overlay || !overlay->image || !kl_fixed_boxes_overlap(overlay->box, scene->list.region)) continue;
        if (!kl_scene_add_dynamic_image(scene, NULL, overlay->image, overlay->box, overlay->box, overlay->blend) ||
            (i == KL_OVERLAY_LIGHT && !kl_glow_add(glow, scene, frame, window)))
            return false;
    }
    return true;
}

void kl_overlays_explain(kl_overlay *const *overlays, const char *path, kilim_error *error)
{
    for (int i = 0; i < KL_OVERLAY_KINDS; i++) {
        if (!overlays[i] || !overlays[i]->refusal) continue;
        kl_error_set(error, KILIM_ERROR_LIMIT, path, 0, "%s", overlays[i]->refusal);
        overlays[i]->refusal = NULL;
    }
}
