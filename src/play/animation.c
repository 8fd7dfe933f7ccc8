#include <kilim/animation.h>

#include "base/geometry.h"

#include <stdlib.h>

#define DEFAULT_FRAMES_PER_SECOND 10
#define RESTING_SPEED 0.01 /* what rounding leaves of a velocity that a wall has stopped is far below this */

/* The axes of a 2:1 isometric map lie 4 degrees past a boundary of eight facings, and must still turn a figure. */
#define STICKY_DEGREES 3

/* Where a frame starts, that many frames from the first. */
static int offset_by(int start, double frames, int size)
{
    return (int)kl_clamp(start + frames * size, INT32_MIN, INT32_MAX);
}

kilim_area kilim_animation_source(const kilim_animation *animation, double seconds)
{
    if (!animation) return (kilim_area){0};
    int count = kl_max(animation->frame_count, 1), columns = animation->columns > 0 ? animation->columns : count;
    double rate = animation->frames_per_second > 0 ? animation->frames_per_second : DEFAULT_FRAMES_PER_SECOND;
    double elapsed = seconds * rate + 1e-9; /* a sum of tenths may fall just short of a whole frame */
    if (!(elapsed > 0 && isfinite(elapsed))) elapsed = 0;
    div_t place = div((int)(animation->once ? fmin(elapsed, count - 1) : fmod(elapsed, count)), columns);

    kilim_area source = animation->first;
    source.x = offset_by(source.x, place.rem, source.width);
    source.y = offset_by(source.y, place.quot, source.height);
    return source;
}

static bool is_moving(kilim_point velocity)
{
    return isfinite(velocity.x) && isfinite(velocity.y) && hypot(velocity.x, velocity.y) > RESTING_SPEED;
}

int kilim_facing_of(kilim_point velocity, int facings, int previous)
{
    bool has_previous = previous >= 0 && previous < facings;
    if (facings < 1 || !is_moving(velocity)) return has_previous ? previous : 0;
    double sector = 360.0 / facings, degrees = atan2(velocity.y, velocity.x) * (180 / KL_PI);
    if (has_previous && fabs(remainder(degrees - previous * sector, 360)) <= sector / 2 + STICKY_DEGREES)
        return previous;
    int nearest = (int)floor(degrees / sector + 0.5);
    return (nearest < 0 ? nearest + facings : nearest) % facings;
}

kilim_area kilim_character_update(kilim_character *character, kilim_point velocity, double seconds)
{
    if (!character) return (kilim_area){0};
    bool walking = is_moving(velocity);
    if (walking != character->walking)
        character->seconds = 0;
    else if (seconds > 0 && isfinite(seconds))
        character->seconds += seconds;
    character->walking = walking;
    character->facing = kilim_facing_of(velocity, character->facings > 0 ? character->facings : 4, character->facing);

    kilim_animation animation = {.first = character->first,
                                 .frame_count = kl_max(character->stand_frames, 1),
                                 .frames_per_second = character->frames_per_second};
    kilim_area *first = &animation.first;
    first->y =
        offset_by(first->y, character->rows ? character->rows[character->facing] : character->facing, first->height);
    if (walking && character->walk_frames > 0) {
        first->x = offset_by(first->x, animation.frame_count, first->width);
        animation.frame_count = character->walk_frames;
    }
    return kilim_animation_source(&animation, character->seconds);
}
