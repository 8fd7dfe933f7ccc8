#include "page.h"

static kilim_area *lowest_shelf_for(kl_page *page, kilim_coord size)
{
    kilim_area *best = NULL;
    for (kilim_area *shelf = page->shelves; shelf < page->shelves + page->shelf_count; shelf++)
        if (shelf->width >= size.x && shelf->height >= size.y && (!best || shelf->height < best->height)) best = shelf;
    return best;
}

static kilim_area *add_shelf(kl_page *page, kilim_coord size)
{
    int room = page->size.y - page->shelved_height;
    if (size.y > room || size.x > page->size.x || page->shelf_count == (int)SDL_arraysize(page->shelves)) return NULL;
    int height = SDL_min((size.y + KL_SHELF_STEP - 1) / KL_SHELF_STEP * KL_SHELF_STEP, room);
    page->shelves[page->shelf_count] = (kilim_area){0, page->shelved_height, page->size.x, height};
    page->shelved_height += height;
    return &page->shelves[page->shelf_count++];
}

bool kl_page_take(kl_page *page, kilim_coord size, kilim_coord *position)
{
    kilim_area *shelf = lowest_shelf_for(page, size);
    bool wastes_little = shelf && shelf->height < size.y + size.y / 4 + KL_SHELF_STEP;
    kilim_area *added = wastes_little ? NULL : add_shelf(page, size);
    if (added) shelf = added;
    if (!shelf) return false;
    *position = (kilim_coord){shelf->x, shelf->y};
    shelf->x += size.x;
    shelf->width -= size.x;
    return true;
}
