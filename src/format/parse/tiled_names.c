#include "format/parse/tiled_names.h"

#include <stddef.h>

const char *const kl_orientation_names[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique", NULL};
const char *const kl_render_order_names[] = {"right-down", "right-up", "left-down", "left-up", NULL};
const char *const kl_xml_layer_names[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
const char *const kl_json_layer_names[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
const char *const kl_blend_names[] = {"normal",     "add",        "multiply",    "screen",     "overlay",
                                      "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                      "soft-light", "difference", "exclusion",   NULL};
const char *const kl_alignment_names[] = {"unspecified", "topleft",    "top",    "topright",    "left", "center",
                                          "right",       "bottomleft", "bottom", "bottomright", NULL};
const char *const kl_property_type_names[] = {"string", "int",    "float", "bool", "color",
                                              "file",   "object", "class", "list", NULL};
const char *const kl_shape_names[] = {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", NULL};
const char *const kl_horizontal_names[] = {"left", "center", "right", "justify", NULL};
const char *const kl_vertical_names[] = {"top", "center", "bottom", NULL};
const char *const kl_compression_names[] = {"", "zlib", "gzip", "zstd", NULL};
const char *const kl_wang_type_names[] = {"", "corner", "edge", "mixed", NULL};
const char *const kl_sorting_names[] = {"none", "feet", "boxes", "with-previous", NULL};
const char *const kl_filter_names[] = {"none", "nearest", "bilinear", "sharp", NULL};
