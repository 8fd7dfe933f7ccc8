/* Tiled's words for the values of enums, in their order. Each list ends with NULL. */
#ifndef KL_FORMAT_PARSE_TILED_NAMES_H
#define KL_FORMAT_PARSE_TILED_NAMES_H

extern const char *const kl_orientation_names[], *const kl_render_order_names[];
extern const char *const kl_xml_layer_names[], *const kl_json_layer_names[];
extern const char *const kl_blend_names[], *const kl_alignment_names[], *const kl_property_type_names[];
extern const char *const kl_shape_names[], *const kl_horizontal_names[], *const kl_vertical_names[];
extern const char *const kl_compression_names[]; /* from KILIM_COMPRESSION_NONE */
extern const char *const kl_wang_type_names[];   /* after "" for a set that states none */

/* Tiled knows nothing of sorting and filters, so a layer's are properties with these values. */
extern const char *const kl_sorting_names[], *const kl_filter_names[];

/* Beside a class value in JSON: the types of those members whose value does not show it, in a project's form. */
#define KL_MEMBER_TYPES "kilim:members"

#endif
