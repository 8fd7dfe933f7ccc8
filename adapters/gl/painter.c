#include "painter.h"

void kl_gl_painter_set_target(kl_gl_painter *painter, kl_gl_target target)
{
    const int *viewport = target.viewport;
    painter->target = target;
    painter->device->gl.BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    painter->device->gl.Viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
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

/* `area` is what the draw covers, within the part. */
static const kl_gl_program *use(kl_gl_painter *painter, kl_gl_job job, kl_gl_sampler sampler, bool blends,
                                kl_gl_area area)
{
    const kl_gl_functions *gl = &painter->device->gl;
    const kl_gl_program *program = kl_gl_use_program(&painter->programs, painter->device, job, sampler, blends);
    if (!program) return NULL;
    gl->Uniform4iv(program->part, 1, (const int32_t *)&painter->target.part);
    gl->Uniform4fv(program->to_clip, 1, painter->target.to_clip);
    gl->Uniform4iv(program->area, 1, (const int32_t *)&area);
    return program;
}

static void set_lens(const kl_gl_painter *painter, const kl_gl_program *program, const kl_gl_lens *lens,
                     kilim_point zoom)
{
    const kl_gl_functions *gl = &painter->device->gl;
    kl_gl_samples samples = kl_gl_lens_samples(lens, painter->target.part.left, painter->target.part.top);
    gl->Uniform4iv(program->first_sample, 1, (const int32_t *)&samples.first);
    gl->Uniform4iv(program->sample_step, 1, (const int32_t *)&samples.step);
    gl->Uniform4fv(program->sample_rests, 1, samples.rests);
    gl->Uniform2fv(program->zoom, 1, (const float[]){(float)zoom.x, (float)zoom.y});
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
    const kl_gl_program *program = use(painter, KL_GL_FILL, KL_GL_PLAIN, false, painter->target.part);
    if (!program) return false;
    painter->device->gl.Uniform1i(program->color, (int)color);
    cover_area(painter);
    return true;
}

static void submit(const kl_gl_painter *painter, const kl_gl_program *program, const kl_gl_plan *plan,
                   const kl_gl_draw *draw)
{
    const kl_gl_functions *gl = &painter->device->gl;
    painter->device->info.draw_calls++;
    if (draw->job == KL_GL_WARP) {
        kl_gl_bind_texture(painter->device, KL_GL_UNIT_WARPED, plan->warped.texture);
        gl->Uniform1i(program->last_row, plan->warped.height - 1);
    }
    if (draw->job == KL_GL_QUADS || draw->job == KL_GL_WARP) {
        kl_gl_instances_start_at(painter->device, draw->first);
        gl->Uniform4iv(program->home, 1, draw->lens->to_home);
        gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (int)draw->count);
        return;
    }
    gl->Uniform4iv(program->grids, (int)(draw->count * sizeof(kl_gl_grid) / 16),
                   (const int32_t *)&plan->grids.items[draw->first]);
    if (draw->job == KL_GL_TILES) {
        gl->Uniform3iv(program->tile_range, 1, (const int32_t *)&draw->tiles);
        gl->DrawArrays(GL_TRIANGLES, 0, 6 * draw->tiles.line_count * draw->tiles.line_length);
    } else {
        gl->Uniform1i(program->grid_count, (int)draw->count);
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
    const kl_gl_program *program = use(painter, draw->job, draw->sampler, blends, area);
    if (!program) return false;
    set_lens(painter, program, draw->lens, draw->lens->scale.zoom);
    gl->Uniform1i(program->background, background ? (int)*background : 0);
    if (blends) {
        gl->Uniform1i(program->blend, (int)draw->blend);
        gl->Uniform1i(program->has_backdrop, reads_backdrop);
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
        painter->device->gl.Disable(GL_BLEND);
        bool is_covered = grids && kl_gl_areas_equal(kl_gl_intersection(grids->area, part), part);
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
    const kl_gl_program *program = use(painter, KL_GL_ENLARGE, KL_GL_PLAIN, false, painter->target.part);
    if (!program) return false;
    set_lens(painter, program, lens, filter == KILIM_FILTER_SHARP ? lens->scale.zoom : (kilim_point){0});
    gl->Uniform2iv(program->picture_corner, 1, (const int32_t[]){corner.x, corner.y});
    kl_gl_bind_texture(painter->device, KL_GL_UNIT_PICTURE, canvas->texture);
    gl->Disable(GL_BLEND);
    cover_area(painter);
    return true;
}

bool kl_gl_painter_average(kl_gl_painter *painter, const kl_gl_canvas *canvas, int samples, bool goes_over)
{
    const kl_gl_functions *gl = &painter->device->gl;
    const kl_gl_program *program = use(painter, KL_GL_AVERAGE, KL_GL_PLAIN, false, painter->target.part);
    if (!program) return false;
    gl->Uniform1i(program->samples, samples);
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
