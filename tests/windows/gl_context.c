/* The part of gl/context.h that differs on Windows: a core context on a window that is never shown. */
#include "support/check.h"

#ifdef _WIN32
#include "gl/context.h"

#include <string.h>
#include <windows.h>

enum {
    CONTEXT_MAJOR_VERSION = 0x2091, /* these are from WGL_ARB_create_context */
    CONTEXT_MINOR_VERSION = 0x2092
};

static HWND window;

void *find_gl_function(const char *name)
{
    PROC function = wglGetProcAddress(name); /* it knows only what is newer than OpenGL 1.1 */
    if (!function) function = GetProcAddress(GetModuleHandleA("opengl32.dll"), name);
    void *address;
    memcpy(&address, &function, sizeof address);
    return address;
}

void create_context(void)
{
    window = CreateWindowA("STATIC", "test", WS_POPUP, 0, 0, 8, 8, NULL, NULL, NULL, NULL);
    HDC device = GetDC(window);
    PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL};
    assert_true(SetPixelFormat(device, ChoosePixelFormat(device, &format), &format));

    /* The function that makes a newer context is found only with an old one. */
    HGLRC old = wglCreateContext(device);
    assert_true(wglMakeCurrent(device, old));
    HGLRC(WINAPI * create)(HDC, HGLRC, const int *) = find_gl_function("wglCreateContextAttribsARB");
    HGLRC context = create(device, NULL, (const int[]){CONTEXT_MAJOR_VERSION, 3, CONTEXT_MINOR_VERSION, 3, 0});
    assert_true(context && wglMakeCurrent(device, context));
    wglDeleteContext(old);
}

void destroy_context(void)
{
    wglDeleteContext(wglGetCurrentContext());
    DestroyWindow(window);
}
#endif
