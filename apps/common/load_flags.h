/* The flags for maps that others made, which every command of `kilim` takes. */
#ifndef APPS_COMMON_LOAD_FLAGS_H
#define APPS_COMMON_LOAD_FLAGS_H

#include "common/arguments.h"

extern const app_flag_type FLAG_LIMIT; /* one field of a kilim_limits, from NAME=N */

/* Three entries of a table of flags, for a kilim_load_options. */
/* clang-format off */
#define UNTRUSTED_FLAGS(options)                                                                            \
    {"confine-to", 0, "DIR", &FLAG_TEXT, &(options).confine_to, "read no file outside this folder"},        \
    {"png-only", 0, NULL, &FLAG_SWITCH, &(options).png_only, "read no image that is not a PNG"},            \
    {"limit", 0, "NAME=N", &FLAG_LIMIT, &(options).limits, "change the limit that a refusal has named"}
/* clang-format on */

#endif
