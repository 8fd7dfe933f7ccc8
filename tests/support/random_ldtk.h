/* Seeded LDtk projects whose rules use every feature.
 *
 * The level "A" has the IntGrid "Rock" with rules, the auto-layer "Moss" that reads it, and the tile layer "Paint",
 * which keeps moss out of its cells. The map's cells are 8 pixels, and the layers' 8 or 16. No tiles are baked. */
#ifndef KL_SUPPORT_RANDOM_LDTK_H
#define KL_SUPPORT_RANDOM_LDTK_H

#include "support/loading.h"

enum {
    RANDOM_COLUMNS = 23,
    RANDOM_ROWS = 12,
    RANDOM_CELLS = RANDOM_COLUMNS * RANDOM_ROWS,
    RANDOM_VALUES = 4 /* with 0 */
};

typedef struct random_ldtk {
    uint64_t seed;
    bool has_noise;
    int values[RANDOM_CELLS];
    bool paint[RANDOM_CELLS];
} random_ldtk;

/* How many of the map's cells one of the layers' spans. */
static inline int random_ldtk_span(const random_ldtk *project)
{
    return project->seed % 3 == 0 ? 2 : 1;
}

/* Writes the files "map" and "sheet.png". */
void write_random_ldtk(loading *test, const random_ldtk *project);

#endif
