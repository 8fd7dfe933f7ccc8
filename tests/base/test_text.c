/* Numbers and paths. */
#include "base/memory.h"
#include "base/number.h"
#include "base/path.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static double scanned(const char *text)
{
    double value;
    return kl_scan_double(&text, &value) && !*text ? value : NAN;
}

TEST(every_double_comes_back_from_its_digits)
{
    uint64_t bits = 1;
    for (int i = 0; i < 20000; i++) {
        bits = bits * 6364136223846793005U + 1442695040888963407U;
        double value;
        memcpy(&value, &bits, sizeof value);
        char text[800];
        snprintf(text, sizeof text, i % 2 ? "%.17g" : "%.350f", value);
        assert_true(isfinite(value) ? scanned(text) == value : isnan(scanned(text)));
    }
}

TEST(only_finite_decimal_numbers_are_read)
{
    assert_true(scanned(" +.5 ") == 0.5 && scanned("5.") == 5 && scanned("-1E+2") == -100 && scanned("1e-999") == 0);
    const char *const wrong[] = {
        "", "-", ".", "1e", "1e 2", "1.2.3", "1,5", "0x10", "inf", "1e309", "1e99999999999999999999"};
    for (size_t i = 0; i < KL_COUNT(wrong); i++) assert_true(isnan(scanned(wrong[i])));
}

TEST(an_integer_must_fit)
{
    int64_t value;
    const char *text = " -9223372036854775807 ,", *too_large = "9223372036854775808";
    assert_true(kl_scan_integer(&text, &value) && value == -INT64_MAX && *text == ',');
    assert_false(kl_scan_integer(&too_large, &value));
}

TEST(a_reference_leads_from_the_folder_of_its_file)
{
    const char *const cases[][3] = {
        {"a/b/map", "c.png", "a/b/c.png"},
        {"a/b/map", ".\\..\\c//d.png", "a/c/d.png"},
        {"a/map", "../../../c", "../../c"},
        {"../map", "../x/../c", "../../c"},
        {"/a/map", "../../c", "/c"},
        {"a/map", "/x/./c", "/x/c"},
        {"a/map", "C:\\art\\..\\c.png", "C:/c.png"},
        {"a/map", "..", "."},
        {"/map", ".", "/"},
        {"", "", "."},
        {"a/map", "...", "a/..."},
        {"a/map", "https://example.org/../c", "https://example.org/../c"},
    };
    kl_arena arena = {.allocator = &(kilim_allocator){0}};
    for (size_t i = 0; i < KL_COUNT(cases); i++)
        assert_string_equal(kl_path_resolve(&arena, cases[i][0], cases[i][1]), cases[i][2]);
    kl_arena_clear(&arena);
}

TEST(an_extension_matches_whole_in_any_case)
{
    assert_true(kl_path_has_extension("a.b.TmX", ".tmx"));
    assert_false(kl_path_has_extension("a.tmx~", ".tmx") || kl_path_has_extension("a.tm", ".tmx") ||
                 kl_path_has_extension("tmx", ".tmx"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_double_comes_back_from_its_digits),
        cmocka_unit_test(only_finite_decimal_numbers_are_read),
        cmocka_unit_test(an_integer_must_fit),
        cmocka_unit_test(a_reference_leads_from_the_folder_of_its_file),
        cmocka_unit_test(an_extension_matches_whole_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
