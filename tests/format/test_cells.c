/* Layer data in every encoding. */
#include "base/memory.h"
#include "format/codec/csv.h"
#include "format/codec/inflater.h"
#include "support/counting_allocator.h"
#include "support/loading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

typedef struct encoding {
    const char *name, *compression;
    bool json;
} encoding;

/* With no name, XML has <tile> elements and JSON an array. */
static const encoding encodings[] = {
    {"", "", false},           {"csv", "", false},        {"base64", "", false},    {"base64", "zlib", false},
    {"base64", "gzip", false}, {"base64", "zstd", false}, {"", "", true},           {"base64", "", true},
    {"base64", "zlib", true},  {"base64", "gzip", true},  {"base64", "zstd", true},
};

typedef struct data_shape {
    kilim_area areas[2]; /* the chunks; a finite layer has only the first */
    bool infinite;
    int extra_cells, bytes_cut; /* faults */
} data_shape;

static kilim_cell cell_at(int x, int y)
{
    uint32_t hash = ((uint32_t)x * 73856093U ^ (uint32_t)y * 19349663U) * 2654435761U;
    uint32_t gid = (hash >> 8) % 5;
    return gid ? gid | (hash & 1 ? hash & ~KILIM_CELL_GID : 0) : 0;
}

static size_t pack(const char *compression, const void *bytes, size_t size, unsigned char *packed, size_t room)
{
    if (strcmp(compression, "zstd") == 0) return ZSTD_compress(packed, room, bytes, size, 1);
    if (!*compression) {
        memcpy(packed, bytes, size);
        return size;
    }
    z_stream zlib = {.next_in = bytes, .avail_in = (uInt)size, .next_out = packed, .avail_out = (uInt)room};
    deflateInit2(&zlib, 1, Z_DEFLATED, strcmp(compression, "gzip") == 0 ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    assert_int_equal(deflate(&zlib, Z_FINISH), Z_STREAM_END);
    deflateEnd(&zlib);
    return zlib.total_out;
}

static void write_base64(FILE *out, const unsigned char *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        int bits = bytes[i] << 16 | (i + 1 < size ? bytes[i + 1] << 8 : 0) | (i + 2 < size ? bytes[i + 2] : 0);
        for (size_t k = 0; k < 4; k++) fputc(i + k <= size ? digits[bits >> (18 - 6 * k) & 63] : '=', out);
    }
}

static void write_cells(FILE *out, encoding how, kilim_area area, const data_shape *shape)
{
    size_t count = (size_t)(area.width * area.height) + (size_t)shape->extra_cells, room = count * 5 + 100;
    kilim_cell *cells = test_malloc(count * sizeof *cells);
    for (size_t i = 0; i < count; i++) cells[i] = cell_at(area.x + (int)i % area.width, area.y + (int)i / area.width);
    bool base64 = strcmp(how.name, "base64") == 0;
    fputs(!how.json ? "\r\n " : base64 ? "'data':'" : "'data':[", out);
    if (base64) {
        unsigned char *packed = test_malloc(room);
        write_base64(out, packed, pack(how.compression, cells, count * 4, packed, room) - (size_t)shape->bytes_cut);
        test_free(packed);
    }
    for (size_t i = 0; !base64 && i < count; i++) {
        if (!how.json && !*how.name)
            fprintf(out, cells[i] ? "<tile gid='%u'/>" : "<tile/>", cells[i]);
        else
            fprintf(out, "%u%s", cells[i], i + 1 == count ? "" : (i + 1) % (size_t)area.width ? "," : ",\r\n");
    }
    fputs(!how.json ? "\r\n " : base64 ? "'" : "]", out);
    test_free(cells);
}

static void write_chunks(FILE *out, encoding how, const data_shape *shape)
{
    for (int i = 0; i < 2; i++) {
        kilim_area area = shape->areas[i];
        if (how.json)
            fputs(i ? ", {" : "'chunks':[{", out);
        else
            fprintf(out, "\n<chunk x='%d' y='%d' width='%d' height='%d'>", area.x, area.y, area.width, area.height);
        write_cells(out, how, area, shape);
        if (how.json)
            fprintf(out, ", 'height':%d, 'width':%d, 'x':%d, 'y':%d}%s", area.height, area.width, area.x, area.y,
                    i ? "]" : "");
        else
            fputs("</chunk>\n", out);
    }
}

