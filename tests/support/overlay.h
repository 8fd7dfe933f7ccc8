/* An overlay of noise, which is the hardest for two back ends to agree on. */
#ifndef KL_SUPPORT_OVERLAY_H
#define KL_SUPPORT_OVERLAY_H

#include <kilim/view.h>

/* Gives a view one in place of fog, or new pixels for the one that it has. Texels are `texel` map pixels a side. */
void show_noisy_overlay(kilim_view *view, kilim_blend blend, double texel, uint64_t seed);

#endif
