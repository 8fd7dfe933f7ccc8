/* What happens to a body between its own moves: solids carry it, push it, or appear where it is.
 *
 * A moved solid is swept from where it was at the body's last move, so it cannot pass through the body at any speed.
 * The body is then slid out of its way among the solids that stood still, so it cannot be pushed through those. */
#include "play/mover.h"

#define LONGEST_MOVE 256 /* pixels: a solid that has come further has jumped */
/* A body that was just placed may have been placed after the solids moved, so it heeds only small moves,
 * unless it stands exactly where the solid was. */
#define LONGEST_MOVE_IF_PLACED 16

enum {
    MOST_PUSHES = 16
};

static void be_moved(kl_mover *m, kilim_point motion)
{
    m->passive = true;
    kl_slide_by(m, motion);
    m->passive = false;
}

/* How far what it stood on, or the ladder that it held, has gone. `moved` is the body as it was, among those solids. */
static kilim_point ride_of(const kl_mover *m, kl_probe moved)
{
    const kilim_body *body = m->body;
    const kilim_point none = {0}, down = {0, 4 * KL_SKIN};
    kl_contact contact, still;
    moved.solids_wait = true;
    if (body->climbing) return kl_holds_ladder(&moved, &contact) ? contact.shift : none;
    if (body->gravity == 0 || !(m->placed ? body->velocity.y >= 0 : body->on_ground) ||
        !kl_sweep(&moved, down, &contact) || !(body->on_ground || kl_is_ground(m, contact.hit.normal)))
        return none;
    if (kl_sweep(&m->probe, down, &still) && kl_is_ground(m, still.hit.normal)) return none; /* one foot is ashore */
    bool game_has_carried_it = m->placed && fabs(body->position.x - body->memory.to.x - contact.shift.x) < KL_SKIN;
    return (kilim_point){game_has_carried_it ? 0 : contact.shift.x, contact.shift.y};
}

/* Whether a moved solid runs into the body on its way from `moved` to where the body is now. */
static bool is_run_into(const kl_mover *m, const kl_probe *moved, kl_contact *contact)
{
    return kl_sweep(moved, kl_minus(m->probe.position, moved->position), contact);
}

/* Lets a solid that catches it only by a lip pass beside it. */
static bool give_way(kl_mover *m, kl_probe *moved, const kl_contact *pusher)
{
    kilim_point normal = pusher->hit.normal;
    if (kl_walks_on(m, normal)) return false;
    for (int side = -1; side <= 1; side += 2) {
        kilim_point aside = kl_scaled((kilim_point){-normal.y, normal.x}, side * kl_lip_height(m, pusher->hit.layer));
        kl_probe trial = *moved;
        kl_contact contact;
        trial.position = kl_plus(moved->position, aside);
        if (kl_sweep(&m->probe, aside, &contact) || kl_overlaps(&trial, NULL)) continue;
        if (kl_sweep(&trial, kl_minus(m->probe.position, moved->position), &contact) &&
            !kl_walks_on(m, contact.hit.normal))
            continue;
        moved->position = trial.position;
        m->probe.position = kl_plus(m->probe.position, aside);
        return true;
    }
    return false;
}

static void be_pushed(kl_mover *m, kl_probe *moved)
{
    kl_contact contact;
    for (int pushes = 0; pushes < MOST_PUSHES && is_run_into(m, moved, &contact); pushes++) {
        if (pushes == 0 && give_way(m, moved, &contact)) continue;
        kilim_point before = m->probe.position, normal = contact.hit.normal;
        kilim_point relative = kl_minus(kl_minus(before, moved->position), contact.shift);
        double depth = -kl_dot(relative, normal) * (1 - contact.time) + contact.depth;
        be_moved(m, kl_walks_on(m, normal) ? (kilim_point){0, depth / normal.y} : kl_scaled(normal, depth));
        contact.hit.position = m->probe.position;
        kl_touch(m, &contact.hit);
        if (kl_dot(kl_minus(m->probe.position, before), normal) >= KL_LEAST_PROGRESS) continue;
        if (!contact.hit.one_way) return;
        moved->meets_platforms = false; /* a platform crushes nothing: it goes on without the body */
    }
}

/* Looks ever further in eight directions, and takes the nearest place where it fits. It passes through the solids that
 * it is in, and through `layer` if that is not NULL, but through no others. */
static bool come_out(kl_probe *probe, double furthest, const kilim_layer *layer)
{
    kl_probe start = *probe;
    start.meets_platforms = false;
    start.skips_overlapped = true;
    start.skipped_layer = layer;
    double nearest = INFINITY;
    for (int round = 2; nearest == INFINITY && ldexp(KL_SKIN, round - 1) < furthest; round++) {
        for (int i = 0; i < 8; i++) {
            kilim_transform turn = kl_rotation(45 * i - 90); /* up first, which wins a tie */
            kl_probe trial = start;
            kl_contact contact;
            kl_advance(&trial, kl_scaled((kilim_point){turn.xx, turn.yx}, ldexp(KL_SKIN, round)), &contact);
            if (kl_overlaps(&trial, NULL)) continue;
            trial.skipped_layer = NULL;
            kl_advance(&trial, kl_minus(start.position, trial.position), &contact);
            double distance = kl_length(kl_minus(trial.position, start.position));
            if (distance > nearest - KL_SKIN) continue;
            nearest = distance;
            probe->position = trial.position;
        }
    }
    return nearest < INFINITY;
}

