#include "bench/rivals.h"

#include "bench/blits.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <math.h>
#include <string.h>

enum {
    RIVAL_FRAMES = 7,
    MARGIN = 2 /* around a frame that will be stretched, for the filter to read */
};

/* A zoomed frame can be drawn tile by tile, or at zoom 1 and then stretched as a whole. */
static const struct way {
    const bench_peer *peer;
    bool stretches;
} WAYS[] = {{&SDL_BLITS, false},
            {&SDL3_BLITS, false},
            {&SDL3_ENCODED_BLITS, false},
            {&PIXMAN, false},
            {&SDL_SOFTWARE_RENDERER, false},
            {&SDL_BLITS, true},
            {&PIXMAN, true}};

typedef struct rival {
    struct way way;
    bench_take take;       /* which culls for it */
    kilim_pixels drawn_on; /* the shot's frame, or a small one to stretch */
    void *frame_canvas;    /* only where it stretches */
    kilim_rect part;       /* that is stretched */
    bench_blits blits;
    kilim_filter filter;
    bool clears; /* only where the tiles leave gaps */
} rival;

static void open_rival(rival *r, struct way way, const bench_shot *shot, kilim_point corner)
{
    *r = (rival){.way = way, .take = {.shot = *shot}, .drawn_on = *shot->frame, .filter = shot->desc.filter};
    if (way.stretches) {
        kilim_point first = {floor(corner.x) - MARGIN, floor(corner.y) - MARGIN};
        r->part = (kilim_rect){corner.x - first.x, corner.y - first.y, shot->frame->width / shot->zoom,
                               shot->frame->height / shot->zoom};
        r->drawn_on = new_frame((int)r->part.width + 3 * MARGIN, (int)r->part.height + 3 * MARGIN);
        r->frame_canvas = way.peer->open(shot->frame, r->filter);
        r->take.shot.frame = &r->drawn_on;
        r->take.shot.zoom = 1;
        r->take.shot.middle = (kilim_point){first.x + r->drawn_on.width / 2.0, first.y + r->drawn_on.height / 2.0};
    }
    r->blits = open_blits(way.peer, way.peer->open(&r->drawn_on, r->filter));
    start_take(&r->take);
}

static void close_rival(rival *r)
{
    end_take(&r->take);
    close_blits(&r->blits);
    r->way.peer->close(r->blits.canvas);
    if (!r->way.stretches) return;
    r->way.peer->close(r->frame_canvas);
    free_frame(&r->drawn_on);
}

static void list_frame(void *user, int frame)
{
    rival *r = user;
    if (r->take.shot.cold && frame > 0) return; /* they are all the same */
    pose_take(&r->take, frame);
    kilim_error error;
    const kilim_draw_list *list = kilim_view_build_list(r->take.view, &error);
    must(list, error.message);
    set_blits(&r->blits, list);
}

static void draw_frame(void *user, int frame)
{
    const rival *r = user;
    (void)frame;
    if (r->clears) memset(r->drawn_on.data, 0, (size_t)r->drawn_on.stride * (size_t)r->drawn_on.height);
    r->way.peer->draw(r->blits.canvas, &g_array_index(r->blits.list, bench_blit, 0), r->blits.list->len);
    if (r->way.stretches) r->way.peer->stretch(r->frame_canvas, r->blits.canvas, r->part, r->filter);
}

static bool can_draw(struct way way, const bench_shot *shot)
{
    if (!way.peer->name) return false;
    if (way.stretches) return shot->zoom > 1 && shot->cold;
    return way.peer->filters || shot->desc.filter == KILIM_FILTER_NEAREST;
}

/* Tries the first frame without clearing, and then with. */
static bool draws_the_same(rival *r, const bench_shot *shot, const kilim_pixels *expected)
{
    list_frame(r, 0);
    for (int attempt = is_opaque(expected) ? 0 : 1; attempt < 2; attempt++) {
        r->clears = attempt;
        spoil_frame(shot->frame);
        draw_frame(r, 0);
        if (look_alike(expected, shot->frame, shot->zoom == 1 ? BUT_FOR_ROUNDING : BUT_FOR_SAMPLING)) return true;
    }
    return false;
}

bench_runner race_rivals(bench_table *table, const bench_shot *shot, bench_runner *runners, size_t count, int rounds)
{
    kilim_pixels expected = new_frame(shot->frame->width, shot->frame->height);
    bench_take model = {.shot = *shot};
    model.shot.frame = &expected;
    start_take(&model);
    draw_take(&model, 0);
    kilim_point corner = kilim_view_frame_to_map(model.view, (kilim_point){0, 0});
    end_take(&model);

    g_autoptr(GArray) field = g_array_new(false, false, sizeof(bench_runner));
    g_array_append_vals(field, runners, (guint)count);
    rival rivals[G_N_ELEMENTS(WAYS)], *end = rivals;
    for (const struct way *way = WAYS; way < WAYS + G_N_ELEMENTS(WAYS); way++) {
        if (!can_draw(*way, shot)) continue;
        rival *r = end++;
        open_rival(r, *way, shot, corner);
        bench_runner runner = {.name = table_text(table, "%s%s", way->peer->name, way->stretches ? ", stretched" : ""),
                               .prepare = list_frame,
                               .run = draw_frame,
                               .user = r,
                               .frames = RIVAL_FRAMES};
        if (draws_the_same(r, shot, &expected))
            g_array_append_val(field, runner);
        else
            add_fault(table, "%s draws another picture at zoom %g", runner.name, shot->zoom);
    }
    bench_runner *all = &g_array_index(field, bench_runner, 0), fastest = {0};
    race(all, field->len, rounds);

    memcpy(runners, all, count * sizeof *all);
    for (const bench_runner *runner = all + count; runner < all + field->len; runner++) {
        if (table->verbose) report("%s: %s takes %.3f ms", table->map, runner->name, runner->median);
        if (!fastest.name || runner->median < fastest.median) fastest = *runner;
    }
    for (rival *r = rivals; r < end; r++) close_rival(r);
    free_frame(&expected);
    return fastest;
}
