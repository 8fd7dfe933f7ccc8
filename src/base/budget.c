#include "base/budget.h"

#include "base/error.h"
#include "base/limits.h"

#include <string.h>

#define FIELD(name) #name, offsetof(kilim_limits, name)

static const struct {
    const char *name;
    size_t offset;
    uint64_t usual;
    const char *subject, *unit;
} rules[KL_LIMIT_COUNT] = {
    [KL_LIMIT_CELLS] = {FIELD(cells), 1 << 28, "the cells are", ""},
    [KL_LIMIT_LAYERS] = {FIELD(layers), 1 << 18, "the layers are", ""},
    [KL_LIMIT_OBJECTS] = {FIELD(objects), 1 << 21, "the objects are", ""},
    [KL_LIMIT_TILESETS] = {FIELD(tilesets), 1 << 18, "the tilesets are", ""},
    [KL_LIMIT_TILES] = {FIELD(tiles), 1 << 22, "the tiles are", ""},
    [KL_LIMIT_IMAGE_PIXELS] = {FIELD(image_pixels), 1 << 27, "the images are", " pixels"},
    [KL_LIMIT_FILES] = {FIELD(files), 1 << 16, "the files are", ""},
    [KL_LIMIT_FILE_BYTES] = {FIELD(file_bytes), 1 << 30, "the files are", " bytes"},
    [KL_LIMIT_MEMORY] = {FIELD(memory), 768 << 20, "the memory that it needs is", " bytes"},
    [KL_LIMIT_NESTING] = {FIELD(nesting), KL_MAX_NESTING, "the nesting is", " levels"},
    [KL_LIMIT_REFERENCE_DEPTH] = {FIELD(reference_depth), 16, "the chain of files that leads here is", ""},
    [KL_LIMIT_PATTERN_STEPS] = {FIELD(pattern_steps), 1 << 24, "the matching of patterns is", " steps"},
    [KL_LIMIT_PICTURE_PIXELS] = {FIELD(picture_pixels), (uint64_t)1 << 33, "the picture is", " pixels"},
    [KL_LIMIT_RULE_STEPS] = {FIELD(rule_steps), 1 << 30, "running the rules is", " steps"},
};

kl_budget kl_budget_create(const kilim_limits *limits)
{
    kl_budget budget = {0};
    for (int i = 0; i < KL_LIMIT_COUNT; i++) {
        memcpy(&budget.most[i], (const char *)limits + rules[i].offset, sizeof budget.most[i]);
        if (!budget.most[i]) budget.most[i] = rules[i].usual;
    }
    if (limits->nesting > KL_MAX_NESTING) budget.most[KL_LIMIT_NESTING] = KL_MAX_NESTING;
    return budget;
}

bool kl_budget_refuse(const kl_budget *budget, kl_limit limit, const char *file, int line, kilim_error *error)
{
    return KL_FAIL_AT(error, KILIM_ERROR_LIMIT, file, line, "%s past the limit of %llu%s (%s)", rules[limit].subject,
                      (unsigned long long)budget->most[limit], rules[limit].unit, rules[limit].name);
}
