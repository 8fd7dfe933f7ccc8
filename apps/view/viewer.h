/* All that the viewer's parts share. */
#ifndef APPS_VIEW_VIEWER_H
#define APPS_VIEW_VIEWER_H

#include "view/camera.h"
#include "view/document.h"

typedef enum app_panel {
    PANEL_NONE,
    PANEL_KEYS,
    PANEL_LAYERS
} app_panel;

typedef struct app_viewer {
    app_document document;
    app_camera camera;
    int width, height;  /* of the window */
    kilim_point cursor; /* from the window's top-left corner */
    app_panel panel;
    bool show_hint; /* until the first key */
    bool smooth;    /* the bilinear filter */
    bool unlit, has_hour;
    double hour; /* whose light shows in place of the map's own, if it `has_hour` */
    bool on_gpu;
    const char *gpu_name; /* of the adapter that draws; NULL for the processor */
    bool dragging, quit;
    bool reload;         /* asked for by key */
    double draw_seconds; /* averaged over recent frames */
} app_viewer;

#endif
