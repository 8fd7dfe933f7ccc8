/* A jumble at night, with lights of every kind, walls and glowing art. */
#ifndef KL_SUPPORT_LIT_JUMBLE_H
#define KL_SUPPORT_LIT_JUMBLE_H

#include "support/jumble.h"

enum {
    JUMBLE_LIGHTS = 6
};

typedef struct lit_jumble {
    jumble base;
    kilim_light lights[JUMBLE_LIGHTS];
} lit_jumble;

/* Adds those to a `base` that has been built. */
void light_jumble(lit_jumble *lit);

/* One random edit: of a light, of what is opaque or glows, of the sky, or one of change_jumble's. */
void change_lit_jumble(lit_jumble *lit);

kilim_property color_property(const char *name, kilim_color color);
kilim_property number_property(const char *name, double number);
kilim_property flag_property(const char *name, bool value);

#endif
