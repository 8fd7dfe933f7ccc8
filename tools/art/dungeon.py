"""A dungeon seen from above: its tiles, its furniture, its wraiths and its map."""
from math import cos, pi, sin
from pathlib import Path

import numpy as np

import props
from buildings import RED_TILES, SLATES
from canvas import Canvas, Grid, from_inks, sheet, shifted
from materials import courses
from noise import cells, smooth, white
from palette import AMBER, BLOSSOM, BLUE, CAVE, CLEAR, CRAG, GLASS, MOOR, PLASTER, RED, SHADOW, SNOW, STEEL, STONE
from palette import STRAW, WATER, WOOD
from solids import TOP_DOWN, Material, Model, ball, block, column, disc, render
from tiled import Colour, Map, Properties, Tileset

SIZE, FLAMES = 32, 4
SOLID: Properties = {"solid": True}
WALL: Properties = {"solid": True, "kilim:opaque": True}

# Walls #, flagstones ., moss , and water ~. Doors +, bars |, torches T, braziers F, pillars P, tombs S, barrels b,
# crates c, bones x, rugs k and the stairs >. The hero @, gems g, the scroll m and wraiths w.
PLAN = """
##################################################
##################################################
##,,T,,,,,,,T,,,,,,,T,,######.T.....T.####..T..###
##,,,,,,,,,,,,,,,,,,,,,######.........####.S.S.###
##,#######,,,,,#######,######.P..P..P.T.+......###
##,#bT..c#,,,,,#.T.T.#,######....w....####.S.S.###
##,#..k..#,,F,,#..g..#,T.+............####..g.x###
##,#....m#,,,,,#S...S#,######.P..P..P.######+#####
##,###+###,,,,,###+###,######x........######.#####
##,,,,.,,,,,,,,,,,.,,,,##########.##########.#####
##,,,,......@......,,,,##########.##########.#####
##b,,,,,,,,,.,,,,,,,,c,##########+#######.T...T.##
##bb,,,,,,,,.,,,,,,,,,,#####.T.......T..#.......##
############+###############..~~~~.~~~..#....F.w##
############.###############..~~~.g~~~..+.......##
############.###############..~~~..~~~..#x......##
###.T..T.###.###.T...T.#####..~~~.~~~~..####.#####
###......###.###.P...P.#####.....w......####.#####
###.c.b..+...............T.+..........bb####.#####
###w.....#######...F...#####################.#####
###bb...x#######.P...P.#####################+#####
#####.##########..w...x##########.T....T.....T.###
#####.#############.#############..............###
#####.#############+#############..P..P..P..P..###
###.T...T...T...T.....###########....w.........###
###...................T.....T...+..k.....k...>.###
###||+#||+#||+#||+#...###########........w.....###
###..x#...#g..#...#..c###########..P..P..P..P..###
###g..#.x.#..x#...#.bb###########x...........g.###
##################################################
##################################################
""".split()
ROOFS = ((3, 4, RED_TILES), (15, 4, SLATES))  # the top-left cells of two houses of 7x5


def _flagstones(variant: int) -> Canvas:
    floor = Canvas(SIZE, SIZE)
    row, down = np.divmod(floor.y, 16)
    slab, across = np.divmod(floor.x + row * 8 * (variant % 2), 16)
    wear = white(slab % 2, row, variant)
    floor.paint(True, PLASTER + 2, wear * 1.2 + smooth(floor.x / 5, floor.y / 5, variant) * .7 + .2)
    floor.shade((down == 1) | (across == 1), 1)
    floor.paint((down == 0) | (across == 0), PLASTER + 1)
    floor.shade(white(floor.x, floor.y, variant + 9) > .97, -1)
    if variant > 5:
        floor.shade(floor.stroke([(3, 4 + variant), (9, 13), (8, 19), (15 + variant, 27)], 1), -2)
    return floor


def _moss(variant: int) -> Canvas:
    floor = Canvas(SIZE, SIZE)
    stones = cells(floor.x / 8, floor.y / 8, 3, period=4)
    floor.paint(True, MOOR + 2, white(floor.x, floor.y / 2, variant) * 1.8)
    is_inner = (abs(stones.x - 2) < 1.3) & (abs(stones.y - 2) < 1.3)
    is_bare = is_inner & (white(stones.x * 9, stones.y * 9, variant) > .72) & (stones.border > .2)
    floor.paint(is_bare, CRAG + 3, (stones.y - floor.y / 8) * 3 + .6)
    return floor


