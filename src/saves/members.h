/* The changes of a world's members. A member is known by its name and position. For one that is not loaded, the world
 * keeps the bytes of its changes, so that streaming loses none and a saved game holds them all. */
#ifndef KL_SAVES_MEMBERS_H
#define KL_SAVES_MEMBERS_H

#include "saves/changes.h"

typedef enum kl_leave {
    KL_MAY_LEAVE,
    KL_MUST_STAY, /* its changes need a tile, a tileset or an image that a fresh load would lack */
    KL_LEAVE_LACKS_MEMORY
} kl_leave;

/* Call it just before a member is removed. A trial only finds out whether it may be. */
kl_leave kl_member_store_changes(kilim_map *member, bool is_trial);

/* Applies the changes that were kept for a member, if any, once it has its baseline. On failure they are still kept. */
bool kl_member_restore_changes(kilim_map *member, kilim_error *error);

/* Puts a section for each member that has changes, loaded or not. Gives whether any is played (changes.h). */
bool kl_write_members(kl_encoder *out, const kilim_map *world);

/* Finds the members of a world. Zeroed is empty. */
typedef struct kl_member_finder {
    kl_table by_place, by_name; /* the members */
    kl_table levels;            /* a streamed world's entries, by name */
    kl_table found;             /* the members that the file has named */
    bool is_filled;
} kl_member_finder;

/* Reads one such section. Clear the finder after the last. */
void kl_apply_member(kl_application *all, kilim_map *world, kl_member_finder *finder);
void kl_member_finder_clear(kl_member_finder *finder, const kilim_allocator *allocator);

#endif
