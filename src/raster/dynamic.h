/* Drawing a dynamic image, such as a light map, straight from its own pixels. Each of its rows is stretched into a
 * line, and each row of the frame is blended with a mix of two lines. It often covers the whole frame, so the taps of
 * its columns are found once, and not in each band. */
#ifndef KL_RASTER_DYNAMIC_H
#define KL_RASTER_DYNAMIC_H

#include "raster/brush.h"

/* The taps of all dynamic pieces of one draw. Zeroed is empty. */
typedef struct kl_dynamic_taps {
    KL_ARRAY(int32_t) indices;
    KL_ARRAY(uint32_t) weights;
} kl_dynamic_taps;

/* Appends those of a piece's columns, and leaves where they start in its `x`. False without memory. */
bool kl_dynamic_add_taps(kl_dynamic_taps *taps, const kl_canvas *canvas, const kl_brush *brush, kl_piece *piece);

/* As kl_brush_draw. */
void kl_dynamic_draw(const kl_dynamic_taps *taps, kl_canvas *canvas, const kl_brush *brush, const kl_strip *strip,
                     int top);

#endif
