#include "device.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_TEXTURE_SIDE = 32,
    MOST_STORE_SIDE_BITS = 11,
    MOST_STORE_LAYERS = 256, /* so that an address fits in an int */
    MOST_QUEUED_ERRORS = 8
};

/* `member` is a pointer to a function, which C cannot cast from `void *`. */
static bool find_function(const kl_gl_device *device, const char *name, void *member)
{
    void *address = device->desc.get_proc_address(name);
    if (!address) return kl_gl_fail(device, KILIM_ERROR_DEVICE, "OpenGL has no %s; is a context current?", name);
    memcpy(member, &address, sizeof address);
    return true;
}

static bool check_version(kl_gl_device *device)
{
    if (!find_function(device, "glGetString", &device->gl.GetString)) return false;
    const char *version = device->gl.GetString(GL_VERSION);
    if (!version || !*version)
        return kl_gl_fail(device, KILIM_ERROR_DEVICE, "no OpenGL context is current, or it has been lost");
    device->is_es = strncmp(version, "OpenGL ES", 9) == 0;
    char *end;
    long major = strtol(version + strcspn(version, "0123456789"), &end, 10);
    long minor = *end == '.' ? strtol(end + 1, NULL, 10) : 0;
    return major > 3 || (major == 3 && (device->is_es || minor >= 3)) ||
           kl_gl_fail(device, KILIM_ERROR_DEVICE, "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and this is %s", version);
}

static bool find_functions(kl_gl_device *device)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define ROW(result, name, parameters) {"gl" #name, offsetof(kl_gl_functions, name)},
        KL_GL_FUNCTIONS(ROW)};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (!find_function(device, functions[i].name, (char *)&device->gl + functions[i].offset)) return false;
    device->gl.PolygonMode = NULL;
    return device->is_es || find_function(device, "glPolygonMode", &device->gl.PolygonMode);
}

/* A new context numbers its objects afresh, so the witness's number may come to be another's. This mark tells them
 * apart. It is kept in a parameter that takes any number, and that is a float. */
static int mark_of(const kl_gl_device *device)
{
    return -1001 - (int)((uintptr_t)device / 16 % 8388593);
}

bool kl_gl_device_open(kl_gl_device *device)
{
    const kl_gl_functions *gl = &device->gl;
    device->witness = 0;
    if (!check_version(device) || !find_functions(device)) return false;
    device->largest_side = device->most_layers = 0;
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &device->largest_side);
    gl->GetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &device->most_layers);
    if (!device->largest_side) return kl_gl_fail(device, KILIM_ERROR_DEVICE, "the OpenGL context has been lost");
    if (device->largest_side < LEAST_TEXTURE_SIDE || device->most_layers < 1)
        return kl_gl_fail(device, KILIM_ERROR_DEVICE, "OpenGL's largest texture has a side of %d, and drawing needs %d",
                          device->largest_side, LEAST_TEXTURE_SIDE);
    device->most_layers = kl_gl_min(device->most_layers, MOST_STORE_LAYERS);
    device->store_side_bits = MOST_STORE_SIDE_BITS;
    while (1 << device->store_side_bits > device->largest_side) device->store_side_bits--;

    gl->GenSamplers(1, &device->witness);
    gl->SamplerParameteri(device->witness, GL_TEXTURE_MIN_LOD, mark_of(device));
    return kl_gl_device_is_intact(device) || kl_gl_fail(device, KILIM_ERROR_DEVICE, "the OpenGL context has been lost");
}

#ifdef __EMSCRIPTEN__
/* Emscripten never uses a number twice, so the mark is not needed. But glIsSampler would wait for the GPU's process,
 * while a browser knows by itself what is bound, and refuses to bind what a lost context has made. */
