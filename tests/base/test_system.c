#include "base/system.h"
#include "support/check.h"
#include "support/temp_folder.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const kilim_allocator plain = {0};

static kl_output *start(const temp_path *path, const char *text)
{
    kl_output *output = kl_output_open(path->text, &plain, NULL);
    assert_non_null(output);
    assert_true(kl_output_write(output, text, strlen(text), NULL));
    return output;
}

static void assert_holds(const temp_path *folder, const char *name, const char *expected)
{
    char *text = temp_folder_read(folder, name, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static mode_t mode_of(const temp_path *path)
{
    struct stat status;
    assert_int_equal(lstat(path->text, &status), 0);
    return status.st_mode;
}

TEST(a_file_changes_only_on_commit_and_keeps_its_mode)
{
    temp_path folder = temp_folder_create(), path = temp_folder_write(&folder, "out", "old");
    assert_int_equal(chmod(path.text, 0640), 0);
    kl_output *dropped = start(&path, "dropped"), *kept = start(&path, "new");
    kl_output_abort(dropped);
    assert_holds(&folder, "out", "old");
    assert_true(kl_output_commit(kept, NULL));
    assert_holds(&folder, "out", "new");
    assert_int_equal(mode_of(&path) & 0777, 0640);
    assert_int_equal(temp_folder_count(&folder), 1);
    temp_folder_remove(&folder);
}

TEST(a_link_is_followed_even_to_a_new_file_which_obeys_the_umask)
{
    temp_path folder = temp_folder_create(), link = temp_folder_path(&folder, "link");
    temp_path target = temp_folder_path(&folder, "target");
    assert_int_equal(symlink("target", link.text), 0);
    umask(027);
    assert_true(kl_output_commit(start(&link, "new"), NULL));
    assert_true(S_ISLNK(mode_of(&link)));
    assert_int_equal(mode_of(&target) & 0777, 0640);
    assert_holds(&folder, "target", "new");
    temp_folder_remove(&folder);
}

TEST(a_pipe_is_written_directly_but_never_read)
{
    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    assert_null(kl_system_reader().open(NULL, path.text));
    int other_end = open(path.text, O_RDONLY | O_NONBLOCK);
    assert_true(kl_output_commit(start(&path, "new"), NULL));
    char text[8] = {0};
    assert_int_equal(read(other_end, text, sizeof text), 3);
    assert_string_equal(text, "new");
    close(other_end);
    temp_folder_remove(&folder);
}

TEST(a_failed_write_leaves_the_old_file)
{
    temp_path folder = temp_folder_create(), path = temp_folder_write(&folder, "out", "old");
    kl_output *output = start(&path, "new");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    kilim_error error;
    bool written = kl_output_write(output, "more", 4, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(written);
    assert_string_equal(error.file, path.text);
    kl_output_abort(output);
    assert_holds(&folder, "out", "old");
    assert_int_equal(temp_folder_count(&folder), 1);
    temp_folder_remove(&folder);
}

TEST(a_missing_folder_or_a_folder_as_target_is_an_error)
{
    temp_path folder = temp_folder_create(), path = temp_folder_path(&folder, "none/out");
    kilim_error error;
    assert_null(kl_output_open(path.text, &plain, &error));
    assert_int_equal(error.code, KILIM_ERROR_FILE);
    assert_non_null(strstr(error.message, "none/out: cannot write it: No such file"));
    assert_null(kl_output_open(folder.text, &plain, &error));
    assert_non_null(strstr(error.message, "Is a directory"));
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_changes_only_on_commit_and_keeps_its_mode),
        cmocka_unit_test(a_link_is_followed_even_to_a_new_file_which_obeys_the_umask),
        cmocka_unit_test(a_pipe_is_written_directly_but_never_read),
        cmocka_unit_test(a_failed_write_leaves_the_old_file),
        cmocka_unit_test(a_missing_folder_or_a_folder_as_target_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
