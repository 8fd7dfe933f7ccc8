/* The caller's state, and devices that are small, full, old or lost. */
#include "gl/showing.h"
#include "support/counting_allocator.h"

#include <string.h>

static const kilim_view_desc VIEW = {.width = 150, .height = 100};

/* What the stand-ins for some of OpenGL's functions pretend. Zeroed, they tell the truth. */
static struct {
    int largest_side, most_layers;
    int failing_allocation; /* counts down */
    GLenum error;
    bool is_lost;
    const char *version, *missing_function;
} pretend;

static void get_integer(GLenum name, GLint *value)
{
    glGetIntegerv(name, value);
    if (name == GL_MAX_TEXTURE_SIZE && pretend.largest_side) *value = pretend.largest_side;
    if (name == GL_MAX_ARRAY_TEXTURE_LAYERS && pretend.most_layers) *value = pretend.most_layers;
}

static bool can_allocate(int width, int height)
{
    assert_true(!pretend.largest_side || (width <= pretend.largest_side && height <= pretend.largest_side));
    if (!pretend.failing_allocation || --pretend.failing_allocation) return true;
    pretend.error = GL_OUT_OF_MEMORY;
    return false;
}

static void allocate_2d(GLenum target, GLint level, GLint kind, GLsizei width, GLsizei height, GLint border,
                        GLenum format, GLenum type, const void *pixels)
{
    if (can_allocate(width, height)) glTexImage2D(target, level, kind, width, height, border, format, type, pixels);
}

static void allocate_3d(GLenum target, GLint level, GLint kind, GLsizei width, GLsizei height, GLsizei depth,
                        GLint border, GLenum format, GLenum type, const void *pixels)
{
    if (can_allocate(width, height))
        glTexImage3D(target, level, kind, width, height, depth, border, format, type, pixels);
}

static void allocate_buffer(GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    if (can_allocate(0, 0)) glBufferData(target, size, data, usage);
}

/* The adapter would swallow the errors of its own mistakes, so they fail the test here. */
static GLenum get_error(void)
{
    assert_int_equal(glGetError(), GL_NO_ERROR);
    GLenum error = pretend.error;
    pretend.error = GL_NO_ERROR;
    return error;
}

static const GLubyte *get_string(GLenum name)
{
    return pretend.is_lost ? NULL : pretend.version ? (const GLubyte *)pretend.version : glGetString(name);
}

static GLboolean is_sampler(GLuint sampler)
{
    return !pretend.is_lost && glIsSampler(sampler);
}

static void *find_stand_in(const char *name)
{
    typedef void function(void);
    static const struct {
        const char *name;
        function *call;
    } stand_ins[] = {{"glGetIntegerv", (function *)get_integer}, {"glTexImage2D", (function *)allocate_2d},
                     {"glTexImage3D", (function *)allocate_3d},  {"glBufferData", (function *)allocate_buffer},
                     {"glGetError", (function *)get_error},      {"glGetString", (function *)get_string},
                     {"glIsSampler", (function *)is_sampler}};
    if (pretend.missing_function && strcmp(name, pretend.missing_function) == 0) return NULL;
    void *address = find_gl_function(name);
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++)
        if (strcmp(name, stand_ins[i].name) == 0) memcpy(&address, &stand_ins[i].call, sizeof address);
    return address;
}

static const kilim_gl_desc STAND_INS = {.get_proc_address = find_stand_in};
static kilim_map *village;

/* A view that needs every kind of pass, and of texture. */
static showing show_village(kilim_gl_desc desc)
{
    showing s = show(village, VIEW, desc);
    kilim_view_set_filter(s.view, KILIM_FILTER_SHARP);
    kilim_view_set_zoom(s.view, 1.25);
    kilim_view_set_color(s.view, (kilim_color){255, 200, 100, 255});
    kilim_view_center_on(s.view, 912, 816);
    return s;
}

