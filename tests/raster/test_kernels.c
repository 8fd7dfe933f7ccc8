/* Every instruction set gives the bytes of the formulas, and touches nothing outside its block. */
#include "raster/kernels.h"
#include "raster/sampling.h"
#include "support/check.h"
#include "support/dice.h"

#include <string.h>

enum {
    STRIDE = 160,
    SIZE = STRIDE * (KL_BAND + 2)
};

static kl_pixel from[SIZE], before[SIZE], after[SIZE];

static kl_pixel random_pixel(dice *d, bool cut_out)
{
    int alpha = cut_out || dice_below(d, 2) ? 255 * (dice_below(d, 8) > 0) : dice_below(d, 256);
    kl_pixel pixel = (kl_pixel)alpha << 24;
    for (int i = 0; i < 3; i++) pixel |= (kl_pixel)dice_below(d, alpha + 1) << 8 * i;
    return pixel;
}

static kl_block random_block(dice *d, int width, bool cut_out)
{
    for (int i = 0; i < SIZE; i++) {
        from[i] = random_pixel(d, cut_out);
        after[i] = before[i] = random_pixel(d, false);
    }
    uint32_t rows = dice_below(d, 2) ? UINT32_MAX : (uint32_t)dice_between(d, 1, UINT32_MAX);
    return (kl_block){after + 1 + width % 7, from, STRIDE, STRIDE, width, rows};
}

typedef struct recipe {
    int operation;
    kl_pixel factors;
    kl_taps columns, rows;
} recipe;

static kl_pixel expected_at(const recipe *r, int x, int y, kl_pixel under)
{
    kl_pixel source = from[y * STRIDE + x];
    switch (r->operation) {
    case 0: return source;
    case 1:
    case 2: return kl_over(source, under);
    case 3: return kl_alpha(source) == 255 ? kl_over(under, source) : under;
    case 4: return r->factors;
    case 5: return kl_scaled(source, r->factors);
    default: break;
    }
    const kl_pixel *texel = from + r->rows.index[y] * STRIDE + r->columns.index[x];
    uint32_t weight = r->columns.weight[x];
    if (r->operation == 6) return *texel;
    return kl_mix(kl_mix(texel[0], texel[1], weight), kl_mix(texel[STRIDE], texel[STRIDE + 1], weight),
                  r->rows.weight[y]);
}

static void run(const kl_kernels *kernels, const recipe *r, const kl_block *block)
{
    void (*const plain[])(const kl_block *) = {block->width % 2 ? kernels->stream : kernels->copy, kernels->cut_out,
                                               kernels->over, kernels->close_gaps};
    if (r->operation < 4) plain[r->operation](block);
    if (r->operation == 4) kernels->fill(block, r->factors);
    if (r->operation == 5) kernels->multiply(block, r->factors);
    if (r->operation > 5)
        (r->operation == 6 ? kernels->stretch : kernels->stretch_smoothly)(block, r->columns, r->rows);
}

static kl_taps random_taps(dice *d, int32_t *index, uint32_t *weight, int count, double reach)
{
    double step = dice_between(d, 0, fmin(reach / count, 4));
    for (int i = 0; i < STRIDE; i++) {
        index[i] = (int32_t)(kl_min(i, count - 1) * step);
        weight[i] = (uint32_t)(dice_below(d, 4) ? dice_below(d, 256) : 0);
    }
    return (kl_taps){index, weight};
}

TEST(row_kernels_follow_the_formulas_at_every_width)
{
    const kl_kernels *kernels;
    for (size_t k = 0; (kernels = kl_kernels_at(k)); k++) {
        dice d = {k};
        for (int round = 0; round < 4 * 70; round++) {
            int32_t index[STRIDE];
            uint32_t weight[STRIDE];
            kl_block block = random_block(&d, 1 + round / 4, false);
            kl_taps taps = random_taps(&d, index, weight, block.width, block.width);
            if (round % 4 == 0) kernels->copy_row(block.to, from, block.width);
            if (round % 4 == 1) kernels->mix_rows(block.to, from, from + STRIDE, weight[0], block.width);
            if (round % 4 > 1)
                kernels->stretch_row(block.to, from, (kl_taps){index, round % 2 ? taps.weight : NULL}, block.width);
            for (int x = -1; x <= block.width; x++) {
                int at = kl_max(x, 0);
                const kl_pixel expected[] = {from[at], kl_mix(from[at], from[STRIDE + at], weight[0]), from[index[at]],
                                             kl_mix(from[index[at]], from[index[at] + 1], weight[at])};
                assert_int_equal(block.to[x],
                                 x >= 0 && x < block.width ? expected[round % 4] : before[block.to - after + x]);
            }
        }
    }
}

