/* Choosing the tile of a Wang set that shows some colours. */
#include "rules/wang_set.h"

#include "grid/axes.h"

#include <string.h>

enum {
    SIDES = 0x55,
    CORNERS = 0xAA,
    /* What it costs a tile to differ from the colours wanted. Each outweighs all of those after it. */
    WRONG_COLOR = 1024,
    FOREIGN_COLOR = 64, /* in a bare place, a colour that the cell has nowhere */
    COVERED_PLACE = 1
};

static const kl_wang_colors BARE;

static bool allows(const kilim_tileset_info *info, const kilim_grid *grid, kilim_cell flips)
{
    bool x = flips & KILIM_CELL_FLIP_X, y = flips & KILIM_CELL_FLIP_Y, diagonal = flips & KILIM_CELL_FLIP_DIAGONAL;
    /* Turned by a quarter, only a square tile still fits its cell. On hexagons the flag means 60 degrees. */
    if (diagonal && (info->tile_width != info->tile_height || grid->orientation == KILIM_HEXAGONAL)) return false;
    bool is_turn = (x + y + diagonal) % 2 == 0; /* two mirrorings make a turn */
    if (info->may_rotate) return is_turn || info->may_flip_x || info->may_flip_y;
    return !diagonal && (!x || info->may_flip_x) && (!y || info->may_flip_y);
}

kl_wang_palette kl_wang_palette_of(const kilim_wang_brush *brush, const kilim_grid *grid)
{
    static const unsigned used_by_type[] = {
        [KILIM_WANG_CORNER] = CORNERS, [KILIM_WANG_EDGE] = SIDES, [KILIM_WANG_MIXED] = CORNERS | SIDES};
    kl_wang_palette palette = {brush->tileset, brush->set, used_by_type[brush->set->type],
                               .is_diamond = grid->orientation == KILIM_ISOMETRIC || kl_zigzags(grid)};
    for (kilim_cell i = 0; i < 8; i++) {
        kilim_cell flips = i * KILIM_CELL_FLIP_DIAGONAL; /* the lowest of the three flags */
        if (allows(&brush->tileset->info, grid, flips)) palette.flips[palette.flip_count++] = flips;
    }
    return palette;
}

kl_wang_colors kl_wang_colors_of(const kl_wang_palette *palette, const kilim_wang_tile *tile, kilim_cell flips)
{
    kl_wang_colors found = {0};
    for (unsigned i = 0; i < KL_WANG_PLACES; i++) {
        unsigned direction = i + palette->is_diamond; /* in eighths of a turn on screen, clockwise from up */
        if (flips & KILIM_CELL_FLIP_DIAGONAL) direction = 14 - direction;
        if (flips & KILIM_CELL_FLIP_X) direction = 16 - direction;
        if (flips & KILIM_CELL_FLIP_Y) direction = 20 - direction;
        if (palette->used_places >> i & 1)
            found.at[(direction - palette->is_diamond) % KL_WANG_PLACES] = tile->colors[i];
    }
    return found;
}

kl_wang_colors kl_wang_colors_shown(const kl_wang_palette *palette, kilim_cell cell)
{
    const kilim_wang_set *set = palette->set;
    uint32_t id = (cell & KILIM_CELL_GID) - palette->tileset->info.first_gid;
    for (size_t i = 0; cell && i < set->tile_count; i++)
        if (set->tiles[i].tile_id == id) return kl_wang_colors_of(palette, &set->tiles[i], cell);
    return BARE;
}

bool kl_wang_has_tile(const kl_wang_palette *palette, const kl_wang_colors *colors)
{
    const kilim_wang_set *set = palette->set;
    for (size_t i = 0; i < set->tile_count; i++) {
        const uint8_t *own = set->tiles[i].colors;
        if (palette->flip_count == 1 && palette->used_places & 2 && own[1] != colors->at[1])
            continue; /* the quick way out */
        for (int k = 0; k < palette->flip_count; k++) {
            kl_wang_colors offered = kl_wang_colors_of(palette, &set->tiles[i], palette->flips[k]);
            if (memcmp(&offered, colors, sizeof offered) == 0 &&
                kilim_tileset_find_tile(palette->tileset, set->tiles[i].tile_id))
                return true;
        }
    }
    return false;
}

