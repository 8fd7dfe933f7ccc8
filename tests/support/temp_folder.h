/* A folder of a test's own. Every function fails the test where it cannot do its job. */
#ifndef KL_SUPPORT_TEMP_FOLDER_H
#define KL_SUPPORT_TEMP_FOLDER_H

#include <stddef.h>

typedef struct temp_path {
    char text[1024];
} temp_path;

temp_path temp_folder_create(void);

/* With all that is in it. */
void temp_folder_remove(const temp_path *folder);

temp_path temp_folder_path(const temp_path *folder, const char *name);

/* Makes the folders in `name` too, and returns the file's path. */
temp_path temp_folder_write(const temp_path *folder, const char *name, const char *text);

/* A file's bytes and a terminator, which the caller frees. `size` may be NULL. */
char *temp_folder_read(const temp_path *folder, const char *name, size_t *size);

/* How many files and folders lie directly in it. */
int temp_folder_count(const temp_path *folder);

#endif
