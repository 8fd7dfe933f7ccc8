/* Which terrains of a Wang set meet, and so which have to lie between two that do not.
 *
 * Two colours touch where some tile has both. They meet where tiles can draw any border between them. For a corner
 * set, that takes the 12 tiles with one, two neighbouring or three corners of either: many sets leave out the two with
 * opposite corners. Edges and mixed sets are seldom complete on purpose, so there touching counts as meeting. */
#include "rules/wang_set.h"

enum {
    /* What is known of two colours a and b: bit n says that a tile has b in the corners that are the bits of n, and a
     * in the others. Bit 0 is free, and says that they touch. */
    TOUCH = 1,
    ALL_BORDERS = 0x7FFF & ~(1 << 5 | 1 << 10)
};

typedef struct pairs {
    uint16_t *known; /* side * side */
    size_t side;
} pairs;

static void note_tile(const pairs *self, const kl_wang_palette *palette, const kl_wang_colors *colors)
{
    for (int i = 0; i < KL_WANG_PLACES; i++) {
        for (int k = 0; palette->used_places >> i & 1 && k < KL_WANG_PLACES; k++) {
            uint8_t a = colors->at[i], b = colors->at[k];
            if (!(palette->used_places >> k & 1) || a == b || a >= self->side || b >= self->side) continue;
            unsigned corners_of_a = 0, corners_of_b = 0;
            for (int corner = 0; corner < 4; corner++) {
                corners_of_a |= (unsigned)(colors->at[2 * corner + 1] == a) << corner;
                corners_of_b |= (unsigned)(colors->at[2 * corner + 1] == b) << corner;
            }
            unsigned shown = (corners_of_a | corners_of_b) == 15 ? TOUCH | 1U << corners_of_b : TOUCH;
            self->known[a * self->side + b] |=
                (uint16_t)(palette->set->type == KILIM_WANG_CORNER ? shown : ALL_BORDERS);
        }
    }
}

/* Gives a way to the colours that are joined so to `color`, and appends them to the queue. */
static size_t reach_from(kl_wang_routes *routes, const pairs *all, uint8_t color, unsigned needed, uint8_t *queue,
                         size_t count)
{
    for (size_t other = 0; other < all->side && routes->steps[color] < KL_WANG_MOST_STEPS; other++) {
        if (other == routes->goal || routes->steps[other] || (all->known[color * all->side + other] & needed) != needed)
            continue;
        routes->steps[other] = routes->steps[color] + 1;
        routes->next[other] = color;
        routes->longest = kl_max(routes->longest, routes->steps[other]);
        queue[count++] = (uint8_t)other;
    }
    return count;
}

bool kl_wang_find_routes(kl_wang_routes *routes, const kl_wang_palette *palette, uint8_t goal,
                         const kilim_allocator *allocator)
{
    const kilim_wang_set *set = palette->set;
    pairs all = {.side = set->color_count + 1};
    all.known = kl_allocate_zeroed(allocator, all.side * all.side, sizeof *all.known);
    if (!all.known) return false;
    for (size_t i = 0; i < set->tile_count; i++) {
        for (int k = 0; k < palette->flip_count && kilim_tileset_find_tile(palette->tileset, set->tiles[i].tile_id);
             k++) {
            kl_wang_colors colors = kl_wang_colors_of(palette, &set->tiles[i], palette->flips[k]);
            note_tile(&all, palette, &colors);
        }
    }
    /* A breadth-first search through colours that meet. Only when that runs out does it go on to some that touch. */
    *routes = (kl_wang_routes){.goal = goal};
    uint8_t queue[KL_MAX_WANG_COLORS + 1] = {goal};
    for (size_t count = 1, met = 0, touched = 0; touched < count;)
        count = met < count ? reach_from(routes, &all, queue[met++], ALL_BORDERS, queue, count)
                            : reach_from(routes, &all, queue[touched++], TOUCH, queue, count);
    kl_free(allocator, all.known);
    return true;
}

uint8_t kl_wang_route_color(const kl_wang_routes *routes, uint8_t color, int distance)
{
    if (!distance) return routes->goal;
    while (routes->steps[color] > distance) color = routes->next[color];
    return color;
}
