/* Warnings for the properties of <kilim/light.h>. */
#ifndef KL_FORMAT_LIGHT_PROPERTIES_H
#define KL_FORMAT_LIGHT_PROPERTIES_H

#include "format/loader.h"

/* Warns of each of a set's own properties that has the wrong type, or a value that makes no sense. */
void kl_check_light_properties(kl_loader *loader, const kl_node *node, const kilim_properties *set);

#endif
