/* Warps: ripples, a floor in perspective, and any other transform of the frame's rows, for chosen layers of one view.
 *
 * Such layers are drawn upright into a picture of their own, and each row of the frame then shows a straight line
 * through that picture. Picking and the conversions of <kilim/camera.h> follow. */
#ifndef KILIM_WARP_H
#define KILIM_WARP_H

#include <kilim/sprite.h>

KILIM_BEGIN_DECLS

/* Each setter gives a layer or group of the viewed map one warp in place of any other, and NULL takes it away. A NULL
 * layer stands for all that have none of their own. They fail, and change nothing, for a number that is not finite or
 * out of its range, for more than 256 warps, and without memory. */

/* Rows that sway as a sine wave, by the view's clock: water, or hot air. The wave scrolls with the map. */
typedef struct kilim_ripple {
    kilim_point amplitude; /* how far a row moves sideways, and up and down, in map pixels: at most 256 */
    double wavelength;     /* in map pixels, from 1 up; 0 means 32 */
    double period;         /* seconds in which the wave moves down by its length, or up if negative; 0 means 2 */
} kilim_ripple;

KILIM_API bool kilim_view_set_ripple(kilim_view *view, const kilim_layer *layer, const kilim_ripple *ripple,
                                     kilim_error *error);

/* A floor that runs to a horizon. The middle of the view, where kilim_view_center_on and kilim_view_follow put their
 * target, shows on the row `focus`, at the view's zoom. Rows are shares of the frame's height: 0 is its top edge. */
typedef struct kilim_perspective {
    double horizon;       /* from -100 up; one far above the frame tilts the map only slightly */
    double focus;         /* at least 0.01 below the horizon, and at most 2; 0 means 0.75 */
    double heading;       /* where the camera looks, in degrees clockwise from up the map */
    double field_of_view; /* across the frame, from 20 to 160 degrees; 0 means 60 */
    /* The floor ends this many map pixels past the focus; 0 means 1024. To bound the cost, it ends sooner where its far
     * corners would be over 2040 map pixels away, or frame pixels if zoomed out, and over the frame's diagonal. */
    double distance;
    double fade; /* the share of that distance over which it fades into what lies behind, from 0 to 1 */
} kilim_perspective;

KILIM_API bool kilim_view_set_perspective(kilim_view *view, const kilim_layer *layer,
                                          const kilim_perspective *perspective, kilim_error *error);

/* What one row of the frame shows, in frame pixels of the picture without a warp. Zeroed, it changes nothing. */
typedef struct kilim_row_transform {
    kilim_point shift; /* from the row's middle to the point that it shows there: at most 1e6 */
    kilim_point step;  /* from one of its pixels to the next: 1/1024 to 1024 long; (0, 0) means (1, 0) */
    double fade;       /* from 0 to 1, which hides it */
} kilim_row_transform;

/* Copies `count` transforms, at most 65536, for the rows from the top. Past the last they repeat. A row is hidden
 * if it reaches further from the view's middle than a floor may. */
KILIM_API bool kilim_view_set_row_transforms(kilim_view *view, const kilim_layer *layer,
                                             const kilim_row_transform *rows, size_t count, kilim_error *error);

/* Stands a sprite up on a warped floor. `desc` comes with its position in the pixels of `floor`, and leaves with the
 * position, scale and elevation that show it there from `layer`, which has no warp. False, with no change, where that
 * point is behind the camera or past the floor's end. Call it again whenever the camera has moved. */
KILIM_API bool kilim_view_stand_on(const kilim_view *view, const kilim_layer *floor, const kilim_layer *layer,
                                   kilim_sprite_desc *desc);

/* The rest is for a renderer of your own, which gets a frame with a roll or a warp as several lists: its planes. */

/* An area of the target, and what it shows of a picture. It never reads beyond the picture. */
typedef struct kilim_warp_strip {
    kilim_area area;
    kilim_transform to_picture; /* for the middle of each pixel, which is at +0.5 */
    int opacity;                /* from 1 to 255 */
    /* For a smooth warp: 1 mixes the four nearest texels plainly. More narrows the mix by that factor. */
    double sharpness;
} kilim_warp_strip;

/* How a picture is laid over a target. */
typedef struct kilim_warp {
    const kilim_warp_strip *strips; /* they do not overlap */
    size_t strip_count;
    bool is_smooth; /* else each pixel takes the nearest texel */
    kilim_blend blend;
} kilim_warp;

/* Where a list goes. The planes of a frame are drawn in order onto its stage, and that is the frame itself unless the
 * view is rolled. A frame with no roll and no warp has one plane, with neither. */
typedef struct kilim_plane {
    size_t count; /* of the frame's planes */
    int stage_width, stage_height;
    /* NULL: the list is drawn on the stage. Else it is drawn into a picture of its own size, for this to lay there. */
    const kilim_warp *warp;
    /* If not NULL, the stage is a picture of its own. After the last plane, this puts it in the frame. */
    const kilim_warp *roll;
    bool roll_is_overlay;   /* it goes over what the frame holds, and not in its place */
    kilim_color roll_color; /* then multiplies the whole frame */
} kilim_plane;

KILIM_END_DECLS

#endif
