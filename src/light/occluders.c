#include "light/occluders.h"

#include "grid/turn.h"

enum {
    SHIFT = 5,
    SIDE = 1 << SHIFT,
    DRAWN = SIDE + 2, /* a chunk is drawn with a border of one texel, and a row of that fits in 64 bits */
    MOST_REPEATS = 64
};

/* A shape that reaches less than this far into a texel only touches it. */
#define SLACK (1.0 / 64)

typedef struct kl_opaque_chunk {
    int64_t x, y; /* in chunks */
    bool is_drawn, is_stale, has_any;
    uint8_t texels[SIDE][SIDE];
} chunk;

typedef struct drawing {
    kl_query query;
    kilim_transform to_texels; /* from the query's coordinates */
    uint64_t rows[DRAWN];
} drawing;

/* The bits from a column on. */
static uint64_t bits_from(double column)
{
    return UINT64_MAX << (int)kl_clamp(column, 0, DRAWN);
}

/* Marks each texel that an edge passes through, so that no wall is too thin to cast a shadow. It also flips `inside`
 * to the right of the edge, which after the last edge leaves the texels whose middles are inside the shape. */
static void draw_edge(uint64_t *rows, uint64_t *inside, kilim_point a, kilim_point b, double slack)
{
    kilim_point top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
    double slope = bottom.y - top.y > 1e-9 ? (bottom.x - top.x) / (bottom.y - top.y) : 0;
    int end = (int)kl_clamp(bottom.y + 1, 0, DRAWN);
    for (int y = (int)kl_clamp(top.y, 0, DRAWN); y < end; y++) {
        if (top.y <= y + 0.5 && y + 0.5 < bottom.y) inside[y] ^= bits_from(top.x + (y + 0.5 - top.y) * slope + 0.5);
        if (bottom.y < y + slack || top.y > y + 1 - slack) continue;
        double from = top.y < y + slack ? top.x + (y + slack - top.y) * slope : top.x;
        double to = bottom.y > y + 1 - slack ? top.x + (y + 1 - slack - top.y) * slope : bottom.x;
        rows[y] |= bits_from((from < to ? from : to) + slack) & ~bits_from((from < to ? to : from) + 1 - slack);
    }
}

static void draw_solid(kl_query *query, const kl_obstacle *solid)
{
    drawing *d = (drawing *)query;
    const kl_outline *outline = &solid->outline;
    if (solid->owner.one_way || outline->count < 2) return;
    /* A line has no inside, so on the border between two texels it must take one of them. */
    double slack = outline->open || outline->count == 2 ? 0 : SLACK;
    uint64_t inside[DRAWN] = {0};
    kilim_point from = kl_transform_point(&d->to_texels, kl_outline_point(outline, 0));
    for (size_t i = 1; i <= kl_outline_edge_count(outline); i++) {
        kilim_point to = kl_transform_point(&d->to_texels, kl_outline_point(outline, i < outline->count ? i : 0));
        draw_edge(d->rows, inside, from, to, slack);
        from = to;
    }
    for (int y = 0; y < DRAWN && !outline->open; y++) d->rows[y] |= inside[y];
}

/* Light steps diagonally too, and would slip between two opaque texels that meet only at a corner. This gives the
 * clear texels of a row that lie at such a corner with the next row. */
static uint64_t diagonal_gaps(uint64_t row, uint64_t next)
{
    return ~row & next & ((row << 1 & ~(next << 1)) | (row >> 1 & ~(next >> 1)));
}

static kilim_collider *collider_of(const kl_occluders *occluders)
{
    return occluders->chosen ? occluders->chosen : occluders->own;
}

static kl_window texels_of(const chunk *c)
{
    return (kl_window){c->x * SIDE, c->y * SIDE, SIDE, SIDE};
}

