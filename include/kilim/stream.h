/* Streamed worlds, which hold only the maps that are near. They are worlds like any other: their members are the maps
 * that are loaded now, and their views, colliders and pathfinders follow as those come and go. */
#ifndef KILIM_STREAM_H
#define KILIM_STREAM_H

#include <kilim/world.h>

KILIM_BEGIN_DECLS

typedef enum kilim_stream_event_kind {
    KILIM_STREAM_LOADED,  /* with the changes that it had when it last left */
    KILIM_STREAM_LEAVING, /* it is freed next, with its sprites; destroy what was made for the map itself */
    KILIM_STREAM_FAILED   /* it is also a warning on the world, and is tried again when it next comes near */
} kilim_stream_event_kind;

typedef struct kilim_stream_event {
    kilim_stream_event_kind kind;
    const kilim_level *level;
    const kilim_error *error; /* FAILED; else NULL */
} kilim_stream_event;

typedef enum kilim_stream_thread {
    KILIM_STREAM_THREAD_AUTO, /* as ON, but OFF for a world that has an allocator or a file reader of the caller's */
    KILIM_STREAM_THREAD_OFF,
    /* Files are read, parsed and decoded on another thread, if one can be started. The allocator and the file reader
     * are then called from two threads at once. */
    KILIM_STREAM_THREAD_ON
} kilim_stream_thread;

typedef struct kilim_stream_options {
    double margin; /* how far around the areas maps are loaded ahead of need, in world pixels; 0 means 512 */
    size_t memory; /* bytes of maps and images above which those that are not near leave; 0 means 64 MB */
    kilim_stream_thread thread;
    /* Optional. It is called within kilim_world_stream, and may change the world and its maps. */
    void (*notify)(void *user, const kilim_stream_event *event);
    void *user;
} kilim_stream_options;

/* Reads a Tiled world or an LDtk project, but none of its maps yet. Both options may be NULL; the limits hold for each
 * map by itself, and `level`, `new_level` and `audit` are refused. The caller destroys it with kilim_map_destroy. */
KILIM_API kilim_map *kilim_world_open(const char *path, const kilim_load_options *load_options,
                                      const kilim_stream_options *options, kilim_error *error);

/* Gives an empty member its tilesets, layers and objects. It must give the same each time that it is asked for a
 * column and row. `user` is the options'. On failure it returns false, and may fill in the error. */
typedef bool kilim_map_generator(void *user, kilim_map *map, int column, int row, kilim_error *error);

/* An endless world of maps that each have the desc's grid, laid side by side so that their cells line up.
 * Column 0 of row 0 is at (0, 0), and is named "0,0". The generator is called within kilim_world_stream. */
KILIM_API kilim_map *kilim_world_generate(const kilim_map_desc *desc, kilim_map_generator *generator,
                                          const kilim_stream_options *options, kilim_error *error);

/* Call it once a frame with the areas that the game needs, such as kilim_view_get_area. When it returns, all maps
 * within 128 pixels of them are loaded, or have failed. It also takes one step towards loading the others within the
 * margin, and lets far ones leave. A map that fails is no failure of the call, but a lack of memory is. */
KILIM_API bool kilim_world_stream(kilim_map *world, const kilim_rect *areas, size_t count, kilim_error *error);

typedef struct kilim_stream_info {
    size_t memory;  /* about how many bytes the loaded maps and the world's images take */
    size_t waiting; /* maps within the margin that are not loaded yet */
} kilim_stream_info;

/* As of the last kilim_world_stream. All zero for a map that is not streamed. */
KILIM_API kilim_stream_info kilim_world_get_stream_info(const kilim_map *world);

KILIM_END_DECLS

#endif
