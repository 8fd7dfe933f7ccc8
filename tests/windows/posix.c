#include "support/check.h"

#ifdef _WIN32
#include "base/system.h"

#include <string.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#undef fclose

typedef struct wide_text {
    wchar_t text[KL_PATH_SIZE];
} wide_text;

static struct {
    FILE *file;
    char **text;
    size_t *size;
} memory_stream;

static wide_text widen(const char *text)
{
    wide_text wide;
    assert_true(MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, KL_PATH_SIZE));
    return wide;
}

FILE *posix_fopen(const char *path, const char *mode)
{
    return _wfopen(widen(path).text, widen(mode).text);
}

int posix_access(const char *path, int mode)
{
    return _waccess(widen(path).text, mode);
}

int posix_chdir(const char *path)
{
    return _wchdir(widen(path).text);
}

int posix_mkdir(const char *path, int mode)
{
    (void)mode;
    return _wmkdir(widen(path).text);
}

FILE *open_memstream(char **text, size_t *size)
{
    wchar_t folder[MAX_PATH], path[MAX_PATH];
    assert_true(GetTempPathW(MAX_PATH, folder) && GetTempFileNameW(folder, L"kl", 0, path));
    memory_stream.file = _wfopen(path, L"w+bD"); /* D: it is deleted when closed */
    memory_stream.text = text;
    memory_stream.size = size;
    return memory_stream.file;
}

int posix_fclose(FILE *file)
{
    if (file == memory_stream.file) {
        size_t size = *memory_stream.size = (size_t)ftell(file);
        char *text = *memory_stream.text = calloc(size + 1, 1);
        rewind(file);
        assert_true(text && fread(text, 1, size, file) == size);
        memory_stream.file = NULL;
    }
    return fclose(file);
}

char *stpcpy(char *to, const char *from)
{
    size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

int posix_rename(const char *from, const char *to)
{
    return _wrename(widen(from).text, widen(to).text);
}

int link(const char *target, const char *path)
{
    return CreateHardLinkW(widen(path).text, widen(target).text, NULL) ? 0 : -1;
}

int symlink(const char *target, const char *path)
{
    (void)target, (void)path;
    skip();
    return -1;
}

void make_temporary_folder(char *path, int size)
{
    wchar_t wide[MAX_PATH];
    char base[KL_PATH_SIZE];
    assert_true(GetTempPathW(MAX_PATH, wide) && WideCharToMultiByte(CP_UTF8, 0, wide, -1, base, sizeof base, 0, 0));
    for (char *c = base; (c = strchr(c, '\\'));) *c = '/';
    int attempt = 0;
    do {
        assert_true(attempt < 1000);
        assert_true(snprintf(path, (size_t)size, "%sкилим %lu-%d", base, GetCurrentProcessId(), attempt++) < size);
    } while (mkdir(path, 0) != 0);
}

static void remove_entry(void *folder, const char *name)
{
    char path[KL_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    remove_tree(path);
}

void remove_tree(const char *path)
{
    char copy[KL_PATH_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    if (DeleteFileW(widen(path).text)) return;
    kl_system_reader().list(NULL, path, remove_entry, copy);
    assert_true(RemoveDirectoryW(widen(path).text));
}
#endif
