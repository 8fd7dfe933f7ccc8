#ifndef KL_FUZZ_AUTOMAP_H
#define KL_FUZZ_AUTOMAP_H

#include <kilim/kilim.h>

/* Finds the map's rules and runs them. A refusal with a message is no failure. */
void automap_and_undo(kilim_map *map);

#endif
