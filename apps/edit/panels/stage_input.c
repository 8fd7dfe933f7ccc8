/* The mouse and the held keys on the canvas. */
#include "edit/panels/context_menu.h"
#include "edit/panels/fields.h"
#include "edit/panels/stage.h"
#include "edit/panels/status.h"
#include "edit/panels/walk.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/select_tool.h"
#include "edit/tools/tools.h"

#include <math.h>

static const double ROAM_SPEED = 900; /* window units a second */

static kilim_point frame_point(const app_ui *ui, double x, double y)
{
    return (kilim_point){floor(x * stage_scale(ui)), floor(y * stage_scale(ui))};
}

static void scroll_by(app_ui *ui, double x, double y)
{
    double zoom = kilim_view_get_info(stage_view(ui))->zoom.x;
    kilim_view_scroll_by(stage_view(ui), x / zoom, y / zoom);
}

static void update_cursor(app_ui *ui)
{
    const app_stage *stage = ui->stage;
    gtk_widget_set_cursor_from_name(stage->widget, ui->editor.pointer.is_panning           ? "grabbing"
                                                   : stage->keys & HELD_SPACE && !ui->walk ? "grab"
                                                                                           : NULL);
}

static void note_modifiers(app_pointer *pointer, GtkEventController *controller)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    pointer->shift = state & GDK_SHIFT_MASK;
    pointer->control = state & GDK_CONTROL_MASK;
}

static void on_motion(GtkEventController *controller, double x, double y, app_ui *ui)
{
    app_pointer *pointer = &ui->editor.pointer;
    kilim_point to = frame_point(ui, x, y), from = pointer->at.frame;
    /* GTK repeats the last motion after each layout. Land that rose under a still pointer must not move its aim. */
    if (pointer->inside && to.x == from.x && to.y == from.y) return;
    pointer->inside = true;
    note_modifiers(pointer, controller);
    if (ui->editor.pointer.is_panning) {
        scroll_by(ui, from.x - to.x, from.y - to.y);
        pointer->at.frame = to;
        stage_camera_moved(ui);
    } else {
        tool_move(&ui->editor, to);
        status_show_pointer(ui);
    }
    gtk_widget_queue_draw(ui->stage->widget);
}

static void on_leave(app_ui *ui)
{
    ui->editor.pointer.inside = false;
    gtk_widget_queue_draw(ui->stage->widget);
}

/* The field stays in waiting until a click finds an object. */
static void pick_for_field(app_ui *ui)
{
    g_autoptr(GPtrArray) stack = objects_at(&ui->editor, ui->editor.pointer.at.frame);
    if (!stack->len) return;
    GtkWidget *field = ui->picking;
    g_clear_weak_pointer(&ui->picking);
    editor_say(&ui->editor, "%s", "");
    field_choose(field, kilim_object_get_info(stack->pdata[0])->id);
}

/* Where no selected object is under the pointer, the menu is about the one that is. */
static void show_menu(app_ui *ui, double x, double y)
{
    app_editor *editor = &ui->editor;
    g_autoptr(GPtrArray) stack = objects_at(editor, editor->pointer.at.frame);
    bool keeps_selection = editor->tool != &TOOL_SELECT || !stack->len;
    for (guint i = 0; i < stack->len; i++) keeps_selection |= g_ptr_array_find(editor->objects, stack->pdata[i], NULL);
    if (!keeps_selection) {
        editor_select_layer(editor, kilim_object_get_info(stack->pdata[0])->layer);
        g_ptr_array_add(editor->objects, stack->pdata[0]);
    }
    context_menu_show(ui, ui->menus.of_canvas, ui->stage->widget, (kilim_point){x, y});
}

static void on_press(GtkGestureSingle *gesture, double x, double y, app_ui *ui)
{
    stage_take_focus(ui);
    on_motion(GTK_EVENT_CONTROLLER(gesture), x, y, ui);
    if (ui->walk || ui->editor.pointer.held) return;
    note_modifiers(&ui->editor.pointer, GTK_EVENT_CONTROLLER(gesture));
    guint button = gtk_gesture_single_get_current_button(gesture);
    if (button == GDK_BUTTON_MIDDLE || ui->stage->keys & HELD_SPACE)
        ui->editor.pointer.is_panning = true;
    else if (ui->picking)
        pick_for_field(ui);
    else if (button == GDK_BUTTON_SECONDARY &&
             (ui->editor.tool == &TOOL_SELECT || ui->editor.tool == &TOOL_SELECT_CELLS))
        show_menu(ui, x, y);
    else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
        tool_press(&ui->editor, button == GDK_BUTTON_PRIMARY ? ui->editor.tool : &TOOL_PICKER);
    gtk_widget_queue_draw(ui->stage->widget);
    update_cursor(ui);
}

