/* What the parts of the transport example share.
 *
 * The map is the whole state of the game. It has one layer, in which a cell's tile says what is there, and the drawer
 * of that tile's class works out how it looks. Vehicles are a function of the clock. */
#ifndef EXAMPLES_TRANSPORT_H
#define EXAMPLES_TRANSPORT_H

#include "stage/stage.h"

enum {
    WATER_LEVEL = 6,
    LEVEL_HEIGHT = 8,
    DISTRICT_SIDE = 64,
    LARGEST_SIZE = 4096
};

/* Clockwise from the upper right. A road's tile is the first plus a bit for each side that it links. */
extern const kilim_coord SIDES[4];

enum {
    PAVEMENT = 16,       /* added to a road */
    LEVEL_CROSSING = 16, /* added to the first rail, with 1 more if the rails run along x */
    CROP_COUNT = 8       /* fields follow the first clear tile */
};

/* The first tile of each class in assets/transport. Whatever stands is followed by its three quarter turns. */
typedef struct tile_set {
    kilim_cell sea, clear, trees, road, rail, town, industry, bridge; /* these have drawers */
    kilim_cell yard;                                                  /* the industry that is no building */
    kilim_cell cover, edge, shore, paving, hedge, cursor, water;
    kilim_cell broadleaf, pine, snowy_pine, parapet, pier, smoke;
} tile_set;

typedef struct game_state {
    kilim_map *map;
    kilim_layer *layer;
    tile_set tiles;
    int size;           /* in cells */
    int home;           /* the column and row of the district where the game opens */
    kilim_coord cursor; /* the cell under the mouse */
    bool is_grown[LARGEST_SIZE / DISTRICT_SIDE][LARGEST_SIZE / DISTRICT_SIDE];
} game_state;

/* art.c */

void load_art(game_state *game);
kilim_cell first_tile(const kilim_map *map, const char *class_name);
bool is_of_class(const game_state *game, kilim_cell tile, const char *class_name);

/* With its feet where its tileset has them, and the height that its tile states. */
kilim_sprite_desc sprite_of(const kilim_map *map, kilim_cell tile);

/* landscape.c. Its noise is counted from the home district, which is thus the same on every large map. */

uint32_t hash_at(const game_state *game, int x, int y, uint32_t seed);
double noise_at(const game_state *game, int x, int y, int scale, uint32_t seed); /* from -1 to 1 */
void generate_landscape(game_state *game);

/* Fills the cells of a district on which nothing is built. Until the view comes near, they take no memory. */
void grow_wilderness(game_state *game, int column, int row);

/* district.c. A district has a town, a sound with three bridges, industry, a farm and a railway round them. */

typedef struct district {
    kilim_coord origin;
    bool is_settled, is_transposed;
} district;

district district_at(const game_state *game, int column, int row);
kilim_point district_point(district place, double u, double v); /* from its plan to the map's cells */
void settle_district(game_state *game, district place);
bool is_fairway(const game_state *game, kilim_coord cell);

/* The height of roads and rails at any point, in cells. Neighbouring corners differ by at most 1, so levelling one
 * route never spoils another. */
double grade_at(double x, double y);

/* drawers.c */

void set_drawers(game_state *game);

/* traffic.c */

/* Adds a district's vehicles as sprites, where they are at the view's time, and gives their count. */
int add_traffic(game_state *game, district place, const kilim_view_info *view);

#endif