/* Gives whether any texel has changed. */
static bool draw_chunk(const kl_occluders *occluders, chunk *c)
{
    double side = occluders->side;
    kl_box turned = kl_texels_box(kl_texels_grown(texels_of(c), 1), side);
    kl_box box = kl_transform_box(&occluders->back, turned);
    kilim_point half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    const kilim_transform *turn = &occluders->turn;
    drawing d = {{{box.left + half.x, box.top + half.y}, half, .limit = 1, .visit = draw_solid},
                 {.xx = turn->xx / side,
                  .xy = turn->xy / side,
                  .yx = turn->yx / side,
                  .yy = turn->yy / side,
                  .x0 = DRAWN / 2.0,
                  .y0 = DRAWN / 2.0},
                 {0}};
    kl_collider_search(collider_of(occluders), &d.query);

    bool differs = false;
    c->is_drawn = true;
    c->is_stale = c->has_any = false;
    for (int y = 0; y < SIDE; y++) {
        const uint64_t *row = &d.rows[y + 1];
        uint32_t bits = (uint32_t)((*row | diagonal_gaps(*row, row[-1]) | diagonal_gaps(*row, row[1])) >> 1);
        uint8_t bytes[SIDE] = {0};
        for (int x = 0; bits && x < SIDE; x++) bytes[x] = bits >> x & 1 ? 255 : 0;
        c->has_any |= bits != 0;
        differs |= memcmp(c->texels[y], bytes, SIDE) != 0;
        memcpy(c->texels[y], bytes, SIDE);
    }
    return differs;
}

static chunk *slot_of(const kl_occluders *occluders, int64_t x, int64_t y)
{
    return &occluders->slots[(y & (occluders->rows - 1)) * occluders->columns + (x & (occluders->columns - 1))];
}

static const chunk *get_chunk(const kl_occluders *occluders, int64_t x, int64_t y)
{
    chunk *c = slot_of(occluders, x, y);
    if (c->is_drawn) return c;
    c->x = x;
    c->y = y;
    draw_chunk(occluders, c);
    return c;
}

/* The columns and rows of the chunks that hold some texels. */
static kl_window chunks_of(kl_window texels)
{
    kl_window whole = kl_texels_rounded(texels, SIDE);
    return (kl_window){whole.x / SIDE, whole.y / SIDE, whole.width / SIDE, whole.height / SIDE};
}

static size_t slot_count(const kl_occluders *occluders)
{
    return (size_t)occluders->columns * (size_t)occluders->rows;
}

static void keep_only(kl_occluders *occluders, kl_window texels)
{
    for (size_t i = 0; !kl_texels_hold(texels, occluders->kept) && i < slot_count(occluders); i++)
        occluders->slots[i].is_drawn &= kl_texels_hold(texels, texels_of(&occluders->slots[i]));
    occluders->kept = texels;
}

void kl_occluders_reset(kl_occluders *occluders, double side, int quarters)
{
    const kilim_grid *grid = &occluders->map->info.grid;
    kilim_grid turned = kl_grid_turned(grid, quarters);
    const kilim_transform none = {.xx = 1, .yy = 1};
    occluders->side = side;
    occluders->turn = quarters ? kl_turn_transform(grid, quarters) : none;
    occluders->back = quarters ? kl_turn_transform(&turned, kl_turn_back(quarters)) : none;
    occluders->cursor = (kilim_change_cursor){0};
    keep_only(occluders, (kl_window){0});
}

void kl_occluders_clear(kl_occluders *occluders)
{
    kl_free(&occluders->map->store->allocator, occluders->slots);
    kilim_collider_destroy(occluders->own);
}

/* The numbers of slots are powers of two. The chunks that are drawn move to their new slots. */
static bool reserve(kl_occluders *occluders, kl_window chunks)
{
    if (chunks.width <= occluders->columns && chunks.height <= occluders->rows) return true;
    const kilim_allocator *allocator = &occluders->map->store->allocator;
    kl_occluders grown = {.columns = kl_max(occluders->columns, 1), .rows = kl_max(occluders->rows, 1)};
    while (grown.columns < chunks.width) grown.columns *= 2;
    while (grown.rows < chunks.height) grown.rows *= 2;
    grown.slots = kl_allocate_zeroed(allocator, (size_t)grown.columns, (size_t)grown.rows * sizeof(chunk));
    if (!grown.slots) return false;
    for (size_t i = 0; i < slot_count(occluders); i++) {
        const chunk *c = &occluders->slots[i];
        if (c->is_drawn) *slot_of(&grown, c->x, c->y) = *c;
    }
    kl_free(allocator, occluders->slots);
    occluders->slots = grown.slots;
    occluders->columns = grown.columns;
    occluders->rows = grown.rows;
    return true;
}

