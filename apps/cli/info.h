/* The two forms of `kilim info`. */
#ifndef APPS_CLI_INFO_H
#define APPS_CLI_INFO_H

#include <kilim/kilim.h>

void print_info_text(kilim_map *map);
void print_info_json(kilim_map *map);

bool file_exists(const char *path);

#endif
