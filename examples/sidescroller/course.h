/* The level of the platform game, built in code. */
#ifndef SIDESCROLLER_COURSE_H
#define SIDESCROLLER_COURSE_H

#include "stage/stage.h"

enum {
    COLUMNS = 200,
    ROWS = 100,
    CELL = 48,
    FIRST_GROUND_ROW = 90
};

/* The tiles and objects of the group "solids" have the flags "solid", "one_way" and "ladder".
 * An object's flags say what else it is:
 *   "lift"        it goes as far as its floats "travel_x" and "travel_y" say, and back
 *   "slime"       a point where one starts
 *   "pickup"      a coin, a lamp, which is also a "checkpoint", or the pole, which is also the "goal" */
kilim_map *build_course(void);

const kilim_image *picture(kilim_map *map, const char *path);

#endif
