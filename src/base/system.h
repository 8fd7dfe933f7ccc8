/* The system's files, with paths in UTF-8. All that depends on the operating system is in the files named system*. */
#ifndef KL_BASE_SYSTEM_H
#define KL_BASE_SYSTEM_H

#include <kilim/load.h>

enum {
    KL_PATH_SIZE = 4096 /* bytes that hold any path of the file system */
};

/* Whether "//server/share" is a root of its own. */
#ifdef _WIN32
#define KL_HAS_NETWORK_ROOTS true
#else
#define KL_HAS_NETWORK_ROOTS false
#endif

/* Reads the file system. It opens regular files only, so that no map can make a load wait on a pipe or a device. */
kilim_file_reader kl_system_reader(void);

/* Sets the error from the system call that this thread saw fail last: "path: cannot `verb` it: reason". Returns
 * false. */
bool kl_system_fail(kilim_error *error, const char *path, const char *verb);

/* The absolute path of something that exists, with symbolic links resolved and forward slashes. */
bool kl_system_real_path(const char *path, char real[KL_PATH_SIZE]);

/* What tells one file from all others, whatever path or link leads to it. */
typedef struct kl_file_id {
    uint64_t volume, number;
} kl_file_id;

/* False unless the path leads to a regular file. */
bool kl_system_file_id(const char *path, kl_file_id *id);

/* A file that appears whole or not at all. It is written beside its target, which it replaces on commit.
 * A symbolic link is followed, and on POSIX an old file's mode is kept. A pipe or a device is written directly. */
typedef struct kl_output kl_output;

/* `allocator` must outlive the output. End it with one call of kl_output_commit or kl_output_abort. */
kl_output *kl_output_open(const char *path, const kilim_allocator *allocator, kilim_error *error);

/* Lets the commit return before the disk has the bytes, unless they replace a file. It is for what can be made again.
 */
void kl_output_skip_sync(kl_output *output);

/* Unbuffered, so write in large pieces. */
bool kl_output_write(kl_output *output, const void *bytes, size_t size, kilim_error *error);

/* Frees the output. On failure the target is as it was. */
bool kl_output_commit(kl_output *output, kilim_error *error);

/* Frees the output and leaves the target as it was. NULL is fine. */
void kl_output_abort(kl_output *output);

#endif
