/* Painting with Wang sets. */
#ifndef KL_RULES_WANG_H
#define KL_RULES_WANG_H

#include "rules/sink.h"
#include <kilim/wang.h>

/* As kilim_layer_paint_wang. */
bool kl_paint_wang(const kl_cell_sink *sink, kilim_layer *layer, kilim_coord cell, unsigned places,
                   const kilim_wang_brush *brush, kilim_error *error);

/* As kilim_layer_paint_wang_corners. */
bool kl_paint_wang_corners(const kl_cell_sink *sink, kilim_layer *layer, kilim_area corners, const bool *painted,
                           const kilim_wang_brush *brush, kilim_error *error);

/* As kilim_layer_close_wang_gaps. */
bool kl_close_wang_gaps(const kl_cell_sink *sink, kilim_layer *layer, const kilim_wang_brush *brush,
                        kilim_error *error);

#endif
