#include "gl/showing.h"

showing show(const kilim_map *map, kilim_view_desc view, kilim_gl_desc desc)
{
    kilim_error error;
    if (!desc.get_proc_address) desc.get_proc_address = find_gl_function;
    showing s = {.view = kilim_view_create(map, &view, &error)};
    if (!s.view || !(s.gl = kilim_gl_create(s.view, &desc, &error))) fail_msg("%s", error.message);
    s.info = kilim_gl_get_info(s.gl);
    s.expected = s.drawn = (kilim_pixels){NULL, view.width, view.height, 4 * view.width, KILIM_PIXELS_RGBA};
    s.expected.data = calloc((size_t)view.height, 4 * (size_t)view.width);
    s.drawn.data = calloc((size_t)view.height, 4 * (size_t)view.width);
    assert_true(s.expected.data && s.drawn.data);
    bind_framebuffer(view.width, view.height, GL_RGBA8, 0);
    return s;
}

void stop_showing(showing *s)
{
    kilim_gl_destroy(s->gl);
    kilim_view_destroy(s->view);
    free(s->expected.data);
    free(s->drawn.data);
}

void draw_with_gl(const showing *s)
{
    kilim_error error;
    if (!kilim_gl_draw(s->gl, &error)) fail_msg("%s", error.message);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

size_t count_unlike(const showing *s, int tolerance)
{
    draw_with_gl(s);
    assert_true(kilim_view_draw(s->view, &s->expected, NULL));
    read_framebuffer(0, 0, &s->drawn);
    return compare_pictures(s, tolerance);
}

size_t compare_pictures(const showing *s, int tolerance)
{
    size_t count = 0;
    for (int y = 0; y < s->drawn.height; y++) {
        for (int x = 0; x < s->drawn.width; x++) {
            uint32_t drawn = *pixel_at(&s->drawn, x, y), expected = *pixel_at(&s->expected, x, y);
            bool differs = false;
            for (int shift = 0; drawn != expected && shift < 32; shift += 8)
                differs |= abs((int)(drawn >> shift & 255) - (int)(expected >> shift & 255)) > tolerance;
            if (differs && !count++) print_message("(%d, %d) is %08x, and in software %08x\n", x, y, drawn, expected);
        }
    }
    return count;
}
