/* Seeded random changes to a map whose files include "sheet.png". */
#ifndef KL_SUPPORT_RANDOM_EDITS_H
#define KL_SUPPORT_RANDOM_EDITS_H

#include "support/dice.h"
#include <kilim/kilim.h>

typedef struct editing {
    kilim_map *map;
    kilim_history *history;
    kilim_error *error;
    dice dice;
    bool keeps_assets; /* adds no image or tileset, and removes or changes none */
} editing;

/* From 0, and below `count`. */
int roll(editing *self, int count);

/* Make one change, through the history or else directly. They are false where it is refused. */
bool edit_something(editing *self);
bool change_something_directly(editing *self);

#endif
