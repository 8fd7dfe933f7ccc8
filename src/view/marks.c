#include "view/marks.h"

#include <string.h>

bool kl_marks_reset(kl_marks *marks, const kilim_allocator *allocator, int columns, int rows)
{
    size_t size = (size_t)columns * (size_t)rows;
    if (!marks->count && marks->columns == columns && marks->rows == rows) return true;
    if (!KL_RESERVE(allocator, marks->squares, size)) return false;
    memset(marks->squares.items, 0, size);
    marks->columns = columns;
    marks->rows = rows;
    marks->count = 0;
    return true;
}

static uint8_t *square_at(const kl_marks *marks, int x, int y)
{
    return marks->squares.items + (size_t)y * (size_t)marks->columns + x;
}

void kl_marks_add(kl_marks *marks, kilim_area area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = square_at(marks, area.x, y);
        size_t added = 0;
        for (int x = 0; x < area.width; x++) {
            added += !row[x];
            row[x] = 1;
        }
        marks->count += added;
    }
}

bool kl_marks_take(kl_marks *marks, kilim_area *area)
{
    if (!marks->count) return false;
    uint8_t *from = square_at(marks, area->x, area->y);
    uint8_t *first = memchr(from, 1, (size_t)(square_at(marks, 0, marks->rows) - from));
    ptrdiff_t index = first - marks->squares.items;
    *area = (kilim_area){(int)(index % marks->columns), (int)(index / marks->columns), 1, 0};
    while (area->x + area->width < marks->columns && first[area->width]) area->width++;
    for (; area->y + area->height < marks->rows; area->height++) {
        uint8_t *row = square_at(marks, area->x, area->y + area->height);
        if (memchr(row, 0, (size_t)area->width)) break;
        memset(row, 0, (size_t)area->width);
        marks->count -= (size_t)area->width;
    }
    return true;
}
