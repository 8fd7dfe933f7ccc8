#include "ring.h"

void kl_ring_clear(kl_ring *ring)
{
    if (ring->texture) SDL_DestroyTexture(ring->texture);
    *ring = (kl_ring){0};
}

bool kl_ring_follow(kl_ring *ring, SDL_Renderer *renderer, const kilim_draw_list *list, kilim_error *error)
{
    kilim_coord size = {list->width, list->height};
    if (ring->size.x != size.x || ring->size.y != size.y) {
        kl_ring_clear(ring);
        ring->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_TARGET, size.x, size.y);
        if (!ring->texture) return kl_sdl_fail_in_sdl(error);
        SDL_SetTextureScaleMode(ring->texture, KL_SDL_NEAREST);
        ring->size = size;
    }
    ring->origin.x = (ring->origin.x + list->moved.x + size.x) % size.x;
    ring->origin.y = (ring->origin.y + list->moved.y + size.y) % size.y;
    if (list->area_count == 1 && list->areas->width == size.x && list->areas->height == size.y)
        ring->origin = (kilim_coord){0};
    return true;
}

static void move(kilim_vertex to[4], const kilim_vertex from[4], int x, int y)
{
    for (int i = 0; i < 4; i++)
        to[i] = (kilim_vertex){from[i].x + (float)x, from[i].y + (float)y, from[i].u, from[i].v};
}

/* The GPU cuts off what lies outside the texture. */
bool kl_ring_wrap(const kl_ring *ring, kl_batch *batch, kilim_error *error)
{
    if (!ring->origin.x && !ring->origin.y) return true;
    kilim_vertex corners[4];
    move(corners, batch->vertices[--batch->count], ring->origin.x, ring->origin.y);
    kl_vertex_color color = batch->colors[batch->count][0];
    bool reaches_x[2] = {0}, reaches_y[2] = {0}; /* before the edge, and past it */
    for (int i = 0; i < 4; i++) {
        reaches_x[corners[i].x > (float)ring->size.x] = true;
        reaches_y[corners[i].y > (float)ring->size.y] = true;
    }
    for (int i = 0; i < 4; i++) {
        if (!reaches_x[i % 2] || !reaches_y[i / 2]) continue;
        kilim_vertex *copy = kl_batch_add(batch, batch->texture, batch->mode, color, error);
        if (!copy) return false;
        move(copy, corners, -(i % 2) * ring->size.x, -(i / 2) * ring->size.y);
    }
    return true;
}

bool kl_ring_erase(const kl_ring *ring, kl_batch *batch, const kilim_draw_list *list, kilim_error *error)
{
    for (size_t i = 0; i < list->area_count; i++) {
        kilim_vertex *corners =
            kl_batch_add(batch, NULL, SDL_BLENDMODE_NONE, kl_premultiplied(list->background), error);
        if (!corners) return false;
        kl_set_corners(corners, list->areas[i]);
        if (!kl_ring_wrap(ring, batch, error)) return false;
    }
    return true;
}

bool kl_ring_show(const kl_ring *ring, kl_batch *batch, const kilim_draw_list *list, kilim_error *error)
{
    kilim_coord size = ring->size, origin = ring->origin, edge = {size.x - origin.x, size.y - origin.y};
    for (int part = 0; part < 4; part++) {
        kilim_coord past = {part % 2, part / 2};
        kilim_area area = {past.x * edge.x, past.y * edge.y, past.x ? origin.x : edge.x, past.y ? origin.y : edge.y};
        if (!area.width || !area.height) continue;
        kilim_vertex *corners =
            kl_batch_add(batch, ring->texture, SDL_BLENDMODE_NONE, kl_premultiplied(list->color), error);
        if (!corners) return false;
        kl_set_corners(corners, area);
        for (int i = 0; i < 4; i++) {
            corners[i].u = (corners[i].x + (float)(origin.x - past.x * size.x)) / (float)size.x;
            corners[i].v = (corners[i].y + (float)(origin.y - past.y * size.y)) / (float)size.y;
        }
    }
    return kl_batch_flush(batch, error);
}