/* That takes two more textures, and another texture unit. */
static showing show_warped_village(kilim_gl_desc desc)
{
    showing s = show_village(desc);
    kilim_view_set_roll(s.view, 30);
    assert_true(
        kilim_view_set_ripple(s.view, kilim_map_layer_at(village, 1), &(kilim_ripple){.amplitude = {3, 1}}, NULL));
    return s;
}

static int set_up(void **state)
{
    village = kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, NULL);
    kilim_layer *top = build_layer(village, KILIM_LAYER_OBJECTS);
    build_sprite(top, (kilim_sprite_desc){.image = build_plain_image(village, 300, 20, PIXEL(90, 200, 30)),
                                          .position = {800, 810},
                                          .blend = KILIM_BLEND_OVERLAY});
    return open_context(state);
}

static int tear_down(void **state)
{
    kilim_map_destroy(village);
    return close_context(state);
}

static int tell_the_truth(__attribute__((unused)) void **state)
{
    memset(&pretend, 0, sizeof pretend);
    return 0;
}

static const GLenum CAPABILITIES[] = {GL_BLEND,        GL_CULL_FACE, GL_DEPTH_TEST,        GL_STENCIL_TEST,
                                      GL_SCISSOR_TEST, GL_DITHER,    GL_RASTERIZER_DISCARD};
static const GLenum SETTINGS[] = {GL_CURRENT_PROGRAM,
                                  GL_VERTEX_ARRAY_BINDING,
                                  GL_ARRAY_BUFFER_BINDING,
                                  GL_PIXEL_UNPACK_BUFFER_BINDING,
                                  GL_COPY_READ_BUFFER,
                                  GL_DRAW_FRAMEBUFFER_BINDING,
                                  GL_READ_FRAMEBUFFER_BINDING,
                                  GL_ACTIVE_TEXTURE,
                                  GL_VIEWPORT,
                                  GL_SCISSOR_BOX,
                                  GL_COLOR_WRITEMASK,
                                  GL_BLEND_SRC_RGB,
                                  GL_BLEND_DST_RGB,
                                  GL_BLEND_SRC_ALPHA,
                                  GL_BLEND_DST_ALPHA,
                                  GL_BLEND_EQUATION_RGB,
                                  GL_BLEND_EQUATION_ALPHA,
                                  GL_UNPACK_ALIGNMENT,
                                  GL_UNPACK_ROW_LENGTH,
                                  GL_UNPACK_SKIP_ROWS,
                                  GL_UNPACK_SKIP_PIXELS,
                                  GL_UNPACK_SKIP_IMAGES,
                                  GL_UNPACK_IMAGE_HEIGHT};

typedef struct snapshot {
    GLint values[64][4];
} snapshot;

static snapshot take_snapshot(void)
{
    snapshot shot = {0};
    GLint(*next)[4] = shot.values, active;
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) **next++ = glIsEnabled(CAPABILITIES[i]);
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) glGetIntegerv(SETTINGS[i], *next++);
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLenum unit = 0; unit < 6; unit++, next++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, *next);
        glGetIntegerv(GL_TEXTURE_BINDING_2D_ARRAY, *next + 1);
        glGetIntegerv(GL_SAMPLER_BINDING, *next + 2);
    }
    glActiveTexture((GLenum)active);
    return shot;
}

static void set_awkward_state(void)
{
    GLuint names[2];
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) glEnable(CAPABILITIES[i]);
    for (GLuint unit = 0; unit < 6; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glGenTextures(2, names);
        glBindTexture(GL_TEXTURE_2D, names[0]);
        glBindTexture(GL_TEXTURE_2D_ARRAY, names[1]);
        glGenSamplers(1, names);
        glBindSampler(unit, names[0]);
    }
    glGenBuffers(2, names);
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, names[1]);
    glGenVertexArrays(1, names);
    glBindVertexArray(names[0]);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glCullFace(GL_FRONT_AND_BACK);
    glScissor(1, 2, 3, 4);
    glColorMask(false, true, false, false);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_MAX);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 3);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 2);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, 1);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 9);
}

