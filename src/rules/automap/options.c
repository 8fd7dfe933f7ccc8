/* The properties that steer rules. */
#include "rules/automap/compile.h"

const char *kl_after_prefix(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *prefix) return NULL;
    return text;
}

static bool is_word(const char *text, const char *word)
{
    const char *rest = kl_after_prefix(text, word);
    return rest && !*rest;
}

const kilim_property *kl_find_rule_option(const kilim_properties *properties, const char *name)
{
    const kilim_properties *set = properties;
    for (size_t next = 0; set; set = kilim_properties_inherited_at(properties, next++))
        for (size_t i = 0; i < kilim_properties_count(set); i++)
            if (is_word(kilim_properties_at(set, i)->name, name)) return kilim_properties_at(set, i);
    return NULL;
}

bool kl_rule_flag(const kilim_properties *properties, const char *name, bool fallback)
{
    const kilim_property *option = kl_find_rule_option(properties, name);
    if (!option) return fallback;
    if (option->type != KILIM_PROPERTY_STRING) return option->integer || option->number != 0;
    return *option->text && !is_word(option->text, "0") && !is_word(option->text, "false");
}

double kl_rule_number(const kilim_properties *properties, const char *name, double fallback)
{
    const kilim_property *option = kl_find_rule_option(properties, name);
    return option ? kilim_properties_get_float(properties, option->name, fallback) : fallback;
}

static int whole_number(const kilim_properties *properties, const char *name, int fallback, int lowest)
{
    return (int)round(kl_clamp(kl_rule_number(properties, name, fallback), lowest, KL_MAX_CELL_COORD));
}

static kl_rule_options override(kl_rule_options options, const kilim_properties *properties)
{
    return (kl_rule_options){
        .modulus = {whole_number(properties, "modx", options.modulus.x, 1),
                    whole_number(properties, "mody", options.modulus.y, 1)},
        .offset = {whole_number(properties, "offsetx", options.offset.x, -KL_MAX_CELL_COORD),
                   whole_number(properties, "offsety", options.offset.y, -KL_MAX_CELL_COORD)},
        .probability = kl_rule_number(properties, "probability", options.probability),
        .disabled = kl_rule_flag(properties, "disabled", options.disabled),
        .no_overlap = kl_rule_flag(properties, "nooverlappingoutput", options.no_overlap),
        .ignores_lock = kl_rule_flag(properties, "ignorelock", options.ignores_lock),
    };
}

void kl_read_map_options(kl_compiler *self)
{
    const kilim_properties *properties = self->map->info.properties;
    kl_rule_map *result = self->result;
    result->deletes = kl_rule_flag(properties, "deletetiles", false);
    result->in_order = kl_rule_flag(properties, "matchinorder", self->drawn_regions & KL_IN_INPUT);
    result->radius = whole_number(properties, "automappingradius", 0, 0);
    if (kl_rule_flag(properties, "matchoutsidemap", false)) result->border = KL_BORDER_EMPTY;
    if (kl_rule_flag(properties, "overflowborder", false)) result->border = KL_BORDER_OVERFLOWS;
    if (kl_rule_flag(properties, "wrapborder", false)) result->border = KL_BORDER_WRAPS;
    kl_rule_options defaults = {
        .modulus = {1, 1}, .probability = 1, .no_overlap = kl_rule_flag(properties, "nooverlappingrules", false)};
    self->defaults = override(defaults, properties);
}

kl_rule_options kl_read_rule_options(const kl_compiler *self, kilim_area rule_box)
{
    kl_rule_options options = self->defaults;
    for (size_t i = 0; i < self->option_boxes.count; i++) {
        const kilim_object *box = self->option_boxes.items[i];
        if (kl_area_holds(kl_object_cells(box), rule_box)) options = override(options, box->info.properties);
    }
    return options;
}
