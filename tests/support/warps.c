#include "support/warps.h"

static void set_some_rows(kilim_view *view, const kilim_layer *layer, dice *d)
{
    kilim_row_transform rows[13] = {0};
    bool only_shifts = dice_below(d, 2);
    for (int i = 0; i < 13; i++) {
        rows[i].shift.x = dice_between(d, -9, 9);
        rows[i].shift.y = i % 2 ? dice_between(d, -3, 3) : 0;
        rows[i].fade = i % 5 ? 0 : i / 10.0;
        if (only_shifts) continue;
        rows[i].step.x = dice_between(d, 0.3, 2) * (i == 4 ? -1 : 1);
        rows[i].step.y = dice_between(d, -0.5, 0.5);
    }
    assert_true(kilim_view_set_row_transforms(view, layer, rows, 13, NULL));
}

void set_some_warp(kilim_view *view, const kilim_layer *layer, warp_kind kind, dice d)
{
    double a = dice_between(&d, 0, 1), b = dice_between(&d, 0, 1), c = dice_between(&d, 0, 1);
    kilim_ripple ripple = {{1 + 6 * a, b < 0.5 ? 0 : 3 * b}, 20 + 30 * c, 1.5};
    kilim_perspective floor = {.horizon = 0.5 * a - 0.2, .heading = 360 * b, .distance = 100 + 100 * c, .fade = c / 2};
    if (kind == ROW_TRANSFORMS)
        set_some_rows(view, layer, &d);
    else if (kind == PERSPECTIVE)
        assert_true(kilim_view_set_perspective(view, layer, &floor, NULL));
    else
        assert_true(kilim_view_set_ripple(view, layer, kind == RIPPLE ? &ripple : NULL, NULL));
}

void change_warps(kilim_view *view, kilim_layer *const *layers, int layer_count, dice d)
{
    int what = dice_below(&d, 8), layer = dice_below(&d, layer_count + 1);
    if (what < 3) {
        assert_true(kilim_view_set_roll(view, what ? dice_between(&d, -360, 360) : 90 * dice_below(&d, 2)));
        return;
    }
    warp_kind kind = (warp_kind)dice_below(&d, WARP_KINDS);
    set_some_warp(view, layer < layer_count ? layers[layer] : NULL, kind, d);
}
