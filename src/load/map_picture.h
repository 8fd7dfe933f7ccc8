/* A whole map as an image. */
#ifndef KL_LOAD_MAP_PICTURE_H
#define KL_LOAD_MAP_PICTURE_H

#include "format/load.h"

kl_map_painter kl_paint_map;

#endif