/* How far it may slip aside so as not to be crushed. */
static double wiggle_room(const kl_mover *m)
{
    return fmax(m->body->nudge, kl_lip_height(m, NULL));
}

static bool come_out_of(kl_mover *m, const kilim_hit *solid)
{
    if (m->body->crushed && !m->placed) return come_out(&m->probe, wiggle_room(m), NULL);
    const kilim_grid *grid = kl_grid_near(m, solid->layer);
    kilim_point half = m->probe.half_size;
    double furthest = 2 * fmax(half.x, half.y) + kl_max(grid->tile_width, grid->tile_height);
    if (come_out(&m->probe, furthest, NULL)) return true;

    /* One that was placed deep among the cells of a layer has no side to stay on. */
    kl_probe middle = m->probe;
    middle.half_size = (kilim_point){KL_SKIN, KL_SKIN};
    kilim_hit hit;
    return m->placed && kl_overlaps(&middle, &hit) && hit.layer && !hit.object &&
           come_out(&m->probe, furthest, hit.layer);
}

/* False where it is crushed. */
static bool follow_solids(kl_mover *m, uint64_t since, kilim_point *carried)
{
    kl_wanted all = m->probe.wanted;
    m->probe.wanted.since = since;
    m->probe.wanted.furthest = LONGEST_MOVE;
    kl_probe moved = m->probe;
    moved.wanted.movement = KL_MOVED_SOLIDS;
    moved.skips_overlapped = true;
    m->probe.wanted.movement = KL_STILL_SOLIDS;

    *carried = ride_of(m, moved);
    if (m->placed && kl_is_zero(*carried)) m->probe.wanted.furthest = moved.wanted.furthest = LONGEST_MOVE_IF_PLACED;
    be_moved(m, *carried);
    be_pushed(m, &moved);
    m->probe.wanted = all;

    kl_contact contact;
    moved.meets_platforms = false;
    if (!is_run_into(m, &moved, &contact)) return true;
    kilim_point squeezed = m->probe.position;
    return kl_overlaps(&m->probe, NULL) && come_out(&m->probe, wiggle_room(m), NULL) &&
           kl_dot(kl_minus(m->probe.position, squeezed), contact.hit.normal) > -KL_SKIN; /* not out of its back */
}

typedef struct crowding {
    kl_query query;
    const kl_probe *probe;
    double depth; /* in the body that it is deepest in */
    kilim_point normal;
} crowding;

static void note_depth(kl_query *query, const kl_obstacle *body)
{
    crowding *c = (crowding *)query;
    kilim_point normal;
    double depth = kl_depth_in_body(c->probe, body, &normal);
    if (depth <= c->depth) return;
    c->depth = depth;
    c->normal = normal;
}

/* Bodies never crush each other. Where there is no room, they overlap until there is. */
static void follow_bodies(kl_mover *m, kilim_point *carried)
{
    const kilim_body *body = m->body;
    const kl_crowd *crowd = &m->probe.collider->crowd;
    const kl_crowd_entry *under = body->on_ground && body->gravity > 0 ? kl_crowd_find(crowd, body->ground.body) : NULL;
    if (under && !m->placed) {
        kilim_point then = body->memory.ground_position;
        kilim_point shift = kl_minus(kilim_map_nearest_repeat(m->probe.collider->map, under->position, then), then);
        if (fabs(shift.x) <= LONGEST_MOVE && fabs(shift.y) <= LONGEST_MOVE) be_moved(m, *carried = shift);
    }
    m->probe.wanted.mask = body->mask;
    crowding c = {kl_probe_query(&m->probe, (kilim_point){0}, note_depth), .probe = &m->probe};
    kl_box box = kl_box_grown(kl_box_around(KL_NO_BOX, c.query.origin), c.query.half_size.x, c.query.half_size.y);
    const kl_wrap *wrap = &m->probe.collider->map->wrap;
    for (kl_repeats r = kl_repeats_of(wrap, kl_crowd_extent(crowd), box, 8); kl_next_repeat(&r);)
        kl_crowd_search(crowd, &c.query, box, r.shift);
    if (c.depth > 0) be_moved(m, kl_scaled(c.normal, c.depth + KL_SKIN));
}

bool kl_make_room(kl_mover *m, kilim_point *carried)
{
    kilim_collider *collider = m->probe.collider;
    kilim_body_memory *memory = &m->body->memory;
    uint64_t now = kl_map_const_top(collider->map)->move_count;
    bool is_new = memory->moves == 0 || memory->moves - 1 > now; /* it holds one more than the number of the move */
    uint64_t since = is_new ? collider->moves_seen : memory->moves - 1;
    m->placed = is_new || !kl_points_equal(memory->to, m->body->position);
    collider->moves_seen = now;
    memory->moves = now + 1;

    kilim_hit solid;
    *carried = (kilim_point){0};
    if (since != now && !follow_solids(m, since, carried)) return false;
    if (kl_overlaps(&m->probe, &solid) && !come_out_of(m, &solid)) return false;
    if (m->body->mask) follow_bodies(m, carried);
    return true;
}
