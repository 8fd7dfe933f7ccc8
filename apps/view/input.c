#include "view/input.h"

#include "view/overlay.h"

#include <math.h>

#define SCROLL_SPEED 700.0 /* window pixels a second */
#define SHIFT_FACTOR 3.0
#define LEVELS_PER_NOTCH 0.25
#define LEVELS_PER_KEY 0.5
#define DEGREES_PER_KEY 5.0
#define HOURS_PER_KEY 0.25

const char KEY_HELP[] = "  Arrows, WASD     scroll; faster with Shift\n"
                        "  Drag             scroll\n"
                        "  Wheel, + -       zoom\n"
                        "  0                zoom 1\n"
                        "  Home             zoom 1 and upright, on the middle\n"
                        "  End              fit the whole map\n"
                        "  T                turn an isometric map; back with Shift\n"
                        "  , .              roll the picture left and right\n"
                        "  L                list the layers; click one to toggle it\n"
                        "  1 to 9           toggle that layer\n"
                        "  PageUp PageDown  select a layer; by pages with Shift\n"
                        "  Space            toggle the selected layer\n"
                        "  O                toggle shapes and text\n"
                        "  F                toggle the smooth filter\n"
                        "  N                toggle lights and shadows\n"
                        "  [ ]              an earlier or later time of day\n"
                        "  Backspace        the map's own light again\n"
                        "  R                reload\n"
                        "  H, F1            list these keys\n"
                        "  Esc              close the list, or quit\n"
                        "  Q                quit";

static void toggle_panel(app_viewer *viewer, app_panel panel)
{
    viewer->panel = viewer->panel == panel ? PANEL_NONE : panel;
}

static void select_layer(app_viewer *viewer, int direction, bool by_page)
{
    app_layer_list *layers = &viewer->document.layers;
    layer_list_select(layers, layers->selected + direction * (by_page ? overlay_page_rows(viewer) : 1));
    viewer->panel = PANEL_LAYERS;
}

static void zoom_by(app_viewer *viewer, double levels, kilim_point pivot)
{
    camera_zoom_to(&viewer->camera, viewer->camera.target_level + levels, pivot);
}

static void fit_map(app_viewer *viewer)
{
    kilim_rect bounds = viewer->camera.bounds;
    viewer->camera.center = camera_at_rest(bounds).center;
    camera_zoom_to(&viewer->camera, log2(fmin(viewer->width / bounds.width, viewer->height / bounds.height)),
                   (kilim_point){0});
}

static void pass_time(app_viewer *viewer, double hours)
{
    viewer->hour = fmod((viewer->has_hour ? viewer->hour : 12) + hours + 24, 24);
    viewer->has_hour = true;
    viewer->unlit = false;
}

/* Keys that act again while they are held. */
static void press_repeating_key(app_viewer *viewer, SDL_Keysym key)
{
    switch (key.sym) {
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: zoom_by(viewer, LEVELS_PER_KEY, (kilim_point){0}); break;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: zoom_by(viewer, -LEVELS_PER_KEY, (kilim_point){0}); break;
    case SDLK_COMMA: camera_roll_by(&viewer->camera, -DEGREES_PER_KEY); break;
    case SDLK_PERIOD: camera_roll_by(&viewer->camera, DEGREES_PER_KEY); break;
    case SDLK_LEFTBRACKET: pass_time(viewer, -HOURS_PER_KEY); break;
    case SDLK_RIGHTBRACKET: pass_time(viewer, HOURS_PER_KEY); break;
    case SDLK_PAGEUP: select_layer(viewer, -1, key.mod & KMOD_SHIFT); break;
    case SDLK_PAGEDOWN: select_layer(viewer, 1, key.mod & KMOD_SHIFT); break;
    default: break;
    }
}

static bool is_wasd(SDL_Scancode code)
{
    return code == SDL_SCANCODE_W || code == SDL_SCANCODE_A || code == SDL_SCANCODE_S || code == SDL_SCANCODE_D;
}

