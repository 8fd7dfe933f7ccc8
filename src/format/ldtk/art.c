/* Backgrounds and the art of entities, as tile objects: stretched, cropped, repeated or in nine slices. */
#include "format/ldtk/ldtk.h"
#include "image/image.h"
#include "map/build.h"

kilim_object *kl_ldtk_add_tile_object(kl_ldtk_level *level, kilim_layer *layer, const kilim_tile *tile, kl_box box)
{
    kilim_object *object = kl_loader_spend(level->loader, KL_LIMIT_OBJECTS, 1)
                               ? kl_loader_check_block(level->loader, kl_object_add(layer))
                               : NULL;
    if (!object) return NULL;
    kilim_object_info *info = &object->info;
    bool is_centred = tile && tile->tileset->info.object_alignment == KILIM_ALIGN_BOTTOM;
    info->id = ++level->last_object_id;
    info->shape = KILIM_SHAPE_TILE;
    info->tile = tile;
    info->x = is_centred ? (box.left + box.right) / 2 : box.left;
    info->y = box.bottom;
    info->width = box.right - box.left;
    info->height = box.bottom - box.top;
    kilim_properties *set = tile && tile->properties ? kl_loader_keep(level->loader, 1, sizeof *set) : NULL;
    if (set) set->inherited[KL_TILE_SLOT] = tile->properties;
    info->properties = set;
    return object;
}

const kilim_tile *kl_ldtk_cut_tile(kl_ldtk_level *level, const kilim_image *image, kilim_area source)
{
    source = kl_area_intersection(source, (kilim_area){0, 0, image->info.width, image->info.height});
    if (kl_area_is_empty(source) || !kl_loader_ok(level->loader)) return NULL;
    return kl_map_scenery_tile(level->map, image, source, &level->loader->error);
}

/* `part` is whole pixels, relative to the art's source. */
static void add_piece(const kl_ldtk_art *art, kl_box part, kl_box box)
{
    if (!(box.left < box.right && box.top < box.bottom)) return;
    if (art->scaling) box = kl_transform_box(art->scaling, box);
    if (fmax(fmax(-box.left, box.right), fmax(-box.top, box.bottom)) > KL_MAX_COORD)
        kl_node_fail(art->node, KILIM_ERROR_LIMIT, "its art lies past the limit of %.0f pixels from 0", KL_MAX_COORD);
    kilim_area source = {art->source.x + (int)part.left, art->source.y + (int)part.top,
                         (int)ceil(part.right - part.left - 1e-6), (int)ceil(part.bottom - part.top - 1e-6)};
    const kilim_tile *tile = kl_ldtk_cut_tile(art->level, art->image, source);
    kilim_object *object = tile ? kl_ldtk_add_tile_object(art->level, art->layer, tile, box) : NULL;
    if (object) object->info.opacity = art->opacity;
}

/* Along one axis: three strips of whole source pixels, and where each lies. Any of them may be empty. */
typedef struct strips {
    double from[4], to[4];
} strips;

/* A tile holds whole pixels. So where enlarged art is cropped within a pixel, that pixel is a narrow strip of its own.
 */
static strips split(double from, double from_end, double to, double to_end)
{
    double scale = (to_end - to) / (from_end - from);
    if (scale <= 1 + 1e-6) {
        double start = floor(from + 0.5), end = start + fmax(round(from_end - from), 1);
        return (strips){{start, start, end, end}, {to, to, to_end, to_end}};
    }
    double start = ceil(from - 1e-6), end = fmax(floor(from_end + 1e-6), start);
    double head = fmin(round((start - from) * scale), to_end - to), tail = fmax(round((from_end - end) * scale), 0);
    return (strips){{start - 1, start, end, end + 1}, {to, to + head, fmax(to_end - tail, to + head), to_end}};
}

void kl_ldtk_stretch_part(const kl_ldtk_art *art, kl_box part, kl_box box)
{
    if (!(part.left < part.right && part.top < part.bottom)) return;
    strips x = split(part.left, part.right, box.left, box.right), y = split(part.top, part.bottom, box.top, box.bottom);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            add_piece(art, (kl_box){x.from[column], y.from[row], x.from[column + 1], y.from[row + 1]},
                      (kl_box){x.to[column], y.to[row], x.to[column + 1], y.to[row + 1]});
}

static kl_box whole_of(const kl_ldtk_art *art)
{
    return (kl_box){0, 0, art->source.width, art->source.height};
}

void kl_ldtk_stretch(const kl_ldtk_art *art, kl_box box)
{
    add_piece(art, whole_of(art), box);
}

