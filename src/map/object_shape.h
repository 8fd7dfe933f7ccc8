/* The parts of an object whose size varies: the points of a polygon or polyline, and the text of a text object.
 * Each is a counted block (store.h), or lies in a pool. */
#ifndef KL_MAP_OBJECT_SHAPE_H
#define KL_MAP_OBJECT_SHAPE_H

#include "map/build.h"

/* A NULL member stands for no change. */
typedef struct kl_shape_parts {
    const kilim_point *points;
    size_t point_count;
    const kilim_text *text;
} kl_shape_parts;

/* Checks the points and the text of `values`, and copies them where they differ from the object's. */
bool kl_shape_parts_prepare(const kilim_object *object, const kilim_object_values *values, kl_shape_parts *parts,
                            kilim_error *error);

/* Leaves in `parts` what they replace. */
void kl_shape_parts_swap(kilim_object_info *info, kl_shape_parts *parts);
void kl_shape_parts_release(kl_store *store, const kl_shape_parts *parts);

/* Gives a new polygon, polyline or text its first parts, which follow from its size. */
bool kl_object_start_shape(kilim_object *model, kilim_error *error);

#endif
