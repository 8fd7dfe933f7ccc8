/* The little that the package needs in C. */
#include <emscripten/emscripten.h>
#include <kilim/gl.h>
#include <stdlib.h>
#include <string.h>

/* The adapter's own list of the functions that it calls. Emscripten's get_proc_address would bring in all of WebGL. */
#include "../../../adapters/gl/functions.h"

#define DECLARE(result, name, parameters) result gl##name parameters;
KL_GL_FUNCTIONS(DECLARE)

static void *find_gl_function(const char *wanted)
{
    static const struct {
        const char *name;
        void *address;
    } functions[] = {
#define ROW(result, name, parameters) {"gl" #name, __extension__(void *) gl##name},
        KL_GL_FUNCTIONS(ROW)};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (strcmp(functions[i].name, wanted) == 0) return functions[i].address;
    return NULL;
}

kilim_gl *glue_create_gl(kilim_view *view, kilim_error *error);
EMSCRIPTEN_KEEPALIVE kilim_gl *glue_create_gl(kilim_view *view, kilim_error *error)
{
    kilim_gl_desc desc = {.get_proc_address = find_gl_function, .changes_state = true};
    return kilim_gl_create(view, &desc, error);
}

enum {
    PATH_SIZE = 4096 /* as in Emscripten's limits.h */
};

typedef void freed_function(void *block);

static void *reallocate(void *user, void *block, size_t size)
{
    if (size) return realloc(block, size);
    if (block) (__extension__(freed_function *) user)(block);
    free(block);
    return NULL;
}

/* An allocator that tells JavaScript of each block that it frees. So an object that stands for a layer, say, knows
 * when the layer is gone, whatever removed it. */
void glue_fill_allocator(kilim_allocator *allocator, void *freed);
EMSCRIPTEN_KEEPALIVE void glue_fill_allocator(kilim_allocator *allocator, void *freed)
{
    *allocator = (kilim_allocator){reallocate, freed};
}

/* clang-format off */
EM_JS_DEPS(glue, "$stringToUTF8")
EM_JS(void, write_working_folder, (char *folder, size_t size), {
    stringToUTF8(globalThis.process?.cwd?.().split(String.fromCharCode(92)).join("/") ?? "/", folder, size);
})
/* clang-format on */

/* The module has no file system. The library asks only for ".", to work out the references of a map that it writes. */
char *realpath(const char *path, char *real);
char *realpath(const char *path, char *real)
{
    if (strcmp(path, ".") != 0) return NULL;
    write_working_folder(real, PATH_SIZE);
    return real;
}
