#include "instances.h"

#include <string.h>

enum {
    ATTRIBUTE_COUNT = 3,
    SIZE = sizeof(kl_gl_instance),
    FEW_INSTANCES = 16, /* they are simply uploaded */
    SHORTEST_RUN = 4,
    MOST_RUNS = 512 /* each costs two calls, and past this one upload is the cheaper */
};

/* ES has no way to start a draw at an instance, so the attributes are pointed at it. */
void kl_gl_instances_start_at(const kl_gl_device *device, size_t first)
{
    static const size_t offsets[ATTRIBUTE_COUNT] = {offsetof(kl_gl_instance, area), offsetof(kl_gl_instance, position),
                                                    offsetof(kl_gl_instance, stamp)};
    for (unsigned i = 0; i < ATTRIBUTE_COUNT; i++) {
        uintptr_t offset = first * SIZE + offsets[i];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer */
        device->gl.VertexAttribIPointer(i, i == 2 ? 3 : 4, GL_INT, SIZE, (const void *)offset);
    }
}

static void bind_vertex_array(kl_gl_instances *instances, const kl_gl_device *device)
{
    const kl_gl_functions *gl = &device->gl;
    bool is_new = !instances->vertex_array;
    if (!is_new && device->is_as_left) return;
    if (is_new) gl->GenVertexArrays(1, &instances->vertex_array);
    gl->BindVertexArray(instances->vertex_array);
    if (!is_new) return;
    gl->GenBuffers(1, &instances->spare);
    gl->BindBuffer(GL_ARRAY_BUFFER, instances->spare);
    kl_gl_instances_start_at(device, 0);
    for (unsigned i = 0; i < ATTRIBUTE_COUNT; i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, 1);
    }
}

/* The one that this plan most likely follows, or else the one that has gone unused the longest. */
static kl_gl_kept_plan *choose_kept(kl_gl_instances *instances, const kl_gl_plan *plan)
{
    kl_gl_kept_plan *oldest = instances->kept;
    for (kl_gl_kept_plan *kept = instances->kept; kept < instances->kept + KL_GL_KEPT_PLANS; kept++) {
        if (kept->last_use && (kept->sources[0] == plan->sources[0] || kept->sources[1] == plan->sources[1]))
            return kept;
        if (kept->last_use < oldest->last_use) oldest = kept;
    }
    return oldest;
}

static size_t hash_of(const kl_gl_instance *instance)
{
    uint32_t hash = ((uint32_t)instance->position.x * 0x9E3779B1U + (uint32_t)instance->position.y) * 0x85EBCA6BU;
    hash = (hash + (uint32_t)instance->stamp + (uint32_t)instance->area.top) * 0x9E3779B1U;
    return hash ^ hash >> 15;
}

/* A slot holds one instance, and a miss costs no more than an upload, so nothing is probed. The earliest of those that
 * share a slot stays, since a run is found by its start. */
static bool make_index(kl_gl_instances *instances, const kl_gl_device *device, const kl_gl_kept_plan *kept)
{
    size_t size = 64;
    while (size < 8 * kept->instances.count) size *= 2;
    if (!KL_GL_RESERVE(device, instances->index, size)) return false;
    instances->index.count = size;
    memset(instances->index.items, 0, size * sizeof *instances->index.items);
    for (size_t i = kept->instances.count; i-- > 0;)
        instances->index.items[hash_of(&kept->instances.items[i]) & (size - 1)] = (uint32_t)i + 1;
    return true;
}

static bool are_equal(const kl_gl_instance *a, const kl_gl_instance *b)
{
    return memcmp(a, b, SIZE) == 0;
}

/* Finds the runs of the plan's instances that the kept plan has. It leaves none where copying would not pay. */
static bool find_runs(kl_gl_instances *instances, const kl_gl_device *device, const kl_gl_kept_plan *kept,
                      const kl_gl_plan *plan)
{
    const kl_gl_instance *now = plan->instances.items, *old = kept->instances.items;
    instances->runs.count = 0;
    if (plan->instances.count <= FEW_INSTANCES || !kept->instances.count) return true;
    if (!make_index(instances, device, kept) || !KL_GL_RESERVE(device, instances->runs, MOST_RUNS)) return false;
    for (uint32_t at = 0, covered = 0; at < plan->instances.count; at++) {
        uint32_t found = instances->index.items[hash_of(&now[at]) & (instances->index.count - 1)];
        if (!found || !are_equal(&now[at], &old[found - 1])) continue;
        kl_gl_run run = {found - 1, at, 1};
        while (run.to > covered && run.from && are_equal(&now[run.to - 1], &old[run.from - 1]))
            run = (kl_gl_run){run.from - 1, run.to - 1, run.count + 1};
        while (run.to + run.count < plan->instances.count && run.from + run.count < kept->instances.count &&
               are_equal(&now[run.to + run.count], &old[run.from + run.count]))
            run.count++;
        if (run.count < SHORTEST_RUN) continue;
        if (instances->runs.count == MOST_RUNS) {
            instances->runs.count = 0;
            return true;
        }
        instances->runs.items[instances->runs.count++] = run;
        covered = run.to + run.count;
        at = covered - 1;
    }
    return true;
}

