/* From a quad's corners to the vertices that make a GPU take the same samples as the software does. */
#ifndef KL_SDL_CORNERS_H
#define KL_SDL_CORNERS_H

#include "atlas.h"

/* Their u and v go from 0 to 1 across the slot's page. */
void kl_place_corners(const kilim_quad *quad, const kl_slot *slot, kilim_vertex vertices[restrict 4]);

#endif
