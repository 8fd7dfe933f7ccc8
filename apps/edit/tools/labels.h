/* What the overlay says of objects: their names, and arrows from the selected ones to those that they name. */
#ifndef APPS_EDIT_TOOLS_LABELS_H
#define APPS_EDIT_TOOLS_LABELS_H

#include "edit/tools/editor.h"

typedef struct app_label {
    const kilim_object *object;
    kilim_point at; /* the middle of its object's top, in frame pixels */
    int more;       /* named objects that have the same place */
    bool is_selected;
} app_label;

/* One for each place in view that has a named object, those of the selection first. The caller unrefs the array. */
GArray *labels_list(const app_editor *editor);

/* A label that would cover an earlier one is left out. */
void labels_draw(const app_editor *editor, cairo_t *cairo);

/* Adds the arrows to the path. */
void references_trace(const app_editor *editor, cairo_t *cairo);

#endif
