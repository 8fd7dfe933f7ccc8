/* Text in any script, laid out by Pango. It is always plain text, never markup. */
#ifndef APPS_COMMON_TEXT_H
#define APPS_COMMON_TEXT_H

#include "common/canvas.h"

#include <pango/pangocairo.h>

/* Lays `text` out in lines of `width` pixels, the same at every zoom. The caller unrefs the result. */
PangoLayout *text_layout(const kilim_text *text, double width);

/* Draws a text object inside its box. */
void draw_text_object(const app_canvas *canvas, const kilim_shape_paint *paint);

#endif
