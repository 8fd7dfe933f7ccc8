/* What lies where: overlaps, casts, triggers, outlines and objects.
 *
 * A collider's desc says what a query finds, so make one for each kind of thing, such as the pickups. A body gives the
 * query its shape: a box, a circle, or with neither a point. Its `mask` selects the other bodies to find.
 * A function with an array fills in at most `capacity` items, and returns how many it has filled in. */
#ifndef KILIM_QUERY_H
#define KILIM_QUERY_H

#include <kilim/motion.h>

KILIM_BEGIN_DECLS

/* One hit for each cell, object and body that it overlaps, platforms and point objects too, with no normal.
 * Touching is no overlap, and a point on a line belongs to what is right of it and below it.
 * With NULL for `hits`, it counts them all. */
KILIM_API size_t kilim_body_find_overlaps(const kilim_body *body, kilim_collider *collider, kilim_hit *hits,
                                          size_t capacity);

/* One hit for each that it would touch on the straight way to a position if nothing stopped it, nearest first.
 * A point is a ray, as in kilim_collider_cast_ray. The body does not move. */
KILIM_API size_t kilim_body_cast(const kilim_body *body, kilim_collider *collider, kilim_point to, kilim_hit *hits,
                                 size_t capacity);

/* Tells when one body enters and leaves the things of a collider. */
typedef struct kilim_sensor kilim_sensor;

/* It needs the collider while it is used. The caller destroys it; destroying NULL is fine. */
KILIM_API kilim_sensor *kilim_sensor_create(kilim_collider *collider, kilim_error *error);
KILIM_API void kilim_sensor_destroy(kilim_sensor *sensor);

/* Call it after each move. It replaces the events with those since the last update: first what the body has left, then
 * what it has entered. What its last move crossed altogether is entered and left. A failure changes nothing. */
KILIM_API bool kilim_sensor_update(kilim_sensor *sensor, const kilim_body *body, kilim_error *error);

typedef struct kilim_sensor_event {
    bool entered;  /* else it has left */
    kilim_hit hit; /* with no position or normal. What has been removed is left too, and is NULL here */
    int object_id; /* of an object, also of one that has been removed */
} kilim_sensor_event;

/* False after the last. The map may change between two calls, so it is fine to remove a coin as it is entered. */
KILIM_API bool kilim_sensor_next_event(kilim_sensor *sensor, kilim_sensor_event *event);

/* A chain of edges. It runs clockwise on screen around what is solid, and so the other way around a hole. */
typedef struct kilim_outline {
    const kilim_point *points;
    size_t point_count;
    bool closed;    /* the last point joins the first; else it is a line, or the edge of the area has cut it */
    bool one_way;   /* of platforms and ladders, which merge only with each other */
    bool two_sided; /* a polyline, which has no inside and merges with nothing */
} kilim_outline;

typedef struct kilim_outlines {
    const kilim_outline *items;
    size_t count;
} kilim_outlines;

/* The surface of the solids within an area, merged, with no edges inside them and none added along the area's own.
 * Cracks between tiles whose shapes were drawn by hand are closed. Points are rounded to 1/1024 of a pixel.
 * The result is the collider's, until its next trace. */
KILIM_API const kilim_outlines *kilim_collider_trace(kilim_collider *collider, kilim_rect area, kilim_error *error);

/* An object must match each field that is set. */
typedef struct kilim_object_filter {
    const char *class_name;
    const char *property;   /* that it has or inherits, with any value */
    const kilim_rect *area; /* that the box around it touches, in the pixels of the map or world */
} kilim_object_filter;

/* The objects of a map, or of all maps of a world, hidden ones too, in file order. This needs no collider.
 * `filter` may be NULL. With NULL for `objects`, it counts them all. */
KILIM_API size_t kilim_map_find_objects(const kilim_map *map, const kilim_object_filter *filter, kilim_object **objects,
                                        size_t capacity);

KILIM_END_DECLS

#endif
