/* Thumbnails. Far out, a view looks at only some of the cells under a pixel, so that a frame stays quick; a road one
 * cell wide may then vanish. A thumbnail is drawn several times larger, piece by piece, and averaged. */
#ifndef APPS_CLI_THUMBNAIL_H
#define APPS_CLI_THUMBNAIL_H

#include "cli/progress.h"

#include <glib.h>
#include <kilim/kilim.h>

/* How many times larger to draw, so that every cell counts; 1 where that is not needed, or would take too long. */
int choose_oversampling(const kilim_view *view, kilim_map *map);

/* As kilim_view_draw, into RGBA with no gap between rows. Stopped by a signal, it fails with no error. */
bool draw_oversampled(kilim_view *view, int times, const kilim_pixels *frame, app_progress *progress, GError **error);

#endif
