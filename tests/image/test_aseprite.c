#include "support/check.h"
#include "support/image_bytes.h"
#include "support/loading.h"

#include <stdlib.h>
#include <zlib.h>

enum {
    HIDDEN = 0, /* flags of a layer */
    VISIBLE = 1,
    BACKGROUND = 1 | 8,
    REFERENCE = 1 | 64,

    IMAGE = 0, /* types of layer */
    GROUP = 1,
    TILEMAP = 2,

    RAW = 0, /* types of cel */
    LINKED = 1,
    COMPRESSED = 2,
    TILES = 3
};

#define OPAQUE_RED 0xFF0000FFU
#define OPAQUE_GREEN 0xFF00FF00U
#define OPAQUE_BLUE 0xFFFF0000U

/* A file that is whole after every call. */
typedef struct sprite {
    image_bytes file;
    size_t frame_at, chunk_count;
} sprite;

static void add_frame(sprite *s)
{
    s->file.bytes[6]++;
    s->frame_at = s->file.size;
    s->chunk_count = 0;
    PUT_NUMBERS(&s->file, "42x1xxxxxxxx", 16, 0xF1FA, 0);
}

static sprite begin(int width, int height, int depth, int flags)
{
    sprite s = {0};
    PUT_NUMBERS(&s.file, "xxxx2xx2224", 0xA5E0, width, height, depth, flags);
    s.file.size = 128;
    add_frame(&s);
    return s;
}

static void add_chunk(sprite *s, int type, const image_bytes *data)
{
    PUT_NUMBERS(&s->file, "42", (int64_t)data->size + 6, type);
    put_bytes(&s->file, data->bytes, data->size);
    set_u32(&s->file, 0, s->file.size);
    set_u32(&s->file, s->frame_at, s->file.size - s->frame_at);
    set_u32(&s->file, s->frame_at + 12, ++s->chunk_count);
}

static void add_layer(sprite *s, int flags, int type, int depth, int blend, int opacity)
{
    image_bytes data = {0};
    PUT_NUMBERS(&data, "222xxxx21xxx214", flags, type, depth, blend, opacity, 1, 'L', 7 /* the tileset */);
    add_chunk(s, 0x2004, &data);
}

static void put_packed(image_bytes *data, const void *bytes, size_t size)
{
    uLongf room = sizeof data->bytes - data->size;
    assert_int_equal(compress(data->bytes + data->size, &room, bytes, size), Z_OK);
    data->size += room;
}

typedef struct cel {
    int layer, x, y, type, z_index, transparency, width, height;
} cel;

static image_bytes begin_cel(cel c)
{
    image_bytes data = {0};
    PUT_NUMBERS(&data, "222122xxxxx22", c.layer, c.x, c.y, 255 - c.transparency, c.type, c.z_index, c.width, c.height);
    return data;
}

static void add_cel(sprite *s, cel c, const void *pixels, size_t size)
{
    image_bytes data = begin_cel(c);
    (c.type == COMPRESSED ? put_packed : put_bytes)(&data, pixels, size);
    add_chunk(s, 0x2005, &data);
}

static void add_dot(sprite *s, int layer, int x, kl_pixel color)
{
    add_cel(s, (cel){layer, x, .width = 1, .height = 1}, &color, 4);
}

TEST(cels_lie_where_they_say_and_are_cut_at_the_edges)
{
    sprite s = begin(3, 2, 32, 1);
    add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
    add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
    const kl_pixel square[] = {OPAQUE_RED, OPAQUE_GREEN, OPAQUE_BLUE, OPAQUE_RED};
    add_cel(&s, (cel){0, -1, 0, COMPRESSED, .width = 2, .height = 2}, square, sizeof square);
    add_cel(&s, (cel){1, 2, 1, RAW, .transparency = 127, .width = 2, .height = 2}, square, sizeof square);
    assert_picture(&s.file, "G../R.r");
}

TEST(greys_and_indices_become_colours)
{
    sprite s = begin(3, 1, 16, 1);
    add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
    add_cel(&s, (cel){.type = COMPRESSED, .width = 3, .height = 1}, (uint8_t[]){255, 255, 0, 255, 99, 0}, 6);
    assert_picture(&s.file, "WK.");

    const int palette_types[] = {0x2019, 0x0004, 0x0011};
    for (int i = 0; i < 6; i++) {
        s = begin(2, 1, 8, 1);
        s.file.bytes[28] = 2; /* the transparent index */
        image_bytes palette = {0};
        if (i / 2 == 0)
            PUT_NUMBERS(&palette, "444xxxxxxxx242124", 3, 1, 2, 1, OPAQUE_RED, 1, 'n', 0, OPAQUE_BLUE);
        else
            PUT_NUMBERS(&palette, "2111xxxx1", 1, 1, 2, i / 2 == 1 ? 255 : 63, i / 2 == 1 ? 255 : 63);
        add_chunk(&s, palette_types[i / 2], &palette);
        add_layer(&s, i % 2 ? BACKGROUND : VISIBLE, IMAGE, 0, 0, 255);
        add_cel(&s, (cel){.width = 2, .height = 1}, (uint8_t[]){1, 2}, 2);
        assert_picture(&s.file, i % 2 ? "RB" : "R.");
    }
}

