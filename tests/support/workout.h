/* Puts a map that may be nonsense through what a game would do with it. */
#ifndef KL_SUPPORT_WORKOUT_H
#define KL_SUPPORT_WORKOUT_H

#include "support/memory_files.h"
#include <kilim/kilim.h>

/* Draws, picks and lists small frames at several zooms, filters and turns. Then saves the map among `files` in both
 * formats, and fails the test if what was saved does not load. Refusals with a message are no failure. */
void work_out(const kilim_map *map, memory_files *files);

/* Edits the first IntGrid of an LDtk level, if there is one. Undoing that must restore the bytes of a save. */
void dig_and_undo(kilim_map *map);

#endif