/* In JSON, as Tiled writes it, the data comes before the size and the encoding. */
static void add_map(loading *test, encoding how, const data_shape *shape)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    kilim_area area = shape->areas[0];
    if (how.json)
        fputs(JSON_START "'layers':[{", out);
    else
        fprintf(out, TMX_START "<layer name='a' width='%d' height='%d'><data encoding='%s' compression='%s'>",
                area.width, area.height, how.name, how.compression);
    if (shape->infinite)
        write_chunks(out, how, shape);
    else
        write_cells(out, how, area, shape);
    if (how.json)
        fprintf(out,
                ", 'compression':'%s', 'encoding':'%s', 'height':%d, 'name':'a', 'type':'tilelayer', 'width':%d}]}",
                how.compression, how.name, area.height, area.width);
    else
        fputs("</data></layer></map>", out);
    fclose(out);
    add_file(test, "map", text);
    free(text);
}

static void check_every_encoding(loading *test, const data_shape *shape)
{
    for (size_t i = 0; i < KL_COUNT(encodings); i++) {
        add_map(test, encodings[i], shape);
        const kilim_layer *layer = kilim_map_layer_at(load_file(test, "map"), 0);
        ASSERT_WARNINGS(test->map, NULL);
        for (const kilim_area *area = shape->areas; area < shape->areas + 2; area++)
            for (int y = area->y; y < area->y + area->height; y++)
                for (int x = area->x; x < area->x + area->width; x++)
                    assert_int_equal(kilim_layer_get_cell(layer, x, y), cell_at(x, y));
    }
}

static const data_shape far_chunks = {.areas = {{-32, -16, 16, 16}, {48, 0, 20, 3}}, .infinite = true};

LOADING_TEST(a_layer_that_spans_many_reads_loads_in_every_encoding)
{
    check_every_encoding(test, &(data_shape){.areas = {{0, 0, 301, 203}}});
}

LOADING_TEST(chunks_either_side_of_zero_load_in_every_encoding)
{
    check_every_encoding(test, &far_chunks);
    kilim_area used = kilim_layer_get_used_cells(kilim_map_layer_at(test->map, 0));
    assert_true(used.x == -32 && used.y == -16 && used.width == 112 && used.height == 32);
}

LOADING_TEST(any_allocation_may_fail_in_every_encoding)
{
    for (size_t i = 0; i < KL_COUNT(encodings); i++) {
        add_map(test, encodings[i], &far_chunks);
        assert_true(fail_each_allocation_of(test, "map") > 10);
    }
}

LOADING_TEST(data_of_the_wrong_length_is_an_error_in_every_encoding)
{
    for (size_t i = 0; i < KL_COUNT(encodings); i++) {
        add_map(test, encodings[i], &(data_shape){.areas = {{0, 0, 5, 3}}, .extra_cells = 1});
        assert_null(try_to_load(test, "map"));
        assert_string_equal(test->error.message, "map:2: the data of layer \"a\" has too many cells for 5x3");

        add_map(test, encodings[i], &(data_shape){.areas = {{0, 0, 5, 3}}, .extra_cells = -1});
        bool may_be_short = !encodings[i].json && !*encodings[i].name;
        assert_int_equal(try_to_load(test, "map") != NULL, may_be_short);
        if (!may_be_short) assert_non_null(strstr(test->error.message, "too few cells"));

        if (strcmp(encodings[i].name, "base64") != 0) continue;
        add_map(test, encodings[i], &(data_shape){.areas = {{0, 0, 5, 3}}, .bytes_cut = 1});
        assert_null(try_to_load(test, "map"));
        assert_non_null(strstr(test->error.message, *encodings[i].compression ? "cut short" : "too few cells"));
    }
}

LOADING_TEST(loading_xml_takes_little_more_memory_than_the_cells)
{
    for (size_t i = 0; !encodings[i].json; i++) {
        allocation_counts counts = {0};
        test->options.allocator = counting_allocator(&counts);
        add_map(test, encodings[i], &(data_shape){.areas = {{0, 0, 512, 512}}});
        kilim_map_destroy(load_file(test, "map"));
        test->map = NULL;
        assert_in_range(counts.peak_bytes, 512 * 512 * 4, 512 * 512 * 4 * 13 / 10);
    }
}

LOADING_TEST(inflation_stops_at_the_layers_end)
{
    allocation_counts counts = {0};
    test->options.allocator = counting_allocator(&counts);
    add_map(test, (encoding){"base64", "zlib", false}, &(data_shape){.areas = {{0, 0, 4, 4}}, .extra_cells = 1 << 19});
    assert_null(try_to_load(test, "map"));
    assert_true(counts.peak_bytes < 1 << 18);
}

