/* Paths as text. Nothing here looks at the file system. */
#ifndef KL_BASE_PATH_H
#define KL_BASE_PATH_H

#include "base/arena.h"

/* Where `reference` leads from the folder that holds `file`, which is a clean path or "". The result is clean: it has
 * forward slashes, and no "." or "x/.." unless it is "." alone. A URL is left as it is. NULL without memory. */
char *kl_path_resolve(kl_arena *arena, const char *file, const char *reference);

/* Whether it starts with a slash or a drive. */
bool kl_path_is_absolute(const char *path);

/* The length of a leading URL scheme with its colon, such as "s3:" or "event:"; 0 for none. One letter is a drive. */
size_t kl_path_scheme_length(const char *path);

/* The path that a file: URL names, or a copy of any other text. NULL without memory. */
char *kl_path_from_url(kl_arena *arena, const char *text);

/* Whether `path` is the clean path `folder` or lies below it, and climbs by no "..". */
bool kl_path_is_within(const char *path, const char *folder);

/* The last part of a clean path, without its extension. NULL without memory. */
char *kl_path_stem(kl_arena *arena, const char *path);

/* Puts A to Z in lower case. */
void kl_path_fold_case(char *path);

/* The reference that leads from `file` to `target`, which are clean and absolute. Where none does, as to a URL or
 * another drive, it is `target`. NULL without memory. */
char *kl_path_relative(kl_arena *arena, const char *file, const char *target);

/* Whether the path ends in `extension`, which is in lower case, in any case. */
bool kl_path_has_extension(const char *path, const char *extension);

#endif
