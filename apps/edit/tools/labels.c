#include "edit/tools/labels.h"

#include "edit/document/objects.h"
#include "edit/document/properties.h"
#include "edit/tools/geometry.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
    MOST_LABELS = 200,
    MOST_ARROW_SOURCES = 20,
    FONT_SIZE = 11, /* these three in window units */
    WIDEST_LABEL = 150,
    ARROW_HEAD = 9
};

static void add_label(const app_editor *editor, GArray *labels, const kilim_object *object, bool is_selected)
{
    if (!*kilim_object_get_info(object)->name || labels->len == MOST_LABELS) return;
    const kilim_view_info *view = kilim_view_get_info(editor->view);
    app_outline outline = object_outline(editor->view, editor_grid(editor), object);
    kilim_rect box = outline_bounds(&outline);
    app_label label = {object, {box.x + box.width / 2, box.y}, 0, is_selected};
    if (!(label.at.x >= 0 && label.at.y >= 0 && label.at.x <= view->width && label.at.y <= view->height)) return;
    for (guint i = 0; i < labels->len; i++) {
        app_label *other = &g_array_index(labels, app_label, i);
        if (distance_between(other->at, label.at) > 1) continue;
        other->more++;
        return;
    }
    g_array_append_val(labels, label);
}

GArray *labels_list(const app_editor *editor)
{
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(app_label));
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < editor->objects->len; i++) {
        g_hash_table_add(selected, editor->objects->pdata[i]);
        add_label(editor, labels, editor->objects->pdata[i], true);
    }
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(editor->document.map, layer));) {
        if (!layer_shows(layer)) continue;
        for (kilim_object *object = NULL; (object = kilim_layer_next_object(layer, object));)
            if (kilim_object_get_info(object)->visible && !g_hash_table_contains(selected, object))
                add_label(editor, labels, object, false);
    }
    return labels;
}

static kilim_rect lay_out(const app_editor *editor, PangoLayout *layout, const app_label *label)
{
    g_autofree char *title = object_title(label->object);
    g_autofree char *text = label->more ? g_strdup_printf("%s  +%d", title, label->more) : g_strdup(title);
    pango_layout_set_text(layout, text, -1);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    width += 8 * editor->scale;
    return (kilim_rect){round(label->at.x - width / 2.0), round(label->at.y) - height - 5 * editor->scale, width,
                        height};
}

void labels_draw(const app_editor *editor, cairo_t *cairo)
{
    g_autoptr(GArray) labels = labels_list(editor);
    if (!labels->len) return;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cairo);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("sans-serif");
    pango_font_description_set_absolute_size(font, FONT_SIZE * editor->scale * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, WIDEST_LABEL * editor->scale * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_auto_dir(layout, FALSE);

    kilim_rect drawn[MOST_LABELS];
    size_t count = 0;
    for (guint i = 0; i < labels->len; i++) {
        const app_label *label = &g_array_index(labels, app_label, i);
        kilim_rect box = lay_out(editor, layout, label);
        size_t clear = 0;
        while (clear < count && !rects_overlap(box, drawn[clear])) clear++;
        if (clear < count) continue;
        drawn[count++] = box;
        cairo_set_source_rgba(cairo, 0.08, label->is_selected ? 0.33 : 0.08, label->is_selected ? 0.62 : 0.1, 0.85);
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        cairo_fill(cairo);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_move_to(cairo, box.x + 4 * editor->scale, box.y);
        pango_cairo_show_layout(cairo, layout);
        cairo_new_path(cairo);
    }
}

typedef struct arrows {
    const app_editor *editor;
    cairo_t *cairo;
    kilim_point from;
} arrows;

static kilim_point middle_of(const app_editor *editor, const kilim_object *object)
{
    app_outline outline = object_outline(editor->view, editor_grid(editor), object);
    kilim_rect box = outline_bounds(&outline);
    return within_cairo((kilim_point){box.x + box.width / 2, box.y + box.height / 2});
}

static void trace_arrow(G_GNUC_UNUSED char **path, const kilim_property *property, void *user)
{
    const arrows *self = user;
    if (property->type != KILIM_PROPERTY_OBJECT || property->integer < 1 || property->integer > INT_MAX) return;
    const kilim_object *target = kilim_map_find_object_by_id(self->editor->document.map, (int)property->integer);
    if (!target) return;
    kilim_point to = middle_of(self->editor, target);
    double back = atan2(self->from.y - to.y, self->from.x - to.x), length = ARROW_HEAD * self->editor->scale;
    cairo_move_to(self->cairo, self->from.x, self->from.y);
    cairo_line_to(self->cairo, to.x, to.y);
    cairo_move_to(self->cairo, to.x + length * cos(back - 0.45), to.y + length * sin(back - 0.45));
    cairo_line_to(self->cairo, to.x, to.y);
    cairo_line_to(self->cairo, to.x + length * cos(back + 0.45), to.y + length * sin(back + 0.45));
}

void references_trace(const app_editor *editor, cairo_t *cairo)
{
    for (guint i = 0; i < MIN(editor->objects->len, MOST_ARROW_SOURCES); i++) {
        const kilim_object *object = editor->objects->pdata[i];
        properties_visit(kilim_object_get_info(object)->properties, trace_arrow,
                         &(arrows){editor, cairo, middle_of(editor, object)});
    }
}
