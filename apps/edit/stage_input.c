/* The mouse and the held keys on the canvas. */
#include "edit/object_actions.h"
#include "edit/stage.h"
#include "edit/tools.h"
#include "edit/walk.h"

#include <math.h>

static const double ROAM_SPEED = 900; /* window units a second */

static kilim_point frame_point(const app_editor *editor, double x, double y)
{
    return (kilim_point){floor(x * stage_scale(editor)), floor(y * stage_scale(editor))};
}

static void scroll_by(app_editor *editor, double x, double y)
{
    double zoom = kilim_view_get_info(stage_view(editor))->zoom.x;
    kilim_view_scroll_by(stage_view(editor), x / zoom, y / zoom);
}

static void update_cursor(app_editor *editor)
{
    const app_stage *stage = editor->stage;
    gtk_widget_set_cursor_from_name(stage->widget, stage->is_panning                           ? "grabbing"
                                                   : stage->keys & HELD_SPACE && !editor->walk ? "grab"
                                                                                               : NULL);
}

static void on_motion(GtkEventController *controller, double x, double y, app_editor *editor)
{
    app_pointer *pointer = &editor->pointer;
    kilim_point to = frame_point(editor, x, y), from = pointer->at.frame;
    /* GTK repeats the last motion after each layout. Land that rose under a still pointer must not move its aim. */
    if (pointer->inside && to.x == from.x && to.y == from.y) return;
    pointer->inside = true;
    pointer->keys = gtk_event_controller_get_current_event_state(controller);
    if (editor->stage->is_panning) {
        scroll_by(editor, from.x - to.x, from.y - to.y);
        pointer->at.frame = to;
        stage_camera_moved(editor);
    } else {
        tool_move(editor, to);
    }
    gtk_widget_queue_draw(editor->stage->widget);
}

static void on_leave(app_editor *editor)
{
    editor->pointer.inside = false;
    gtk_widget_queue_draw(editor->stage->widget);
}

static void on_press(GtkGestureSingle *gesture, double x, double y, app_editor *editor)
{
    stage_take_focus(editor);
    on_motion(GTK_EVENT_CONTROLLER(gesture), x, y, editor);
    if (editor->walk || editor->pointer.held) return;
    editor->pointer.keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    guint button = gtk_gesture_single_get_current_button(gesture);
    if (button == GDK_BUTTON_MIDDLE || editor->stage->keys & HELD_SPACE)
        editor->stage->is_panning = true;
    else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
        tool_press(editor, button == GDK_BUTTON_PRIMARY ? editor->tool : &TOOL_PICKER);
    update_cursor(editor);
}

static void on_release(app_editor *editor)
{
    editor->stage->is_panning = false;
    if (editor->pointer.held) tool_release(editor);
    update_cursor(editor);
}

static gboolean on_scroll(GtkEventController *controller, double x, double y, app_editor *editor)
{
    if (gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK || fabs(x) > fabs(y)) {
        scroll_by(editor, (x + y) * 60 * stage_scale(editor), 0);
        stage_camera_moved(editor);
    } else if (y != 0) {
        stage_zoom_by(editor, -y);
    }
    return TRUE;
}

static kilim_point direction_of(unsigned keys)
{
    return (kilim_point){!!(keys & HELD_RIGHT) - !!(keys & HELD_LEFT), !!(keys & HELD_DOWN) - !!(keys & HELD_UP)};
}

static void roam(app_editor *editor, kilim_point direction, double seconds)
{
    double distance = round(ROAM_SPEED * seconds * stage_scale(editor));
    scroll_by(editor, direction.x * distance, direction.y * distance);
}

static gboolean on_tick(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *user)
{
    app_editor *editor = user;
    app_stage *stage = editor->stage;
    if (!editor->walk && !(stage->keys & ~(unsigned)HELD_SPACE)) {
        stage->ticker = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = CLAMP((double)(now - stage->last_tick) / G_USEC_PER_SEC, 0, 0.1);
    stage->last_tick = now;
    if (editor->walk)
        walk_step(editor, direction_of(stage->keys), stage->keys & HELD_SPACE, seconds);
    else
        roam(editor, direction_of(stage->keys), seconds);
    stage_camera_moved(editor);
    return G_SOURCE_CONTINUE;
}

void stage_start_ticking(app_editor *editor)
{
    app_stage *stage = editor->stage;
    if (stage->ticker) return;
    stage->last_tick = g_get_monotonic_time();
    stage->ticker = gtk_widget_add_tick_callback(stage->widget, on_tick, editor, NULL);
}

static unsigned held_key(guint key)
{
    switch (key) {
    case GDK_KEY_Left: return HELD_LEFT;
    case GDK_KEY_Right: return HELD_RIGHT;
    case GDK_KEY_Up: return HELD_UP;
    case GDK_KEY_Down: return HELD_DOWN;
    case GDK_KEY_space: return HELD_SPACE;
    default: return 0;
    }
}

/* Some tools aim differently with Ctrl or Shift, and show so at once. */
static void note_modifier(app_editor *editor, guint key, bool is_down)
{
    GdkModifierType mask = 0;
    if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R) mask = GDK_CONTROL_MASK;
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) mask = GDK_SHIFT_MASK;
    editor->pointer.keys = is_down ? editor->pointer.keys | mask : editor->pointer.keys & ~mask;
    if (mask) gtk_widget_queue_draw(editor->stage->widget);
}

static gboolean on_key_down(G_GNUC_UNUSED GtkEventController *controller, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType state, app_editor *editor)
{
    note_modifier(editor, key, true);
    unsigned held = held_key(key);
    if (!held || state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) return FALSE;
    if (held != HELD_SPACE && editor->objects->len && !editor->walk && !editor->pointer.held) {
        objects_nudge(editor, direction_of(held), state & GDK_SHIFT_MASK);
        return TRUE;
    }
    if (!(editor->stage->keys & held) && !editor->walk) { /* a tap between two frames counts too */
        roam(editor, direction_of(held), 0.02);
        stage_camera_moved(editor);
    }
    editor->stage->keys |= held;
    stage_start_ticking(editor);
    update_cursor(editor);
    return TRUE;
}

static void on_key_up(G_GNUC_UNUSED GtkEventController *controller, guint key, G_GNUC_UNUSED guint code,
                      G_GNUC_UNUSED GdkModifierType state, app_editor *editor)
{
    note_modifier(editor, key, false);
    editor->stage->keys &= ~held_key(key);
    update_cursor(editor);
}

/* The keys are released elsewhere then. */
static void on_focus_lost(app_editor *editor)
{
    editor->stage->keys = 0;
    editor->pointer.keys = 0;
}

void stage_connect_input(app_editor *editor)
{
    GtkEventController *motion = gtk_event_controller_motion_new(), *keys = gtk_event_controller_key_new();
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()), *focus = gtk_event_controller_focus_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), editor);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), editor);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), editor);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), editor);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), editor);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_down), editor);
    g_signal_connect(keys, "key-released", G_CALLBACK(on_key_up), editor);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), editor);
    g_signal_connect_swapped(editor->window, "notify::is-active", G_CALLBACK(on_focus_lost), editor);
    GtkEventController *all[] = {motion, keys, scroll, drag, focus};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) gtk_widget_add_controller(editor->stage->widget, all[i]);
}
