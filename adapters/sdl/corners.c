#include "corners.h"

/* In frame pixels. A sample that falls on the edge between two texels then takes the earlier one on any GPU. */
#define TIE_SHIFT (1.0F / 64)
/* In frame pixels: as far as a quad can shrink and still cover the middles of its outer pixels. */
#define SAFE_INSET (7.0F / 16)
/* Interlocking art grows by this share, so that neighbours overlap by more than a GPU's rounding, and never both miss.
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

/* Moves the edge `to`, `also` on by a pixel where the shift takes that pixel's sample back into the source. Taller or
 * wider neighbours have no edge there, and would leave the pixel to this quad. */
static void cover_shifted_end(const kilim_vertex *from, kilim_vertex *to, kilim_vertex *also, kilim_area source)
{
    float per_pixel = 1 / (to->x - from->x + to->y - from->y);
    kilim_vertex step = {to->x > from->x, to->y > from->y, (to->u - from->u) * per_pixel,
                         (to->v - from->v) * per_pixel};
    bool along_u = to->u != from->u;
    float at = along_u ? to->u : to->v, pace = step.u + step.v;
    float end = pace < 0 ? 0 : (float)(along_u ? source.width : source.height);
    float pixels_left = (end - at) / pace;
    if (!(pixels_left > 0.5F - TIE_SHIFT && pixels_left < 0.5F + TIE_SHIFT)) return;
    *to = moved(*to, step, 1);
    *also = moved(*also, step, 1);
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

void kl_place_corners(const kilim_quad *quad, const kl_slot *slot, kilim_point frame, kilim_vertex vertices[restrict 4])
{
    float shift = slot->piece.treatment == KL_SMOOTHED_BY_GPU ? 0 : TIE_SHIFT;
    float left = (float)quad->source.x, top = (float)quad->source.y;
    for (int i = 0; i < 4; i++) {
        kilim_vertex corner = quad->corners[i];
        vertices[i] = (kilim_vertex){corner.x + shift, corner.y + shift, corner.u - left, corner.v - top};
    }
    if (quad->interlocks && is_upright(quad->corners)) {
        if (quad->corners[2].x < frame.x) cover_shifted_end(&vertices[0], &vertices[1], &vertices[2], quad->source);
        if (quad->corners[2].y < frame.y) cover_shifted_end(&vertices[0], &vertices[3], &vertices[2], quad->source);
        swell(vertices, quad->source);
    }
    bool is_off_page = false;
    for (int i = 0; i < 4; i++) {
        float u = slot->u + vertices[i].u * slot->scale_u, v = slot->v + vertices[i].v * slot->scale_v;
        is_off_page |= (u < 0) | (u > 1) | (v < 0) | (v > 1);
        vertices[i].u = u;
        vertices[i].v = v;
    }
    if (is_off_page) hold_on_page(vertices);
}