TEST(a_hidden_group_hides_all_that_is_in_it)
{
    sprite s = begin(4, 1, 32, 1);
    const int layers[][3] = {{HIDDEN, GROUP, 0},  {VISIBLE, GROUP, 1},   {VISIBLE, IMAGE, 2}, {VISIBLE, GROUP, 0},
                             {VISIBLE, IMAGE, 1}, {REFERENCE, IMAGE, 0}, {HIDDEN, IMAGE, 0}};
    for (int i = 0; i < 7; i++) add_layer(&s, layers[i][0], layers[i][1], layers[i][2], 0, layers[i][1] ? 0 : 255);
    const int drawn[] = {2, 4, 5, 6};
    for (int i = 0; i < 4; i++) add_dot(&s, drawn[i], i, OPAQUE_RED);
    assert_picture(&s.file, ".R..");
}

TEST(a_group_fades_as_a_whole_where_the_file_says_so)
{
    const char *const expected[] = {"R", "R", NULL, "r"};
    for (int flags = 0; flags < 4; flags += flags == 1 ? 2 : 1) {
        sprite s = begin(1, 1, 32, flags);
        add_layer(&s, VISIBLE, GROUP, 0, 0, 128);
        for (int i = 0; i < 2; i++) add_layer(&s, VISIBLE, IMAGE, 1, 0, flags ? 255 : 0);
        add_dot(&s, 1, 0, OPAQUE_BLUE);
        add_dot(&s, 2, 0, OPAQUE_RED);
        assert_picture(&s.file, expected[flags]);
    }
}

TEST(a_z_index_moves_a_cel_past_other_layers)
{
    sprite s = begin(2, 1, 32, 1);
    for (int i = 0; i < 3; i++) add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
    add_cel(&s, (cel){.z_index = 1, .width = 2, .height = 1}, (kl_pixel[]){OPAQUE_RED, OPAQUE_RED}, 8);
    add_dot(&s, 1, 0, OPAQUE_GREEN);
    add_dot(&s, 2, 1, OPAQUE_BLUE);
    assert_picture(&s.file, "RB");
}

TEST(later_frames_count_only_through_a_link)
{
    sprite s = begin(2, 1, 32, 1);
    for (int i = 0; i < 2; i++) add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
    add_cel(&s, (cel){.type = LINKED, .width = 2 /* the frame */}, "", 0);
    for (int frame = 1; frame < 3; frame++) {
        add_frame(&s);
        add_dot(&s, 0, 0, frame == 1 ? OPAQUE_RED : OPAQUE_GREEN);
        add_dot(&s, 1, 1, OPAQUE_BLUE);
    }
    assert_picture(&s.file, "G.");
}

TEST(a_tilemap_flips_its_tiles)
{
    sprite s = begin(10, 2, 32, 1);
    image_bytes data = {0};
    PUT_NUMBERS(&data, "444222xxxxxxxxxxxxxxxxxxxx", 7, 2 | 4, 2, 2, 2, 1);
    size_t start = data.size;
    put_packed(&data, (kl_pixel[]){0, 0, 0, 0, OPAQUE_RED, OPAQUE_GREEN, OPAQUE_BLUE, 0}, 32);
    set_u32(&data, start - 4, data.size - start);
    add_chunk(&s, 0x2023, &data);
    add_layer(&s, VISIBLE, TILEMAP, 0, 0, 255);
    data = begin_cel((cel){.type = TILES, .width = 5, .height = 1});
    PUT_NUMBERS(&data, "24444xxxxxxxxxx", 32, 0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000);
    put_packed(&data, (uint32_t[]){1, 0x80000001, 0x40000001, 0xA0000001, UINT32_MAX}, 20);
    add_chunk(&s, 0x2005, &data);
    assert_picture(&s.file, "RGGRB.BR../B..BRG.G..");
}

