/* The properties that mean something to Kilim or to the editor, with what it takes to give each a proper field. */
#ifndef APPS_EDIT_DOCUMENT_KNOWN_PROPERTIES_H
#define APPS_EDIT_DOCUMENT_KNOWN_PROPERTIES_H

#include <kilim/kilim.h>

#define LIGHT_RADIUS_PROPERTY "kilim:light_radius"
#define BUILDING_PROPERTY "building"

typedef enum app_owner_kind {
    ON_MAP = 1,
    ON_LAYER = 2,
    ON_OBJECT = 4,
    ON_TILE = 8
} app_owner_kind;

typedef struct app_known_property {
    const char *label;
    unsigned owners;      /* app_owner_kind flags */
    kilim_property first; /* its name, its type, and the value that it is added with */
    const char *help;
    const char *needs; /* the property without which it has no effect, or NULL */
    double most;       /* above 0, a number must be from 0 to this */
} app_known_property;

/* The last has no label. */
extern const app_known_property KNOWN_PROPERTIES[];

/* NULL unless that name means something on such an owner. */
const app_known_property *find_known_property(const char *name, app_owner_kind owner);

/* Whether it starts with "kilim:". Such a name is never free for a value of the user's own. */
bool is_kilims_name(const char *name);

#endif
