/* The palette's modes that mark tiles with a bool property. */
#include "edit/panels/art.h"
#include "edit/panels/palette_mode.h"
#include "edit/tools/tile_actions.h"

static bool has_flag(const kilim_tile *tile, const app_palette_mode *mode)
{
    return kilim_properties_get_bool(tile->properties, mode->flag, false);
}

/* The first tile decides whether a drag marks or clears. */
static bool edit(app_ui *ui, const app_palette_mode *mode, const app_sheet_touch *touch, int *marks)
{
    if (touch->is_press) *marks = !touch->is_secondary && !(touch->tile && has_flag(touch->tile, mode));
    return !touch->tile || tile_set_flag(&ui->editor, touch->tile, mode->flag, *marks);
}

static void decorate(G_GNUC_UNUSED app_ui *ui, const app_palette_mode *mode, cairo_t *cairo, const kilim_tile *tile,
                     kilim_rect box)
{
    bool is_marked = has_flag(tile, mode);
    if (is_marked) {
        cairo_rectangle(cairo, box.x + 1.5, box.y + 1.5, box.width - 3,
                        mode == &MODE_ONE_WAY ? box.height / 4 : box.height - 3);
        art_set_color(cairo, mode->color, 0.5);
        cairo_fill_preserve(cairo);
        art_stroke(cairo, mode->color, 1.5);
    }
    if (is_marked && mode != &MODE_OPAQUE) draw_tile_shapes(cairo, tile, art_enter_tile(cairo, tile, box), SIZE_MAX);
}

const app_palette_mode MODE_SOLID = {
    .name = "Solid",
    .hint = "Click or drag over the tiles that stop the figure.",
    .icon = "#1.5,2.5 7.4,2.5 7.4,7.4 1.5,7.4;#8.6,2.5 14.5,2.5 14.5,7.4 8.6,7.4;#1.5,8.6 4,8.6 4,13.5 1.5,13.5;"
            "#5.2,8.6 10.8,8.6 10.8,13.5 5.2,13.5;#12,8.6 14.5,8.6 14.5,13.5 12,13.5",
    .flag = "solid",
    .color = {255, 80, 70, 255},
    .edit = edit,
    .decorate = decorate,
};

const app_palette_mode MODE_ONE_WAY = {
    .name = "One way",
    .hint = "Click or drag over the platforms that can be jumped through from below.",
    .icon = "1.5,3 14.5,3;8,14.5 8,6.5;4.5,10 8,6.5 11.5,10",
    .flag = "one_way",
    .color = {255, 214, 60, 255},
    .edit = edit,
    .decorate = decorate,
};

const app_palette_mode MODE_OPAQUE = {
    .name = "Opaque",
    .hint = "Click or drag over the tiles that block light and sight.",
    .icon = "1,8 4,4.8 8,3.6 12,4.8 15,8 12,11.2 8,12.4 4,11.2 1,8;2.5,14 13.5,2",
    .flag = KILIM_OPAQUE_PROPERTY,
    .color = {170, 110, 255, 255},
    .edit = edit,
    .decorate = decorate,
};
