#include "painter.h"

#include <string.h>

void kl_gl_painter_set_target(kl_gl_painter *painter, kl_gl_target target)
{
    painter->target = target;
    kl_gl_bind_target(painter->device, target.framebuffer, target.viewport);
}

/* For the modes that plan.c leaves to it. */
static void blend_in_hardware(const kl_gl_functions *gl, kilim_blend blend)
{
    unsigned source = GL_ONE, backdrop = GL_ONE_MINUS_SRC_ALPHA;
    if (blend == KILIM_BLEND_ADD) backdrop = GL_ONE;
    if (blend == KILIM_BLEND_MULTIPLY) source = GL_DST_COLOR;
    if (blend == KILIM_BLEND_SCREEN) backdrop = GL_ONE_MINUS_SRC_COLOR;
    gl->Enable(GL_BLEND);
    if (blend == KILIM_BLEND_MODULATE)
        gl->BlendFuncSeparate(GL_DST_COLOR, backdrop, GL_ZERO, GL_ONE);
    else
        gl->BlendFuncSeparate(source, backdrop, GL_ONE, blend == KILIM_BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
}

/* Whether a uniform has to be set. `kept` is its last value, and gets the new one. */
static bool differs(void *kept, const void *value, size_t size)
{
    if (memcmp(kept, value, size) == 0) return false;
    memcpy(kept, value, size);
    return true;
}

static void set_ints(const kl_gl_painter *painter, kl_gl_uniform *uniform, const void *four)
{
    if (differs(uniform->value, four, sizeof uniform->value)) painter->device->gl.Uniform4iv(uniform->at, 1, four);
}

static void set_floats(const kl_gl_painter *painter, kl_gl_uniform *uniform, const float *values, size_t count)
{
    const kl_gl_functions *gl = &painter->device->gl;
    if (differs(uniform->value, values, count * sizeof *values))
        (count == 2 ? gl->Uniform2fv : gl->Uniform4fv)(uniform->at, 1, values);
}

static void set_int(const kl_gl_painter *painter, kl_gl_uniform *uniform, int value)
{
    if (differs(uniform->value, &value, sizeof value)) painter->device->gl.Uniform1i(uniform->at, value);
}

/* `area` is what the draw covers, within the part. */
static kl_gl_program *use(kl_gl_painter *painter, kl_gl_job job, kl_gl_sampler sampler, bool blends, kl_gl_area area)
{
    kl_gl_program *program = kl_gl_use_program(&painter->programs, painter->device, job, sampler, blends);
    if (!program) return NULL;
    set_ints(painter, &program->part, &painter->target.part);
    set_floats(painter, &program->to_clip, painter->target.to_clip, 4);
    set_ints(painter, &program->area, &area);
    return program;
}

static void set_lens(const kl_gl_painter *painter, kl_gl_program *program, const kl_gl_lens *lens, kilim_point zoom)
{
    kl_gl_samples samples = kl_gl_lens_samples(lens, painter->target.part.left, painter->target.part.top);
    set_ints(painter, &program->first_sample, &samples.first);
    set_ints(painter, &program->sample_step, &samples.step);
    set_floats(painter, &program->sample_rests, samples.rests, 4);
    set_floats(painter, &program->zoom, (const float[]){(float)zoom.x, (float)zoom.y}, 2);
}

static void cover_area(const kl_gl_painter *painter)
{
    painter->device->gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    painter->device->info.draw_calls++;
}

static void copy_backdrop(const kl_gl_painter *painter, kl_gl_area area)
{
    int x = area.left - painter->target.part.left, y = area.top - painter->target.part.top;
    painter->device->gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, x, y, area.right - area.left, area.bottom - area.top);
}

/* Covers the part with a premultiplied colour, blended as the hardware is set to. */
static bool fill(kl_gl_painter *painter, uint32_t color)
{
    kl_gl_program *program = use(painter, KL_GL_FILL, KL_GL_PLAIN, false, painter->target.part);
    if (!program) return false;
    set_int(painter, &program->color, (int)color);
    cover_area(painter);
    return true;
}

