#include "view/dirty.h"

#include <string.h>

bool kl_dirty_reset(kl_dirty *dirty, const kilim_allocator *allocator, int columns, int rows)
{
    size_t size = (size_t)columns * (size_t)rows;
    if (!dirty->count && dirty->columns == columns && dirty->rows == rows) return true;
    if (!KL_RESERVE(allocator, dirty->squares, size)) return false;
    memset(dirty->squares.items, 0, size);
    dirty->columns = columns;
    dirty->rows = rows;
    dirty->count = 0;
    return true;
}

static uint8_t *square_at(const kl_dirty *dirty, int x, int y)
{
    return dirty->squares.items + (size_t)y * (size_t)dirty->columns + x;
}

void kl_dirty_add(kl_dirty *dirty, kilim_area area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = square_at(dirty, area.x, y);
        size_t added = 0;
        for (int x = 0; x < area.width; x++) {
            added += !row[x];
            row[x] = 1;
        }
        dirty->count += added;
    }
}

bool kl_dirty_take(kl_dirty *dirty, kilim_area *area)
{
    if (!dirty->count) return false;
    uint8_t *from = square_at(dirty, area->x, area->y);
    uint8_t *first = memchr(from, 1, (size_t)(square_at(dirty, 0, dirty->rows) - from));
    ptrdiff_t index = first - dirty->squares.items;
    *area = (kilim_area){(int)(index % dirty->columns), (int)(index / dirty->columns), 1, 0};
    while (area->x + area->width < dirty->columns && first[area->width]) area->width++;
    for (; area->y + area->height < dirty->rows; area->height++) {
        uint8_t *row = square_at(dirty, area->x, area->y + area->height);
        if (memchr(row, 0, (size_t)area->width)) break;
        memset(row, 0, (size_t)area->width);
        dirty->count -= (size_t)area->width;
    }
    return true;
}
