/* Moving a view over its map. Each move refuses a value that is not finite, and a zoom that is not above 0. */
#ifndef KILIM_CAMERA_H
#define KILIM_CAMERA_H

#include <kilim/map.h>

KILIM_BEGIN_DECLS

#define KILIM_ZOOM_MIN (1.0 / 65536)
#define KILIM_ZOOM_MAX 4096.0

/* The scroll position and the limits are in the pixels of the whole picture at zoom 1. Those are map pixels, unless the
 * map has land or the view is turned. A "point of the map" is always one of the flat, unturned map, and stands for the
 * surface above it. */

/* Sets the top-left corner. The picture moves by whole frame pixels. */
KILIM_API bool kilim_view_scroll_to(kilim_view *view, double x, double y);

/* Puts a point of the map in the middle. */
KILIM_API bool kilim_view_center_on(kilim_view *view, double x, double y);

KILIM_API bool kilim_view_scroll_by(kilim_view *view, double x, double y);

/* The top-left corner stays where it is. Zoom is held to its limits. */
KILIM_API bool kilim_view_set_zoom(kilim_view *view, double zoom);
KILIM_API bool kilim_view_set_zoom_xy(kilim_view *view, double zoom_x, double zoom_y);

/* Multiplies the zoom, and keeps what is under a point of the frame there. */
KILIM_API bool kilim_view_zoom_about(kilim_view *view, double factor, kilim_point frame_point);

/* Shows an isometric map turned clockwise by a multiple of 90 degrees, about what is in the middle of the view.
 * False, with no change, for another angle; and for a world, a map that wraps or another orientation, unless it is 0.
 */
KILIM_API bool kilim_view_set_rotation(kilim_view *view, int degrees);

/* Rolls the camera: the finished picture of any map is shown turned clockwise by any angle, about the frame's middle.
 * Unlike kilim_view_set_rotation, which shows another side of the map, it turns buildings and sprites too. The scroll
 * position stays that of the view without its roll. */
KILIM_API bool kilim_view_set_roll(kilim_view *view, double degrees);

/* What kilim_map_get_bounds gives, for the map as this view turns it. */
KILIM_API kilim_rect kilim_view_get_bounds(const kilim_view *view, kilim_bounds bounds);

/* The part of the picture that the view shows. With a roll or warps, the box around that. */
KILIM_API kilim_rect kilim_view_get_area(const kilim_view *view);

/* From now on the view shows nothing outside `limits`, such as kilim_map_get_bounds; on an axis where it is the
 * larger, they are centred in it. They turn with the view. An empty rectangle sets it free. */
KILIM_API bool kilim_view_clamp_to(kilim_view *view, kilim_rect limits);

typedef struct kilim_follow_options {
    kilim_point dead_zone; /* the width and height, in frame pixels, of the middle in which the target roams freely */
    double half_life;      /* seconds in which the camera makes up half of its lag; 0 for no lag */
} kilim_follow_options;

/* Call it once a frame with the target's position in map pixels and the seconds since the last call. The camera
 * takes the same path at any frame rate, and a sprite at `target` does not jitter. `options` may be NULL. */
KILIM_API bool kilim_view_follow(kilim_view *view, kilim_point target, const kilim_follow_options *options,
                                 double seconds);

/* Shakes the picture by up to `strength` map pixels, dying away over `seconds` of the view's clock, which
 * kilim_view_set_time advances. The scroll position does not change. At the edge of a clamp the shake goes inwards, and
 * passes the limits only where they leave it no room. A weaker shake does not cut a stronger one short, but 0 stops it.
 */
KILIM_API bool kilim_view_shake(kilim_view *view, double strength, double seconds);

/* Between frame pixels and map pixels, for layers with no offset or parallax. The middle of a pixel is at +0.5. */
KILIM_API kilim_point kilim_view_frame_to_map(const kilim_view *view, kilim_point frame_point);
KILIM_API kilim_point kilim_view_map_to_frame(const kilim_view *view, kilim_point map_point);

/* The same for one layer's pixels: with its offset, its parallax, its warp and its map's place in a world. */
KILIM_API kilim_point kilim_view_frame_to_layer(const kilim_view *view, const kilim_layer *layer,
                                                kilim_point frame_point);
KILIM_API kilim_point kilim_view_layer_to_frame(const kilim_view *view, const kilim_layer *layer,
                                                kilim_point layer_point);

KILIM_END_DECLS

#endif
