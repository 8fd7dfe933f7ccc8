/* A piece of art: a part of an image, prepared for the scale and the filter that it is drawn with. */
#ifndef KL_SDL_PIECE_H
#define KL_SDL_PIECE_H

#include <kilim/draw_list.h>

/* A filter on the GPU thins the edges of diamonds and hexagons, and opens seams between them. So their filter is baked
 * into texels that are at least as fine as the frame's pixels, and the GPU takes the nearest. */
typedef enum kl_treatment {
    KL_PLAIN,
    KL_SMOOTHED_BY_GPU,
    KL_BAKED,
    KL_BAKED_CLOSING_GAPS,
    KL_BAKED_KEEPING_OUTLINE
} kl_treatment;

typedef struct kl_piece {
    const kilim_image *image;
    kilim_area source;
    int16_t level_x, level_y; /* how often its size is halved; below 0, doubled */
    kl_treatment treatment;
} kl_piece;

/* The piece for a quad with a filter other than NEAREST. `prefers_baking` keeps small art that does not interlock
 * in the same textures as art that does, and so in the same batch. */
kl_piece kl_filtered_piece(const kilim_quad *quad, bool prefers_baking);

/* The piece itself, or a coarser one whose sides are no longer than that. */
kl_piece kl_piece_within(kl_piece piece, int largest_side);

kilim_coord kl_piece_size(const kl_piece *piece);

/* How many texels kl_piece_paint needs. */
size_t kl_piece_room(const kl_piece *piece);

/* Writes its rows with a border of one texel that repeats the edge, and uses the rest of the room as scratch. */
void kl_piece_paint(const kl_piece *piece, kilim_color *texels);

#endif
