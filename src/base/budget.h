/* The limits that a caller can change, and how much of each a load has used. docs/limits.md explains them. */
#ifndef KL_BASE_BUDGET_H
#define KL_BASE_BUDGET_H

#include <kilim/load.h>

/* The fields of kilim_limits. */
typedef enum kl_limit {
    KL_LIMIT_CELLS,
    KL_LIMIT_LAYERS,
    KL_LIMIT_OBJECTS,
    KL_LIMIT_TILESETS,
    KL_LIMIT_TILES,
    KL_LIMIT_IMAGE_PIXELS,
    KL_LIMIT_FILES,
    KL_LIMIT_FILE_BYTES,
    KL_LIMIT_MEMORY,
    KL_LIMIT_NESTING,
    KL_LIMIT_REFERENCE_DEPTH,
    KL_LIMIT_PATTERN_STEPS,
    KL_LIMIT_PICTURE_PIXELS,
    KL_LIMIT_RULE_STEPS,
    KL_LIMIT_COUNT
} kl_limit;

typedef struct kl_budget {
    uint64_t most[KL_LIMIT_COUNT], used[KL_LIMIT_COUNT];
} kl_budget;

/* With nothing used, and the default for each field that is zero. */
kl_budget kl_budget_create(const kilim_limits *limits);

/* Counts `amount` as used, unless that would pass the limit. */
static inline bool kl_budget_take(kl_budget *budget, kl_limit limit, uint64_t amount)
{
    if (amount > budget->most[limit] - budget->used[limit]) return false;
    budget->used[limit] += amount;
    return true;
}

static inline void kl_budget_give_back(kl_budget *budget, kl_limit limit, uint64_t amount)
{
    budget->used[limit] -= amount;
}

/* Sets the error that names the limit, and returns false. */
bool kl_budget_refuse(const kl_budget *budget, kl_limit limit, const char *file, int line, kilim_error *error);

static inline bool kl_budget_spend(kl_budget *budget, kl_limit limit, uint64_t amount, const char *file, int line,
                                   kilim_error *error)
{
    return kl_budget_take(budget, limit, amount) || kl_budget_refuse(budget, limit, file, line, error);
}

#endif
