/* What Kilim refuses. Each is far above real maps, and keeps the arithmetic from overflowing. */
#ifndef KL_BASE_LIMITS_H
#define KL_BASE_LIMITS_H

#define KL_MAX_IMAGE_SIDE 32767
#define KL_MAX_IMAGE_PIXELS (1 << 28)
#define KL_MAX_TILE_SIDE 32767       /* also tile offsets, skew and a hexagon's side */
#define KL_MAX_CELL_COORD (1 << 28)  /* either side of 0 */
#define KL_MAX_LAYER_CELLS (1 << 28) /* in one block of a file's layer data */
#define KL_MAX_LAND_SIDE 16384       /* in cells */
#define KL_MAX_TILESET_TILES (1 << 22)
#define KL_MAX_INT_GRID_VALUE 4095
#define KL_MAX_REPEATED_PIECES (1 << 20) /* of all repeated art in an LDtk project */
#define KL_MAX_WANG_COLORS 255
#define KL_MAX_IMAGE_FILE_BYTES (1 << 30)
#define KL_MAX_TOKEN_BYTES (1 << 29) /* of one JSON string or XML tag */
#define KL_MAX_PATTERN_STEPS 1000000 /* to match a world's pattern against one name */
#define KL_MAX_PATTERN_KILOBYTES 16384
#define KL_MAX_FACTOR 1e6         /* parallax, either side of 0 */
#define KL_MAX_NESTING 256        /* of elements in a file */
#define KL_MAX_REFERENCE_DEPTH 16 /* files that are reached one through the other, below the first */
#define KL_MAX_COORD 1e11         /* map pixels either side of 0: a double still holds 1/65536 of one exactly */
#define KL_MAX_FRAME_SIDE (1 << 28)

#endif
