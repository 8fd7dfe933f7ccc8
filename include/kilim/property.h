/* Custom properties of maps, layers, objects, tilesets and tiles. Every function takes NULL as an empty set. */
#ifndef KILIM_PROPERTY_H
#define KILIM_PROPERTY_H

#include <kilim/base.h>

KILIM_BEGIN_DECLS

typedef enum kilim_property_type {
    KILIM_PROPERTY_STRING,
    KILIM_PROPERTY_INT,
    KILIM_PROPERTY_FLOAT,
    KILIM_PROPERTY_BOOL,
    KILIM_PROPERTY_COLOR,
    KILIM_PROPERTY_FILE,
    KILIM_PROPERTY_OBJECT,
    KILIM_PROPERTY_CLASS,
    KILIM_PROPERTY_LIST
} kilim_property_type;

typedef struct kilim_property {
    const char *name;      /* empty for a list's items */
    const char *type_name; /* the project's class or enum, else empty */
    kilim_property_type type;
    kilim_color color;               /* COLOR; all zero where it is unset */
    const char *text;                /* STRING; FILE, as a path that can be opened, or a URL */
    int64_t integer;                 /* INT; BOOL as 0 or 1; OBJECT as an id, 0 for none */
    double number;                   /* FLOAT and INT */
    const kilim_properties *members; /* a CLASS's members or a LIST's items, else NULL */
} kilim_property;

/* The properties set here, in file order, without inherited ones. */
KILIM_API size_t kilim_properties_count(const kilim_properties *properties);
KILIM_API const kilim_property *kilim_properties_at(const kilim_properties *properties, size_t index);

/* The sets that this one inherits from, nearest first (template, tile, class defaults), then NULL. */
KILIM_API const kilim_properties *kilim_properties_inherited_at(const kilim_properties *properties, size_t index);

/* The property of that name, set here or inherited, else NULL. */
KILIM_API const kilim_property *kilim_properties_find(const kilim_properties *properties, const char *name);

/* The value found by that name, or `fallback` where there is none of that type.
 * An INT also serves as a float, an OBJECT as an int and a FILE as a string. A STRING, which is all that old maps
 * have, serves as the number that it spells. As a bool, 1, "1", "true" and "yes" are true, and 0, "0", "false" and "no"
 * are false, in any case. */
KILIM_API const char *kilim_properties_get_string(const kilim_properties *properties, const char *name,
                                                  const char *fallback);
KILIM_API int64_t kilim_properties_get_int(const kilim_properties *properties, const char *name, int64_t fallback);
KILIM_API double kilim_properties_get_float(const kilim_properties *properties, const char *name, double fallback);
KILIM_API bool kilim_properties_get_bool(const kilim_properties *properties, const char *name, bool fallback);

KILIM_END_DECLS

#endif
