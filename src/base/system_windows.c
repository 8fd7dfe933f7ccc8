#include "base/system.h"

#ifdef _WIN32
#include "base/error.h"
#include "base/memory.h"

#include <string.h>
#include <wchar.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    MOST_TEMPORARY_NAMES = 1000,
    MOST_BYTES_A_CALL = 1 << 30,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

/* A full path that starts with one of these is not limited to 260 characters. */
static const wchar_t local_prefix[] = L"\\\\?\\", network_prefix[] = L"\\\\?\\UNC\\";
static const wchar_t device_prefix[] = L"\\\\.\\";

typedef wchar_t wide_path[KL_PATH_SIZE];

struct kl_output {
    const kilim_allocator *allocator;
    HANDLE file;
    bool replaces, skips_sync;
    wide_path target;    /* at the end of any links */
    wide_path temporary; /* empty while there is none */
    char path[];         /* as the caller knows it */
};

static bool fail_with(DWORD number)
{
    SetLastError(number);
    return false;
}

static bool starts_with(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

/* Puts `text` in place of all that follows the first `kept` characters. */
static bool put_after(wide_path path, size_t kept, const wchar_t *text)
{
    size_t size = wcslen(text) + 1;
    if (kept + size > KL_PATH_SIZE) return fail_with(ERROR_FILENAME_EXCED_RANGE);
    wmemcpy(path + kept, text, size);
    return true;
}

/* The narrow functions of Windows would read the path in the user's code page. */
static bool widen(const char *path, wide_path wide)
{
    wide_path full;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, KL_PATH_SIZE)) return false;
    DWORD length = GetFullPathNameW(wide, KL_PATH_SIZE, full, NULL);
    if (!length) return false;
    if (length >= KL_PATH_SIZE) return fail_with(ERROR_FILENAME_EXCED_RANGE);
    if (starts_with(full, local_prefix) || starts_with(full, device_prefix)) return put_after(wide, 0, full);
    bool is_remote = starts_with(full, L"\\\\");
    const wchar_t *prefix = is_remote ? network_prefix : local_prefix;
    return put_after(wide, 0, prefix) && put_after(wide, wcslen(prefix), is_remote ? full + 2 : full);
}

static bool narrow(const wchar_t *wide, char text[KL_PATH_SIZE])
{
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, -1, text, KL_PATH_SIZE, NULL, NULL) != 0;
}

/* Keeps the error that made the caller give up. */
static void close_quietly(HANDLE file)
{
    DWORD reason = GetLastError();
    CloseHandle(file);
    SetLastError(reason);
}

bool kl_system_fail(kilim_error *error, const char *path, const char *verb)
{
    wchar_t wide[256];
    char reason[KL_PATH_SIZE];
    DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD length = FormatMessageW(flags, NULL, GetLastError(), 0, wide, KL_COUNT(wide), NULL);
    while (length && wcschr(L". \r\n", wide[length - 1])) wide[--length] = L'\0';
    return KL_FAIL_AT(error, KILIM_ERROR_FILE, path, 0, "cannot %s it: %s", verb,
                      length && narrow(wide, reason) ? reason : "unknown error");
}