def _water(frame: int, has_bank: bool) -> Canvas:
    pool = Canvas(SIZE, SIZE, WATER + 1)
    ripple = smooth(pool.x / 8, pool.y / 4, 5, 4) + smooth(pool.x / 8, pool.y / 8, 6, 4)
    pool.shade(np.sin(ripple * 7 + 2 * pi * frame / FLAMES) > .8, 1)
    if has_bank:
        pool.blit(courses(CRAG + 1, 16, 5)(SIZE, 9), 0, 0)
        pool.paint(pool.y == 9, WATER + 3)
    return pool


def _wall(open_sides: int, variant: int) -> Canvas:
    """The bits, from the lowest, are for floor to the east, south, west and north. To the south it shows its face."""
    wall = Canvas(SIZE, SIZE)
    rock = cells(wall.x / 8, wall.y / 8, 2, period=4)
    wall.paint(True, CAVE + 2, rock.value * 1.6 - (rock.border < .12) * 1.5)
    face_top = 10 if open_sides & 2 else SIZE
    inside = np.full(wall.x.shape, SIZE)
    for side, distance in enumerate((SIZE - 1 - wall.x, face_top - 1 - wall.y, wall.x, wall.y)):
        inside = np.minimum(inside, distance) if open_sides >> side & 1 else inside
    wall.paint(inside < 7, STONE + 4, white(wall.x / 8, wall.y / 8, variant) * 1.4 - (inside == 0) - 2 * (inside == 6))
    wall.shade((inside < 6) & ((wall.x % 16 == 7) | (wall.y % 16 == 15)), -1)
    if open_sides & 2:
        bricks = courses(STONE + 3, 16, 6)(SIZE * 4, SIZE - face_top)
        bricks.shade(bricks.y < 2, -1)
        bricks.paint(smooth(bricks.x / 5, bricks.y / 5, 1) + bricks.y / 40 > 1.22, MOOR + 1, bricks.x % 2)
        wall.blit(bricks, -SIZE * variant, face_top)
    return wall


def _shade(sides: int) -> Canvas:
    """What walls to the north (1) and west (2) cast on the floor."""
    shade = Canvas(SIZE, SIZE)
    shade.paint((shade.y < 6 * (sides & 1)) | (shade.x < 2 * (sides & 2)), SHADOW)
    return shade


def _roof(material: Material) -> Canvas:
    width, height = 7 * SIZE, 4 * SIZE + 12
    roof = Canvas(width, 5 * SIZE)
    roof.blit(material(width, height), 0, 0)
    ridge, hip = 52, np.minimum(roof.x, width - 1 - roof.x)
    reach = np.where(roof.y < ridge, roof.y * 56 / ridge, (height - roof.y) * 56 / (height - ridge))
    roof.shade((roof.y < ridge) & (hip > reach), -1)
    roof.shade(hip <= reach, np.where(roof.x < width / 2, 1, -2))
    roof.paint(roof.opaque & ((abs(hip - reach) < 1.6) | ((abs(roof.y - ridge) < 2) & (hip > 56))), STONE + 5)
    roof.paint(roof.opaque & ((hip == 0) | (roof.y == 0) | (roof.y >= height - 2)), WOOD + 1)
    roof.drop_shadow(roof.y < height + 4)
    return roof


def _standing(model: Model, ground_shadow: bool = True) -> Canvas:
    """A tile of two cells' height, with the model in the middle of the lower."""
    return render(model, TOP_DOWN, (SIZE, 2 * SIZE), (16, 52), ground_shadow)


def _flame(frame: int, x: int, bottom: int, size: float) -> Canvas:
    flame = Canvas(SIZE, 2 * SIZE)
    up = (bottom - flame.y) / (3 * size + sin(2 * pi * frame / FLAMES) * size / 3)
    sway = np.sin(up * 4 - 2 * pi * frame / FLAMES) * up * size / 3
    heat = np.sin(np.clip(up, 0, 1) ** .6 * pi) - abs(flame.x + .5 - x - sway) / size
    flame.paint((heat > .02) & (up > 0) & (up < 1), AMBER + 4, heat * 5)
    return flame