static int cost_of(const kl_wang_colors *offered, const kl_wang_colors *wanted)
{
    int cost = 0;
    for (int i = 0; i < KL_WANG_PLACES; i++) {
        if (offered->at[i] == wanted->at[i]) continue;
        if (wanted->at[i])
            cost += WRONG_COLOR;
        else
            cost += memchr(wanted->at, offered->at[i], KL_WANG_PLACES) ? COVERED_PLACE : FOREIGN_COLOR;
    }
    return cost;
}

/* A weighted random choice that needs no sum of the weights: each candidate draws u from (0, 1), and the highest
 * log(u) / weight wins, which it does in proportion to its weight. The draw is seeded by the cell's position. */
static double score_of(const kl_wang_palette *palette, const kilim_tile *tile, kilim_cell flips,
                       const kl_wang_colors *offered, kilim_coord cell)
{
    double weight = tile->probability;
    for (int i = 0; i < KL_WANG_PLACES; i++)
        if (offered->at[i] && offered->at[i] <= palette->set->color_count)
            weight *= palette->set->colors[offered->at[i] - 1].probability;
    double chance = (kl_hash_coord((int)kl_hash_coord(cell.x, cell.y), (int)(tile->id | flips)) + 0.5) / 4294967296.0;
    return weight > 0 ? log(chance) / weight : -INFINITY;
}

kl_wang_choice kl_wang_choose(const kl_wang_palette *palette, kilim_coord cell, const kl_wang_colors *wanted)
{
    const kilim_wang_set *set = palette->set;
    const kilim_tileset *tileset = palette->tileset;
    kl_wang_choice best = {0, cost_of(&BARE, wanted), false};
    double best_score = -INFINITY;
    bool has_bare_places = false;
    /* Where some tile has the very colours, two of its corners rule most of the others out. */
    bool is_sifted =
        palette->flip_count == 1 && palette->used_places & 2 && best.cost && kl_wang_has_tile(palette, wanted);
    /* All tiles come as they are before any is flipped. */
    for (size_t n = 0; n < set->tile_count * (size_t)palette->flip_count; n++) {
        const kilim_wang_tile *listed = &set->tiles[n % set->tile_count];
        if (is_sifted && (listed->colors[1] != wanted->at[1] || listed->colors[5] != wanted->at[5])) continue;
        kilim_cell flips = palette->flips[n / set->tile_count];
        const kilim_tile *tile = kilim_tileset_find_tile(tileset, listed->tile_id);
        kl_wang_colors offered = kl_wang_colors_of(palette, listed, flips);
        if (!tile || memcmp(&offered, &BARE, sizeof offered) == 0) continue;
        for (int place = 0; place < KL_WANG_PLACES; place++)
            has_bare_places |= palette->used_places >> place & 1 && !offered.at[place];
        int cost = cost_of(&offered, wanted);
        if (cost > best.cost) continue;
        double score = score_of(palette, tile, flips, &offered, cell);
        bool gives_way =
            flips && tileset->info.prefers_untransformed && best.cell <= KILIM_CELL_GID && best_score > -INFINITY;
        if (cost == best.cost && best.cell && (score <= best_score || gives_way)) continue;
        best = (kl_wang_choice){(tileset->info.first_gid + tile->id) | flips, cost, false};
        best_score = score;
    }
    /* A set that never leaves a place bare is meant to cover the ground, so covering one is no fault. */
    best.is_gap = best.cost >= (has_bare_places ? COVERED_PLACE : WRONG_COLOR);
    return best;
}
