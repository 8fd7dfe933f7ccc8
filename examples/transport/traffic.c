/* Vehicles. Each goes round a rectangle with rounded corners, so the clock alone says where it is. */
#include "transport.h"

#include <math.h>

#define QUARTER_TURN 1.5707963267948966
#define FLYING_HEIGHT ((WATER_LEVEL + 18) * LEVEL_HEIGHT)

enum {
    HEADINGS = 16, /* a vehicle's tiles: these, then four going uphill, and four going down */
    UPHILL = HEADINGS,
    DOWNHILL = UPHILL + 4
};

typedef enum medium {
    ON_LAND,
    ON_WATER,
    IN_THE_AIR
} medium;

typedef struct model {
    const char *class_name;
    medium moves;
    kilim_extent size; /* heading along x */
} model;

static const model CAR = {"car", ON_LAND, {0.32, 0.16, 6}}, BUS = {"bus", ON_LAND, {0.53, 0.19, 8}},
                   LORRY = {"lorry", ON_LAND, {0.53, 0.19, 9}}, ENGINE = {"locomotive", ON_LAND, {0.69, 0.22, 11}},
                   COACH = {"coach", ON_LAND, {0.69, 0.22, 11}}, HOPPER = {"hopper", ON_LAND, {0.69, 0.22, 11}},
                   TANKER = {"tanker", ON_LAND, {0.69, 0.22, 11}}, FERRY = {"ferry", ON_WATER, {1.56, 0.44, 18}},
                   FREIGHTER = {"freighter", ON_WATER, {1.56, 0.44, 18}},
                   AIRLINER = {"airliner", IN_THE_AIR, {1.5, 1.5, 17}};

/* Through the middles of the plan's cells, but `lane` further out. One with no width is a way there and back. */
typedef struct route {
    double left, top, right, bottom, lane, radius;
    double speed;    /* in cells a second; clockwise if above 0 */
    int convoys;     /* evenly spaced */
    bool is_coupled; /* else the convoys take the members in turn */
    const model *members[8];
} route;

static const route ROUTES[] = {
    {16, 16, 32, 28, -0.15, 0.35, 1.1, 9, false, {&CAR, &BUS, &CAR, &LORRY}},
    {16, 16, 32, 28, 0.15, 0.65, -1.1, 8, false, {&CAR, &CAR, &BUS}},
    {20, 20, 28, 24, -0.15, 0.35, 1.0, 4, false, {&BUS, &CAR}},
    {24, 16, 24, 48, 0.15, 0.15, -1.3, 11, false, {&LORRY, &CAR, &BUS, &CAR}},
    {24, 44, 32, 48, -0.15, 0.35, 0.9, 4, false, {&LORRY}},
    {12, 12, 36, 52, 0, 0.5, 2.2, 2, true, {&ENGINE, &COACH, &COACH, &COACH, &COACH, &COACH}},
    {12, 12, 36, 52, 0, 0.5, 2.2, 2, true, {&ENGINE, &HOPPER, &HOPPER, &HOPPER, &TANKER, &TANKER, &TANKER}},
    {15, 36, 52, 38, 0, 1, -0.6, 5, false, {&FERRY, &FREIGHTER}},
    {18, 20, 44, 46, 0, 10, 3.5, 2, false, {&AIRLINER}},
};

static const kilim_color COMPANIES[] = {{214, 48, 40, 255}, {36, 104, 214, 255}, {250, 190, 30, 255},
                                        {40, 160, 84, 255}, {244, 120, 28, 255}, {226, 230, 236, 255},
                                        {40, 176, 196, 255}};

static double straight_of(const route *way, int side)
{
    return (side % 2 ? way->bottom - way->top : way->right - way->left) + 2 * (way->lane - way->radius);
}

static double length_of(const route *way)
{
    return 2 * (straight_of(way, 0) + straight_of(way, 1)) + 4 * QUARTER_TURN * way->radius;
}

/* In the map's cells, that far clockwise from the start of the top side. */
static kilim_point point_on(const route *way, district place, double distance)
{
    double length = length_of(way), left = distance - floor(distance / length) * length, angle = 0;
    double inset = way->radius - way->lane;
    kilim_point hub = {way->left + 0.5 + inset, way->top + 0.5 + inset};
    for (int side = 0; side < 4; side++) {
        double straight = fmin(left, straight_of(way, side)), bend = fmin(left - straight, QUARTER_TURN * way->radius);
        hub.x += SIDES[(side + 1) % 4].x * straight;
        hub.y += SIDES[(side + 1) % 4].y * straight;
        angle += bend / way->radius;
        left -= straight + bend;
    }
    return district_point(place, hub.x + sin(angle) * way->radius, hub.y - cos(angle) * way->radius);
}

