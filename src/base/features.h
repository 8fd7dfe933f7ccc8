/* The build's options reach the code as macros of 0 or 1, such as KILIM_WITH_ZSTD. */
#ifndef KL_BASE_FEATURES_H
#define KL_BASE_FEATURES_H

/* The message for a file that needs what was left out. Both are string literals. */
#define KL_LEFT_OUT(what, option) what " needs Kilim to be built with " option "=ON"

#endif
