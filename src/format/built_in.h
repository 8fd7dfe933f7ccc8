/* The one file that Tiled has built in and that maps refer to: the tileset of automapping's special tiles. */
#ifndef KL_FORMAT_BUILT_IN_H
#define KL_FORMAT_BUILT_IN_H

#include "base/input.h"

/* False for any other path. */
bool kl_open_built_in(const char *path, kl_input *input);

#endif
