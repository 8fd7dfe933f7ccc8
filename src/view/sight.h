/* What a view hides and reveals: its fog of war, and the roofs that it fades. Neither is in the map's record of
 * changes, so this tells the damage tracker of the sprites and tiles that come and go. */
#ifndef KL_VIEW_SIGHT_H
#define KL_VIEW_SIGHT_H

#include "scene/fog_overlay.h"
#include "scene/roofs.h"

/* Zeroed has neither. */
typedef struct kl_view_sight {
    kl_roofs roofs;
    kl_fog_overlay *overlay; /* among the view's overlays, once it has had a fog */
    uint64_t fog_serial;     /* 0 for none */
    bool hides_sprites;
    const kilim_fog *hiding_fog; /* in this frame: the fog, if it does */
    uint64_t change_count;       /* how far the fog's changes have been searched for sprites */
} kl_view_sight;

/* Catches up before a frame. False without memory. */
bool kl_view_update_sight(kilim_view *view);

void kl_view_clear_sight(kilim_view *view);

#endif
