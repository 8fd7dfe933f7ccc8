/* The POSIX functions that tests use, for Windows, with paths in UTF-8. support/check.h includes this there. */
#ifndef KL_WINDOWS_POSIX_H
#define KL_WINDOWS_POSIX_H

/* These come first, so that the macros below leave their declarations alone. */
#include <direct.h>
#include <io.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *posix_fopen(const char *path, const char *mode);
int posix_fclose(FILE *file);
int posix_access(const char *path, int mode);
int posix_chdir(const char *path);
int posix_mkdir(const char *path, int mode);
int posix_rename(const char *from, const char *to);
#define fopen posix_fopen
#define fclose posix_fclose
#define access posix_access
#define chdir posix_chdir
#define mkdir posix_mkdir
#define rename posix_rename

/* The text and its size are set when the stream is closed. One may be open at a time. */
FILE *open_memstream(char **text, size_t *size);

char *stpcpy(char *to, const char *from);
int link(const char *target, const char *path);

/* Skips the test: Windows lets few users make symbolic links, and Wine makes none. */
int symlink(const char *target, const char *path);

/* Makes a new folder whose name has a space and Cyrillic letters, and writes its path with forward slashes. */
void make_temporary_folder(char *path, int size);

void remove_tree(const char *path);

#endif
