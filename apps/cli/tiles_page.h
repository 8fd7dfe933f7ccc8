/* The page that shows a pyramid. */
#ifndef APPS_CLI_TILES_PAGE_H
#define APPS_CLI_TILES_PAGE_H

#include "cli/pyramid.h"

/* In every page, so that an earlier export is known from other people's files. */
#define PAGE_SIGNATURE "<meta name=\"generator\" content=\"kilim tiles\">"

/* Writes index.html into the folder, and beside it a copy of the Leaflet in `leaflet`. */
bool write_page(const app_pyramid *pyramid, const char *leaflet, const char *folder, GError **error);

#endif
