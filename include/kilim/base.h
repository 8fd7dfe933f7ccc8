/* What every other header uses: version, errors, allocation and geometry.
 *
 * Rules for the whole API, unless a function says otherwise:
 * - A function that can run out of memory or meet a bad file takes `error`, which may be NULL. On failure it returns
 *   false, NULL or 0 and fills that in; on success it leaves it alone.
 * - The others can only refuse their arguments: nothing changes, and the result is false, NULL or zero.
 * - NULL in place of a map, view, layer or the like is refused, and so is an index past the end. The result of a failed
 *   search can thus be passed on.
 * - Whatever a map hands out (layers, objects, strings, info structs) is the map's, and lives until it is removed or
 *   replaced. So a name is good until the next is set, and a property's text until that property is.
 * - Text is UTF-8, and text in an info struct is never NULL.
 * - Any number of threads may read or draw one map, each through a view of its own, while none changes it. Moving a
 *   sprite changes it. Different maps share nothing, but the members of a world count as one.
 * - A `desc` says what to make, and `options`, which may be NULL, how to do something. In both, zero is the default.
 * - Enums and structs may grow at their end, so start each struct of yours from zero. One that you may allocate, or
 *   that comes in an array, grows only along with the shared library's soname.
 */
#ifndef KILIM_BASE_H
#define KILIM_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KILIM_VERSION_MAJOR 0
#define KILIM_VERSION_MINOR 1
#define KILIM_VERSION_PATCH 0

#if defined(_WIN32) && defined(KILIM_BUILDING_DLL)
#define KILIM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define KILIM_API __attribute__((visibility("default")))
#else
#define KILIM_API
#endif

#ifdef __cplusplus
#define KILIM_BEGIN_DECLS extern "C" {
#define KILIM_END_DECLS }
#else
#define KILIM_BEGIN_DECLS
#define KILIM_END_DECLS
#endif

KILIM_BEGIN_DECLS

typedef struct kilim_image kilim_image;
typedef struct kilim_layer kilim_layer;
typedef struct kilim_map kilim_map;
typedef struct kilim_object kilim_object;
typedef struct kilim_properties kilim_properties;
typedef struct kilim_tileset kilim_tileset;
typedef struct kilim_view kilim_view;

typedef enum kilim_error_code {
    KILIM_OK,
    KILIM_ERROR_ARGUMENT, /* the caller passed something that makes no sense */
    KILIM_ERROR_MEMORY,
    KILIM_ERROR_FILE,   /* a file cannot be read or written */
    KILIM_ERROR_FORMAT, /* a file's content is wrong, or of a kind that Kilim does not know */
    KILIM_ERROR_LIMIT,  /* input is past one of the documented limits */
    KILIM_ERROR_CANCELLED,
    KILIM_ERROR_DEVICE,  /* a GPU, or the library that drives it, has refused */
    KILIM_ERROR_MISMATCH /* a saved game is sound, but does not fit the map */
} kilim_error_code;

typedef struct kilim_error {
    kilim_error_code code;
    int line;           /* from 1; 0 where no line is at fault */
    char file[512];     /* empty where no file is at fault */
    char message[1024]; /* ready to print: "file:line: cause", with control characters escaped */
} kilim_error;

/* Acts as realloc, and frees the block when `size` is 0. A zeroed struct means the C library's allocator. */
typedef struct kilim_allocator {
    void *(*reallocate)(void *user, void *block, size_t size);
    void *user;
} kilim_allocator;

/* Not premultiplied. */
typedef struct kilim_color {
    uint8_t r, g, b, a;
} kilim_color;

/* "Map pixels" are the pixels of the map drawn at zoom 1, with x to the right and y down. */
typedef struct kilim_point {
    double x, y;
} kilim_point;

typedef struct kilim_rect {
    double x, y, width, height;
} kilim_rect;

/* The column and row of a cell. */
typedef struct kilim_coord {
    int x, y;
} kilim_coord;

/* A rectangle of whole cells or pixels. */
typedef struct kilim_area {
    int x, y, width, height;
} kilim_area;

/* Takes (x, y) to (xx*x + xy*y + x0, yx*x + yy*y + y0). */
typedef struct kilim_transform {
    double xx, yx, xy, yy, x0, y0;
} kilim_transform;

/* The library's version, as "major.minor.patch". */
KILIM_API const char *kilim_version(void);

KILIM_END_DECLS

#endif
