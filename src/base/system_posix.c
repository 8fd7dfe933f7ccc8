#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it */
#endif

#include "base/system.h"

#ifndef _WIN32
#include "base/error.h"
#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef PATH_MAX
_Static_assert(PATH_MAX <= KL_PATH_SIZE, "realpath may write PATH_MAX bytes");
#endif

enum {
    MOST_LINKS = 40,
    MOST_TEMPORARY_NAMES = 1000
};

struct kl_output {
    const kilim_allocator *allocator;
    int descriptor;
    bool replaces, skips_sync;
    char target[KL_PATH_SIZE];    /* at the end of any links */
    char temporary[KL_PATH_SIZE]; /* empty while there is none */
    char path[];                  /* as the caller knows it */
};

bool kl_system_fail(kilim_error *error, const char *path, const char *verb)
{
    char reason[128];
    if (strerror_r(errno, reason, sizeof reason) != 0) snprintf(reason, sizeof reason, "unknown error");
    return KL_FAIL_AT(error, KILIM_ERROR_FILE, path, 0, "cannot %s it: %s", verb, reason);
}

static bool fail_with(int number)
{
    errno = number;
    return false;
}

bool kl_system_real_path(const char *path, char real[KL_PATH_SIZE])
{
    return realpath(path, real) != NULL;
}

bool kl_system_file_id(const char *path, kl_file_id *id)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    *id = (kl_file_id){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return true;
}

static bool is_regular(int descriptor)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0) return false;
    return S_ISREG(status.st_mode) || fail_with(S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP);
}

static void *open_file(void *user, const char *path)
{
    (void)user;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* opening a pipe would wait */
    if (descriptor < 0) return NULL;
    FILE *file = is_regular(descriptor) ? fdopen(descriptor, "rb") : NULL;
    if (!file) {
        int reason = errno;
        close(descriptor);
        errno = reason;
    }
    return file;
}

static ptrdiff_t read_file(void *user, void *file, void *buffer, size_t size)
{
    (void)user;
    size_t count = fread(buffer, 1, size, file);
    return ferror(file) ? -1 : (ptrdiff_t)count;
}

static void close_file(void *user, void *file)
{
    (void)user;
    fclose(file);
}

static bool list_folder(void *user, const char *folder, void (*found)(void *context, const char *name), void *context)
{
    (void)user;
    DIR *listing = opendir(folder);
    if (!listing) return false;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) found(context, entry->d_name);
    closedir(listing);
    return true;
}

kilim_file_reader kl_system_reader(void)
{
    return (kilim_file_reader){.open = open_file, .read = read_file, .close = close_file, .list = list_folder};
}

/* Puts `name` in place of the last part of `path`; an absolute one replaces it all. */
static bool replace_name(char path[KL_PATH_SIZE], const char *name)
{
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0, size = strlen(name) + 1;
    if (kept + size > KL_PATH_SIZE) return fail_with(ENAMETOOLONG);
    memcpy(path + kept, name, size);
    return true;
}

/* realpath would not do: the last link may lead to a file that is yet to be made. */
static bool follow_links(char path[KL_PATH_SIZE])
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[KL_PATH_SIZE];
        ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0) return true;
        link[length] = '\0';
        if (!replace_name(path, link)) return false;
    }
    return fail_with(ELOOP);
}

/* mkstemp would not do: it ignores the umask, which cannot be read without a race. */
static bool create_temporary(kl_output *output)
{
    char path[KL_PATH_SIZE], name[64];
    memcpy(path, output->target, sizeof path);
    for (int i = 0; i < MOST_TEMPORARY_NAMES; i++) {
        snprintf(name, sizeof name, ".kilim-%ld-%d.tmp", (long)getpid(), i);
        if (!replace_name(path, name)) return false;
        output->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (output->descriptor >= 0 || errno != EEXIST) break;
    }
    if (output->descriptor >= 0) memcpy(output->temporary, path, sizeof path);
    return output->descriptor >= 0;
}

static bool open_descriptor(kl_output *output)
{
    struct stat old;
    bool exists = stat(output->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        output->descriptor = open(output->path, O_WRONLY | O_CLOEXEC);
        return output->descriptor >= 0;
    }
    if (!output->path[0]) return fail_with(ENOENT);
    if (exists && access(output->path, W_OK) != 0) return false; /* a rename would ignore the write protection */
    if (!replace_name(output->target, output->path) || !follow_links(output->target) || !create_temporary(output))
        return false;
    output->replaces = exists;
    if (exists) (void)fchmod(output->descriptor, old.st_mode & 0777); /* some file systems have no modes */
    return true;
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
    output->descriptor = -1;
    memcpy(output->path, path, size);
    if (open_descriptor(output)) return output;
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
    for (size_t done = 0; done < size;) {
        ssize_t count = write(output->descriptor, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR) return kl_system_fail(error, output->path, "write");
        if (count > 0) done += (size_t)count;
    }
    return true;
}

static bool put_in_place(kl_output *output)
{
    bool direct = !output->temporary[0];
    if (!direct && !output->skips_sync && fsync(output->descriptor) != 0) return false;
    int descriptor = output->descriptor;
    output->descriptor = -1;
    if (close(descriptor) != 0 || (!direct && rename(output->temporary, output->target) != 0)) return false;
    output->temporary[0] = '\0';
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
    if (output->descriptor >= 0) close(output->descriptor);
    if (output->temporary[0]) unlink(output->temporary);
    kl_free(output->allocator, output);
}
#endif