static void mark_stale(kl_occluders *occluders, kl_box box)
{
    double side = occluders->side;
    box = kl_box_grown(kl_transform_box(&occluders->turn, box), 2 * side, 2 * side); /* for the borders of chunks */
    kl_window texels = kl_texels_under(box, side, occluders->kept), chunks = chunks_of(texels);
    for (int y = 0; y < chunks.height && !kl_texels_are_empty(texels); y++)
        for (int x = 0; x < chunks.width; x++) slot_of(occluders, chunks.x + x, chunks.y + y)->is_stale = true;
}

static void mark_repeats_stale(kl_occluders *occluders, kilim_rect area)
{
    kl_box box = {area.x, area.y, area.x + area.width, area.y + area.height};
    kl_box kept =
        kl_transform_box(&occluders->back, kl_texels_box(kl_texels_grown(occluders->kept, 2), occluders->side));
    kl_repeats r = kl_repeats_of(&occluders->map->wrap, box, kept, 2 * MOST_REPEATS);
    if (r.laps.right - r.laps.left >= MOST_REPEATS || r.laps.bottom - r.laps.top >= MOST_REPEATS)
        mark_stale(occluders, kept);
    else
        while (kl_next_repeat(&r)) mark_stale(occluders, kl_box_moved(box, r.shift.x, r.shift.y));
}

bool kl_occluders_update(kl_occluders *occluders, kl_window texels, void (*changed)(void *user, kl_window texels),
                         void *user)
{
    if (!collider_of(occluders)) {
        kilim_collider_desc desc = {.property = KILIM_OPAQUE_PROPERTY, .shapes = true};
        if (!(occluders->own = kilim_collider_create(occluders->map, &desc, NULL))) return false;
    }
    if (!reserve(occluders, chunks_of(texels))) return false;
    keep_only(occluders, kl_texels_rounded(texels, SIDE));

    bool any = false;
    for (kilim_rect area; kilim_collider_next_change(collider_of(occluders), &occluders->cursor, &area); any = true)
        mark_repeats_stale(occluders, area);
    /* Most changes are to things that are not opaque, and leave the lights as they are. */
    for (size_t i = 0; any && i < slot_count(occluders); i++) {
        chunk *c = &occluders->slots[i];
        if (c->is_drawn && c->is_stale && draw_chunk(occluders, c)) changed(user, texels_of(c));
    }
    return true;
}

bool kl_occluders_any(kl_occluders *occluders, kl_window texels)
{
    kl_window chunks = chunks_of(texels);
    bool any = false; /* it draws them all, so that a change to any is noticed */
    for (int y = 0; y < chunks.height; y++)
        for (int x = 0; x < chunks.width; x++) any |= get_chunk(occluders, chunks.x + x, chunks.y + y)->has_any;
    return any;
}

void kl_occluders_read(kl_occluders *occluders, kl_window texels, uint8_t *to, ptrdiff_t stride)
{
    kl_window chunks = chunks_of(texels);
    for (int row = 0; row < chunks.height; row++) {
        for (int column = 0; column < chunks.width; column++) {
            const chunk *c = get_chunk(occluders, chunks.x + column, chunks.y + row);
            kl_window part = kl_texels_intersection(texels_of(c), texels);
            uint8_t *first = to + (part.y - texels.y) * stride + (part.x - texels.x);
            for (int y = 0; y < part.height; y++)
                memcpy(first + y * stride, &c->texels[(part.y + y) & (SIDE - 1)][part.x & (SIDE - 1)],
                       (size_t)part.width);
        }
    }
}
