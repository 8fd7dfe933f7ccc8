/* A few bytes of a map can pile huge tiles on one another, so that drawing it would take hours. */
#ifndef APPS_CLI_OVERDRAW_H
#define APPS_CLI_OVERDRAW_H

#include <kilim/kilim.h>

/* Whether to draw that many pixels of a map whose whole picture is `bounds`. False after saying why not. */
bool check_overdraw(const kilim_map *map, const kilim_limits *limits, kilim_rect bounds, double pixels);

#endif
