/* Maps to play on, and saved games made of any sections. */
#ifndef KL_SUPPORT_SAVED_GAMES_H
#define KL_SUPPORT_SAVED_GAMES_H

#include "support/loading.h"

typedef enum playground {
    ON_SAMPLE, /* the sample project's map: templates, classes and every shape */
    ON_HILLS,  /* isometric, with land, and without ids */
    ON_ENDLESS,
    ON_WORLD, /* the sample project's: two maps of one name */
    ON_LDTK,  /* a world with random rules (random_ldtk.h) */
    PLAYGROUND_COUNT
} playground;

/* Writes the files of all. The seed is that of the LDtk project. */
void add_playgrounds(loading *test, int seed);

/* Both fail the test unless the map loads. The caller destroys it. */
kilim_map *load_playground(loading *test, playground which);
kilim_map *load_fresh(loading *test, const char *path);

/* Makes that many random changes of every kind that a saved game holds. */
void play(kilim_map *map, int seed, int steps);

/* A file with a sound header and checksum around these sections. The caller frees it. */
uint8_t *pack_sections(const void *sections, size_t size, size_t *file_size);

/* The sections of a file. The caller frees them. */
uint8_t *unpack_sections(const kilim_saved_game *game, size_t *size);

#endif
