"""What the headers' types do not say. Names have no `kilim_`; a parameter or a field is written `owner.name`."""

import json
from pathlib import Path

# The entry points of the parts of the module that are fetched when they are needed.
PARTS: dict[str, list[str]] = json.loads((Path(__file__).parent.parent / "parts.json").read_text("utf-8"))

# The classes, and the file that extends each generated one by hand, if any.
CLASSES = {
    "map": ("TileMap", "map"), "layer": ("Layer", "layer"), "object": ("MapObject", "layer"),
    "image": ("MapImage", "assets"), "tileset": ("Tileset", "assets"), "tile": ("Tile", "assets"),
    "wang_set": ("WangSet", "assets"), "sprite": ("Sprite", "sprite"), "site": ("Site", "sprite"),
    "view": ("View", "view"), "body": ("Body", "body"), "follower": ("Follower", "body"),
    "history": ("History", "history"), "light": ("Light", "sprite"),
}
# Those that are known by a map and an id.
ID_CLASSES = {"sprite", "light"}
# Plain objects with the fields of a struct that is also a class.
PLAIN_COPIES = {"body_state": "body", "wang_set_values": "wang_set"}
TYPE_NAMES = {"text": "TextStyle", "flow": "FlowStep"}

# Written by hand in src/, in whole or as a part of something else.
BY_HAND = """
    map_load map_create map_write map_next_layer map_remove_member map_set_drawer map_write_heights map_load_heights
    map_find_objects map_follow_reference world_create
    world_open world_generate world_stream layer_remove object_remove layer_next_block
    view_create view_draw view_pick view_get_damage view_draw_part gl_create gl_destroy gl_draw gl_draw_again
    gl_get_info
    properties_count properties_at properties_inherited_at properties_create properties_destroy
    saved_game_create saved_game_destroy saved_game_get_info saved_game_load_memory saved_game_apply
    map_write_tileset map_reload_image edit_write_heights edit_load_heights edit_replace_tileset edit_set_wang_sets
    view_stand_on daylight_at
    body_move body_steer follower_move
""".split()

TYPES_USED_BY_HAND = """
    load_options map_desc view_desc save_options stream_options pick drawer gl_info object_filter reference
    property_type error_code follower_state view
""".split()
LAYOUTS_USED_BY_HAND = """
    error property pixels image_info tile file_reader body stream_options saved_game_info view_info
""".split()

# Codecs in src/runtime/special.ts, with the TypeScript type that they read and the one that they write.
SPECIAL_TYPES = {
    "color": ("Color", "ColorLike"), "pixels": ("Pixels", "Pixels"), "properties": ("Properties", "Properties"),
    "error": ("KilimError", "never"), "allocator": ("true", "true"), "file_reader": ("unknown", "unknown"),
}

# Fields that only the package itself uses, and fields that it has no use for.
INTERNAL_FIELDS = {"allocator", "reader", "view_desc.paint_shape", "view_desc.keeps_frame", "shape_paint.frame",
                   "view_desc.threads", "stream_options.thread"}
HIDDEN_FIELDS = {"image_info.pixels", "body.memory", "reshape_options.changed"}

# Values whose fields are all required, and which may come from any object that has those fields.
GEOMETRY = {"point", "coord", "rect", "area", "transform"}

# Enums whose members are bits. They become objects of numbers, while other enums become strings.
FLAGS = {"slope", "wang_place"}

# How many items an array has, where no count stands beside it. `value` is the struct that holds a field.
LENGTHS = {
    "pattern.cells": "value.area.width * value.area.height",
    "new_level.values": "value.width * value.height",
    "character.rows": "value.facings || 4",
    "layer_write_cells.cells": "area.width * area.height",
    "layer_read_cells.cells": "area.width * area.height",
    "map_read_heights.heights": "(this.grid.width + 1) * (this.grid.height + 1)",
    "layer_paint_wang_corners.painted": "corners.width * corners.height",
    "edit_paint_wang_corners.painted": "corners.width * corners.height",
    "grid_neighbors.neighbors": "NEIGHBORS_MAX",
}
COUNTS = {"reach.costs": "cell_count", "outlines.items": "count", "view_set_row_transforms.rows": "count",
          "fog_set_viewer.cells": "count", "view_fade_roofs.fades": "count"}

# Parameters that may be left out, with what they then are. With "", one must be given after all.
DEFAULTS = {
    "options": "{}", "desc": "{}", "diagonals": "false", "bounds": '"grid"', "alpha": '"straight"',
    "group": "null", "index": "Infinity", "budget": "Infinity",
    "within": "{ x: 0, y: 0, width: 0, height: 0 }", "layer_add_scenery.source": "{ x: 0, y: 0, width: 0, height: 0 }",
    "map_resize.offset": "{ x: 0, y: 0 }", "edit_resize.offset": "{ x: 0, y: 0 }",
    "view_hide_layer.hidden": "true", "view_show_lights.shown": "true",
    "fog_set_remembered.remembered": "true", "edit_set_tileset_image.image": "null", "edit_remove_tile_shape.index": "",
    "pathfinder_set_blocked.blocked": "true", "view_set_layer_range.end": "null",
    "automap_load.path": "null", "map_add_layer.name": '""', "world_find_levels.area": "null",
    "world_place_layer.name": "null",
}
NULLABLE = {"group", "view_cell_at.layer", "view_set_layer_range.first", "view_set_layer_range.end",
            "layer_set_image.image", "pathfinder_set_grid.grid", "follower_set_path.path", "automap_load.path",
            "map_set_tile_class.class_name", "world_find_levels.area", "world_place_layer.name",
            "view_set_ambient.color", "view_set_sun.sun", "view_set_occluders.collider",
            "view_set_ripple.layer", "ripple", "view_set_perspective.layer", "perspective",
            "view_set_row_transforms.layer", "view_set_fog.fog", "edit_set_tileset_image.image"}
NEVER_NULL = {"tile.tileset", "object_info.layer", "site.layer", "shape_paint.object", "wang_gap.set",
              "shape_paint.frame", "stream_event.level", "version"}

# A bool from a function that changes its first argument means success, and false throws. These give an answer instead.
ANSWERS = {"collider_remove_body"}

# Text that the library does not copy. It is kept for as long as the first argument lives.
KEPT_TEXT = {"history_begin.name"}

# Arguments that the library goes on using. Destroying one calls the function again, with null.
LENT = {"view_set_occluders.collider"}

# Structs that a function both reads and changes. Any other that it changes is its result.
UPDATED = {"character", "change_cursor"}

# Where the `set` of a class gets and puts its values. History's functions change only the values that they are given.
VALUES = {"layer": ("layer_get_values", "layer_set_values"), "object": ("object_get_values", "object_set_values"),
          "sprite": ("sprite_get_desc", "sprite_set_desc"), "light": ("light_get_desc", "light_set_desc")}

METHOD_NAMES = {"automap_load": "loadAutomap", "world_place_layer": "place",
                "view_set_zoom_xy": "setZoomXY"}
PLURALS = {"child": "children"}