/* The values are worked out by hand from the W3C's formulas, for 200,100,50 under 50,150,250. */
TEST(each_blend_mode_mixes_as_its_formula_says)
{
    const int expected[19][3] = {{50, 150, 250},  {39, 59, 49},    {211, 191, 251}, {167, 118, 98}, {50, 100, 50},
                                 {200, 150, 250}, {249, 243, 255}, {0, 0, 46},      {78, 127, 247}, {174, 111, 110},
                                 {150, 50, 200},  {172, 132, 202}, {64, 139, 214},  {225, 92, 25},  {44, 144, 244},
                                 {206, 106, 56},  {250, 250, 255}, {150, 0, 0},     {255, 170, 51}};
    for (int mode = 0; mode < 19; mode++) {
        sprite s = begin(2, 1, 32, 1);
        add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
        add_layer(&s, VISIBLE, IMAGE, 0, mode, 255);
        add_dot(&s, 0, 0, kl_pack(200, 100, 50, 255));
        kl_pixel top = kl_pack(50, 150, 250, 255);
        add_cel(&s, (cel){1, .width = 2, .height = 1}, (kl_pixel[]){top, top}, 8);
        kilim_image *image = decode_bytes(&s.file);
        for (int i = 0; i < 3; i++)
            if (abs((int)kl_channel(image->pixels[0], i) - expected[mode][i]) > 1)
                fail_msg("mode %d gives %08x", mode, image->pixels[0]);
        assert_int_equal(image->pixels[1], top); /* over nothing, every mode is the normal one */
        free(image);
    }
}

TEST(stated_sizes_cost_no_memory_and_layers_count_against_the_limit)
{
    sprite s = begin(30000, 30000, 32, 1);
    assert_bytes_refused(&s.file, KILIM_ERROR_LIMIT, "(image_pixels)");
    s = begin(1, 1, 32, 1);
    add_layer(&s, VISIBLE, IMAGE, 0, 0, 255);
    add_cel(&s, (cel){.type = COMPRESSED, .width = 9000, .height = 9000}, "abcd", 4);
    assert_bytes_refused(&s.file, KILIM_ERROR_FORMAT, "a layer has too few pixels");
    add_dot(&s, 1, 0, 0);
    assert_bytes_refused(&s.file, KILIM_ERROR_FORMAT, "a cel is in a layer that does not exist");
    s = begin(1, 1, 32, 3);
    for (int depth = 0; depth < 70; depth++) add_layer(&s, VISIBLE, GROUP, depth, 0, 255);
    assert_bytes_refused(&s.file, KILIM_ERROR_LIMIT, "64 deep");

    s = begin(10, 10, 32, 3);
    for (int i = 0; i < 10; i++) add_layer(&s, VISIBLE, GROUP, 0, 0, 255);
    kl_budget budget = kl_budget_create(&(kilim_limits){.image_pixels = 1000});
    kilim_error error;
    assert_null(
        kl_image_decode(&(kilim_allocator){0}, &(kl_image_file){s.file.bytes, s.file.size, .budget = &budget}, &error));
    assert_int_equal(error.code, KILIM_ERROR_LIMIT);
}

LOADING_TEST(a_size_that_looks_like_the_start_of_another_format_does_no_harm)
{
    sprite s = begin(1, 1, 32, 1);
    const char *const names[] = {"<m", "{\"", "BM"};
    for (int i = 0; i < 3; i++) {
        set_u32(&s.file, 0, (size_t)(names[i][0] | names[i][1] << 8));
        memory_files_add(&test->files, (const char *[]){"a.ase", "b.ase", "c.ase"}[i], s.file.bytes, s.file.size);
    }
    const kilim_map *map = load_text(
        test, "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
              "<imagelayer><image source='a.ase'/></imagelayer><imagelayer><image source='b.ase'/></imagelayer>"
              "<imagelayer><image source='c.ase'/></imagelayer></map>");
    assert_int_equal(kilim_map_warning_count(map), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cels_lie_where_they_say_and_are_cut_at_the_edges),
        cmocka_unit_test(greys_and_indices_become_colours),
        cmocka_unit_test(a_hidden_group_hides_all_that_is_in_it),
        cmocka_unit_test(a_group_fades_as_a_whole_where_the_file_says_so),
        cmocka_unit_test(a_z_index_moves_a_cel_past_other_layers),
        cmocka_unit_test(later_frames_count_only_through_a_link),
        cmocka_unit_test(a_tilemap_flips_its_tiles),
        cmocka_unit_test(each_blend_mode_mixes_as_its_formula_says),
        cmocka_unit_test(stated_sizes_cost_no_memory_and_layers_count_against_the_limit),
        loading_test(a_size_that_looks_like_the_start_of_another_format_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
