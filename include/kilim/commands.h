/* A view as a list of commands, for a renderer of your own. Unlike the quads of <kilim/draw_list.h>, a whole tile layer
 * is one command, so a GPU can keep its cells in a texture and draw it in one call. */
#ifndef KILIM_COMMANDS_H
#define KILIM_COMMANDS_H

#include <kilim/grid.h>
#include <kilim/image.h>
#include <kilim/tileset.h>
#include <kilim/warp.h>

KILIM_BEGIN_DECLS

#define KILIM_CHUNK_SIDE 16

/* A part of an image, with all that says how to draw it except where. */
typedef struct kilim_stamp {
    /* Its address and its info's version identify a texture, as long as the view lives. It may be one that the view has
     * made, such as ground fitted to a slope, and then it is only there to read while the list is good. */
    const kilim_image *image;
    kilim_area source;   /* a filter must read no pixel outside this */
    kilim_cell flips;    /* of KILIM_CELL_FLIP_*; the diagonal flip comes first */
    kilim_rect box;      /* that the flipped source is stretched over, in map pixels from the position */
    double cosine, sine; /* the box then turns clockwise about the position */
    /* Tiled's tint, applied before filtering: a premultiplied texel t with alpha a becomes (t + 1 - a) * tint * a.
     * Its alpha multiplies `color`. Opaque white changes nothing. */
    kilim_color tint;
    kilim_color color; /* multiplies after filtering; premultiply it first */
    kilim_blend blend;
    kilim_filter filter;
    bool interlocks;    /* neighbours fill its clear corners: draw it unfiltered first, or a filter opens seams */
    bool keeps_outline; /* as a kilim_quad's */
    bool is_animated;   /* it is one frame of an animated tile */
    bool is_dynamic; /* as a light map: check its version each frame, whatever `images_version` is. Never reduce it. */
} kilim_stamp;

/* A stamp at a position. */
typedef struct kilim_instance {
    kilim_point position; /* in map pixels */
    uint32_t stamp;       /* an index into the list's stamps */
    uint32_t clip;        /* 0, or 1 more than an index into the list's clips: it draws only within that */
} kilim_instance;

/* A move from one cell to another, and from the first one's anchor to the other's. */
typedef struct kilim_cell_step {
    kilim_coord cell;
    kilim_point anchor; /* in map pixels, and a multiple of a half */
} kilim_cell_step;

/* Where a grid's cells lie and in which order they are drawn, for any orientation. They are drawn line by line. Cell i
 * of line n, where both may be negative, is start + floor(n / 2) * two_lines + (n mod 2) * one_line + i * one_cell. */
typedef struct kilim_cell_order {
    kilim_cell_step start; /* a cell near the view, and its anchor from the grid's origin */
    kilim_cell_step one_cell, one_line, two_lines;
} kilim_cell_order;

/* A grid of tiles. Each cell's stamp is drawn at the cell's anchor, the bottom-left corner of the box around it. */
typedef struct kilim_grid_command {
    uint64_t id; /* of the layer. No other layer of the viewed map ever has it. */
    kilim_grid grid;
    kilim_cell_order order;
    kilim_point origin;      /* where the grid's (0, 0) is drawn, in map pixels */
    kilim_rect reach;        /* holds any of its tiles, relative to the anchor */
    uint32_t clip;           /* as an instance's */
    kilim_color tint, color; /* of all its stamps */
    kilim_blend blend;
    kilim_filter filter;
    kilim_area chunks;      /* holds those that may show, counted in chunks */
    size_t chunk_count;     /* of the whole layer */
    uint64_t cells_version; /* changes when any cell does */
    uint64_t tiles_version; /* changes when a cell's stamp may have, other than by animation, tint, colour, blend or
                               filter */
} kilim_grid_command;

typedef struct kilim_quads_command {
    const kilim_instance *instances; /* from back to front */
    size_t count;
} kilim_quads_command;

/* A whole image, stretched over an area of the frame that may reach beyond it. */
typedef struct kilim_image_command {
    const kilim_image *image; /* as a stamp's */
    kilim_area area;
    kilim_blend blend;
} kilim_image_command;

typedef enum kilim_command_kind {
    KILIM_COMMAND_GRID,
    KILIM_COMMAND_QUADS,
    KILIM_COMMAND_IMAGE
} kilim_command_kind;

