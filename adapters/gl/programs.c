#include "programs.h"

#include "shader_sources.h"

#include <stdio.h>

static const char *const DESKTOP_HEAD = "#version 330 core\n";
static const char *const ES_HEAD = "#version 300 es\n"
                                   "precision highp float;\n"
                                   "precision highp int;\n"
                                   "precision highp sampler2D;\n"
                                   "precision highp sampler2DArray;\n"
                                   "precision highp isampler2DArray;\n";

static unsigned attach(const kl_gl_functions *gl, unsigned program, unsigned stage, const char *const *parts, int count)
{
    unsigned shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, count, parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader); /* it lasts as long as the program */
    return shader;
}

static bool explain_failure(const kl_gl_device *device, unsigned program, unsigned fragment_shader)
{
    char log[512] = "";
    device->gl.GetShaderInfoLog(fragment_shader, sizeof log, NULL, log);
    if (!*log) device->gl.GetProgramInfoLog(program, sizeof log, NULL, log);
    return kl_gl_check(device) && kl_gl_fail(device, KILIM_ERROR_DEVICE, "OpenGL has refused a shader: %s", log);
}

/* 0 on failure. */
static unsigned build(const kl_gl_device *device, kl_gl_job job, kl_gl_sampler sampler, bool blends)
{
    static const char *const mains[] = {grid_glsl,    quads_glsl, quads_glsl, enlarge_glsl,
                                        average_glsl, fill_glsl,  warp_glsl};
    const kl_gl_functions *gl = &device->gl;
    char options[160];
    snprintf(options, sizeof options, "#define STORE_SIDE_BITS %d\n#define MOST_GRIDS %d\n%s%s%s%s",
             device->store_side_bits, KL_GL_MOST_GRIDS,
             job == KL_GL_QUADS || job == KL_GL_WARP ? "#define QUADS\n"
             : job == KL_GL_TILES                    ? "#define TILES\n"
                                                     : "",
             sampler >= KL_GL_TRANSFORMED ? "#define TRANSFORMED\n" : "",
             sampler == KL_GL_SMOOTH ? "#define SMOOTH\n" : "", blends ? "#define BLENDS\n" : "");
    bool has_stamps = job == KL_GL_GRID || job == KL_GL_TILES || job == KL_GL_QUADS;
    const char *head = device->is_es ? ES_HEAD : DESKTOP_HEAD;
    const char *vertex[] = {head, options, base_glsl, job == KL_GL_TILES ? cells_glsl : "", area_glsl};
    const char *fragment[] = {head,
                              options,
                              base_glsl,
                              pixel_glsl,
                              has_stamps || job == KL_GL_WARP ? blend_glsl : "",
                              has_stamps ? stamp_glsl : "",
                              job == KL_GL_GRID ? cells_glsl : "",
                              mains[job]};

    unsigned program = gl->CreateProgram();
    attach(gl, program, GL_VERTEX_SHADER, vertex, sizeof vertex / sizeof *vertex);
    unsigned fragment_shader = attach(gl, program, GL_FRAGMENT_SHADER, fragment, sizeof fragment / sizeof *fragment);
    gl->LinkProgram(program);
    int is_linked = 0;
    gl->GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked) return program;
    explain_failure(device, program, fragment_shader);
    gl->DeleteProgram(program);
    return 0;
}

static void find_uniforms(const kl_gl_functions *gl, kl_gl_program *program)
{
    static const char *const textures[KL_GL_UNIT_COUNT] = {"u_art", "u_stamps", "u_cells", "u_picture", "u_warped"};
    for (int unit = 0; unit < KL_GL_UNIT_COUNT; unit++)
        gl->Uniform1i(gl->GetUniformLocation(program->name, textures[unit]), unit);
#define FIND(uniform) program->uniform.at = gl->GetUniformLocation(program->name, "u_" #uniform)
    FIND(part);
    FIND(to_clip);
    FIND(area);
    FIND(home);
    FIND(first_sample);
    FIND(sample_step);
    FIND(sample_rests);
    FIND(zoom);
    FIND(blend);
    FIND(has_backdrop);
    FIND(background);
    FIND(color);
    FIND(grids);
    FIND(grid_count);
    FIND(tile_range);
    FIND(picture_corner);
    FIND(samples);
    FIND(last_row);
}

kl_gl_program *kl_gl_use_program(kl_gl_programs *programs, const kl_gl_device *device, kl_gl_job job,
                                 kl_gl_sampler sampler, bool blends)
{
    kl_gl_program *program = &programs->variants[((int)job * KL_GL_SAMPLER_COUNT + (int)sampler) * 2 + blends];
    bool is_new = !program->name;
    if (is_new && !(program->name = build(device, job, sampler, blends))) return NULL;
    device->gl.UseProgram(program->name);
    if (is_new) find_uniforms(&device->gl, program);
    return program;
}

void kl_gl_programs_delete(const kl_gl_programs *programs, const kl_gl_device *device)
{
    for (size_t i = 0; i < sizeof programs->variants / sizeof *programs->variants; i++)
        if (programs->variants[i].name) device->gl.DeleteProgram(programs->variants[i].name);
}