static void on_release(app_ui *ui)
{
    ui->editor.pointer.is_panning = false;
    if (ui->editor.pointer.held) tool_release(&ui->editor);
    update_cursor(ui);
}

static gboolean on_scroll(GtkEventController *controller, double x, double y, app_ui *ui)
{
    if (gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK || fabs(x) > fabs(y)) {
        scroll_by(ui, (x + y) * 60 * stage_scale(ui), 0);
        stage_camera_moved(ui);
    } else if (y != 0) {
        stage_zoom_by(ui, -y);
    }
    return TRUE;
}

static kilim_point direction_of(unsigned keys)
{
    return (kilim_point){!!(keys & HELD_RIGHT) - !!(keys & HELD_LEFT), !!(keys & HELD_DOWN) - !!(keys & HELD_UP)};
}

static void roam(app_ui *ui, kilim_point direction, double seconds)
{
    double distance = round(ROAM_SPEED * seconds * stage_scale(ui));
    scroll_by(ui, direction.x * distance, direction.y * distance);
}

static gboolean on_tick(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *user)
{
    app_ui *ui = user;
    app_stage *stage = ui->stage;
    if (!ui->walk && !(stage->keys & ~(unsigned)HELD_SPACE)) {
        stage->ticker = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = CLAMP((double)(now - stage->last_tick) / G_USEC_PER_SEC, 0, 0.1);
    stage->last_tick = now;
    if (ui->walk)
        walk_step(ui, direction_of(stage->keys), stage->keys & HELD_SPACE, seconds);
    else
        roam(ui, direction_of(stage->keys), seconds);
    stage_camera_moved(ui);
    return G_SOURCE_CONTINUE;
}

void stage_start_ticking(app_ui *ui)
{
    app_stage *stage = ui->stage;
    if (stage->ticker) return;
    stage->last_tick = g_get_monotonic_time();
    stage->ticker = gtk_widget_add_tick_callback(stage->widget, on_tick, ui, NULL);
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
static void note_modifier(app_ui *ui, guint key, bool is_down)
{
    bool is_control = key == GDK_KEY_Control_L || key == GDK_KEY_Control_R;
    bool is_shift = key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R;
    if (is_control) ui->editor.pointer.control = is_down;
    if (is_shift) ui->editor.pointer.shift = is_down;
    if (is_control || is_shift) gtk_widget_queue_draw(ui->stage->widget);
}

static gboolean on_key_down(G_GNUC_UNUSED GtkEventController *controller, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType state, app_ui *ui)
{
    note_modifier(ui, key, true);
    unsigned held = held_key(key);
    if (!held || state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) return FALSE;
    if (held != HELD_SPACE && ui->editor.objects->len && !ui->walk && !ui->editor.pointer.held) {
        objects_nudge(&ui->editor, direction_of(held), state & GDK_SHIFT_MASK);
        return TRUE;
    }
    if (!(ui->stage->keys & held) && !ui->walk) { /* a tap between two frames counts too */
        roam(ui, direction_of(held), 0.02);
        stage_camera_moved(ui);
    }
    ui->stage->keys |= held;
    stage_start_ticking(ui);
    update_cursor(ui);
    return TRUE;
}

static void on_key_up(G_GNUC_UNUSED GtkEventController *controller, guint key, G_GNUC_UNUSED guint code,
                      G_GNUC_UNUSED GdkModifierType state, app_ui *ui)
{
    note_modifier(ui, key, false);
    ui->stage->keys &= ~held_key(key);
    update_cursor(ui);
}

/* The keys are released elsewhere then. */
static void on_focus_lost(app_ui *ui)
{
    ui->stage->keys = 0;
    ui->editor.pointer.shift = ui->editor.pointer.control = false;
}

void stage_connect_input(app_ui *ui)
{
    GtkEventController *motion = gtk_event_controller_motion_new(), *keys = gtk_event_controller_key_new();
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()), *focus = gtk_event_controller_focus_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), ui);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), ui);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), ui);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), ui);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), ui);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_down), ui);
    g_signal_connect(keys, "key-released", G_CALLBACK(on_key_up), ui);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), ui);
    g_signal_connect_swapped(ui->window, "notify::is-active", G_CALLBACK(on_focus_lost), ui);
    GtkEventController *all[] = {motion, keys, scroll, drag, focus};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) gtk_widget_add_controller(ui->stage->widget, all[i]);
}
