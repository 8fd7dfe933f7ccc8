/* A file reader that makes up a square world of maps, in Tiled's form ("w.world") and LDtk's ("w.ldtk", with a file for
 * each level). Any number of threads may use it. */
#ifndef KL_SUPPORT_ENDLESS_FILES_H
#define KL_SUPPORT_ENDLESS_FILES_H

#include "support/memory_files.h"

enum {
    ROOM_CELLS = 16, /* along each side of a map */
    ROOM_CELL = 8,   /* pixels */
    ROOM_SPAN = ROOM_CELLS * ROOM_CELL
};

typedef struct endless_files {
    int side;            /* in maps */
    const char *damaged; /* the path of a file that is cut short, or NULL */
    memory_files images;
} endless_files;

/* The map in column 3 of row 5 is called "m3_5". Each has the layers "Ground" and "Trees", and no trees in its
 * row 0. Each LDtk level has a "Door" whose field "to" leads to the door of "m0_0". */
kilim_file_reader endless_reader(endless_files *files);

#endif
