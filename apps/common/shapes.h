/* Shapes and text, close to Tiled's look. */
#ifndef APPS_COMMON_SHAPES_H
#define APPS_COMMON_SHAPES_H

#include <kilim/kilim.h>

/* A `paint_shape` for kilim_view_desc. It has no use for `user`. */
void paint_shape(void *user, const kilim_shape_paint *paint);

/* Reads a colour's name, or another form that Pango knows. False for any other text. */
bool parse_color_name(const char *text, kilim_color *color);

#endif
