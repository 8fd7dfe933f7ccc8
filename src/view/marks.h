/* A grid of marked squares, from which rectangles are taken. */
#ifndef KL_VIEW_MARKS_H
#define KL_VIEW_MARKS_H

#include "base/geometry.h"
#include "base/memory.h"

/* Zeroed is empty. Free it with kl_free(allocator, marks.squares.items). */
typedef struct kl_marks {
    KL_ARRAY(uint8_t) squares;
    int columns, rows;
    size_t count; /* that are marked */
} kl_marks;

/* Sizes it, with nothing marked. False without memory. */
bool kl_marks_reset(kl_marks *marks, const kilim_allocator *allocator, int columns, int rows);

/* In squares, within the grid. */
void kl_marks_add(kl_marks *marks, kilim_area area);

/* Unmarks the next rectangle, and leaves it in `area`, which starts zeroed. False when none is left. */
bool kl_marks_take(kl_marks *marks, kilim_area *area);

#endif
