#include "format/built_in.h"

#include <string.h>

/* The ids are Tiled's, and the pictures are ours: a frame with "!", "...", a square, a cross or "is not equal". */
static const char RULE_TILES[] =
    "<tileset name='AutoMap Rules' tilewidth='16' tileheight='16' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
    "<image format='png'><data encoding='base64'>"
    "iVBORw0KGgoAAAANSUhEUgAAAFAAAAAQBAMAAABzZ+XyAAAAMFBMVEUAAADmeB6WlpY8qlrcPDxGeNwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
    "AAAAAAAAAMLYgLAAAAAXRSTlMAQObYZgAAAHlJREFUeNqVks0NgCAMRj+w3HED4wQmLsDBAXpx/1UE2hiiRsrj8F1e6A9gVlZlVw7lVBBRcYuk"
    "3ySnJEksGYZEF3sif4qlwyJmlUQM+BUJ2bWISFRL15kb0ctpREraI8MmBoyWfuzxNQx3brzXw8aFh/EntInWb3YBXGUrxNo8NecAAAAASUVORK"
    "5CYII="
    "</data></image>"
    "<tile id='0'><properties><property name='MatchType' value='Negate'/></properties></tile>"
    "<tile id='1'><properties><property name='MatchType' value='Ignore'/></properties></tile>"
    "<tile id='2'><properties><property name='MatchType' value='NonEmpty'/></properties></tile>"
    "<tile id='3'><properties><property name='MatchType' value='Empty'/></properties></tile>"
    "<tile id='4'><properties><property name='MatchType' value='Other'/></properties></tile>"
    "</tileset>";

bool kl_open_built_in(const char *path, kl_input *input)
{
    if (strcmp(path, ":/automap-tiles.tsx") != 0 && strcmp(path, "qrc:/automap-tiles.tsx") != 0) return false;
    *input = (kl_input){.path = path, .memory = RULE_TILES, .left = sizeof RULE_TILES - 1};
    return true;
}
