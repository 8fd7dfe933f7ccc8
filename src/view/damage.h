/* The damage tracker finds what looks different since the last frame, from the map's record of changes, the plan's
 * changed passes and the clock. It draws nothing: the renderer and the list builder each act on what it finds. */
#ifndef KL_VIEW_DAMAGE_H
#define KL_VIEW_DAMAGE_H

#include "view/dirty.h"
#include "view/frame.h"
#include "view/scene_cache.h"

enum {
    KL_DAMAGE_SIDE = 4 /* of the squares in `dirty`, in frame pixels */
};

/* A part of the endless picture that looks different, in the frame or outside it. */
typedef struct kl_damaged_box {
    kl_fixed_box box;
    bool is_static; /* more than an object or sprite has changed */
} kl_damaged_box;

/* Set the allocator of a zeroed one. */
typedef struct kl_damage {
    const kilim_allocator *allocator;

    /* What kl_damage_find has found: */
    KL_ARRAY(kl_damaged_box) boxes;
    kl_dirty dirty;         /* the parts of those that are in the frame */
    bool has_static_change; /* among those parts */
    kl_window searched;     /* if not empty, more may have changed outside this */

    /* The last frame: */
    bool is_known;
    kl_frame last;
    uint64_t change_count;
    KL_ARRAY(kl_change) own_changes; /* see kl_damage_note */
    double still_until;              /* no animation that has been drawn moves on before this time */
    kl_usage usage;                  /* the art that has been drawn */
    int busy_frames; /* for so many more frames, a long list of changes repaints all without being read */
} kl_damage;

/* Notes a change to how this view alone shows some cells or a sprite, which the map's record does not have. */
void kl_damage_note(kl_damage *damage, kl_change change);

/* False where everything may have changed, or so much that it is quicker to assume so. To find animated tiles and
 * changed images, it builds a list in `cache`, which must have begun this frame. */
bool kl_damage_find(kl_damage *damage, const kl_frame *frame, kl_scene_cache *cache);

/* Unmarks the next dirty rectangle of the frame. `cursor` starts zeroed. False when none is left. */
bool kl_damage_take(kl_damage *damage, const kl_frame *frame, kilim_area *cursor, kilim_area *area);

/* Ends a frame that began with kl_damage_find. Then call kl_damage_note_art for each scene that drew it. */
void kl_damage_remember(kl_damage *damage, const kl_frame *frame, kl_plan *plan, bool succeeded);
void kl_damage_note_art(kl_damage *damage, kl_scene *scene);

void kl_damage_clear(kl_damage *damage);

#endif
