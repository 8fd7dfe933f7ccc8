/* The map on show, kept in step with its files. */
#ifndef APPS_VIEW_DOCUMENT_H
#define APPS_VIEW_DOCUMENT_H

#include "view/layer_list.h"
#include "view/watch.h"

typedef struct app_document {
    const char *location;
    const char *level; /* NULL for all */
    kilim_map *map;
    kilim_view *view;
    app_layer_list layers;
    app_watch *watch;
    bool hide_shapes;
    char *trouble; /* what went wrong in the last load, for the user; NULL for nothing */
    bool stale;    /* the last load failed, so the map is an earlier one */
} app_document;

/* Fills a zeroed document. False after saying why. Either way the caller closes it, and never moves it. */
bool document_open(app_document *document, const char *location);

/* Replaces the map and its view. On failure both stay. */
bool document_reload(app_document *document);

void document_close(app_document *document);

#endif
