#include "corners.h"

/* In frame pixels: as far as a quad can shrink and still cover the middles of its outer pixels. */
#define SAFE_INSET (7.0F / 16)
/* Interlocking art grows by this share, so that neighbours overlap by more than a GPU's rounding, and never both miss.
 * Where it is translucent, an overlap shows as much as a gap.
 */
#define SWELL (1.0F / 8192)

static bool is_upright(const kilim_vertex corners[4])
{
    return corners[0].y == corners[1].y && corners[0].x == corners[3].x && corners[0].x < corners[1].x &&
           corners[0].y < corners[3].y;
}

static kilim_vertex moved(kilim_vertex from, kilim_vertex step, float times)
{
    return (kilim_vertex){from.x + step.x * times, from.y + step.y * times, from.u + step.u * times,
                          from.v + step.v * times};
}

/* About the corner that is at the bottom-left on screen, which tiles of all sizes are aligned by. */
static void swell(kilim_vertex corners[4], kilim_area source)
{
    float u = corners[3].u < corners[1].u ? 0 : (float)source.width;
    float v = corners[3].v < corners[1].v ? 0 : (float)source.height;
    for (int i = 0; i < 4; i++) {
        corners[i].u += (u - corners[i].u) * SWELL;
        corners[i].v += (v - corners[i].v) * SWELL;
    }
}

static void draw_together(kilim_vertex *a, kilim_vertex *b, float length)
{
    float share = SAFE_INSET / SDL_max(length, 1);
    kilim_vertex span = {b->x - a->x, b->y - a->y, b->u - a->u, b->v - a->v};
    *a = moved(*a, span, share);
    *b = moved(*b, span, -share);
}

/* Far out, half a pixel is many texels, and a corner may lie off the page. SDL2 refuses that, and SDL3 wraps it. */
static void hold_on_page(kilim_vertex corners[4])
{
    float width = corners[1].x - corners[0].x, height = corners[3].y - corners[0].y;
    if (is_upright(corners)) {
        draw_together(&corners[0], &corners[1], width);
        draw_together(&corners[3], &corners[2], width);
        draw_together(&corners[0], &corners[3], height);
        draw_together(&corners[1], &corners[2], height);
    }
    for (int i = 0; i < 4; i++) {
        corners[i].u = SDL_clamp(corners[i].u, 0, 1);
        corners[i].v = SDL_clamp(corners[i].v, 0, 1);
    }
}

void kl_place_corners(const kilim_quad *quad, const kl_slot *slot, kilim_vertex vertices[restrict 4])
{
    float left = (float)quad->source.x, top = (float)quad->source.y;
    for (int i = 0; i < 4; i++) {
        kilim_vertex corner = quad->corners[i];
        vertices[i] = (kilim_vertex){corner.x, corner.y, corner.u - left, corner.v - top};
    }
    if (quad->interlocks && !quad->keeps_outline && is_upright(quad->corners)) swell(vertices, quad->source);
    bool is_off_page = false;
    for (int i = 0; i < 4; i++) {
        float u = slot->u + vertices[i].u * slot->scale_u, v = slot->v + vertices[i].v * slot->scale_v;
        is_off_page |= (u < 0) | (u > 1) | (v < 0) | (v > 1);
        vertices[i].u = u;
        vertices[i].v = v;
    }
    if (is_off_page) hold_on_page(vertices);
}
