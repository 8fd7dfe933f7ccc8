/* cairo on a frame of Kilim's, of any size and in either pixel order. */
#ifndef APPS_COMMON_CANVAS_H
#define APPS_COMMON_CANVAS_H

#include <cairo.h>
#include <kilim/kilim.h>

typedef struct app_canvas {
    cairo_t *cairo; /* in frame pixels */
    kilim_pixel_order order;
} app_canvas;

/* Calls `draw` for each piece of the frame. There is only one, unless the frame is larger than cairo allows. */
void canvas_paint(const kilim_pixels *frame, void (*draw)(const app_canvas *canvas, const void *user),
                  const void *user);

void canvas_set_color(const app_canvas *canvas, kilim_color color, double opacity);

#endif
