/* Files and threads on Windows. The tests run in order, in one folder. */
#include "support/check.h"
#include "support/temp_folder.h"

#include "base/path.h"
#include "base/system.h"
#include "base/workers.h"

#include <kilim/kilim.h>
#include <string.h>
#include <unistd.h>

#define NAME "harita \xC4\x9F \xE5\x9C\xB0\xE5\x9B\xB3 \xF0\x9F\x97\xBA.tmx"

static const kilim_allocator plain = {0};

static temp_path folder;

static int enter_folder(__attribute__((unused)) void **state)
{
    folder = temp_folder_create();
    return chdir(folder.text);
}

static int leave_folder(__attribute__((unused)) void **state)
{
    int failed = chdir("..");
    temp_folder_remove(&folder);
    return failed;
}

static kl_output *start(const char *path, const char *text)
{
    kl_output *output = kl_output_open(path, &plain, NULL);
    assert_true(output && kl_output_write(output, text, strlen(text), NULL));
    return output;
}

static bool holds(const char *path, const char *expected)
{
    kilim_file_reader reader = kl_system_reader();
    char text[16] = "";
    void *file = reader.open(NULL, path);
    if (!file) return false;
    reader.read(NULL, file, text, sizeof text - 1);
    reader.close(NULL, file);
    return strcmp(text, expected) == 0;
}

static void count_entry(void *count, const char *name)
{
    assert_true(strcmp(name, NAME) == 0);
    ++*(int *)count;
}

TEST(a_file_changes_only_on_commit)
{
    assert_true(kl_output_commit(start(NAME, "old\n"), NULL));
    kl_output *dropped = start(NAME, "dropped"), *kept = start("./" NAME, "new\r\n");
    kl_output_abort(dropped);
    assert_true(holds(NAME, "old\n"));
    assert_true(kl_output_commit(kept, NULL) && holds(NAME, "new\r\n"));
    int count = 0;
    assert_true(kl_system_reader().list(NULL, ".", count_entry, &count) && count == 1);
}

TEST(a_real_path_is_absolute_and_clean)
{
    char real[KL_PATH_SIZE];
    assert_true(kl_system_real_path(NAME, real) && kl_path_is_absolute(real) && !strchr(real, '\\') &&
                !strchr(real, '?'));
    assert_true(strcmp(strrchr(real, '/') + 1, NAME) == 0 && holds(real, "new\r\n"));
    assert_true(!kl_system_real_path("absent", real));
}

TEST(a_path_may_be_long_or_on_a_network)
{
    char name[251] = "";
    memset(name, 'n', sizeof name - 1);
    assert_true(kl_output_commit(start(name, "long"), NULL) && holds(name, "long"));
    kl_arena arena = {.allocator = &plain};
    assert_true(strcmp(kl_path_resolve(&arena, "", "\\\\host\\share\\maps\\..\\a.png"), "//host/share/a.png") == 0);
    kl_arena_clear(&arena);
}

TEST(a_failure_has_a_reason)
{
    kilim_error error;
    assert_true(!kl_output_open("none/out", &plain, &error) &&
                strstr(error.message, "none/out: cannot write it: Path not"));
    assert_true(!kl_output_open(".", &plain, NULL) && !kl_output_open("", &plain, NULL));
    assert_true(!kl_output_open("not UTF-8 \xFF", &plain, NULL));
    assert_true(!kl_system_reader().open(NULL, ".") && !kl_system_reader().open(NULL, "NUL"));
    assert_true(kl_output_commit(start("NUL", "a device is written directly"), NULL));
}

static bool count_run(void *runs, int worker, size_t index)
{
    ((int *)runs)[index]++;
    return worker < 4;
}

TEST(workers_run_each_task_once)
{
    int runs[1000] = {0};
    kl_workers *workers = kl_workers_create(4, &plain, NULL);
    for (int round = 0; round < 100; round++) assert_true(workers && kl_workers_run(workers, 1000, count_run, runs));
    kl_workers_destroy(workers);
    for (int i = 0; i < 1000; i++) assert_true(runs[i] == 100);
}

TEST(a_map_is_loaded_and_saved_through_backslashes_and_cyrillic)
{
    temp_folder_write(&folder, "наборы/трава.tsx", "<tileset name='трава' tilewidth='8' tileheight='8'/>");
    temp_folder_write(&folder, "карты/село.tmx",
                      "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                      "<tileset firstgid='1' source='..\\наборы\\трава.tsx'/></map>");
    temp_path path = temp_folder_path(&folder, "карты/село.tmx");
    for (char *c = path.text; (c = strchr(c, '/'));) *c = '\\';
    const char *const names[] = {path.text, "карты\\село.tmx", ".\\КАРТЫ\\Село.tmx"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        kilim_map *map = kilim_map_load(names[i], NULL, NULL);
        assert_true(map && kilim_map_warning_count(map) == 0);
        assert_false(
            kilim_map_save(map, "НАБОРЫ\\трава.tsx", &(kilim_save_options){.format = KILIM_FORMAT_JSON}, NULL));
        assert_true(kilim_map_save(map, "карты\\копия.tmx", NULL, NULL));
        char *saved = temp_folder_read(&folder, "карты/копия.tmx", NULL);
        assert_non_null(strstr(saved, "source=\"../наборы/трава.tsx\""));
        free(saved);
        kilim_map_destroy(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_changes_only_on_commit),
        cmocka_unit_test(a_real_path_is_absolute_and_clean),
        cmocka_unit_test(a_path_may_be_long_or_on_a_network),
        cmocka_unit_test(a_failure_has_a_reason),
        cmocka_unit_test(workers_run_each_task_once),
        cmocka_unit_test(a_map_is_loaded_and_saved_through_backslashes_and_cyrillic),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
