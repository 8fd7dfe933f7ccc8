/* Reading and changing properties at any depth. A path leads to one: its name, then for each class that it lies in a
 * member's name, and for each list an index in decimal. NULL ends it. */
#ifndef APPS_EDIT_DOCUMENT_PROPERTIES_H
#define APPS_EDIT_DOCUMENT_PROPERTIES_H

#include "edit/document/document.h"
#include "edit/document/known_properties.h"

const kilim_properties *owner_properties(const kilim_map *map, kilim_property_owner owner);
app_owner_kind owner_kind(kilim_property_owner owner);

/* Set there or inherited; NULL where there is none. */
const kilim_property *property_at(const kilim_properties *set, char *const *path);

bool property_is_own(const kilim_properties *set, const char *name);

/* Calls `visit` for a set's own properties, then for those that it inherits, each followed by its members. */
typedef void app_property_visitor(char **path, const kilim_property *property, void *user);
void properties_visit(const kilim_properties *set, app_property_visitor *visit, void *user);

/* Takes the type and the value from `value`. It passes over an owner that lacks the class or list on the way. */
bool property_set_at(app_document *document, kilim_property_owner owner, char *const *path, const kilim_property *value,
                     kilim_error *error);

/* Within the open step. Where a property of one of `holders` names one of `originals`, it then names the copy that has
 * the same index. All three hold objects. */
bool references_follow_copies(app_document *document, const GPtrArray *holders, const GPtrArray *originals,
                              const GPtrArray *copies, kilim_error *error);

#endif