bool kl_gl_device_is_intact(const kl_gl_device *device)
{
    const kl_gl_functions *gl = &device->gl;
    int unit = GL_TEXTURE0, callers = 0, bound = 0;
    if (!device->witness) return false;
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &unit);
    gl->GetIntegerv(GL_SAMPLER_BINDING, &callers);
    gl->BindSampler((unsigned)unit - GL_TEXTURE0, device->witness);
    gl->GetIntegerv(GL_SAMPLER_BINDING, &bound);
    gl->BindSampler((unsigned)unit - GL_TEXTURE0, (unsigned)callers);
    return (unsigned)bound == device->witness;
}
#else
bool kl_gl_device_is_intact(const kl_gl_device *device)
{
    int mark = 0;
    if (!device->witness || !device->gl.IsSampler(device->witness)) return false;
    device->gl.GetSamplerParameteriv(device->witness, GL_TEXTURE_MIN_LOD, &mark);
    return mark == mark_of(device);
}
#endif

void kl_gl_device_close(kl_gl_device *device)
{
    device->gl.DeleteSamplers(1, &device->witness);
    device->witness = 0;
}

void kl_gl_bind_target(kl_gl_device *device, unsigned framebuffer, const int viewport[4])
{
    bool is_callers = framebuffer == (unsigned)device->callers_framebuffer &&
                      memcmp(viewport, device->callers_viewport, sizeof device->callers_viewport) == 0;
    if (is_callers && device->has_callers_target) return;
    device->has_callers_target = false;
    device->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    device->gl.Viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

static unsigned target_of(kl_gl_unit unit)
{
    return unit >= KL_GL_UNIT_PICTURE ? GL_TEXTURE_2D : GL_TEXTURE_2D_ARRAY;
}

void kl_gl_bind_texture(const kl_gl_device *device, kl_gl_unit unit, unsigned texture)
{
    device->gl.ActiveTexture(GL_TEXTURE0 + (unsigned)unit);
    device->gl.BindTexture(target_of(unit), texture);
}

unsigned kl_gl_create_texture(const kl_gl_device *device, kl_gl_unit unit)
{
    unsigned texture = 0;
    device->gl.GenTextures(1, &texture);
    kl_gl_bind_texture(device, unit, texture);
    device->gl.TexParameteri(target_of(unit), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    device->gl.TexParameteri(target_of(unit), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

bool kl_gl_fail(const kl_gl_device *device, kilim_error_code code, const char *format, ...)
{
    if (!device->error) return false;
    *device->error = (kilim_error){.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(device->error->message, sizeof device->error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool kl_gl_check(const kl_gl_device *device)
{
    unsigned code;
    for (int i = 0; i < MOST_QUEUED_ERRORS && (code = device->gl.GetError()) != 0; i++) { /* others are the caller's */
        if (code == GL_OUT_OF_MEMORY) return kl_gl_fail(device, KILIM_ERROR_MEMORY, "OpenGL is out of memory");
        if (code == GL_CONTEXT_LOST || code == GL_CONTEXT_LOST_WEBGL)
            return kl_gl_fail(device, KILIM_ERROR_DEVICE, "the OpenGL context has been lost");
    }
    return true;
}

void *kl_gl_resize(const kl_gl_device *device, void *block, size_t count, size_t size)
{
    const kilim_allocator *allocator = &device->desc.allocator;
    void *resized = NULL;
    if (count && size && count <= SIZE_MAX / size)
        resized = allocator->reallocate ? allocator->reallocate(allocator->user, block, count * size)
                                        : realloc(block, count * size);
    if (!resized) kl_gl_fail(device, KILIM_ERROR_MEMORY, "out of memory");
    return resized;
}

void kl_gl_free(const kl_gl_device *device, void *block)
{
    kilim_allocator allocator = device->desc.allocator; /* a copy, since the block may hold the device */
    if (!allocator.reallocate)
        free(block);
    else if (block)
        allocator.reallocate(allocator.user, block, 0);
}

bool kl_gl_grow(const kl_gl_device *device, void *items, size_t *capacity, size_t wanted, size_t size)
{
    size_t count = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    void *block;
    memcpy(&block, items, sizeof block);
    if (!(block = kl_gl_resize(device, block, count, size))) return false;
    memcpy(items, &block, sizeof block);
    *capacity = count;
    return true;
}
