#include "support/rule_maps.h"

#include <stdio.h>
#include <string.h>

static const char LETTERS[] = ".abcd!_#0?";

static kilim_cell cell_of_letter(char letter)
{
    if (letter >= 'A' && letter <= 'D') return (kilim_cell)(letter - 'A' + 1) | KILIM_CELL_FLIP_X;
    assert_non_null(strchr(LETTERS, letter));
    return (kilim_cell)(strchr(LETTERS, letter) - LETTERS);
}

static kilim_coord size_of(const char *rows)
{
    size_t width = strcspn(rows, " <");
    return (kilim_coord){(int)width, (int)((strcspn(rows, "<") + 1) / (width + 1))};
}

static void print_layer(FILE *out, const char *part)
{
    const char *rows = strchr(part, ':') + 2, *end = rows + strcspn(rows, "<");
    fprintf(out, "<layer name='%.*s' width='%d' height='%d'>%s<data encoding='csv'>", (int)strcspn(part, ":"), part,
            size_of(rows).x, size_of(rows).y, end);
    for (const char *next = rows; next < end; next++)
        if (*next != ' ') fprintf(out, "%s%u", next == rows ? "" : ",", cell_of_letter(*next));
    fputs("</data></layer>", out);
}

void add_drawn_map(loading *test, const char *path, const char *const *parts)
{
    kilim_coord size = {1, 1};
    for (const char *const *part = parts; *part; part++)
        if (**part && **part != '<') size = size_of(strchr(*part, ':') + 2);
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fprintf(out,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
            "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'><image source='/sheet.png'/></tileset>"
            "<tileset firstgid='5' source=':/automap-tiles.tsx'/>",
            size.x, size.y);
    for (; *parts; parts++) {
        if (!**parts || **parts == '<')
            fputs(*parts, out);
        else
            print_layer(out, *parts);
    }
    fputs("</map>", out);
    fclose(out);
    add_file(test, path, text);
    free(text);
    if (!memory_files_find(&test->files, "/sheet.png"))
        memory_files_add_plain_png(&test->files, "/sheet.png", 16, 16, (kilim_color){1, 2, 3, 255});
}

const char *drawing_of(const kilim_map *map, const char *layer_name)
{
    static char drawing[1 << 13];
    const kilim_layer *layer = kilim_map_find_layer(map, layer_name);
    if (!layer) return "none";
    const kilim_grid *grid = &kilim_map_get_info(map)->grid;
    assert_true((size_t)(grid->width + 1) * (size_t)grid->height < sizeof drawing);
    char *next = drawing;
    for (int y = 0; y < grid->height; y++) {
        if (y) *next++ = ' ';
        for (int x = 0; x < grid->width; x++) {
            kilim_cell cell = kilim_layer_get_cell(layer, x, y), gid = cell & KILIM_CELL_GID;
            assert_in_range(gid, 0, 4);
            *next++ = (cell == gid ? LETTERS : ".ABCD")[gid];
        }
    }
    *next = '\0';
    return drawing;
}

kilim_automap *load_with_rules(loading *test, const char *path)
{
    return kilim_automap_load(load_file(test, "map.tmx"), path, &test->error);
}