static void upload(kl_gl_device *device, const kl_gl_plan *plan, size_t first, size_t end)
{
    if (first == end) return;
    device->gl.BufferSubData(GL_ARRAY_BUFFER, (ptrdiff_t)(first * SIZE), (ptrdiff_t)((end - first) * SIZE),
                             plan->instances.items + first);
    device->info.uploaded_bytes += (end - first) * SIZE;
}

/* Fills the bound buffer with the plan's instances: the runs from another buffer, and the rest by uploading. */
static void put_together(const kl_gl_instances *instances, kl_gl_device *device, unsigned from, const kl_gl_plan *plan)
{
    const kl_gl_functions *gl = &device->gl;
    int callers = 0;
    if (!device->desc.changes_state) gl->GetIntegerv(GL_COPY_READ_BUFFER, &callers); /* state.c would ask each frame */
    gl->BindBuffer(GL_COPY_READ_BUFFER, from);
    size_t done = 0;
    for (size_t i = 0; i < instances->runs.count; i++) {
        kl_gl_run run = instances->runs.items[i];
        upload(device, plan, done, run.to);
        done = run.to + run.count;
    }
    upload(device, plan, done, plan->instances.count);
    /* The copies come last, since a driver may make an upload wait for an earlier copy to the same buffer. */
    for (size_t i = 0; i < instances->runs.count; i++) {
        kl_gl_run run = instances->runs.items[i];
        gl->CopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, (ptrdiff_t)run.from * SIZE,
                              (ptrdiff_t)run.to * SIZE, (ptrdiff_t)run.count * SIZE);
    }
    gl->BindBuffer(GL_COPY_READ_BUFFER, (unsigned)callers);
}

bool kl_gl_instances_bind(kl_gl_instances *instances, kl_gl_device *device, const kl_gl_plan *plan)
{
    bind_vertex_array(instances, device);
    size_t count = plan->instances.count;
    if (!count) return true;
    kl_gl_kept_plan *kept = choose_kept(instances, plan);
    kept->last_use = ++instances->uses;
    memcpy(kept->sources, plan->sources, sizeof kept->sources);
    if (count == kept->instances.count && memcmp(kept->instances.items, plan->instances.items, count * SIZE) == 0) {
        device->gl.BindBuffer(GL_ARRAY_BUFFER, kept->buffer);
        return true;
    }
    bool grows = count > kept->instances.capacity;
    if (!find_runs(instances, device, kept, plan) || !KL_GL_RESERVE(device, kept->instances, count)) return false;
    unsigned old = kept->buffer;
    kept->buffer = instances->spare;
    instances->spare = old;
    if (!old) device->gl.GenBuffers(1, &instances->spare);
    device->gl.BindBuffer(GL_ARRAY_BUFFER, kept->buffer);
    bool copies = instances->runs.count > 0;
    device->gl.BufferData(GL_ARRAY_BUFFER, (ptrdiff_t)(count * SIZE), copies ? NULL : plan->instances.items,
                          GL_DYNAMIC_DRAW);
    if (grows && !kl_gl_check(device)) return false; /* asking each frame would make a browser wait */
    if (copies)
        put_together(instances, device, old, plan);
    else
        device->info.uploaded_bytes += count * SIZE;
    memcpy(kept->instances.items, plan->instances.items, count * SIZE);
    kept->instances.count = count;
    return true;
}

void kl_gl_instances_clear(kl_gl_instances *instances, const kl_gl_device *device, bool has_context)
{
    if (has_context) {
        device->gl.DeleteVertexArrays(1, &instances->vertex_array);
        device->gl.DeleteBuffers(1, &instances->spare);
    }
    for (kl_gl_kept_plan *kept = instances->kept; kept < instances->kept + KL_GL_KEPT_PLANS; kept++) {
        if (has_context) device->gl.DeleteBuffers(1, &kept->buffer);
        kl_gl_free(device, kept->instances.items);
    }
    kl_gl_free(device, instances->index.items);
    kl_gl_free(device, instances->runs.items);
    *instances = (kl_gl_instances){0};
}