LOADING_TEST(lines_are_counted_through_a_large_layer)
{
    for (int json = 0; json < 2; json++) {
        add_map(test, (encoding){json ? "" : "csv", "", json}, &(data_shape){.areas = {{0, 0, 100, 900}}});
        memory_file *file = memory_files_find(&test->files, "map");
        const size_t places[] = {file->size - 1, file->size / 2}; /* after the data, and amid it */
        for (size_t i = 0; i < KL_COUNT(places); i++) {
            char *fault = file->bytes + places[i];
            *fault = '?';
            int line = 1;
            for (const char *c = file->bytes; c < fault; c++) line += *c == '\n';
            assert_null(try_to_load(test, "map"));
            assert_int_equal(test->error.line, line);
        }
    }
}

static void assert_cells(loading *test, const char *text, int x, int y, kilim_cell first, kilim_cell second)
{
    const kilim_layer *layer = kilim_map_layer_at(load_text(test, text), 0);
    assert_int_equal(kilim_layer_get_cell(layer, x, y), first);
    assert_int_equal(kilim_layer_get_cell(layer, x + 1, y), second);
}

#define CSV(text) TMX_START "<layer width='2' height='1'><data encoding='csv'>" text "</data></layer></map>"

LOADING_TEST(cells_may_be_written_as_people_and_exporters_write_them)
{
    assert_cells(test, CSV(" 1 , 2 ,\n"), 0, 0, 1, 2);
    assert_cells(test, CSV("1\n2"), 0, 0, 1, 2);
    assert_cells(test, CSV(",2"), 0, 0, 0, 2);
    assert_cells(test, CSV("<![CDATA[3,]]><!-- 1, -->&#52;"), 0, 0, 3, 4);
    assert_cells(test, CSV("\n"), 0, 0, 0, 0);
    assert_cells(test, JSON_START "'layers':[{'type':'tilelayer', 'width':2.0, 'height':1, 'data':[1.0, 2e0]}]}", 0, 0,
                 1, 2);
}

static uint32_t next_random(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

/* Fields of every length, with leading zeros and empty ones, in text that arrives in pieces of any size. */
static void csv_gives_the_same_fields_wherever_it_is_cut(void **unused)
{
    (void)unused;
    enum {
        COUNT = 300
    };
    for (uint32_t seed = 1; seed <= 300; seed++) {
        uint32_t state = seed, expected[COUNT], fields[COUNT];
        char text[COUNT * 14 + 1], *end = text;
        int too_large_at = seed % 4 ? COUNT : (int)(next_random(&state) % COUNT);
        for (int i = 0; i < COUNT; i++) {
            expected[i] = next_random(&state) * 257 >> (31 - next_random(&state) % (1 + seed % 32));
            int digits = next_random(&state) % 8 ? 0 : (int)(next_random(&state) % 13);
            end += i == too_large_at ? sprintf(end, "4294967296,") : sprintf(end, "%.*u,", digits, expected[i]);
        }
        kl_csv_job job = {.text = text, .fields = fields, .fields_end = fields + COUNT};
        while (job.text < end && job.number <= UINT32_MAX) {
            ptrdiff_t length = 1 + (ptrdiff_t)(next_random(&state) % 400);
            job.text_end = length < end - job.text ? job.text + length : end;
            kl_csv_decode(&job);
        }
        assert_int_equal(job.fields - fields, too_large_at);
        assert_memory_equal(fields, expected, (size_t)too_large_at * sizeof *fields);
    }
}

LOADING_TEST(the_position_of_an_old_layer_moves_its_cells)
{
    assert_cells(test,
                 TMX_START "<layer x='-3' y='5' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>", -3,
                 5, 1, 2);
    assert_cells(test,
                 JSON_START "'layers':[{'chunks':[{'data':[1, 2], 'x':16, 'y':0, 'width':2, 'height':1}], "
                            "'type':'tilelayer', 'x':-3, 'y':5}]}",
                 13, 5, 1, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_layer_that_spans_many_reads_loads_in_every_encoding),
        loading_test(chunks_either_side_of_zero_load_in_every_encoding),
        loading_test(any_allocation_may_fail_in_every_encoding),
        loading_test(data_of_the_wrong_length_is_an_error_in_every_encoding),
        loading_test(loading_xml_takes_little_more_memory_than_the_cells),
        loading_test(inflation_stops_at_the_layers_end),
        loading_test(lines_are_counted_through_a_large_layer),
        loading_test(cells_may_be_written_as_people_and_exporters_write_them),
        cmocka_unit_test(csv_gives_the_same_fields_wherever_it_is_cut),
        loading_test(the_position_of_an_old_layer_moves_its_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
