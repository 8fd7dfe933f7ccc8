#include "support/temp_folder.h"

#include "base/system.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
temp_path temp_folder_create(void)
{
    temp_path folder;
    make_temporary_folder(folder.text, sizeof folder.text);
    return folder;
}

void temp_folder_remove(const temp_path *folder)
{
    remove_tree(folder->text);
}
#else
#include <ftw.h>

temp_path temp_folder_create(void)
{
    const char *base = getenv("TMPDIR");
    temp_path folder;
    snprintf(folder.text, sizeof folder.text, "%s/kilim-test-XXXXXX", base && *base ? base : "/tmp");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void temp_folder_remove(const temp_path *folder)
{
    assert_int_equal(nftw(folder->text, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
}
#endif

temp_path temp_folder_path(const temp_path *folder, const char *name)
{
    temp_path path;
    assert_true(snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name) < (int)sizeof path.text);
    return path;
}

temp_path temp_folder_write(const temp_path *folder, const char *name, const char *text)
{
    temp_path path = temp_folder_path(folder, name);
    for (char *slash = path.text + strlen(folder->text); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0777); /* it may be there already */
        *slash = '/';
    }
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

char *temp_folder_read(const temp_path *folder, const char *name, size_t *size)
{
    temp_path path = temp_folder_path(folder, name);
    FILE *file = fopen(path.text, "rb");
    assert_true(file && fseek(file, 0, SEEK_END) == 0);
    size_t length = (size_t)ftell(file);
    char *bytes = calloc(length + 1, 1);
    assert_true(bytes && fseek(file, 0, SEEK_SET) == 0);
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    if (size) *size = length;
    return bytes;
}

static void count_entry(void *count, const char *name)
{
    (void)name;
    ++*(int *)count;
}

int temp_folder_count(const temp_path *folder)
{
    int count = 0;
    assert_true(kl_system_reader().list(NULL, folder->text, count_entry, &count));
    return count;
}
