/* Comparing two maps in all that the public API tells of them. */
#ifndef KL_SUPPORT_SAME_MAP_H
#define KL_SUPPORT_SAME_MAP_H

#include <kilim/kilim.h>

typedef struct map_difference {
    char text[512]; /* empty where there is none */
} map_difference;

/* The first way in which `loaded` differs from the map that was saved. Paths must be absolute, or relative to one
 * folder. An image that had no file may have got one, and the colours that objects derive are not compared. */
map_difference compare_maps(const kilim_map *saved, const kilim_map *loaded);

/* The same for a saved game, which holds no tilesets, and makes only the scenery that is shown, in its own order. */
map_difference compare_games(const kilim_map *saved, const kilim_map *applied);

#define assert_same_map(saved, loaded)                           \
    do {                                                         \
        map_difference difference = compare_maps(saved, loaded); \
        assert_string_equal(difference.text, "");                \
    } while (0)

#endif
