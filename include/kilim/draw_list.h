/* A view as a list of textured quads, for drawing it with any GPU API. */
#ifndef KILIM_DRAW_LIST_H
#define KILIM_DRAW_LIST_H

#include <kilim/warp.h>

KILIM_BEGIN_DECLS

typedef struct kilim_vertex {
    float x, y; /* in frame pixels */
    float u, v; /* in the image's pixels */
} kilim_vertex;

/* The triangles 0 1 2 and 0 2 3. An upright quad's corners are on whole frame pixels, clockwise from the top-left.
 * Its u and v may pass `source` at the corners, but never at the middle of a pixel that it covers. */
typedef struct kilim_quad {
    /* Its address and its info's version identify a texture, as long as the view lives. It may be one that the view has
     * made, such as ground fitted to a slope, and then it is only there to read while the list is good. */
    const kilim_image *image;
    kilim_area source; /* a filter must read no pixel outside this */
    kilim_vertex corners[4];
    kilim_color color; /* multiplies the image; premultiply it first */
    kilim_blend blend;
    bool interlocks; /* neighbours fill its clear corners: draw it unfiltered first, or a filter opens seams */
    /* It interlocks and is evenly translucent, so that an overlap would show too. Take the nearest texel wherever that
     * is clear, or has more alpha than the filter gives. */
    bool keeps_outline;
    bool is_dynamic;     /* as a light map, its image may change each frame: upload it as it is, with no mipmaps */
    kilim_filter filter; /* the list's, unless its sprite or layer has its own */
} kilim_quad;

typedef struct kilim_draw_list {
    const kilim_quad *quads; /* from back to front */
    size_t quad_count;
    int width, height;
    kilim_filter filter;
    kilim_color background; /* fills the areas first */
    kilim_color color;      /* multiplies the whole frame last */

    const kilim_area *areas; /* that the quads redraw and stay within. They do not overlap. */
    size_t area_count;
    kilim_coord moved; /* elsewhere, pixel (x, y) is what (x + moved.x, y + moved.y) was before `color` */
    uint64_t serial;   /* from kilim_view_build_changes; else 0 */
    bool is_overlay;   /* the view's range of layers goes over what the frame holds, so the background is clear */
    kilim_plane plane; /* for a view with a roll or warps, "the frame" above is what this says */
} kilim_draw_list;

/* What kilim_view_draw would draw. The list is the view's, and good until the next call.
 * NULL without memory, or past a limit. */
KILIM_API const kilim_draw_list *kilim_view_build_list(kilim_view *view, kilim_error *error);

/* The same for a caller that still has the frame of the list whose serial is `since`: only what has changed or come
 * into view. It is the whole frame for 0, for any serial but the latest, and where much is new. */
KILIM_API const kilim_draw_list *kilim_view_build_changes(kilim_view *view, uint64_t since, kilim_error *error);

/* The whole of one plane of a frame with a roll or warps. The two above give that at index 0. */
KILIM_API const kilim_draw_list *kilim_view_build_plane_list(kilim_view *view, size_t index, kilim_error *error);

/* For an area whose quads a GPU cannot draw: draws it on the processor, into pixels of its size, from (x, y) of the
 * frame. It leaves out the view's colour, as the quads do, and goes over the pixels for an overlay. A list stays good.
 */
KILIM_API bool kilim_view_draw_part(kilim_view *view, int x, int y, const kilim_pixels *pixels, kilim_error *error);

KILIM_END_DECLS

#endif
