#include "common/canvas.h"

#include <glib.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); /* where cairo's pixels are B, G, R, A bytes */

enum {
    PIECE_SIDE = 16384 /* cairo's surfaces end at 32767 */
};

void canvas_paint(const kilim_pixels *frame, void (*draw)(const app_canvas *canvas, const void *user), const void *user)
{
    for (int y = 0; y < frame->height; y += PIECE_SIDE) {
        for (int x = 0; x < frame->width; x += PIECE_SIDE) {
            unsigned char *corner = (unsigned char *)frame->data + (ptrdiff_t)y * frame->stride + (ptrdiff_t)x * 4;
            cairo_surface_t *surface =
                cairo_image_surface_create_for_data(corner, CAIRO_FORMAT_ARGB32, MIN(frame->width - x, PIECE_SIDE),
                                                    MIN(frame->height - y, PIECE_SIDE), frame->stride);
            app_canvas canvas = {cairo_create(surface), frame->order};
            cairo_translate(canvas.cairo, -x, -y);
            draw(&canvas, user);
            cairo_destroy(canvas.cairo);
            cairo_surface_destroy(surface);
        }
    }
}

void canvas_set_color(const app_canvas *canvas, kilim_color color, double opacity)
{
    bool swapped = canvas->order == KILIM_PIXELS_RGBA;
    cairo_set_source_rgba(canvas->cairo, (swapped ? color.b : color.r) / 255.0, color.g / 255.0,
                          (swapped ? color.r : color.b) / 255.0, color.a / 255.0 * opacity);
}
