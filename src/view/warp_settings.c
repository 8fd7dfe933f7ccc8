/* Giving layers their warps, and finding them again. */
#include "base/limits.h"
#include "view/view.h"

enum {
    MOST_WARPS = 256,
    MOST_ROWS = 65536
};

static kl_warp *find(const kl_camera *camera, uint64_t serial)
{
    for (size_t i = 0; i < camera->warps.count; i++)
        if (camera->warps.items[i].serial == serial) return &camera->warps.items[i];
    return NULL;
}

const kl_warp *kl_camera_find_warp(const kl_camera *camera, const kilim_layer *layer)
{
    if (!camera->warps.count) return NULL;
    for (; layer; layer = layer->info.parent) {
        const kl_warp *own = find(camera, layer->serial);
        if (own) return own;
    }
    return find(camera, 0);
}

static bool points_equal(kilim_point a, kilim_point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool tables_equal(const kl_warp *a, const kl_warp *b)
{
    for (size_t i = 0; i < a->table.count && i < b->table.count; i++) {
        const kilim_row_transform *p = &a->table.items[i], *q = &b->table.items[i];
        if (!points_equal(p->shift, q->shift) || !points_equal(p->step, q->step) || p->fade != q->fade) return false;
    }
    return a->table.count == b->table.count;
}

bool kl_warps_alike(const kl_warp *a, const kl_warp *b)
{
    if (a == b || !a || !b || a->kind != b->kind) return a == b;
    if (a->kind == KL_WARP_TABLE) return tables_equal(a, b);
    if (a->kind == KL_WARP_RIPPLE)
        return points_equal(a->ripple.amplitude, b->ripple.amplitude) && a->ripple.wavelength == b->ripple.wavelength &&
               a->ripple.period == b->ripple.period;
    const kilim_perspective *p = &a->perspective, *q = &b->perspective;
    return p->horizon == q->horizon && p->focus == q->focus && p->heading == q->heading &&
           p->field_of_view == q->field_of_view && p->distance == q->distance && p->fade == q->fade;
}

static const kilim_allocator *allocator_of(const kl_camera *camera)
{
    return &camera->map->store->allocator;
}

static void remove_warp(kl_camera *camera, kl_warp *warp)
{
    kl_free(allocator_of(camera), warp->table.items);
    *warp = camera->warps.items[--camera->warps.count];
}

void kl_camera_clear_warps(kl_camera *camera)
{
    while (camera->warps.count) remove_warp(camera, camera->warps.items);
    kl_free(allocator_of(camera), camera->warps.items);
}

static bool has_its_layer(const kl_camera *camera, const kl_warp *warp)
{
    bool has_map = warp->map == camera->map;
    for (size_t i = 0; i < camera->map->members.count; i++) has_map |= camera->map->members.items[i] == warp->map;
    for (kilim_layer *layer = NULL; has_map && (layer = kilim_map_next_layer(warp->map, layer));)
        if (layer->serial == warp->serial) return true;
    return !warp->serial;
}

/* As a world streams, layers that were given a warp come and go without end. */
static void forget_removed_layers(kl_camera *camera)
{
    for (size_t i = camera->warps.count; i-- > 0;)
        if (!has_its_layer(camera, &camera->warps.items[i])) remove_warp(camera, &camera->warps.items[i]);
}

/* Gives a layer a warp like `wanted`, with room for so many rows, or none if that is NULL. */
static bool set_warp(kilim_view *view, const kilim_layer *layer, const kl_warp *wanted, size_t rows, kilim_error *error)
{
    if (!view || (layer && !kl_view_has_layer(view, layer)))
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a view can only warp the layers of the map that it shows");
    kl_camera *camera = &view->camera;
    kl_warp *old = find(camera, layer ? layer->serial : 0);
    if (!wanted) {
        if (old) remove_warp(camera, old);
        return true;
    }
    if (!old && camera->warps.count == MOST_WARPS) forget_removed_layers(camera);
    if (!old && camera->warps.count == MOST_WARPS)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "a view can have at most %d warps; give a group one", MOST_WARPS);
    kl_warp warp = *wanted;
    warp.map = layer ? layer->map : NULL;
    warp.serial = layer ? layer->serial : 0;
    if (old) warp.table = old->table;
    if (!KL_RESERVE(allocator_of(camera), camera->warps, camera->warps.count + !old) ||
        !KL_RESERVE(allocator_of(camera), warp.table, rows))
        return kl_fail_memory(error);
    warp.table.count = rows;
    *(old ? old : &camera->warps.items[camera->warps.count++]) = warp;
    return true;
}