def _torch(frame: int) -> Canvas:
    """It hangs on the face of the wall above its cell."""
    torch = Canvas(SIZE, 2 * SIZE)
    torch.paint(torch.box(15, 20, 3, 9), WOOD + 4, 15 - torch.x)
    torch.paint(torch.box(13, 19, 7, 2) | torch.box(14, 24, 5, 1), STEEL + 2)
    torch.outline()
    torch.blit(_flame(frame, 16, 20, 4.5), 0, 0)
    return torch


def _brazier(frame: int) -> Canvas:
    bowl = column((0, 0, 0), 8, 9, STEEL + 2, .6) + column((0, 0, 8), 6, 6, STEEL + 3, -.8)
    brazier = _standing(bowl + disc((0, 0, 14), 11, STEEL + 4) + disc((0, 0, 14.2), 8.5, RED + 3))
    brazier.blit(_flame(frame, 16, 44, 8.5), 0, 0)
    return brazier


def _pillar() -> Canvas:
    def fluted(width: int, height: int) -> Canvas:
        shaft = Canvas(width, height, STONE + 4)
        shaft.shade(shaft.x % 4 == 0, -1)
        return shaft
    foot = column((0, 0, 0), 12, 4, STONE + 3) + disc((0, 0, 4), 12, STONE + 3)
    head = column((0, 0, 31), 10.5, 4, STONE + 5) + disc((0, 0, 35), 10.5, STONE + 4)
    return _standing(foot + column((0, 0, 4), 8.5, 28, fluted) + head)


def _tomb() -> Canvas:
    effigy = ball((0, -8, 12), (3.5, 3.5, 3), STONE + 5) + ball((0, 2, 11), (5, 8, 3), STONE + 5)
    return _standing(block(0, -2, 0, (20, 24, 8), courses(STONE + 3, 10, 4)) + block(0, -2, 8, (23, 26, 2), STONE + 3)
                     + effigy)


def _door(is_open: bool, is_sideways: bool) -> Canvas:
    door = Canvas(SIZE, 2 * SIZE)
    if is_sideways:
        leaf = door.box(14, 24, 17, 16) if is_open else door.box(12, 26, 8, 38)
    else:
        leaf = door.box(2, 40, 5, 23) if is_open else door.box(2, 40, 28, 24)
    door.paint(leaf, WOOD + 3, white(door.x / 4, door.y / 9, 1) * 1.8 - (door.x % 4 == 1) * 1.5)
    door.paint(leaf & (door.y % 13 > 5) & (door.y % 13 < 8), STEEL + 2, door.x % 5 == 2)
    if not is_open:
        door.paint(door.oval(19 if is_sideways else 24, 52, 2, 2), STRAW + 5)
    door.outline()
    if not is_sideways:
        arch = door.box(0, 33, SIZE, 31) & ~door.oval(16, 46, 13, 7) & ~door.box(3, 46, 26, 18)
        door.paint(arch, STONE + 4, white(door.x / 6, door.y / 6, 3) * 1.6 - (door.x % 6 == 0) - (door.y > 42))
    return door


def _bars() -> Canvas:
    bars = Canvas(SIZE, 2 * SIZE)
    bars.paint((bars.y > 30) & (bars.y < 58) & (bars.x % 8 > 2) & (bars.x % 8 < 5), STEEL + 4, -2 * (bars.x % 2 == 0))
    bars.paint(np.isin(bars.y, (35, 36, 53, 54)), STEEL + 3, -(bars.y % 2 == 0).astype(int))
    bars.drop_shadow((bars.y > 57) & (bars.y < 61))
    return bars


def _bones() -> Canvas:
    bones = Canvas(SIZE, SIZE)
    bones.paint(bones.stroke([(6, 24), (17, 19)], 2) | bones.stroke([(9, 15), (14, 27)], 2), PLASTER + 4)
    bones.paint(bones.oval(22, 12, 5, 4.5) | bones.box(20, 15, 5, 3), PLASTER + 6, -bones.y / 12)
    bones.paint(bones.box(19, 12, 2, 2) | bones.box(23, 12, 2, 2), PLASTER)
    bones.outline()
    return bones


def _stairs() -> Canvas:
    stairs = Canvas(SIZE, SIZE, STONE + 5)
    step = (stairs.x - 2) // 5
    stairs.paint(stairs.box(2, 2, 28, 28), STONE + 5, -step - (stairs.x % 5 == 2) - 2 * (stairs.y < 4 + step * 2))
    return stairs


