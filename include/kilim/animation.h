/* Which part of a sprite sheet to show, for kilim_sprite_set_source. These need no map and keep nothing. */
#ifndef KILIM_ANIMATION_H
#define KILIM_ANIMATION_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

/* Frames of one size that lie side by side. */
typedef struct kilim_animation {
    kilim_area first;
    int frame_count;          /* 0 means 1 */
    int columns;              /* frames in a row, before they go on below the first; 0 for one row */
    double frames_per_second; /* 0 means 10 */
    bool once;                /* it stays on its last frame */
} kilim_animation;

/* The frame that long after the start. A time that is negative or not finite gives the first; NULL gives zeros. */
KILIM_API kilim_area kilim_animation_source(const kilim_animation *animation, double seconds);

/* Which of `facings` even directions, numbered clockwise on screen from 0 for east, a velocity in map pixels has.
 * It stays `previous` at rest, and until the velocity is 3 degrees past the boundary, so it never flickers. */
KILIM_API int kilim_facing_of(kilim_point velocity, int facings, int previous);

/* A figure whose sheet has a row for each facing: its standing frames, then its walking ones. */
typedef struct kilim_character {
    kilim_area first;         /* the top-left frame */
    int facings;              /* usually 4 or 8; 0 means 4 */
    const int *rows;          /* the row of each facing; NULL where they are in order */
    int stand_frames;         /* 0 means 1 */
    int walk_frames;          /* 0 where it has none */
    double frames_per_second; /* 0 means 10 */

    /* Its state. */
    int facing;
    bool walking;
    double seconds; /* since it started or stopped */
} kilim_character;

/* Call it once a frame, with the seconds since the last call. Gives the frame to show; NULL gives zeros. */
KILIM_API kilim_area kilim_character_update(kilim_character *character, kilim_point velocity, double seconds);

KILIM_END_DECLS

#endif
