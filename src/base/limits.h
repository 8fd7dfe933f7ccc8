/* The fixed bounds that keep the arithmetic from overflowing. budget.h has the limits that a caller can change. */
#ifndef KL_BASE_LIMITS_H
#define KL_BASE_LIMITS_H

#define KL_MAX_IMAGE_SIDE 32767
#define KL_MAX_IMAGE_PIXELS (1 << 28)
#define KL_MAX_TILE_SIDE 32767      /* also tile offsets, skew and a hexagon's side */
#define KL_MAX_CELL_COORD (1 << 28) /* either side of 0 */
#define KL_MAX_LAND_SIDE 16384      /* in cells */
#define KL_MAX_TILESET_TILES (1 << 22)
#define KL_MAX_INT_GRID_VALUE 4095
#define KL_MAX_WANG_COLORS 255
#define KL_MAX_IMAGE_FILE_BYTES (1 << 30)
#define KL_MAX_TOKEN_BYTES (1 << 27) /* of one JSON string or XML tag */
#define KL_MAX_ENTITY_GROWTH 2.0F    /* of an XML file, once it is past expat's 8 MiB */
#define KL_MAX_PATTERN_KILOBYTES 16384
#define KL_MAX_FACTOR 1e6  /* parallax, either side of 0 */
#define KL_MAX_NESTING 256 /* of elements in a file */
#define KL_MAX_COORD 1e11  /* map pixels either side of 0: a double still holds 1/65536 of one exactly */
#define KL_MAX_FRAME_SIDE (1 << 28)
#define KL_MAX_PNG_WIDTH (1 << 24) /* a whole row is held at once */

#endif