def _gem(frame: int) -> Canvas:
    gem = Canvas(SIZE, 2 * SIZE)
    x, y = gem.x + .5 - 16, gem.y - 42 - round(1.4 * sin(2 * pi * frame / FLAMES))
    facet = (x / np.maximum(8 - abs(y), 1) * 1.5 + 1.5 + frame / FLAMES * 3) // 1 % 3
    gem.paint((abs(x) < np.where(y < 0, 8 + y, 8 - y * .8)) & (y > -5), GLASS + 4, facet + (y < 0))
    gem.outline()
    gem.drop_shadow(gem.oval(16, 57, 6, 2))
    return gem


def _scroll() -> Canvas:
    scroll = Canvas(SIZE, 2 * SIZE)
    scroll.paint(scroll.box(8, 42, 16, 13), STRAW + 6)
    scroll.paint(scroll.stroke([(11, 52), (14, 46), (18, 50), (21, 45)], 1), RED + 3)
    scroll.paint(scroll.box(5, 41, 3, 15) | scroll.box(24, 41, 3, 15), STRAW + 7, -(scroll.x % 3))
    scroll.outline()
    return scroll


def _wraith(frame: int) -> Canvas:
    wraith, phase = Canvas(SIZE, 48), 2 * pi * frame / FLAMES
    top = 6 + round(1.5 * sin(phase))
    hem = top + 29 + 3 * np.sin(wraith.x / 1.7 + phase)
    robe = (abs(wraith.x - 15.5 - (wraith.y - top) * cos(phase) / 20) < 6 + (wraith.y - top) / 5) & (wraith.y < hem)
    wraith.paint(wraith.oval(16, top + 8, 8.5, 8.5) | (robe & (wraith.y > top + 9)), SNOW,
                 5.6 - (wraith.y - top) / 11 - wraith.x / 16 - (np.sin(wraith.x * 1.1) > .6) * (wraith.y > top + 17))
    wraith.paint(wraith.oval(16, top + 9.5, 5.5, 5), BLUE)
    wraith.paint(wraith.box(12, top + 9, 3, 2) | wraith.box(17, top + 9, 3, 2), BLOSSOM + 5)
    wraith.outline()
    wraith.drop_shadow(wraith.oval(16, 44, 8, 2.5))
    return wraith


def _light(colour: str, radius: float) -> Properties:
    return {"kilim:light": Colour(colour), "kilim:light_radius": radius}


def _cut(picture: Canvas) -> list[list[Canvas]]:
    return [[from_inks(picture.ink[y:y + SIZE, x:x + SIZE]) for x in range(0, picture.width, SIZE)]
            for y in range(0, picture.height, SIZE)]


