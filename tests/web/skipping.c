/* Leaves out the cases that need what this build, or Emscripten's imitation of POSIX, lacks. */
#include "support/check.h"

#include <stdbool.h>
#include <string.h>

static const char *const SKIPPED[] = {
    /* PCRE2 */
    "the_steps_of_patterns_add_up_over_names",
    "a_world_takes_its_matches_without_regard_to_case_or_hidden_files",
    "listed_maps_come_first_and_then_those_that_match",
    "patterns_that_cannot_be_used_are_warnings",
    "a_pattern_that_backtracks_without_end_is_refused",
    /* umask, mkfifo, setrlimit, fork and link */
    "a_link_is_followed_even_to_a_new_file_which_obeys_the_umask",
    "a_pipe_is_written_directly_but_never_read",
    "a_failed_write_leaves_the_old_file",
    "a_full_disk_or_a_kill_leaves_the_old_file_whole",
    "a_file_is_found_through_any_link",
    /* a second thread */
    "a_file_reader_is_used_on_other_threads_only_if_asked_and_then_for_all_that_is_ahead",
};

static bool is_skipped(const char *name)
{
    for (size_t i = 0; i < sizeof SKIPPED / sizeof *SKIPPED; i++)
        if (strcmp(SKIPPED[i], name) == 0) return true;
    return false;
}

/* cmocka's own function, which CMakeLists.txt has renamed. Its filter takes only one pattern. */
int run_all_cases(const char *group, const struct CMUnitTest *cases, size_t count, CMFixtureFunction set_up,
                  CMFixtureFunction tear_down);

int _cmocka_run_group_tests(const char *group, const struct CMUnitTest *cases, size_t count, CMFixtureFunction set_up,
                            CMFixtureFunction tear_down)
{
    struct CMUnitTest *kept = calloc(count, sizeof *kept);
    size_t kept_count = 0;
    for (size_t i = 0; kept && i < count; i++)
        if (!is_skipped(cases[i].name)) kept[kept_count++] = cases[i];
    int failed = run_all_cases(group, kept, kept_count, set_up, tear_down);
    free(kept);
    return failed;
}
