/* Naming a map's objects, and searching them. */
#ifndef APPS_EDIT_DOCUMENT_OBJECTS_H
#define APPS_EDIT_DOCUMENT_OBJECTS_H

#include <glib.h>
#include <kilim/kilim.h>

/* Its name, else its class, else what it is; as valid text of one line. The caller frees it. */
char *object_title(const kilim_object *object);

/* The objects that have each word of `query` in their title, class, id or layer's name, or in a property's name or
 * text. Case is ignored. The front layer comes first. The caller unrefs the array. */
GPtrArray *find_objects(const kilim_map *map, const char *query);

#endif