void kl_ldtk_repeat(const kl_ldtk_art *art, kl_box box, kilim_point start)
{
    if (kl_area_is_empty(art->source) || box.left >= box.right || box.top >= box.bottom) return;
    double width = art->source.width, height = art->source.height;
    start.x -= ceil((start.x - box.left) / width) * width;
    start.y -= ceil((start.y - box.top) / height) * height;
    double columns = ceil((box.right - start.x) / width), rows = ceil((box.bottom - start.y) / height);
    /* Too many are refused before the first is made. Each then pays for itself. */
    uint64_t pieces = (uint64_t)fmin(columns * rows, 0x1p63);
    if (kl_node_spend(art->node, KL_LIMIT_OBJECTS, pieces))
        kl_budget_give_back(&art->level->loader->budget, KL_LIMIT_OBJECTS, pieces);
    for (int row = 0; row < rows && kl_node_ok(art->node); row++) {
        for (int column = 0; column < columns && kl_node_ok(art->node); column++) {
            double x = start.x + column * width, y = start.y + row * height;
            kl_box shown = {fmax(x, box.left), fmax(y, box.top), fmin(x + width, box.right),
                            fmin(y + height, box.bottom)};
            add_piece(art, kl_box_moved(shown, -x, -y), shown);
        }
    }
}

/* Corners keep their size, and the edges and the middle repeat. */
static void add_nine_slices(const kl_ldtk_art *art, kl_box box, const kl_node *definition)
{
    double borders[4] = {0}; /* top, right, bottom, left */
    const kl_node *stated = kl_node_child(definition, "nineSliceBorders");
    if (stated && stated->first) kl_ldtk_read_numbers(definition, "nineSliceBorders", borders, 4);
    kl_box whole = whole_of(art);
    double left = kl_clamp(borders[3], 0, whole.right), right = kl_clamp(borders[1], 0, whole.right - left);
    double top = kl_clamp(borders[0], 0, whole.bottom), bottom = kl_clamp(borders[2], 0, whole.bottom - top);
    const int from_x[] = {0, (int)left, (int)(whole.right - right), art->source.width};
    const int from_y[] = {0, (int)top, (int)(whole.bottom - bottom), art->source.height};
    const double to_x[] = {box.left, box.left + left, box.right - right, box.right};
    const double to_y[] = {box.top, box.top + top, box.bottom - bottom, box.bottom};
    for (int i = 0; i < 9; i++) {
        int x = i % 3, y = i / 3;
        kl_ldtk_art slice = *art;
        slice.source = (kilim_area){art->source.x + from_x[x], art->source.y + from_y[y], from_x[x + 1] - from_x[x],
                                    from_y[y + 1] - from_y[y]};
        kl_ldtk_repeat(&slice, (kl_box){to_x[x], to_y[y], to_x[x + 1], to_y[y + 1]}, (kilim_point){to_x[x], to_y[y]});
    }
}

/* A box of that size whose pivot lies on the pivot of `outer`. */
static kl_box pinned(kl_box outer, kilim_point pivot, double width, double height)
{
    return kl_box_moved((kl_box){0, 0, width, height}, outer.left + (outer.right - outer.left - width) * pivot.x,
                        outer.top + (outer.bottom - outer.top - height) * pivot.y);
}

static void add_cropped(const kl_ldtk_art *art, kl_box box, kilim_point pivot, double scale)
{
    if (scale <= 0) return;
    double width = fmin(box.right - box.left, art->source.width * scale);
    double height = fmin(box.bottom - box.top, art->source.height * scale);
    kl_ldtk_stretch_part(art, pinned(whole_of(art), pivot, width / scale, height / scale),
                         pinned(box, pivot, width, height));
}

void kl_ldtk_fit(const kl_ldtk_art *art, kl_box box, kilim_point pivot, const kl_node *definition)
{
    enum {
        STRETCH,
        FIT_INSIDE,
        COVER,
        OLD_COVER,
        CROPPED,
        UNCROPPED,
        REPEAT,
        NINE_SLICE
    };
    static const char *const modes[] = {"Stretch",           "FitInside", "Cover",     "Crop", "FullSizeCropped",
                                        "FullSizeUncropped", "Repeat",    "NineSlice", NULL};
    kilim_point scale = {(box.right - box.left) / art->source.width, (box.bottom - box.top) / art->source.height};
    switch (kl_node_choice(definition, "tileRenderMode", modes)) {
    case FIT_INSIDE: add_cropped(art, box, pivot, fmin(scale.x, scale.y)); break;
    case COVER:
    case OLD_COVER: add_cropped(art, box, pivot, fmax(scale.x, scale.y)); break;
    case CROPPED: add_cropped(art, box, pivot, 1); break;
    case UNCROPPED: kl_ldtk_stretch(art, pinned(box, pivot, art->source.width, art->source.height)); break;
    case REPEAT: kl_ldtk_repeat(art, box, (kilim_point){box.left, box.top}); break;
    case NINE_SLICE: add_nine_slices(art, box, definition); break;
    default: kl_ldtk_stretch(art, box);
    }
}
