#include "support/endless_files.h"

#include "support/check.h"

#include "support/dice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct made_file {
    char *bytes;
    size_t size, taken;
} made_file;

static void write_cells(FILE *text, int column, int row, bool has_trees)
{
    dice d = {(uint64_t)column * 7919 + (uint64_t)row};
    for (int i = 0; i < ROOM_CELLS * ROOM_CELLS; i++) {
        int cell = has_trees ? i >= ROOM_CELLS && !dice_below(&d, 9) : 1 + dice_below(&d, 3);
        fprintf(text, "%s%d", i ? "," : "", cell);
    }
}

static void write_map(FILE *text, int column, int row)
{
    fprintf(text,
            "<map orientation='orthogonal' width='16' height='16' tilewidth='8' tileheight='8'>"
            "<tileset firstgid='1' source='trees.tsx'/><tileset firstgid='2' tilewidth='8' tileheight='8'>"
            "<image source='sheet%d.png' trans='ff00ff'/></tileset>",
            column / 3 % 2);
    for (int i = 0; i < 2; i++) {
        fprintf(text, "<layer name='%s' width='16' height='16'><data encoding='csv'>", i ? "Trees" : "Ground");
        write_cells(text, column, row, i);
        fputs("</data></layer>", text);
    }
    fputs("<objectgroup name='Things'><object id='1' name='Door' gid='3' x='9' y='30'/></objectgroup></map>", text);
}

static void write_world(FILE *text, int side)
{
    fputs("{'maps':[", text);
    for (int i = 0; i < side * side; i++)
        fprintf(text, "%s{'fileName':'m%d_%d.tmx', 'x':%d, 'y':%d%s}", i ? "," : "", i % side, i / side,
                i % side * ROOM_SPAN, i / side * ROOM_SPAN, i == 1 ? "" : ", 'width':128, 'height':128");
    fputs("]}", text);
}

static void write_level_head(FILE *text, int column, int row)
{
    fprintf(text, "{'identifier':'m%d_%d', 'iid':'L%d_%d', 'worldX':%d, 'worldY':%d, 'pxWid':128, 'pxHei':128, ",
            column, row, column, row, column * ROOM_SPAN, row * ROOM_SPAN);
    fprintf(text, "'__bgColor':'#%02x%02x40', 'bgRelPath':'sheet%d.png', ", column % 256, row % 256, row % 2);
}

static void write_level(FILE *text, int column, int row)
{
    write_level_head(text, column, row);
    fprintf(text,
            "'layerInstances':[{'__identifier':'Things', '__type':'Entities', 'entityInstances':[{'__identifier':"
            "'Door', 'iid':'D%d_%d', 'px':[9,30], 'fieldInstances':[{'__identifier':'to', '__type':'EntityRef', "
            "'__value':{'entityIid':'D0_0', 'levelIid':'L0_0'}}]}]}",
            column, row);
    for (int i = 0; i < 2; i++) {
        fprintf(text,
                ",{'__identifier':'%s', '__type':'IntGrid', 'layerDefUid':%d, '__gridSize':8, '__cWid':16, "
                "'__cHei':16, 'intGridCsv':[",
                i ? "Ground" : "Trees", i + 1);
        write_cells(text, column, row, !i);
        fputs("]}", text);
    }
    fputs("]}", text);
}

static void write_project(FILE *text, int side)
{
    fputs("{'jsonVersion':'1.5.3', 'defs':{'layers':[{'uid':1, '__type':'IntGrid', 'gridSize':8, 'intGridValues':["
          "{'value':1, 'color':'#00ff00'}]}, {'uid':2, '__type':'IntGrid', 'gridSize':8, 'intGridValues':["
          "{'value':1, 'color':'#111111'}, {'value':2, 'color':'#222222'}, {'value':3, 'color':'#333333'}]}]}, "
          "'levels':[",
          text);
    write_level(text, 0, 0); /* this one lies in the project's own file */
    for (int i = 1; i < side * side; i++) {
        fputs(",", text);
        write_level_head(text, i % side, i / side);
        fprintf(text, "'externalRelPath':'m%d_%d.ldtkl'}", i % side, i / side);
    }
    fputs("]}", text);
}

static void write_text(FILE *text, const endless_files *files, const char *path)
{
    char *end = NULL;
    int column = *path == 'm' ? (int)strtol(path + 1, &end, 10) : 0, row = end ? (int)strtol(end + 1, &end, 10) : 0;
    if (end) (strcmp(end, ".tmx") == 0 ? write_map : write_level)(text, column, row);
    if (strcmp(path, "w.world") == 0) write_world(text, files->side);
    if (strcmp(path, "w.ldtk") == 0) write_project(text, files->side);
    if (strcmp(path, "trees.tsx") == 0)
        fputs("<tileset tilewidth='24' tileheight='24'><tileoffset x='-8'/><image source='tree.png'/><tile id='0'>"
              "<objectgroup><object x='8' y='16' width='8' height='8'/></objectgroup></tile></tileset>",
              text);
}

static void *open_file(void *user, const char *path)
{
    endless_files *files = user;
    made_file *file = calloc(1, sizeof *file);
    FILE *text = open_memstream(&file->bytes, &file->size);
    const memory_file *image = memory_files_find(&files->images, path);
    if (image)
        fwrite(image->bytes, 1, image->size, text);
    else
        write_text(text, files, path);
    fclose(text);
    for (size_t i = 0; !image && i < file->size; i++)
        if (file->bytes[i] == '\'') file->bytes[i] = '"';
    if (files->damaged && strcmp(path, files->damaged) == 0) file->size /= 2;
    if (file->size) return file;
    free(file->bytes);
    free(file);
    return NULL;
}

static ptrdiff_t read_file(void *user, void *handle, void *buffer, size_t size)
{
    (void)user;
    made_file *file = handle;
    if (size > file->size - file->taken) size = file->size - file->taken;
    memcpy(buffer, file->bytes + file->taken, size);
    file->taken += size;
    return (ptrdiff_t)size;
}

static void close_file(void *user, void *handle)
{
    (void)user;
    free(((made_file *)handle)->bytes);
    free(handle);
}

kilim_file_reader endless_reader(endless_files *files)
{
    kilim_color pixels[24 * 24];
    for (int sheet = 0; sheet < 3 && files->images.count < 3; sheet++) {
        for (int i = 0; i < 24 * 24; i++)
            pixels[i] = i % 7 ? (kilim_color){(uint8_t)(sheet * 90), (uint8_t)i, (uint8_t)(i % 24 * 9), 255}
                              : (kilim_color){255, 0, 255, 255};
        memory_files_add_png(&files->images, (const char *[]){"sheet0.png", "sheet1.png", "tree.png"}[sheet], 24, 24,
                             pixels);
    }
    return (kilim_file_reader){open_file, read_file, close_file, .user = files};
}