static bool check(double value, double low, double high, const char *name, kilim_error *error)
{
    return (value >= low && value <= high) ||
           KL_FAIL(error, KILIM_ERROR_ARGUMENT, "%s is %g, and must be from %g to %g", name, value, low, high);
}

static bool check_size(kilim_point point, double most, const char *name, kilim_error *error)
{
    return check(point.x, -most, most, name, error) && check(point.y, -most, most, name, error);
}

static bool check_step(kilim_point step, kilim_error *error)
{
    return (step.x == 0 && step.y == 0) ||
           (check_size(step, 1024, "a row's step", error) &&
            check(fmax(fabs(step.x), fabs(step.y)), 1.0 / 1024, 1024, "the size of a row's step", error));
}

static double or_default(double value, double fallback)
{
    return value == 0 ? fallback : value;
}

bool kilim_view_set_ripple(kilim_view *view, const kilim_layer *layer, const kilim_ripple *ripple, kilim_error *error)
{
    if (!ripple) return set_warp(view, layer, NULL, 0, error);
    kilim_ripple r = {ripple->amplitude, or_default(ripple->wavelength, 32), or_default(ripple->period, 2)};
    return check_size(r.amplitude, 256, "a ripple's amplitude", error) &&
           check(r.wavelength, 1, KL_MAX_COORD, "a ripple's wavelength", error) &&
           check(fabs(r.period), 1e-3, KL_MAX_COORD, "the length of a ripple's period", error) &&
           set_warp(view, layer, &(kl_warp){.kind = KL_WARP_RIPPLE, .ripple = r, .only_shifts = true}, 0, error);
}

bool kilim_view_set_perspective(kilim_view *view, const kilim_layer *layer, const kilim_perspective *perspective,
                                kilim_error *error)
{
    if (!perspective) return set_warp(view, layer, NULL, 0, error);
    kilim_perspective p = *perspective;
    p.focus = or_default(p.focus, 0.75);
    p.field_of_view = or_default(p.field_of_view, 60);
    p.distance = or_default(p.distance, 1024);
    return check(p.horizon, -100, 1.99, "a floor's horizon", error) &&
           check(p.focus, p.horizon + 0.01, 2, "a floor's focus", error) &&
           check(p.heading, -KL_MAX_COORD, KL_MAX_COORD, "a floor's heading", error) &&
           check(p.field_of_view, 20, 160, "a floor's field of view", error) &&
           check(p.distance, 0, KL_MAX_COORD, "a floor's distance", error) &&
           check(p.fade, 0, 1, "a floor's fade", error) &&
           set_warp(view, layer, &(kl_warp){.kind = KL_WARP_PERSPECTIVE, .perspective = p}, 0, error);
}

bool kilim_view_set_row_transforms(kilim_view *view, const kilim_layer *layer, const kilim_row_transform *rows,
                                   size_t count, kilim_error *error)
{
    if (!rows || !count) return set_warp(view, layer, NULL, 0, error);
    if (!check((double)count, 1, MOST_ROWS, "the count of rows", error)) return false;
    for (size_t i = 0; i < count; i++)
        if (!check_size(rows[i].shift, 1e6, "a row's shift", error) || !check_step(rows[i].step, error) ||
            !check(rows[i].fade, 0, 1, "a row's fade", error))
            return false;
    if (!set_warp(view, layer, &(kl_warp){.kind = KL_WARP_TABLE}, count, error)) return false;
    kl_warp *warp = find(&view->camera, layer ? layer->serial : 0);
    warp->only_shifts = true;
    for (size_t i = 0; i < count; i++) {
        kilim_row_transform *row = &warp->table.items[i];
        *row = rows[i];
        if (row->step.x == 0 && row->step.y == 0) row->step.x = 1;
        warp->only_shifts &= row->step.x == 1 && row->step.y == 0;
    }
    return true;
}