/* What lies on the surface under a ship or an aircraft. */
static void add_trace(game_state *game, const char *class_name, kilim_cell heading, const kilim_sprite_desc *vehicle)
{
    kilim_sprite_desc trace = sprite_of(game->map, first_tile(game->map, class_name) + heading);
    trace.position = vehicle->position;
    trace.extent = vehicle->extent;
    trace.lies_flat = true;
    MUST(kilim_layer_add_sprite(game->layer, &trace, trouble));
}

/* It lies between two points of its route, which also smooths its way over bends and ramps. */
static void add_vehicle(game_state *game, const model *kind, kilim_point back, kilim_point front, kilim_color company,
                        int rotation)
{
    double angle = atan2(front.y - back.y, front.x - back.x);
    kilim_cell heading = (kilim_cell)(lround(angle / QUARTER_TURN * 4) + rotation / 90 * 4 + HEADINGS) % HEADINGS;
    kilim_cell picture = heading;
    double back_height = grade_at(back.x, back.y), front_height = grade_at(front.x, front.y);
    if (kind->moves == ON_LAND && fabs(front_height - back_height) > hypot(front.x - back.x, front.y - back.y) / 2)
        picture = (front_height > back_height ? UPHILL : DOWNHILL) + heading / 4;

    const kilim_grid *grid = &kilim_map_get_info(game->map)->grid;
    kilim_point origin = kilim_grid_cell_center(grid, (kilim_coord){0, 0});
    double x = (back.x + front.x) / 2 - 0.5, y = (back.y + front.y) / 2 - 0.5;
    double along_x = fabs(cos(angle)), along_y = fabs(sin(angle));
    kilim_sprite_desc vehicle = sprite_of(game->map, first_tile(game->map, kind->class_name) + picture);
    vehicle.position =
        (kilim_point){origin.x + (x - y) * grid->tile_width / 2, origin.y + (x + y) * grid->tile_height / 2};
    vehicle.extent = (kilim_extent){fmax(kind->size.x * along_x, kind->size.y),
                                    fmax(kind->size.x * along_y, kind->size.y), kind->size.height};
    vehicle.recolor = company;
    vehicle.airborne = kind->moves != ON_WATER; /* what is on land may be on a bridge */
    if (kind->moves == ON_LAND) vehicle.elevation = (back_height + front_height) / 2 * LEVEL_HEIGHT;
    if (kind->moves == IN_THE_AIR) vehicle.elevation = FLYING_HEIGHT;
    if (kind->moves != ON_LAND) add_trace(game, kind->moves == ON_WATER ? "wake" : "shadow", heading, &vehicle);
    MUST(kilim_layer_add_sprite(game->layer, &vehicle, trouble));
}

static int add_route(game_state *game, district place, int number, const kilim_view_info *view)
{
    const route *way = &ROUTES[number];
    int member_count = 1, added = 0;
    while (way->members[member_count]) member_count++;
    double ahead = copysign(1, way->speed);
    for (int convoy = 0; convoy < way->convoys; convoy++) {
        uint32_t owner = hash_at(game, place.origin.x + convoy, place.origin.y, (uint32_t)number);
        double distance = way->speed * view->time + length_of(way) * (convoy + number / 2.0 + 0.1) / way->convoys;
        for (int i = 0; i < (way->is_coupled ? member_count : 1); i++, added++) {
            const model *kind = way->members[way->is_coupled ? i : convoy % member_count];
            double axle = ahead * kind->size.x * 0.3;
            add_vehicle(game, kind, point_on(way, place, distance - axle), point_on(way, place, distance + axle),
                        COMPANIES[owner % (sizeof COMPANIES / sizeof *COMPANIES)], view->rotation);
            distance -= ahead * (kind->size.x + 0.04);
        }
    }
    return added;
}

int add_traffic(game_state *game, district place, const kilim_view_info *view)
{
    int added = 0;
    for (int i = 0; place.is_settled && i < (int)(sizeof ROUTES / sizeof *ROUTES); i++)
        added += add_route(game, place, i, view);
    return added;
}
