/* What the OpenGL adapter costs a game's thread, beside the SDL adapter, and how long its pixels then take. */
#include "bench/cases.h"
#include "bench/gpu.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <SDL.h>
#include <SDL_opengl.h>
#include <kilim/gl.h>
#include <kilim/sdl.h>

enum {
    GPU_FRAMES = 3, /* few, since the GPU may be Mesa's stand-in */
    MOST_ROUNDS = 5,
    MOST_UPLOADED_BYTES = 4096
};

typedef struct gl_screen {
    SDL_Window *window;
    SDL_GLContext context;
    void(APIENTRY *finish)(void);
} gl_screen;

typedef struct gl_runner {
    const gl_screen *screen;
    bench_take take;
    kilim_gl *gl;
    int frames;           /* so far: the view scrolls on from round to round */
    size_t most_uploaded; /* in a frame after the first */
} gl_runner;

typedef struct sdl_runner {
    SDL_Renderer *renderer;
    bench_take take;
    kilim_sdl *sdl;
    int frames;
} sdl_runner;

/* C has no cast from the `void *` that SDL gives to a function. */
static void (*find(const char *name))(void)
{
    union {
        void *address;
        void (*function)(void);
    } found = {SDL_GL_GetProcAddress(name)};
    must(found.address, name);
    return found.function;
}

static void wait_for_gl(void *user, int frame)
{
    const gl_screen *screen = ((const gl_runner *)user)->screen;
    (void)frame;
    SDL_GL_MakeCurrent(screen->window, screen->context);
    screen->finish();
}

static void draw_with_gl(void *user, int frame)
{
    gl_runner *r = user;
    (void)frame;
    pose_take(&r->take, r->frames);
    kilim_error error;
    must(kilim_gl_draw(r->gl, &error), error.message);
    if (r->frames++) r->most_uploaded = MAX(r->most_uploaded, kilim_gl_get_info(r->gl)->uploaded_bytes);
}

static void draw_and_wait(void *user, int frame)
{
    draw_with_gl(user, frame);
    ((const gl_runner *)user)->screen->finish();
}

static void wait_for_sdl(void *user, int frame)
{
    (void)frame;
    uint32_t pixel;
    SDL_RenderReadPixels(((const sdl_runner *)user)->renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_BGRA32, &pixel,
                         4);
}

static void draw_with_sdl(void *user, int frame)
{
    sdl_runner *r = user;
    (void)frame;
    pose_take(&r->take, r->frames++);
    kilim_error error;
    must(kilim_sdl_draw(r->sdl, &error), error.message);
    SDL_RenderFlush(r->renderer);
}

/* Draws the first frame, which uploads the map, and compares it with the software's. */
static gl_runner start_gl(const bench_job *job, const gl_screen *screen, bench_shot shot)
{
    gl_runner r = {screen, .take = {.shot = shot}};
    start_take(&r.take);
    draw_take(&r.take, 0);
    wait_for_gl(&r, 0);
    kilim_error error;
    r.gl = kilim_gl_create(r.take.view, &(kilim_gl_desc){.get_proc_address = SDL_GL_GetProcAddress}, &error);
    must(r.gl, error.message);
    draw_with_gl(&r, 0);

    typedef void(APIENTRY * read_pixels)(int, int, int, int, GLenum, GLenum, void *);
    read_pixels read = (read_pixels)find("glReadPixels");
    const kilim_pixels *actual = &job->frames[1];
    for (int y = 0; y < FRAME_HEIGHT; y++)
        read(0, FRAME_HEIGHT - 1 - y, FRAME_WIDTH, 1, GL_BGRA, GL_UNSIGNED_BYTE,
             (char *)actual->data + y * actual->stride);
    if (!look_alike(&job->frames[0], actual, BUT_FOR_ROUNDING))
        add_fault(job->table, "the OpenGL adapter draws another picture at zoom %g", shot.zoom);
    return r;
}

static void end_gl(gl_runner *r)
{
    wait_for_gl(r, 0);
    kilim_gl_destroy(r->gl);
    end_take(&r->take);
}