static bool follow_links(wide_path path)
{
    HANDLE file = CreateFileW(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    DWORD length = GetFinalPathNameByHandleW(file, path, KL_PATH_SIZE, FILE_NAME_NORMALIZED | VOLUME_NAME_DOS);
    close_quietly(file);
    return length && (length < KL_PATH_SIZE || fail_with(ERROR_FILENAME_EXCED_RANGE));
}

bool kl_system_real_path(const char *path, char real[KL_PATH_SIZE])
{
    wide_path wide;
    if (!widen(path, wide) || !follow_links(wide)) return false;
    wchar_t *start = wide + wcslen(local_prefix);
    if (starts_with(wide, network_prefix)) {
        start = wide + wcslen(network_prefix) - 2;
        *start = L'\\';
    }
    if (!narrow(start, real)) return false;
    for (char *c = real; (c = strchr(c, '\\'));) *c = '/';
    return true;
}

static void *open_file(void *user, const char *path)
{
    (void)user;
    wide_path wide;
    if (!widen(path, wide)) return NULL;
    if (!starts_with(wide, device_prefix)) {
        HANDLE file = CreateFileW(wide, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, NULL);
        if (file == INVALID_HANDLE_VALUE) return NULL;
        if (GetFileType(file) == FILE_TYPE_DISK) return file;
        CloseHandle(file);
    }
    SetLastError(ERROR_NOT_SUPPORTED);
    return NULL;
}

bool kl_system_file_id(const char *path, kl_file_id *id)
{
    HANDLE file = open_file(NULL, path);
    if (!file) return false;
    BY_HANDLE_FILE_INFORMATION info;
    bool known = GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    if (known) *id = (kl_file_id){info.dwVolumeSerialNumber, (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow};
    return known;
}

static DWORD piece_of(size_t size)
{
    return size < MOST_BYTES_A_CALL ? (DWORD)size : MOST_BYTES_A_CALL;
}

static ptrdiff_t read_file(void *user, void *file, void *buffer, size_t size)
{
    (void)user;
    DWORD count;
    return ReadFile(file, buffer, piece_of(size), &count, NULL) ? (ptrdiff_t)count : -1;
}

static void close_file(void *user, void *file)
{
    (void)user;
    CloseHandle(file);
}

static bool list_folder(void *user, const char *folder, void (*found)(void *context, const char *name), void *context)
{
    (void)user;
    wide_path pattern;
    if (!widen(folder, pattern)) return false;
    size_t length = wcslen(pattern);
    if (!put_after(pattern, pattern[length - 1] == L'\\' ? length - 1 : length, L"\\*")) return false;
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern, &entry);
    if (listing == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_FILE_NOT_FOUND; /* an empty drive */
    do {
        char name[KL_PATH_SIZE];
        if (narrow(entry.cFileName, name) && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) found(context, name);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

kilim_file_reader kl_system_reader(void)
{
    return (kilim_file_reader){.open = open_file, .read = read_file, .close = close_file, .list = list_folder};
}

static bool create_temporary(kl_output *output)
{
    wide_path path;
    wchar_t name[64];
    wmemcpy(path, output->target, KL_PATH_SIZE);
    size_t folder = (size_t)(wcsrchr(path, L'\\') + 1 - path);
    for (int i = 0; i < MOST_TEMPORARY_NAMES; i++) {
        swprintf(name, KL_COUNT(name), L".kilim-%lu-%d.tmp", GetCurrentProcessId(), i);
        if (!put_after(path, folder, name)) return false;
        output->file = CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (output->file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) break;
    }
    return output->file != INVALID_HANDLE_VALUE && put_after(output->temporary, 0, path);
}

static bool open_handle(kl_output *output)
{
    if (!widen(output->path, output->target)) return false;
    if (starts_with(output->target, device_prefix)) {
        output->file = CreateFileW(output->target, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
        return output->file != INVALID_HANDLE_VALUE;
    }
    DWORD old = GetFileAttributesW(output->target);
    output->replaces = old != INVALID_FILE_ATTRIBUTES;
    if (output->replaces) {
        if (old & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) return fail_with(ERROR_ACCESS_DENIED);
        if (old & FILE_ATTRIBUTE_REPARSE_POINT && !follow_links(output->target)) return false;
    }
    return create_temporary(output);
}

kl_output *kl_output_open(const char *path, const kilim_allocator *allocator, kilim_error *error)
{
    size_t size = strlen(path) + 1;
    kl_output *output = kl_allocate_zeroed(allocator, 1, sizeof *output + size);
    if (!output) {
        kl_fail_memory(error);
        return NULL;
    }
    output->allocator = allocator;
    output->file = INVALID_HANDLE_VALUE;
    memcpy(output->path, path, size);
    if (open_handle(output)) return output;
    kl_system_fail(error, path, "write");
    kl_output_abort(output);
    return NULL;
}

void kl_output_skip_sync(kl_output *output)
{
    output->skips_sync = !output->replaces;
}

bool kl_output_write(kl_output *output, const void *bytes, size_t size, kilim_error *error)
{
    DWORD count;
    for (size_t done = 0; done < size; done += count)
        if (!WriteFile(output->file, (const char *)bytes + done, piece_of(size - done), &count, NULL))
            return kl_system_fail(error, output->path, "write");
    return true;
}

static bool put_in_place(kl_output *output)
{
    bool direct = !output->temporary[0];
    if (!direct && !output->skips_sync && !FlushFileBuffers(output->file)) return false;
    HANDLE file = output->file;
    output->file = INVALID_HANDLE_VALUE;
    if (!CloseHandle(file)) return false;
    if (!direct && !MoveFileExW(output->temporary, output->target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return false;
    output->temporary[0] = L'\0';
    return true;
}

bool kl_output_commit(kl_output *output, kilim_error *error)
{
    bool committed = put_in_place(output) || kl_system_fail(error, output->path, "write");
    kl_output_abort(output);
    return committed;
}

void kl_output_abort(kl_output *output)
{
    if (!output) return;
    if (output->file != INVALID_HANDLE_VALUE) CloseHandle(output->file);
    if (output->temporary[0]) DeleteFileW(output->temporary);
    kl_free(output->allocator, output);
}
#endif
