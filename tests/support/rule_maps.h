/* Maps and rule maps that a test draws as text. A row of cells is a word, in which
 *   .  is blank          a to d  are the tiles of "sheet.png"     A to D  are the same, flipped
 *   0  is Empty          #  is NonEmpty       ?  is Other         !  is Negate         _  is Ignore */
#ifndef KL_SUPPORT_RULE_MAPS_H
#define KL_SUPPORT_RULE_MAPS_H

#include "support/loading.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(all) "<properties>" all "</properties>"
#define OPTION(name, value) PROPERTIES(PROPERTY(name, value))

/* Adds a map of 8x8 cells as a file. Each of the parts, which end with NULL, is either XML or a tile layer, as in
 * "input_set: ab .a". XML may follow that, for its properties. All tile layers have one size. */
void add_drawn_map(loading *test, const char *path, const char *const *parts);
#define DRAW_MAP(test, path, ...) add_drawn_map(test, path, (const char *const[]){__VA_ARGS__, NULL})

/* A tile layer in the same letters, or "none" where the map has no such layer. It lasts until the next call. */
const char *drawing_of(const kilim_map *map, const char *layer_name);

/* Loads "map.tmx" into `test->map`, and then the rules at `path`. NULL where those fail. */
kilim_automap *load_with_rules(loading *test, const char *path);

#endif