static bench_shot whole_map(bench_shot shot)
{
    kilim_rect bounds = kilim_map_get_bounds(shot.map, KILIM_BOUNDS_GRID);
    shot.middle = (kilim_point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    shot.zoom = MIN(FRAME_WIDTH / bounds.width, FRAME_HEIGHT / bounds.height);
    return shot;
}

static void race_on(const bench_job *job, const gl_screen *screen, SDL_Renderer *renderer, const char *gpu)
{
    bench_shot shot = plain_shot(job);
    shot.step = (kilim_point){3, 1};
    gl_runner near = start_gl(job, screen, shot), far = start_gl(job, screen, whole_map(shot));
    sdl_runner peer = {renderer, .take = {.shot = shot}};
    start_take(&peer.take);
    kilim_error error;
    must((peer.sdl = kilim_sdl_create(renderer, peer.take.view, NULL, &error)), error.message);
    draw_with_sdl(&peer, 0);

    bench_runner runners[] = {
        {"a scrolling frame", .prepare = wait_for_gl, .run = draw_with_gl, .user = &near, .frames = GPU_FRAMES},
        {"the whole map", .prepare = wait_for_gl, .run = draw_with_gl, .user = &far, .frames = GPU_FRAMES},
        {"the pixels", .prepare = wait_for_gl, .run = draw_and_wait, .user = &near, .frames = 1},
        {"the SDL adapter", .prepare = wait_for_sdl, .run = draw_with_sdl, .user = &peer, .frames = GPU_FRAMES}};
    race(runners, G_N_ELEMENTS(runners), MIN(job->rounds, MOST_ROUNDS));
    add_race(job->table, "OpenGL adapter, CPU time", &runners[0], &runners[3], AS_FAST, 10);
    add_race(job->table, "OpenGL adapter, whole map in view", &runners[1], &runners[0], AS_MUCH, 2);
    add_limit(job->table, "OpenGL adapter, most uploaded in a frame", "B",
              (double)MAX(near.most_uploaded, far.most_uploaded), MOST_UPLOADED_BYTES);
    add_row(job->table,
            (bench_row){table_text(job->table, "OpenGL adapter, pixels on %s", gpu), "ms", .ours = runners[2].median});

    kilim_sdl_destroy(peer.sdl);
    end_take(&peer.take);
    end_gl(&near);
    end_gl(&far);
}

/* A hidden window owns no pixels, so the frames go into a framebuffer of our own. Gives the GPU's name. */
static char *bind_framebuffer(gl_screen *screen)
{
    GLuint framebuffer, pixels;
    ((PFNGLGENRENDERBUFFERSPROC)find("glGenRenderbuffers"))(1, &pixels);
    ((PFNGLBINDRENDERBUFFERPROC)find("glBindRenderbuffer"))(GL_RENDERBUFFER, pixels);
    ((PFNGLRENDERBUFFERSTORAGEPROC)find("glRenderbufferStorage"))(GL_RENDERBUFFER, GL_RGBA8, FRAME_WIDTH, FRAME_HEIGHT);
    ((PFNGLGENFRAMEBUFFERSPROC)find("glGenFramebuffers"))(1, &framebuffer);
    ((PFNGLBINDFRAMEBUFFERPROC)find("glBindFramebuffer"))(GL_FRAMEBUFFER, framebuffer);
    ((PFNGLFRAMEBUFFERRENDERBUFFERPROC)find("glFramebufferRenderbuffer"))(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                                                          GL_RENDERBUFFER, pixels);
    ((void(APIENTRY *)(int, int, int, int))find("glViewport"))(0, 0, FRAME_WIDTH, FRAME_HEIGHT);
    screen->finish = find("glFinish");
    const char *name = ((const char *(APIENTRY *)(GLenum))find("glGetString"))(GL_RENDERER);
    return g_strndup(name, strcspn(name, "(/|"));
}

void measure_gl(const bench_job *job)
{
    SDL_Renderer *renderer = open_gpu();
    if (!renderer) return;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    gl_screen screen = {.window = SDL_CreateWindow("kilim-bench", 0, 0, 64, 64, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL)};
    screen.context = screen.window ? SDL_GL_CreateContext(screen.window) : NULL;
    if (screen.context) {
        g_autofree char *gpu = bind_framebuffer(&screen);
        race_on(job, &screen, renderer, g_strchomp(gpu));
        SDL_GL_DeleteContext(screen.context);
    } else {
        report("the OpenGL adapter is left out, as there is no OpenGL 3.3: %s", SDL_GetError());
    }
    close_gpu(renderer);
}