static void replace_context(void)
{
    close_context(NULL);
    open_context(NULL);
    bind_framebuffer(VIEW.width, VIEW.height, GL_RGBA8, 0);
}

TEST(the_callers_state_neither_matters_nor_changes)
{
    showing s = show_warped_village(STAND_INS);
    for (int i = 0; i < 2; i++) {
        if (i) set_awkward_state();
        snapshot before = take_snapshot();
        draw_with_gl(&s);
        kilim_view_scroll_by(s.view, 0, 9); /* so that instances are copied */
        draw_with_gl(&s);
        snapshot after = take_snapshot();
        assert_memory_equal(&before, &after, sizeof before);
        replace_context();
    }
    set_awkward_state();
    draw_with_gl(&s);
    GLint framebuffer;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)framebuffer);
    read_framebuffer(0, 0, &s.drawn);
    assert_true(kilim_view_draw(s.view, &s.expected, NULL));
    assert_int_equal(compare_pictures(&s, 2), 0);
    snapshot before = take_snapshot();
    stop_showing(&s);
    snapshot after = take_snapshot();
    assert_memory_equal(&before, &after, sizeof before);
    replace_context();
}

TEST(a_draw_that_may_change_the_state_still_heeds_none)
{
    kilim_gl_desc desc = STAND_INS;
    desc.changes_state = true;
    showing s = show_village(desc);
    set_awkward_state();
    GLint before, after, viewport[4];
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &before);
    draw_with_gl(&s);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &after);
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_int_equal(after, before);
    assert_memory_equal(viewport, ((GLint[]){0, 0, VIEW.width, VIEW.height}), sizeof viewport);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)after);
    read_framebuffer(0, 0, &s.drawn);
    assert_true(kilim_view_draw(s.view, &s.expected, NULL));
    assert_int_equal(compare_pictures(&s, 2), 0);

    for (int i = 0; i < 4; i++) { /* with and without canvases in between */
        kilim_view_center_on(s.view, 912 + 300 * (i % 2), 816);
        kilim_view_set_zoom(s.view, i < 2 ? 1 : 0.5);
        assert_true(kilim_gl_draw_again(s.gl, NULL));
        read_framebuffer(0, 0, &s.drawn);
        assert_true(kilim_view_draw(s.view, &s.expected, NULL));
        assert_int_equal(compare_pictures(&s, 2), 0);
    }
    stop_showing(&s);
    replace_context();
}

TEST(a_lost_context_is_an_error_until_there_is_another)
{
    showing s = show_warped_village(STAND_INS), idle = show_village(STAND_INS);
    draw_with_gl(&s);
    draw_with_gl(&idle);
    pretend.is_lost = true;
    kilim_error error;
    assert_false(kilim_gl_draw(s.gl, &error));
    assert_int_equal(error.code, KILIM_ERROR_DEVICE);
    assert_non_null(strstr(error.message, "lost"));

    pretend.is_lost = false;
    replace_context();
    GLuint games[16]; /* which get the numbers that the adapters' objects had */
    glGenSamplers(16, games);
    assert_int_equal(count_unlike(&s, 2), 0);
    stop_showing(&idle);
    for (int i = 0; i < 16; i++) assert_true(glIsSampler(games[i]));
    assert_int_equal(count_unlike(&s, 2), 0); /* a store that grew for a later plane has dropped the first one's art */
    draw_with_gl(&s);
    assert_int_equal(s.info->uploaded_bytes, 0);
    stop_showing(&s);
}

