#include "support/overlay.h"

#include "support/check.h"
#include "support/dice.h"
#include "view/view.h"

enum {
    SIDE = 64
};

typedef struct noisy_overlay {
    kl_overlay overlay;
    const kilim_allocator *allocator;
    kilim_image *image;
} noisy_overlay;

static bool update(kl_overlay *overlay, const kl_frame_params *params, kl_fixed_box region)
{
    (void)overlay, (void)params, (void)region;
    return true;
}

static void destroy(kl_overlay *overlay)
{
    noisy_overlay *self = (noisy_overlay *)overlay;
    KL_FREE_ALL(self->allocator, self->image, self);
}

void show_noisy_overlay(kilim_view *view, kilim_blend blend, double texel, uint64_t seed)
{
    noisy_overlay *self = (noisy_overlay *)view->overlays[KL_OVERLAY_FOG];
    if (!self) {
        const kilim_allocator *allocator = view->builder.allocator;
        self = kl_allocate(allocator, 1, sizeof *self);
        assert_non_null(self);
        *self = (noisy_overlay){
            {.update = update, .destroy = destroy}, allocator, kl_image_create(allocator, SIDE, SIDE, NULL, NULL)};
        assert_non_null(self->image);
        view->overlays[KL_OVERLAY_FOG] = &self->overlay;
    }
    dice d = {seed};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int alpha = blend == KILIM_BLEND_MODULATE ? 255 : dice_below(&d, 256);
        self->image->pixels[i] = (kl_pixel)alpha << 24;
        for (int channel = 0; channel < 3; channel++)
            self->image->pixels[i] |= (kl_pixel)dice_below(&d, alpha + 1) << 8 * channel;
    }
    self->image->info.version++;
    self->overlay.image = self->image;
    self->overlay.box = kl_to_fixed_box((kl_box){-8, -8, SIDE * texel - 8, SIDE * texel - 8});
    self->overlay.blend = blend;
    self->overlay.all_changed = true;
}