static void press_key(app_viewer *viewer, SDL_Keysym key)
{
    app_document *document = &viewer->document;
    viewer->show_hint = false;
    if (is_wasd(key.scancode)) return; /* on other layouts they bear letters such as Q */
    if (key.sym >= SDLK_1 && key.sym <= SDLK_9) layer_list_toggle(&document->layers, key.sym - SDLK_1);
    switch (key.sym) {
    case SDLK_0: camera_zoom_to(&viewer->camera, 0, (kilim_point){0}); break;
    case SDLK_HOME: viewer->camera = camera_at_rest(viewer->camera.bounds); break;
    case SDLK_END: fit_map(viewer); break;
    case SDLK_t: camera_turn(&viewer->camera, document->view, key.mod & KMOD_SHIFT ? -90 : 90); break;
    case SDLK_l: toggle_panel(viewer, PANEL_LAYERS); break;
    case SDLK_SPACE:
        layer_list_toggle(&document->layers, document->layers.selected);
        viewer->panel = PANEL_LAYERS;
        break;
    case SDLK_o:
        document->hide_shapes = !document->hide_shapes;
        kilim_view_invalidate(document->view);
        break;
    case SDLK_f: viewer->smooth = !viewer->smooth; break;
    case SDLK_n: viewer->unlit = !viewer->unlit; break;
    case SDLK_BACKSPACE: viewer->has_hour = viewer->unlit = false; break;
    case SDLK_r: viewer->reload = true; break;
    case SDLK_h:
    case SDLK_F1: toggle_panel(viewer, PANEL_KEYS); break;
    case SDLK_ESCAPE:
        viewer->quit |= viewer->panel == PANEL_NONE;
        viewer->panel = PANEL_NONE;
        break;
    case SDLK_q: viewer->quit = true; break;
    default: break;
    }
}

static void press_button(app_viewer *viewer, const SDL_MouseButtonEvent *press)
{
    int row = overlay_row_at(viewer, (kilim_point){press->x, press->y});
    viewer->dragging = row < 0;
    if (press->button == SDL_BUTTON_LEFT) layer_list_toggle(&viewer->document.layers, row);
}

static void move_cursor(app_viewer *viewer, kilim_point to)
{
    if (viewer->dragging) camera_pan(&viewer->camera, (kilim_point){viewer->cursor.x - to.x, viewer->cursor.y - to.y});
    viewer->cursor = to;
}

static void turn_wheel(app_viewer *viewer, const SDL_MouseWheelEvent *wheel)
{
    kilim_point pivot = {viewer->cursor.x - viewer->width / 2.0, viewer->cursor.y - viewer->height / 2.0};
    if (overlay_row_at(viewer, viewer->cursor) >= 0)
        select_layer(viewer, -wheel->y, false);
    else
        zoom_by(viewer, wheel->preciseY * LEVELS_PER_NOTCH, pivot);
}

void handle_event(app_viewer *viewer, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: viewer->quit = true; break;
    case SDL_KEYDOWN:
        if (!event->key.repeat) press_key(viewer, event->key.keysym);
        press_repeating_key(viewer, event->key.keysym);
        break;
    case SDL_MOUSEBUTTONDOWN: press_button(viewer, &event->button); break;
    case SDL_MOUSEBUTTONUP: viewer->dragging = false; break;
    case SDL_MOUSEMOTION: move_cursor(viewer, (kilim_point){event->motion.x, event->motion.y}); break;
    case SDL_MOUSEWHEEL: turn_wheel(viewer, &event->wheel); break;
    default: break;
    }
}

/* By position, so that WASD is the same four keys on every layout. */
kilim_point wanted_velocity(void)
{
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    int x = (held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) - (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]);
    int y = (held[SDL_SCANCODE_DOWN] | held[SDL_SCANCODE_S]) - (held[SDL_SCANCODE_UP] | held[SDL_SCANCODE_W]);
    double speed = SCROLL_SPEED * (SDL_GetModState() & KMOD_SHIFT ? SHIFT_FACTOR : 1) / (x && y ? G_SQRT2 : 1);
    return (kilim_point){x * speed, y * speed};
}
