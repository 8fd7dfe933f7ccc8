#include "stamps.h"

#include <math.h>

/* As in shaders/base.glsl. */
enum {
    IS_TURNED = 1,
    IS_SMOOTH = 2,
    CLOSES_GAPS = 4,
    IS_REDUCED = 8,
    TIE_RIGHT = 16,
    TIE_DOWN = 32,
    IS_SHARP = 64,
    KEEPS_OUTLINE = 128
};

/* Two numbers, each as whole 65536ths and the rest of one. */
typedef struct factors {
    int32_t whole[2];
    float rest[2];
} factors;

/* A flipped piece of art: the texel that is drawn top-left, and how the address changes to the right and downwards. */
typedef struct walk {
    int32_t first, right, down, flags;
} walk;

/* Each line is one texel. */
typedef struct record {
    int32_t box[4]; /* the whole pixels of left, top, width and height */
    walk art;
    int32_t box_fractions[4];
    kilim_coord size, reduced_size; /* once flipped */
    factors ratio;                  /* texels to a map pixel */
    factors turn;                   /* cosine and sine */
    walk reduced_art;
    factors reduced_ratio;
} record;

typedef struct stored_record {
    record record;
    int32_t address;
} stored_record;

void kl_gl_stamps_init(kl_gl_stamps *stamps, kl_gl_device *device, size_t budget)
{
    kl_gl_art_init(&stamps->art, device, budget / 8 * 7);
    stamps->store.device = device;
    stamps->store.unit = KL_GL_UNIT_STAMPS;
    stamps->store.budget = budget / 32;
    stamps->records = (kl_gl_table){.key_size = sizeof(record), .entry_size = sizeof(stored_record)};
    stamps->epoch = 1;
}

static factors factors_of(double first, double second)
{
    double x = fmin(first * 65536, INT32_MAX), y = fmin(second * 65536, INT32_MAX);
    return (factors){{(int32_t)floor(x), (int32_t)floor(y)}, {(float)(x - floor(x)), (float)(y - floor(y))}};
}

static kilim_coord flipped_size(const kilim_stamp *stamp, int width, int height)
{
    return stamp->flips & KILIM_CELL_FLIP_DIAGONAL ? (kilim_coord){height, width} : (kilim_coord){width, height};
}

static factors ratio_of(const record *r, kilim_coord size)
{
    double width = r->box[2] + r->box_fractions[2] / 65536.0, height = r->box[3] + r->box_fractions[3] / 65536.0;
    return width > 0 && height > 0 ? factors_of(size.x / width, size.y / height) : factors_of(0, 0);
}

static bool find_walk(kl_gl_stamps *stamps, const kilim_stamp *stamp, int width, int height, walk *w)
{
    kl_gl_texels texels;
    if (!kl_gl_art_find(&stamps->art, stamp, width, height, &texels)) return false;
    kilim_coord size = flipped_size(stamp, width, height), step = flipped_size(stamp, 1, texels.stride);
    *w = (walk){texels.address, step.x, step.y, 0};
    if (stamp->flips & KILIM_CELL_FLIP_X) {
        w->first += (size.x - 1) * step.x;
        w->right = -step.x;
    }
    if (stamp->flips & KILIM_CELL_FLIP_Y) {
        w->first += (size.y - 1) * step.y;
        w->down = -step.y;
    }
    return true;
}

static bool is_turned(const kilim_stamp *stamp)
{
    return stamp->cosine != 1 || stamp->sine != 0;
}

static record place(const kilim_stamp *stamp)
{
    kilim_rect box = stamp->box;
    kl_gl_point start = kl_gl_point_of(box.x, box.y);
    kl_gl_point size = kl_gl_point_of(box.x + box.width - start.x - start.x_fraction / 65536.0,
                                      box.y + box.height - start.y - start.y_fraction / 65536.0);
    record r = {.box = {start.x, start.y, size.x, size.y},
                .box_fractions = {start.x_fraction, start.y_fraction, size.x_fraction, size.y_fraction},
                .size = flipped_size(stamp, stamp->source.width, stamp->source.height),
                .turn = factors_of(stamp->cosine, stamp->sine)};
    r.ratio = ratio_of(&r, r.size);
    return r;
}

