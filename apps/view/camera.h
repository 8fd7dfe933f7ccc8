/* Where the viewer looks, and how that glides. The path depends on time alone, not on the frame rate. */
#ifndef APPS_VIEW_CAMERA_H
#define APPS_VIEW_CAMERA_H

#include <kilim/view.h>

/* Window points are in pixels from the window's middle. Zoom levels are powers of two: 0 is zoom 1. */
typedef struct app_camera {
    kilim_rect bounds;    /* holds `center` */
    kilim_point center;   /* in pixels of the whole picture at zoom 1 */
    kilim_point velocity; /* in window pixels a second */
    double level, target_level;
    kilim_point pivot;        /* the window point that a zoom leaves in place */
    double roll, target_roll; /* in degrees */
} app_camera;

/* At zoom 1 on the middle of `bounds`. */
app_camera camera_at_rest(kilim_rect bounds);

double camera_zoom(const app_camera *camera);

void camera_aim(const app_camera *camera, kilim_view *view);

/* Turns the view about its middle, if its map can be turned. */
void camera_turn(app_camera *camera, kilim_view *view, int degrees);

/* Moves at once, by window pixels. */
void camera_pan(app_camera *camera, kilim_point distance);

/* Starts to roll the picture clockwise. */
void camera_roll_by(app_camera *camera, double degrees);

/* Starts to glide to a zoom level, which is held to the limits. */
void camera_zoom_to(app_camera *camera, double level, kilim_point pivot);

/* Lets time pass while the velocity eases towards `wanted`. False where nothing moves. */
bool camera_advance(app_camera *camera, kilim_point wanted, double seconds);

#endif