TEST(kernels_follow_the_formulas_at_every_width)
{
    const kl_kernels *kernels;
    for (size_t k = 0; (kernels = kl_kernels_at(k)); k++) {
        print_message("%s\n", kernels->name);
        dice d = {k};
        for (int round = 0; round < 8 * 70; round++) {
            int32_t indices[2][STRIDE];
            uint32_t weights[2][STRIDE];
            kl_block block = random_block(&d, 1 + round / 8, round % 8 == 1);
            recipe r = {.operation = round % 8, .factors = random_pixel(&d, false)};
            r.columns = random_taps(&d, indices[0], weights[0], block.width, 120);
            r.rows = random_taps(&d, indices[1], weights[1], KL_BAND, KL_BAND);
            run(kernels, &r, &block);
            for (int i = 0; i < SIZE; i++) {
                int x = i % STRIDE - (int)(block.to - after), y = i / STRIDE;
                bool inside = x >= 0 && x < block.width && y < KL_BAND && block.rows >> y & 1;
                if (after[i] != (inside ? expected_at(&r, x, y, before[i]) : before[i]))
                    fail_msg("%s, operation %d, width %d, at (%d, %d)", kernels->name, r.operation, block.width, x, y);
            }
        }
    }
}

TEST(blend_modes_follow_the_formulas)
{
    const kl_kernels *kernels;
    dice d = {1};
    for (int round = 0; round < 14 * 6; round++) {
        kilim_blend mode = (kilim_blend)(round % 14);
        kl_block block = random_block(&d, round < 14 ? 128 : 1 + dice_below(&d, 40), false);
        /* The formulas branch where a channel is 0, or all or half of its alpha. */
        for (int i = 0; i < 2 * SIZE; i++) {
            kl_pixel *pixel = i < SIZE ? &from[i] : &before[i - SIZE], alpha = kl_alpha(*pixel);
            *pixel = (*pixel & ~255U) | alpha * (kl_pixel)dice_below(&d, 5) / 4;
        }
        for (size_t k = 0; (kernels = kl_kernels_at(k)); k++) {
            memcpy(after, before, sizeof after);
            kernels->blend(&block, mode);
            for (int i = 0; i < SIZE; i++) {
                int x = i % STRIDE - (int)(block.to - after), y = i / STRIDE;
                bool inside = x >= 0 && x < block.width && y < KL_BAND && block.rows >> y & 1;
                if (after[i] != (inside ? kl_blend(from[y * STRIDE + x], before[i], mode) : before[i]))
                    fail_msg("%s, mode %d, width %d, at (%d, %d)", kernels->name, (int)mode, block.width, x, y);
            }
        }
    }
}

TEST(modulating_darkens_and_keeps_the_alpha)
{
    assert_int_equal(kl_blend(0xFF0080FFU, 0x80808080U, KILIM_BLEND_MODULATE), 0x80004080U);
    assert_int_equal(kl_blend(0xFF0080FFU, 0, KILIM_BLEND_MODULATE), 0);
    assert_int_equal(kl_blend(0x80000000U, 0xFFFFFFFFU, KILIM_BLEND_MODULATE), 0xFF7F7F7FU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(row_kernels_follow_the_formulas_at_every_width),
        cmocka_unit_test(kernels_follow_the_formulas_at_every_width),
        cmocka_unit_test(blend_modes_follow_the_formulas),
        cmocka_unit_test(modulating_darkens_and_keeps_the_alpha),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