def _ground(plan: Grid, tiles: Tileset) -> dict[str, Grid]:
    """Each layer's tile ids, with -1 for none."""
    y, x = np.indices(plan.shape)
    chance = white(x, y, 1)
    is_wall = plan == "#"
    flagstones, moss = ([tiles.add([draw(i)]) for i in range(8)] for draw in (_flagstones, _moss))
    floor = np.take(flagstones, (chance ** 1.5 * 8).astype(int))
    near_moss = np.any([shifted(plan == ",", -1, down) for down in (-1, 0, 1)] + [shifted(plan == ",", 1, 0)], 0)
    is_mossy = (plan == ",") | (np.isin(plan, list("TFbc")) & near_moss)
    floor = np.where(is_mossy, np.take(moss, (chance * 8).astype(int)), floor)
    water = [tiles.add([_water(i, has_bank) for i in range(FLAMES)], "water", SOLID) for has_bank in (False, True)]
    floor = np.where(plan == "~", np.where(shifted(plan == "~", 0, 1), water[0], water[1]), floor)

    litter = np.full(plan.shape, -1)
    litter[plan == "x"] = tiles.add([_bones()], "bones")
    litter[plan == ">"] = tiles.add([_stairs()], "stairs")
    rug = render(props.kilim(RED + 3, BLUE + 3), TOP_DOWN, (3 * SIZE, SIZE), (48, 16), False)
    for step, piece in enumerate(_cut(rug)[0]):
        litter[shifted(plan == "k", step - 1, 0)] = tiles.add([piece])
    shades = [-1] + [tiles.add([_shade(sides)]) for sides in (1, 2, 3)]
    shade = np.where(is_wall, -1, np.take(shades, shifted(is_wall, 0, 1) + 2 * shifted(is_wall, 1, 0)))

    open_sides = np.sum([shifted(~is_wall, -right, -down) << side for side, (right, down) in enumerate(props.SIDES)], 0)
    is_face = is_wall & (open_sides & 2 > 0)
    open_sides = open_sides | np.where(is_face, 0, shifted(is_face, -1, 0) + 4 * shifted(is_face, 1, 0))
    kinds = np.where(is_wall, open_sides * 4 + np.where(open_sides & 2, x % 4, 0), -1)
    walls = np.full(plan.shape, -1)
    for kind in np.unique(kinds[is_wall]):
        walls[kinds == kind] = tiles.add([_wall(kind // 4, kind % 4)])

    roofs = np.full(plan.shape, -1)
    for left, top, material in ROOFS:
        roofs[top:top + 5, left:left + 7] = [[tiles.add([piece]) for piece in row] for row in _cut(_roof(material))]
    return {"floor": np.where(is_wall, -1, floor), "litter": litter, "shade": shade, "walls": walls, "roofs": roofs}


def _things(plan: Grid, tiles: Tileset) -> Grid:
    """A shut door is followed by the same door open."""
    things = np.full(plan.shape, -1)
    flames = range(FLAMES)
    crate = block(0, 0, 0, (24, 18, 18), courses(WOOD + 3, 40, 5), courses(WOOD + 4, 40, 6))
    glowing: Properties = {"kilim:glow": True}
    kinds: tuple[tuple[str, list[Canvas], str, Properties], ...] = (
        ("T", [_torch(i) for i in flames], "torch", {**_light("#ffb05c24", 140.), **glowing}),
        ("F", [_brazier(i) for i in flames], "brazier", {**_light("#ff904414", 200.), **glowing, **SOLID}),
        ("g", [_gem(i) for i in flames], "gem", {**_light("#ff50b0ff", 70.), **glowing}),
        ("m", [_scroll()], "scroll", {}), ("P", [_pillar()], "pillar", WALL), ("S", [_tomb()], "tomb", SOLID),
        ("b", [_standing(props.barrel())], "barrel", SOLID), ("c", [_standing(crate)], "crate", SOLID),
        ("|", [_bars()], "bars", SOLID))
    for mark, frames, kind, properties in kinds:
        things[plan == mark] = tiles.add(frames, kind, properties)
    is_sideways = shifted(plan == "#", 0, 1) & shifted(plan == "#", 0, -1)
    for sideways in (False, True):
        things[(plan == "+") & (is_sideways == sideways)] = tiles.add([_door(False, sideways)], "door", WALL)
        tiles.add([_door(True, sideways)], "doorway")
    return things


def write(folder: Path) -> None:
    folder = folder / "dungeon"
    plan = np.array([list(row) for row in PLAN])
    stonework, furniture = Tileset(folder / "stonework.tsx", 16), Tileset(folder / "furniture.tsx", 8)
    layers, things = _ground(plan, stonework), _things(plan, furniture)
    sheet([_wraith(frame) for frame in range(FLAMES)], FLAMES).save(folder / "wraith.png")

    level = Map(folder / "dungeon.tmx", "orthogonal", (plan.shape[1], plan.shape[0]), (SIZE, SIZE), CLEAR)
    first, first_thing = level.use(stonework), level.use(furniture)
    level.add_properties({"kilim:ambient": Colour("#ff3e3e5c")})
    for name in "floor", "litter", "shade", "walls":
        level.tile_layer(name, np.where(layers[name] < 0, 0, layers[name] + first), WALL if name == "walls" else None)
    level.tile_layer("things", np.where(things < 0, 0, things + first_thing))
    level.tile_layer("roofs", np.where(layers["roofs"] < 0, 0, layers["roofs"] + first))
    markers = level.object_layer("markers", visible=False)
    for mark, name in ("@", "spawn"), ("w", "wraith"):
        for y, x in np.argwhere(plan == mark):
            level.add_point(markers, name, ((x + .5) * SIZE, (y + .5) * SIZE), {})
    level.save()