TEST(frames_and_images_larger_than_any_texture_are_drawn)
{
    pretend.largest_side = 130;
    showing s = show_village(STAND_INS);
    assert_int_equal(count_unlike(&s, 2), 0);
    kilim_view_set_zoom(s.view, 0.04);
    kilim_view_scroll_to(s.view, -900, -700);
    assert_int_equal(count_unlike(&s, 2), 0);
    kilim_view_set_roll(s.view, 10); /* which needs its picture in one texture */
    kilim_error error;
    assert_false(kilim_gl_draw(s.gl, &error));
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    stop_showing(&s);
}

TEST(a_device_that_cannot_do_it_says_why)
{
    kilim_error error;
    pretend.largest_side = 32;
    pretend.most_layers = 2;
    showing s = show_village(STAND_INS);
    assert_false(kilim_gl_draw(s.gl, &error));
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
    assert_non_null(strstr(error.message, "32x32x2"));

    const char *causes[] = {"side of 16", "glBindSampler", "3.2 Old", "OpenGL ES 2.0"};
    for (int i = 0; i < 4; i++) {
        pretend.largest_side = 16;
        pretend.missing_function = i == 1 ? causes[i] : NULL;
        pretend.version = i > 1 ? causes[i] : NULL;
        assert_null(kilim_gl_create(s.view, &STAND_INS, &error));
        assert_int_equal(error.code, KILIM_ERROR_DEVICE);
        assert_non_null(strstr(error.message, causes[i]));
    }
    stop_showing(&s);
}

TEST(after_opengl_runs_out_of_memory_the_next_draw_is_right)
{
    int failures = 0;
    for (bool has_failed = true; has_failed; failures += has_failed) {
        showing s = show_warped_village(STAND_INS);
        pretend.failing_allocation = failures + 1;
        kilim_error error;
        has_failed = !kilim_gl_draw(s.gl, &error);
        assert_int_equal(has_failed, !pretend.failing_allocation);
        if (has_failed) assert_int_equal(error.code, KILIM_ERROR_MEMORY);
        pretend.failing_allocation = 0;
        assert_int_equal(count_unlike(&s, 2), 0);
        stop_showing(&s);
    }
    assert_true(failures >= 7); /* three stores, three canvases and a buffer */
}

static bool create_and_draw(const kilim_allocator *allocator, void *view, kilim_error *error)
{
    kilim_gl *gl = kilim_gl_create(view, &(kilim_gl_desc){find_stand_in, .allocator = *allocator}, error);
    bool drawn = gl && kilim_gl_draw(gl, error);
    kilim_gl_destroy(gl);
    return drawn;
}

TEST(every_allocation_may_fail)
{
    showing s = show_village(STAND_INS);
    assert_true(fail_each_allocation(create_and_draw, s.view) > 20);
    stop_showing(&s);
}

TEST(missing_arguments_are_refused)
{
    showing s = show_village(STAND_INS);
    assert_refused(kilim_gl_create(NULL, &STAND_INS, &error));
    assert_refused(kilim_gl_create(s.view, NULL, &error));
    assert_refused(kilim_gl_create(s.view, &(kilim_gl_desc){0}, &error));
    assert_refused(kilim_gl_draw(NULL, &error));
    assert_null(kilim_gl_get_info(NULL));
    kilim_gl_destroy(NULL);
    stop_showing(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_callers_state_neither_matters_nor_changes, tell_the_truth),
        cmocka_unit_test_setup(a_draw_that_may_change_the_state_still_heeds_none, tell_the_truth),
        cmocka_unit_test_setup(a_lost_context_is_an_error_until_there_is_another, tell_the_truth),
        cmocka_unit_test_setup(frames_and_images_larger_than_any_texture_are_drawn, tell_the_truth),
        cmocka_unit_test_setup(a_device_that_cannot_do_it_says_why, tell_the_truth),
        cmocka_unit_test_setup(after_opengl_runs_out_of_memory_the_next_draw_is_right, tell_the_truth),
        cmocka_unit_test_setup(every_allocation_may_fail, tell_the_truth),
        cmocka_unit_test_setup(missing_arguments_are_refused, tell_the_truth),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
