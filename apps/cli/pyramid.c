/* The pyramid is a quadtree, walked depth first, so a thread holds one tile for each z and no more.
 * Its top is built beforehand, until there are enough branches to share among the threads. */
#include "cli/pyramid.h"

#include "cli/occupancy.h"
#include "cli/png_file.h"
#include "common/shapes.h"

#include <math.h>
#include <string.h>

enum {
    SIDE = PYRAMID_TILE_SIDE,
    HALF = SIDE / 2,
    LAST_Z_LIMIT = 30,
    MOST_TILES = 1 << 22, /* at the last z */
    BRANCHES = 64,
    CACHE_BYTES = 16 << 20
};

typedef struct node {
    int z, x, y;
    GArray *occupied;         /* the rectangles that touch it */
    struct node *children[4]; /* only in the top */
    bool is_done;
    uint8_t *half; /* its picture at half the size; NULL if that is empty */
} node;

typedef struct job {
    const app_pyramid *pyramid;
    const char *folder;
    int last_z;
    GAsyncQueue *waiting; /* the branches that no thread has taken */
    GAsyncQueue *ended;   /* an item for each thread that has */
    GMutex error_lock;
    GError *error;
    int drawn, written, stopped; /* atomic */
} job;

int pyramid_last_z(const app_pyramid *pyramid)
{
    int z = 0;
    while (ldexp(SIDE, z) < fmax(pyramid->bounds.width, pyramid->bounds.height) * pyramid->scale) z++;
    return z;
}

static kilim_rect rect_of(const job *j, const node *n)
{
    double side = ldexp(SIDE, j->last_z - n->z) / j->pyramid->scale;
    return (kilim_rect){j->pyramid->bounds.x + n->x * side, j->pyramid->bounds.y + n->y * side, side, side};
}

static bool overlap(kilim_rect a, kilim_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* NULL where that quarter is surely empty. */
static node *make_child(const job *j, const node *parent, int quarter)
{
    node child = {.z = parent->z + 1, .x = parent->x * 2 + quarter % 2, .y = parent->y * 2 + quarter / 2};
    kilim_rect rect = rect_of(j, &child);
    if (!overlap(rect, j->pyramid->bounds)) return NULL;
    child.occupied = g_array_new(FALSE, FALSE, sizeof(kilim_rect));
    for (guint i = 0; i < parent->occupied->len; i++) {
        kilim_rect occupied = g_array_index(parent->occupied, kilim_rect, i);
        if (overlap(rect, occupied)) g_array_append_val(child.occupied, occupied);
    }
    if (child.occupied->len) return g_memdup2(&child, sizeof child);
    g_array_unref(child.occupied);
    return NULL;
}

static void free_node(node *n)
{
    if (!n) return;
    for (int i = 0; i < 4; i++) free_node(n->children[i]);
    g_array_unref(n->occupied);
    g_free(n->half);
    g_free(n);
}

/* Stops soon after it passes `most`. */
static int count_leaves(const job *j, const node *n, int most)
{
    int count = n->z == j->last_z;
    for (int i = 0; i < 4 && n->z < j->last_z && count <= most; i++) {
        node *child = make_child(j, n, i);
        if (child) count += count_leaves(j, child, most - count);
        free_node(child);
    }
    return count;
}

static void fail(job *j, GError *error)
{
    g_mutex_lock(&j->error_lock);
    if (!j->error) j->error = g_steal_pointer(&error);
    g_mutex_unlock(&j->error_lock);
    g_clear_error(&error);
    g_atomic_int_set(&j->stopped, true);
}

static void fail_to_draw(job *j, const kilim_error *error)
{
    fail(j, g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_FAILED, error->message));
}

/* What lies beyond the bounds stays clear, as it is cut off in `kilim render`. */
static void draw(job *j, const node *n, kilim_view *view, kilim_pixels part)
{
    const app_pyramid *pyramid = j->pyramid;
    kilim_rect rect = rect_of(j, n);
    part.width = (int)fmin(SIDE, ceil(pyramid->bounds.width * pyramid->scale) - (double)n->x * SIDE);
    part.height = (int)fmin(SIDE, ceil(pyramid->bounds.height * pyramid->scale) - (double)n->y * SIDE);
    kilim_view_resize(view, part.width, part.height);
    kilim_view_scroll_to(view, rect.x, rect.y);
    kilim_error error;
    if (MIN(part.width, part.height) > 0 && !kilim_view_draw(view, &part, &error)) fail_to_draw(j, &error);
    g_atomic_int_inc(&j->drawn);
}

static uint8_t *halve(const uint8_t *pixels)
{
    uint8_t *half = g_malloc(HALF * HALF * 4), *to = half;
    for (int y = 0; y < HALF; y++) {
        const uint8_t *upper = pixels + y * 2 * SIDE * 4, *lower = upper + SIDE * 4;
        for (int x = 0; x < SIDE * 4; x += 8)
            for (int i = x; i < x + 4; i++)
                *to++ = (uint8_t)((upper[i] + upper[i + 4] + lower[i] + lower[i + 4] + 2) / 4);
    }
    return half;
}

