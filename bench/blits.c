#include "bench/blits.h"

#include "bench/picture.h"

#include <math.h>
#include <string.h>

/* All that makes one tile's pixels differ from another's. It has no padding, so its bytes can be compared. */
typedef struct tile_key {
    const kilim_image *image;
    kilim_area source;
    kilim_color color;
    bool sideways, flip_x, flip_y, unused;
} tile_key;

typedef struct known_tile {
    tile_key key;
    bench_tile tile; /* not prepared if it is clear */
} known_tile;

static guint hash_key(const void *user)
{
    const tile_key *key = user;
    return g_direct_hash(key->image) + (guint)key->source.x * 7919U + (guint)key->source.y * 31U;
}

static gboolean keys_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(tile_key)) == 0;
}

bench_blits open_blits(const bench_peer *peer, void *canvas)
{
    return (bench_blits){peer, canvas, g_hash_table_new_full(hash_key, keys_equal, g_free, NULL),
                         g_array_new(false, false, sizeof(bench_blit))};
}

void close_blits(bench_blits *blits)
{
    GHashTableIter all;
    g_hash_table_iter_init(&all, blits->tiles);
    for (void *item; g_hash_table_iter_next(&all, &item, NULL);) {
        bench_tile *tile = &((known_tile *)item)->tile;
        if (tile->prepared) blits->peer->release(tile->prepared);
        free_frame(&tile->pixels);
    }
    g_hash_table_destroy(blits->tiles);
    g_array_free(blits->list, true);
}

/* False if all of it is clear. */
static bool cut_out(const tile_key *key, const kilim_pixels *pixels)
{
    const kilim_image_info *image = kilim_image_get_info(key->image);
    kilim_color tint = key->color;
    bool shows = false;
    uint8_t *to = pixels->data;
    for (int y = 0; y < pixels->height; y++) {
        for (int x = 0; x < pixels->width; x++, to += 4) {
            int across = key->flip_x ? pixels->width - 1 - x : x, down = key->flip_y ? pixels->height - 1 - y : y;
            ptrdiff_t u = key->source.x + (key->sideways ? down : across);
            ptrdiff_t v = key->source.y + (key->sideways ? across : down);
            const uint8_t *from = (const uint8_t *)image->pixels + (v * image->width + u) * 4;
            const int tinted[] = {from[2] * tint.b, from[1] * tint.g, from[0] * tint.r, from[3] * 255};
            for (int i = 0; i < 4; i++) to[i] = (uint8_t)((tinted[i] * tint.a + 255 * 255 / 2) / (255 * 255));
            shows |= to[3] > 0;
        }
    }
    return shows;
}

static const bench_tile *find_tile(bench_blits *blits, const tile_key *key)
{
    known_tile *known = g_hash_table_lookup(blits->tiles, key);
    if (known) return &known->tile;
    known = g_new0(known_tile, 1);
    known->key = *key;
    g_hash_table_add(blits->tiles, known);

    bench_tile *tile = &known->tile;
    kilim_area source = key->source;
    tile->pixels = key->sideways ? new_frame(source.height, source.width) : new_frame(source.width, source.height);
    bool shows = cut_out(key, &tile->pixels);
    tile->opaque = is_opaque(&tile->pixels);
    if (shows) tile->prepared = blits->peer->prepare(blits->canvas, tile);
    return tile;
}

/* Frame pixels from `start` to `end` show the image from `from` to `to`. Finds those that would show all of the
 * `length` image pixels from `first`. */
static void extend(double start, double end, double from, double to, int first, int length, int *place, int *size)
{
    double scale = (end - start) / (to - from);
    double a = start + (first - from) * scale, b = a + length * scale;
    double tie = 0.505; /* an edge on the middle of a pixel must round alike for both neighbours */
    *place = (int)ceil(fmin(a, b) - tie);
    *size = (int)ceil(fmax(a, b) - tie) - *place;
}

bool find_placing(const kilim_quad *quad, bench_placing *placing)
{
    kilim_vertex a = quad->corners[0], b = quad->corners[1], c = quad->corners[2];
    if (a.y != b.y || b.x != c.x || a.x >= c.x || a.y >= c.y) return false;
    kilim_area source = quad->source, *to = &placing->to;
    placing->sideways = a.u == b.u;
    if (placing->sideways) {
        extend(a.x, c.x, a.v, c.v, source.y, source.height, &to->x, &to->width);
        extend(a.y, c.y, a.u, c.u, source.x, source.width, &to->y, &to->height);
    } else {
        extend(a.x, c.x, a.u, c.u, source.x, source.width, &to->x, &to->width);
        extend(a.y, c.y, a.v, c.v, source.y, source.height, &to->y, &to->height);
    }
    placing->flip_x = placing->sideways ? c.v < a.v : c.u < a.u;
    placing->flip_y = placing->sideways ? c.u < a.u : c.v < a.v;
    return to->width > 0 && to->height > 0;
}

void set_blits(bench_blits *blits, const kilim_draw_list *list)
{
    g_array_set_size(blits->list, 0);
    for (const kilim_quad *quad = list->quads; quad < list->quads + list->quad_count; quad++) {
        bench_placing placing;
        if (!find_placing(quad, &placing)) continue;
        tile_key key = {quad->image,    quad->source,   quad->color, placing.sideways,
                        placing.flip_x, placing.flip_y, false};
        bench_blit blit = {find_tile(blits, &key), placing.to};
        if (blit.tile->prepared) g_array_append_val(blits->list, blit);
    }
}
