/* One rule's pass over the window. */
#ifndef KL_RULES_AUTOMAP_SCAN_H
#define KL_RULES_AUTOMAP_SCAN_H

#include "rules/automap/run.h"

typedef struct kl_scan {
    kl_run *run;
    const kilim_automap *rules;
    const kl_rule_map *rule_map;
    const kl_rule *rule;
    kl_border border;
    uint32_t seed;         /* of this rule's random choices */
    kilim_area claim_area; /* holds all of its output */
    kilim_area contested;  /* holds the cells whose claims may be different because of the edit */
    int64_t steps;         /* taken since they were last paid for */
} kl_scan;

static inline int kl_modulo(int number, int divisor)
{
    int rest = number % divisor;
    return rest < 0 ? rest + divisor : rest;
}

/* match.c: tries the rule at a position, and writes its output if it matches. */
bool kl_scan_visit(kl_scan *self, kilim_coord position);

#endif
