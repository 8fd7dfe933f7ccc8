/* Tries the system code in the working folder, which must be empty. It does without cmocka, which Debian has no
 * Windows build of. `scripts/test wine` runs it. */
#include "base/path.h"
#include "base/system.h"
#include "base/workers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define NAME "harita \xC4\x9F \xE5\x9C\xB0\xE5\x9B\xB3 \xF0\x9F\x97\xBA.tmx"

static const kilim_allocator plain = {0};

static void check(bool holds, const char *condition, int line)
{
    if (holds) return;
    fprintf(stderr, "line %d: %s\n", line, condition);
    exit(1);
}

static kl_output *start(const char *path, const char *text)
{
    kl_output *output = kl_output_open(path, &plain, NULL);
    CHECK(output && kl_output_write(output, text, strlen(text), NULL));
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
    CHECK(strcmp(name, NAME) == 0);
    ++*(int *)count;
}

static void a_file_changes_only_on_commit(void)
{
    CHECK(kl_output_commit(start(NAME, "old\n"), NULL));
    kl_output *dropped = start(NAME, "dropped"), *kept = start("./" NAME, "new\r\n");
    kl_output_abort(dropped);
    CHECK(holds(NAME, "old\n"));
    CHECK(kl_output_commit(kept, NULL) && holds(NAME, "new\r\n"));
    int count = 0;
    CHECK(kl_system_reader().list(NULL, ".", count_entry, &count) && count == 1);
}

static void a_real_path_is_absolute_and_clean(void)
{
    char real[KL_PATH_SIZE];
    CHECK(kl_system_real_path(NAME, real) && kl_path_is_absolute(real) && !strchr(real, '\\') && !strchr(real, '?'));
    CHECK(strcmp(strrchr(real, '/') + 1, NAME) == 0 && holds(real, "new\r\n"));
    CHECK(!kl_system_real_path("absent", real));
}

static void a_path_may_be_long_or_on_a_network(void)
{
    char name[251] = "";
    memset(name, 'n', sizeof name - 1);
    CHECK(kl_output_commit(start(name, "long"), NULL) && holds(name, "long"));
    kl_arena arena = {.allocator = &plain};
    CHECK(strcmp(kl_path_resolve(&arena, "", "\\\\host\\share\\maps\\..\\a.png"), "//host/share/a.png") == 0);
    kl_arena_clear(&arena);
}

static void a_failure_has_a_reason(void)
{
    kilim_error error;
    CHECK(!kl_output_open("none/out", &plain, &error) && strstr(error.message, "none/out: cannot write it: Path not"));
    CHECK(!kl_output_open(".", &plain, NULL) && !kl_output_open("", &plain, NULL));
    CHECK(!kl_output_open("not UTF-8 \xFF", &plain, NULL));
    CHECK(!kl_system_reader().open(NULL, ".") && !kl_system_reader().open(NULL, "NUL"));
    CHECK(kl_output_commit(start("NUL", "a device is written directly"), NULL));
}

static bool count_run(void *runs, int worker, size_t index)
{
    ((int *)runs)[index]++;
    return worker < 4;
}

static void workers_run_each_task_once(void)
{
    int runs[1000] = {0};
    kl_workers *workers = kl_workers_create(4, &plain, NULL);
    for (int round = 0; round < 100; round++) CHECK(workers && kl_workers_run(workers, 1000, count_run, runs));
    kl_workers_destroy(workers);
    for (int i = 0; i < 1000; i++) CHECK(runs[i] == 100);
}

int main(void)
{
    a_file_changes_only_on_commit();
    a_real_path_is_absolute_and_clean();
    a_path_may_be_long_or_on_a_network();
    a_failure_has_a_reason();
    workers_run_each_task_once();
    puts("The system code passed.");
    return 0;
}