static void submit(const kl_gl_painter *painter, kl_gl_program *program, const kl_gl_plan *plan, const kl_gl_draw *draw)
{
    const kl_gl_functions *gl = &painter->device->gl;
    painter->device->info.draw_calls++;
    if (draw->job == KL_GL_WARP) {
        kl_gl_bind_texture(painter->device, KL_GL_UNIT_WARPED, plan->warped.texture);
        set_int(painter, &program->last_row, plan->warped.height - 1);
    }
    if (draw->job == KL_GL_QUADS || draw->job == KL_GL_WARP) {
        kl_gl_instances_start_at(painter->device, draw->first);
        set_ints(painter, &program->home, draw->lens->to_home);
        gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (int)draw->count);
        return;
    }
    gl->Uniform4iv(program->grids.at, (int)(draw->count * sizeof(kl_gl_grid) / 16),
                   (const int32_t *)&plan->grids.items[draw->first]);
    if (draw->job == KL_GL_TILES) {
        gl->Uniform3iv(program->tile_range.at, 1, (const int32_t *)&draw->tiles);
        gl->DrawArrays(GL_TRIANGLES, 0, 6 * draw->tiles.line_count * draw->tiles.line_length);
    } else {
        set_int(painter, &program->grid_count, (int)draw->count);
        gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

/* With a `background`, the draw starts from that, and replaces what is there. */
static bool make_draw(kl_gl_painter *painter, const kl_gl_plan *plan, const kl_gl_draw *draw,
                      const uint32_t *background)
{
    const kl_gl_functions *gl = &painter->device->gl;
    kl_gl_area area = kl_gl_intersection(draw->area, painter->target.part);
    if (kl_gl_is_empty(area)) return true;
    /* Grids blend the tiles that overlap in a pixel themselves, even where the hardware then blends their result. */
    bool blends = draw->reads_backdrop || (draw->job == KL_GL_GRID && draw->blend != KILIM_BLEND_NORMAL);
    bool reads_backdrop = draw->reads_backdrop && !background;
    kl_gl_program *program = use(painter, draw->job, draw->sampler, blends, area);
    if (!program) return false;
    set_lens(painter, program, draw->lens, draw->lens->scale.zoom);
    set_int(painter, &program->background, background ? (int)*background : 0);
    if (blends) {
        set_int(painter, &program->blend, (int)draw->blend);
        set_int(painter, &program->has_backdrop, reads_backdrop);
        kl_gl_bind_texture(painter->device, KL_GL_UNIT_PICTURE, painter->backdrop.texture);
    }
    if (reads_backdrop) copy_backdrop(painter, area);
    if (reads_backdrop || background)
        gl->Disable(GL_BLEND);
    else
        blend_in_hardware(gl, draw->blend);
    submit(painter, program, plan, draw);
    return true;
}

bool kl_gl_painter_draw(kl_gl_painter *painter, const kl_gl_plan *plan, size_t first, size_t end, bool on_background)
{
    const kl_gl_draw *draws = plan->draws.items;
    if (on_background) {
        /* Grids that come first bring the background along, so if they cover the part, it needs no draw of its own.
         * So does the roll. */
        uint32_t background = kl_gl_paint_of(KL_GL_WHITE, plan->list->background).color;
        bool brings_background = first < end && (draws[first].job == KL_GL_GRID || draws[first].job == KL_GL_WARP);
        const kl_gl_draw *grids = brings_background ? &draws[first++] : NULL;
        kl_gl_area part = painter->target.part;
        bool is_covered = grids && kl_gl_areas_equal(kl_gl_intersection(grids->area, part), part);
        if (!is_covered) painter->device->gl.Disable(GL_BLEND);
        if ((!is_covered && !fill(painter, background)) || (grids && !make_draw(painter, plan, grids, &background)))
            return false;
    }
    for (size_t i = first; i < end; i++)
        if (!make_draw(painter, plan, &draws[i], NULL)) return false;
    return true;
}

bool kl_gl_painter_enlarge(kl_gl_painter *painter, const kl_gl_canvas *canvas, kilim_coord corner,
                           const kl_gl_lens *lens, kilim_filter filter)
{
    const kl_gl_functions *gl = &painter->device->gl;
    kl_gl_program *program = use(painter, KL_GL_ENLARGE, KL_GL_PLAIN, false, painter->target.part);
    if (!program) return false;
    set_lens(painter, program, lens, filter == KILIM_FILTER_SHARP ? lens->scale.zoom : (kilim_point){0});
    gl->Uniform2iv(program->picture_corner.at, 1, (const int32_t[]){corner.x, corner.y});
    kl_gl_bind_texture(painter->device, KL_GL_UNIT_PICTURE, canvas->texture);
    gl->Disable(GL_BLEND);
    cover_area(painter);
    return true;
}

bool kl_gl_painter_average(kl_gl_painter *painter, const kl_gl_canvas *canvas, int samples, bool goes_over)
{
    const kl_gl_functions *gl = &painter->device->gl;
    kl_gl_program *program = use(painter, KL_GL_AVERAGE, KL_GL_PLAIN, false, painter->target.part);
    if (!program) return false;
    set_int(painter, &program->samples, samples);
    kl_gl_bind_texture(painter->device, KL_GL_UNIT_PICTURE, canvas->texture);
    if (goes_over)
        blend_in_hardware(gl, KILIM_BLEND_NORMAL);
    else
        gl->Disable(GL_BLEND);
    cover_area(painter);
    return true;
}

bool kl_gl_painter_multiply(kl_gl_painter *painter, kilim_color color)
{
    const kl_gl_functions *gl = &painter->device->gl;
    uint32_t factors = kl_gl_paint_of(KL_GL_WHITE, color).color;
    if (factors == UINT32_MAX) return true;
    gl->Enable(GL_BLEND);
    gl->BlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_SRC_COLOR);
    return fill(painter, factors);
}

void kl_gl_painter_clear(kl_gl_painter *painter, bool has_context)
{
    kl_gl_device *device = painter->device;
    if (has_context) {
        kl_gl_programs_delete(&painter->programs, device);
        kl_gl_canvas_delete(&painter->backdrop, device);
    }
    kl_gl_instances_clear(&painter->instances, device, has_context);
    *painter = (kl_gl_painter){.device = device};
}
