/* What the edits of cells share. */
#ifndef KL_EDIT_CELLS_H
#define KL_EDIT_CELLS_H

#include "edit/history.h"

/* What a cell is to hold. */
typedef kilim_cell kl_cell_rule(const void *user, kilim_coord cell, kilim_cell old);

/* Applies a rule to an area within the map's room, and records only what differs. */
bool kl_edit_cells(kilim_history *history, kilim_layer *layer, kilim_area area, kl_cell_rule *rule, const void *user,
                   kilim_error *error);

bool kl_check_pattern(const kilim_pattern *pattern, kilim_error *error);

/* A pattern that repeats in all directions. */
typedef struct kl_repeat {
    const kilim_pattern *pattern;
    kilim_coord start;
} kl_repeat;

/* A rule, for a kl_repeat. */
kilim_cell kl_repeat_rule(const void *repeat, kilim_coord cell, kilim_cell old);

/* The rule that fills an area with one cell, which its user pointer points to. */
kilim_cell kl_constant_rule(const void *wanted, kilim_coord cell, kilim_cell old);

#endif
