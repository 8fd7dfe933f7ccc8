/* A PNG file from pixels that no view holds. */
#ifndef APPS_CLI_PNG_FILE_H
#define APPS_CLI_PNG_FILE_H

#include <glib.h>
#include <kilim/kilim.h>

/* From premultiplied RGBA to what image files hold. */
void unpremultiply(uint8_t *pixels, size_t count);

/* kilim_pixels_save_png, with an error of GLib's. */
bool save_png(const kilim_pixels *pixels, const char *path, GError **error);

#endif