static bool add_art(kl_gl_stamps *stamps, const kilim_stamp *stamp, const kl_gl_lens *lens, record *r)
{
    kilim_area source = stamp->source;
    kilim_sampling sampling = kilim_stamp_get_sampling(stamp, lens->scale.zoom, lens->scale.samples);
    if ((!sampling.is_smooth || stamp->interlocks) && !find_walk(stamps, stamp, source.width, source.height, &r->art))
        return false;
    if (is_turned(stamp))
        r->art.flags |= IS_TURNED;
    else if (lens->ties_follow_image)
        r->art.flags |=
            (stamp->flips & KILIM_CELL_FLIP_X ? TIE_RIGHT : 0) | (stamp->flips & KILIM_CELL_FLIP_Y ? TIE_DOWN : 0);
    if (!sampling.is_smooth) return true;

    bool is_reduced = sampling.width != source.width || sampling.height != source.height;
    r->art.flags |= IS_SMOOTH | (stamp->interlocks ? CLOSES_GAPS : 0) | (is_reduced ? IS_REDUCED : 0);
    if (stamp->filter == KILIM_FILTER_SHARP) r->art.flags |= IS_SHARP;
    if (stamp->keeps_outline) r->art.flags |= KEEPS_OUTLINE;
    r->reduced_size = flipped_size(stamp, sampling.width, sampling.height);
    r->reduced_ratio = ratio_of(r, r->reduced_size);
    return find_walk(stamps, stamp, sampling.width, sampling.height, &r->reduced_art);
}

static kl_gl_sampler sampler_for(const record *r)
{
    if (r->art.flags & IS_SMOOTH) return KL_GL_SMOOTH;
    const int32_t *fractions = r->box_fractions;
    bool is_plain = !r->art.flags && !(fractions[0] | fractions[1] | fractions[2] | fractions[3]) &&
                    r->box[2] == r->size.x && r->box[3] == r->size.y;
    return is_plain ? KL_GL_PLAIN : KL_GL_TRANSFORMED;
}

static kilim_rect bounds_of(const kilim_stamp *stamp)
{
    if (!is_turned(stamp)) return stamp->box;
    const double rounding = 1.0 / 1024;
    kilim_rect box = stamp->box;
    double x = box.x + box.width / 2, y = box.y + box.height / 2, cosine = stamp->cosine, sine = stamp->sine;
    double width = fabs(box.width * cosine) + fabs(box.height * sine) + 2 * rounding;
    double height = fabs(box.width * sine) + fabs(box.height * cosine) + 2 * rounding;
    return (kilim_rect){x * cosine - y * sine - width / 2, x * sine + y * cosine - height / 2, width, height};
}

bool kl_gl_stamps_find(kl_gl_stamps *stamps, const kilim_stamp *stamp, const kl_gl_lens *lens, kl_gl_stamp *found)
{
    record r = place(stamp);
    if (!add_art(stamps, stamp, lens, &r)) return false;
    bool is_new;
    stored_record *stored = kl_gl_table_get(&stamps->records, stamps->store.device, &r, &is_new);
    if (!stored) return false;
    if (is_new) {
        if (!kl_gl_store_allocate(&stamps->store, sizeof r / 16, &stored->address)) return false;
        kl_gl_store_write(&stamps->store, (size_t)stored->address, &r, sizeof r / 16);
    }
    *found = (kl_gl_stamp){stored->address, sampler_for(&r), bounds_of(stamp)};
    return true;
}

void kl_gl_stamps_forget(kl_gl_stamps *stamps)
{
    kl_gl_table_clear(&stamps->records, stamps->store.device);
    stamps->epoch++;
}

static uint32_t product(uint32_t a, uint32_t b)
{
    return (a * b + 127) / 255;
}

kl_gl_paint kl_gl_paint_of(kilim_color tint, kilim_color color)
{
    bool has_tint = (tint.r & tint.g & tint.b & tint.a) != 255;
    uint32_t alpha = product(color.a, tint.a);
    return (kl_gl_paint){has_tint ? tint.r | (uint32_t)tint.g << 8 | (uint32_t)tint.b << 16 | 0xFF000000U : 0,
                         product(color.r, alpha) | product(color.g, alpha) << 8 | product(color.b, alpha) << 16 |
                             alpha << 24};
}
