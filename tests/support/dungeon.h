/* The sample dungeon with its fog and roofs, for comparing back ends. */
#ifndef KL_SUPPORT_DUNGEON_H
#define KL_SUPPORT_DUNGEON_H

#include <kilim/kilim.h>

enum {
    DUNGEON_STEPS = 10
};

/* Fails the test unless it loads. The caller destroys it. */
kilim_map *load_dungeon(void);

/* A hero walks into a house, whose roof fades, and the camera follows at several zooms. */
void walk_in_dungeon(kilim_map *map, kilim_view *view, int step);

#endif
