/* The chance in LDtk's rules. It depends on a seed and a place alone, so any cell can be redone by itself. */
#ifndef KL_RULES_LDTK_RANDOM_H
#define KL_RULES_LDTK_RANDOM_H

#include <kilim/grid.h>

/* LDtk's own hash: a number from 0 to |count| - 1, or 0 for a count of 0. */
int kl_ldtk_random(int64_t seed, kilim_coord cell, int64_t count);

/* Smooth noise around 0, and 0 itself at whole coordinates. It has the grain of LDtk's noise, but other values. */
double kl_ldtk_noise(int64_t seed, kilim_point at, int octaves);

#endif
