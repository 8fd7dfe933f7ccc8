#include "base/path.h"

#include "base/number.h"
#include "base/system.h"

#include <string.h>

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* The length of a leading "/", "//" or "C:/"; 0 for a relative path. */
static size_t root_length(const char *path)
{
    if (lower(path[0]) >= 'a' && lower(path[0]) <= 'z' && path[1] == ':' && is_slash(path[2])) return 3;
    if (!is_slash(path[0])) return 0;
    return KL_HAS_NETWORK_ROOTS && is_slash(path[1]) ? 2 : 1;
}

size_t kl_path_scheme_length(const char *path)
{
    size_t length = 0;
    while ((lower(path[length]) >= 'a' && lower(path[length]) <= 'z') ||
           (length && path[length] && strchr("0123456789+-.", path[length])))
        length++;
    return length > 1 && path[length] == ':' ? length + 1 : 0;
}

/* `start` is in lower case. */
static bool starts_with(const char *text, const char *start)
{
    for (; *start && lower(*text) == *start; start++) text++;
    return !*start;
}

/* A scheme alone is not enough here, since a file may be called "cave:2.png". Tiled also has ":/" and "qrc:" for the
 * files that are built into it, and "ext:" for those of its extensions. */
static bool is_url(const char *path)
{
    if (starts_with(path, ":/") || starts_with(path, "qrc:") || starts_with(path, "ext:")) return true;
    size_t scheme = kl_path_scheme_length(path);
    return starts_with(path, "file:/") || (scheme && starts_with(path + scheme, "//"));
}

char *kl_path_from_url(kl_arena *arena, const char *text)
{
    if (!starts_with(text, "file:")) return kl_arena_copy_string(arena, text);
    text += strlen("file:");
    if (starts_with(text, "//localhost/")) text += strlen("//localhost");
    if (starts_with(text, "///")) text += 2;
    if (*text == '/' && root_length(text + 1) == 3) text++; /* as in "/C:/art" */
    char *path = kl_arena_copy_string(arena, text), *end = path;
    if (!path) return NULL;
    for (; *text; text++) {
        uint32_t byte = 0;
        bool is_escape =
            *text == '%' && text[1] && text[2] && kl_parse_hex((char[]){text[1], text[2], 0}, &byte) && byte;
        *end++ = (char)(is_escape ? byte : (unsigned char)*text);
        if (is_escape) text += 2;
    }
    *end = '\0';
    return path;
}

static void clean(char *path)
{
    for (char *c = path; (c = strchr(c, '\\'));) *c = '/';
    char *start = path + root_length(path), *end = start;
    size_t removable = 0; /* the kept parts that are not ".." */
    for (const char *part = start, *next; *part; part = next) {
        size_t length = strcspn(part, "/");
        next = part + length + (part[length] == '/');
        bool up = length == 2 && part[0] == '.' && part[1] == '.';
        if (up && removable) {
            while (end > start && *--end != '/') continue;
            removable--;
        } else if (up ? start == path : length > 1 || (length == 1 && part[0] != '.')) {
            if (end > start) *end++ = '/';
            memmove(end, part, length);
            end += length;
            removable += !up;
        }
    }
    if (end == path) *end++ = '.';
    *end = '\0';
}

char *kl_path_resolve(kl_arena *arena, const char *file, const char *reference)
{
    if (is_url(reference)) return kl_arena_copy_string(arena, reference);
    const char *slash = root_length(reference) ? NULL : strrchr(file, '/');
    size_t folder = slash ? (size_t)(slash + 1 - file) : 0, size = strlen(reference) + 1;
    char *path = kl_arena_allocate(arena, folder + size + 1, 1); /* "" grows to "." */
    if (!path) return NULL;
    memcpy(path, file, folder);
    memcpy(path + folder, reference, size);
    if (!is_url(path)) clean(path);
    return path;
}

bool kl_path_is_absolute(const char *path)
{
    return root_length(path) > 0;
}

bool kl_path_is_within(const char *path, const char *folder)
{
    size_t length = strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    if (strncmp(path, folder, length) != 0) return false;
    if (!length && (is_slash(*path) || path[strcspn(path, "/:")] == ':')) return false; /* a root, drive or URL */
    if (length && path[length] && path[length] != '/' && folder[length - 1] != '/') return false;
    for (const char *dots = path + length; (dots = strstr(dots, "..")); dots++)
        if ((dots == path || is_slash(dots[-1])) && (!dots[2] || is_slash(dots[2]))) return false;
    return true;
}

char *kl_path_stem(kl_arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *dot = strrchr(name, '.');
    return kl_arena_copy(arena, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

void kl_path_fold_case(char *path)
{
    for (; *path; path++) *path = (char)lower(*path);
}

char *kl_path_relative(kl_arena *arena, const char *file, const char *target)
{
    size_t root = root_length(file);
    if (is_url(target) || root_length(target) != root || strncmp(file, target, root) != 0)
        return kl_arena_copy_string(arena, target);
    size_t shared = root; /* up to the end of the last folder that both lie in */
    for (size_t i = root; file[i] && (file[i] == target[i] || (file[i] == '/' && !target[i])); i++) {
        if (file[i] == '/') shared = i + 1;
        if (!target[i]) break;
    }
    const char *rest = shared < strlen(target) ? target + shared : "";
    size_t ups = 0, size = strlen(rest) + 1;
    for (const char *c = file + shared; *c; c++) ups += *c == '/';
    char *path = kl_arena_allocate(arena, 3 * ups + size + 1, 1);
    if (!path) return NULL;
    for (size_t i = 0; i < 3 * ups; i++) path[i] = "../"[i % 3];
    memcpy(path + 3 * ups, rest, size);
    clean(path);
    return path;
}

bool kl_path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    if (!dot) return false;
    for (; *dot && lower(*dot) == *extension; dot++) extension++;
    return !*dot && !*extension;
}
