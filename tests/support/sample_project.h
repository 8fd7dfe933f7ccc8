/* The project in format/sample: one map that uses nearly every feature, written once as TMX and once as JSON. */
#ifndef KL_SUPPORT_SAMPLE_PROJECT_H
#define KL_SUPPORT_SAMPLE_PROJECT_H

#include "support/loading.h"

#define SAMPLE_PROJECT KILIM_TESTS "/format/sample"

/* Copies its files into memory, by their paths within it: the maps are "maps/level.tmx" and "maps/level.tmj". */
void add_sample_project(loading *test);

/* Checks all that either map states, as loaded from there. */
void check_sample_map(const kilim_map *map);

#endif