static void save(job *j, const node *n, const kilim_pixels *pixels)
{
    g_autofree char *column = g_strdup_printf("%s/%d/%d", j->folder, n->z, n->x);
    g_autofree char *path = g_strdup_printf("%s/%d.png", column, n->y);
    GError *error = NULL;
    g_mkdir_with_parents(column, 0777); /* if it fails, so does the file */
    if (!save_png(pixels, path, &error)) fail(j, error);
    g_atomic_int_inc(&j->written);
}

/* Writes a tile and all below it. */
static void build(job *j, node *n, kilim_view *view)
{
    if (n->is_done || g_atomic_int_get(&j->stopped)) return;
    uint8_t *data = g_malloc0(SIDE * SIDE * 4);
    kilim_pixels pixels = {data, SIDE, SIDE, SIDE * 4, KILIM_PIXELS_RGBA};
    if (n->z == j->last_z) draw(j, n, view, pixels);
    for (int i = 0; i < 4 && n->z < j->last_z; i++) {
        node *child = n->children[i] ? g_steal_pointer(&n->children[i]) : make_child(j, n, i);
        if (child) build(j, child, view);
        for (int y = 0; child && child->half && y < HALF; y++)
            memcpy(data + ((i / 2 * HALF + y) * SIDE + i % 2 * HALF) * 4, child->half + y * HALF * 4, HALF * 4);
        free_node(child);
    }
    n->is_done = true;
    bool is_empty = !data[0] && memcmp(data, data + 1, SIDE * SIDE * 4 - 1) == 0;
    if (!is_empty) {
        n->half = halve(data);
        save(j, n, &pixels);
    }
    g_free(data);
}

static void *work(void *context)
{
    job *j = context;
    const app_pyramid *pyramid = j->pyramid;
    kilim_view_desc desc = {.width = SIDE,
                            .height = SIDE,
                            .filter = pyramid->filter,
                            .like_tmxrasterizer = true,
                            .pixel_origin = {pyramid->bounds.x, pyramid->bounds.y},
                            .paint_shape = paint_shape,
                            .cache_bytes = CACHE_BYTES};
    kilim_error error;
    kilim_view *view = kilim_view_create(pyramid->map, &desc, &error);
    if (view) {
        kilim_view_set_zoom(view, pyramid->scale);
        for (node *branch; (branch = g_async_queue_try_pop(j->waiting));) build(j, branch, view);
    } else {
        fail_to_draw(j, &error);
    }
    kilim_view_destroy(view);
    g_async_queue_push(j->ended, j);
    return NULL;
}

static void share_out(job *j, node *root)
{
    GQueue branches = G_QUEUE_INIT;
    g_queue_push_tail(&branches, root);
    for (node *n; branches.length < BRANCHES && (n = g_queue_peek_head(&branches)) && n->z < j->last_z;) {
        g_queue_pop_head(&branches);
        for (int i = 0; i < 4; i++)
            if ((n->children[i] = make_child(j, n, i))) g_queue_push_tail(&branches, n->children[i]);
    }
    for (node *n; (n = g_queue_pop_head(&branches));) g_async_queue_push(j->waiting, n);
}

static void run_threads(job *j, app_progress *progress, int leaves)
{
    GThread *threads[BRANCHES];
    int count = MIN(j->pyramid->threads, BRANCHES);
    for (int i = 0; i < count; i++) threads[i] = g_thread_new("tiles", work, j);
    for (int ended = 0; ended < count;
         ended += g_async_queue_timeout_pop(j->ended, 50 * G_TIME_SPAN_MILLISECOND) != NULL)
        if (!progress_update(progress, (double)g_atomic_int_get(&j->drawn) / MAX(leaves, 1)))
            g_atomic_int_set(&j->stopped, true);
    for (int i = 0; i < count; i++) g_thread_join(threads[i]);
}

bool pyramid_write(const app_pyramid *pyramid, const char *folder, app_progress *progress, int *count, GError **error)
{
    g_autoptr(GAsyncQueue) waiting = g_async_queue_new();
    g_autoptr(GAsyncQueue) ended = g_async_queue_new();
    job j = {pyramid, folder, pyramid_last_z(pyramid), .waiting = waiting, .ended = ended};
    g_mutex_init(&j.error_lock);
    node *root = g_new0(node, 1);
    root->occupied = find_occupied(pyramid->map);
    int leaves = j.last_z > LAST_Z_LIMIT ? INT_MAX : count_leaves(&j, root, MOST_TILES);
    if (leaves > MOST_TILES) {
        fail(&j, g_error_new(G_FILE_ERROR, G_FILE_ERROR_FAILED,
                             "%s: the pyramid is past the limit of %d tiles and %d levels; lower --scale",
                             kilim_map_get_info(pyramid->map)->path, MOST_TILES, LAST_Z_LIMIT));
    } else {
        share_out(&j, root);
        run_threads(&j, progress, leaves);
        build(&j, root, NULL); /* every branch is done, so nothing is left to draw */
    }
    free_node(root);
    g_mutex_clear(&j.error_lock);
    *count = j.written;
    if (j.error) g_propagate_error(error, j.error);
    return !j.stopped;
}
