#include "common/text.h"

#include <math.h>

enum {
    LARGEST_FONT = 16384,  /* pixels, before or after zooming; FreeType fails not far above it */
    LONGEST_LINE = 1 << 20 /* pixels; Pango counts 1024ths of one in an int */
};

static PangoLayout *create_layout(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON); /* lines of whole pixels, as in Tiled */
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, false);
    PangoLayout *layout = pango_layout_new(context);
    cairo_font_options_destroy(options);
    g_object_unref(context);
    return layout;
}

static void set_style(PangoLayout *layout, const kilim_text *text)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, text->font_family);
    pango_font_description_set_absolute_size(font, CLAMP(text->pixel_size, 1, LARGEST_FONT) * PANGO_SCALE);
    pango_font_description_set_weight(font, text->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, text->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(false));
    if (text->underline) pango_attr_list_insert(attributes, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (text->strikeout) pango_attr_list_insert(attributes, pango_attr_strikethrough_new(true));
    if (!text->kerning) pango_attr_list_insert(attributes, pango_attr_font_features_new("kern=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

PangoLayout *text_layout(const kilim_text *text, double width)
{
    PangoLayout *layout = create_layout();
    set_style(layout, text);
    g_autofree char *valid = g_utf8_make_valid(text->text, -1); /* a file's name may be in any encoding */
    pango_layout_set_text(layout, valid, -1);
    pango_layout_set_auto_dir(layout, false); /* or right-to-left text would swap the alignment */
    pango_layout_set_justify(layout, text->horizontal == KILIM_TEXT_JUSTIFY);
    if (text->horizontal == KILIM_TEXT_CENTER) pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    if (text->horizontal == KILIM_TEXT_END) pango_layout_set_alignment(layout, PANGO_ALIGN_RIGHT);
    if (text->wrap) {
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_width(layout, pango_units_from_double(CLAMP(width, 1, LONGEST_LINE)));
    }
    return layout;
}

static double aligned(kilim_text_align align, double room, double size)
{
    if (align == KILIM_TEXT_CENTER) return (room - size) / 2;
    return align == KILIM_TEXT_END ? room - size : 0;
}

void draw_text_object(const app_canvas *canvas, const kilim_shape_paint *paint)
{
    const kilim_object_info *object = kilim_object_get_info(paint->object);
    const kilim_text *text = object->text;
    const kilim_transform *to_frame = &paint->upright;
    double zoom = fmax(hypot(to_frame->xx, to_frame->yx), hypot(to_frame->xy, to_frame->yy));
    if (text->pixel_size * zoom > LARGEST_FONT) return;

    cairo_t *cairo = canvas->cairo;
    cairo_transform(
        cairo, &(cairo_matrix_t){to_frame->xx, to_frame->yx, to_frame->xy, to_frame->yy, to_frame->x0, to_frame->y0});
    cairo_rectangle(cairo, 0, 0, object->width, object->height);
    cairo_clip(cairo);

    PangoLayout *layout = text_layout(text, object->width);
    int width, height;
    pango_layout_get_size(layout, &width, &height);
    /* Pango aligns wrapped lines in the box, and other lines only against the longest. */
    cairo_move_to(cairo, text->wrap ? 0 : aligned(text->horizontal, object->width, pango_units_to_double(width)),
                  aligned(text->vertical, object->height, pango_units_to_double(height)));
    canvas_set_color(canvas, text->color, paint->opacity);
    pango_cairo_show_layout(cairo, layout);
    g_object_unref(layout);
}