/* Only the member that `kind` names is set. */
typedef struct kilim_command {
    kilim_command_kind kind;
    const kilim_layer *layer; /* of layers that are sorted together: the first, or the group that sorts them */
    kilim_grid_command grid;
    kilim_quads_command quads;
    kilim_image_command image;
} kilim_command;

typedef struct kilim_command_list {
    const kilim_command *commands; /* from back to front */
    size_t command_count;
    /* Zoomed in, kilim_view_draw draws the background and this many commands at zoom 1, and enlarges the result as a
     * whole, so that a filter mixes across the edges of tiles. Their art lies on whole map pixels. */
    size_t aligned_count;

    const kilim_stamp *stamps; /* they are only added to, until `stamps_version` changes */
    size_t stamp_count;
    uint64_t stamps_version;
    uint64_t images_version; /* changes when the pixels of one of the map's images do */
    const kilim_rect *clips; /* in map pixels */
    size_t clip_count;

    /* The middle of frame pixel x shows the map's origin.x + (first_pixel.x + x + 0.5) / zoom.x, and likewise for y.
     * A sample that falls on an edge belongs to the left or upper side. */
    int width, height;
    kilim_point zoom, origin, first_pixel;
    /* Far out, a pixel is the mean of a square of samples, which are the pixels of a zoom that many times larger.
     * This is its side: 1, 2, 4 or 8. */
    int samples;
    bool ties_follow_image; /* in a flipped stamp, a sample between two texels takes the right or lower one */
    double time;            /* of the animations */
    kilim_filter filter;    /* the view's, which enlarges the aligned commands */
    kilim_color background; /* fills the frame first, unless `is_overlay` */
    kilim_color color;      /* multiplies the whole frame last */
    bool is_overlay;        /* the view's range of layers goes over what the frame holds */
    kilim_plane plane;      /* for a view with a roll or warps, "the frame" above is what this says */
} kilim_command_list;

/* What kilim_view_draw would draw. The list is the view's, and good until the view next draws or lists, or the map
 * changes. NULL without memory, or past a limit. */
KILIM_API const kilim_command_list *kilim_view_build_commands(kilim_view *view, kilim_error *error);

/* The same for one plane of a frame with a roll or warps. kilim_view_build_commands gives that at index 0. */
KILIM_API const kilim_command_list *kilim_view_build_plane_commands(kilim_view *view, size_t index, kilim_error *error);

/* Turns a GRID of the view's last list into QUADS, one for each tile that may show. That suits a few very large tiles.
 * The list's arrays may move. */
KILIM_API bool kilim_view_expand_grid(kilim_view *view, size_t command_index, kilim_error *error);

/* A square of cells. It exists only while it holds a tile. */
typedef struct kilim_chunk {
    kilim_coord at;          /* counted in chunks */
    const kilim_cell *cells; /* KILIM_CHUNK_SIDE rows of as many */
    uint64_t version;        /* differs between any two chunks of a layer, and after each change */
} kilim_chunk;

/* Gives a grid's chunks within an area, such as its `chunks`, in no order. `cursor` starts at 0. False after the last.
 */
KILIM_API bool kilim_command_next_chunk(const kilim_command *command, kilim_area chunks, uint64_t *cursor,
                                        kilim_chunk *chunk);

/* The stamp of a grid's cell at a time, such as the list's. Its image is NULL for an empty cell. */
KILIM_API kilim_stamp kilim_command_get_stamp(const kilim_command *command, kilim_cell cell, double time);

/* How kilim_view_draw samples a stamp. Sizes are those of the source before its flips. */
typedef struct kilim_sampling {
    bool is_smooth; /* it mixes the four nearest texels; otherwise it takes the nearest */
    /* What it mixes is the source averaged down to this size, so that shrunken art skips no texel. */
    int width, height;
} kilim_sampling;

/* For the zoom and samples of a list. */
KILIM_API kilim_sampling kilim_stamp_get_sampling(const kilim_stamp *stamp, kilim_point zoom, int samples);

/* Writes the stamp's source, tinted and averaged down but not flipped, into RGBA pixels that are no larger than it. */
KILIM_API bool kilim_stamp_reduce(const kilim_stamp *stamp, const kilim_pixels *pixels);

KILIM_END_DECLS

#endif
