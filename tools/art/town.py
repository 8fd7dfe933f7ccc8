"""Models of buildings that take one cell. Their fronts face south."""
from canvas import Canvas
from materials import stripes
from palette import (AMBER, BLUE, BRICK, CRAG, GLASS, LEAF, PINE, PLASTER, RED, SAND, STEEL, STONE, STRAW, TARMAC, TURF,
                     WATER, WOOD)
from parts import banded, box, drum, ribbed, rimmed, roof, shrub, speckled, windows
from solids import Model, ball, column, disc, panel, placed


def _home(x: float, y: float, size: tuple[int, int, int], wall: int, tiles: int, hipped: bool = False) -> Model:
    length, width, height = size
    rise = width * .5
    model = box(x, y, 0, size, windows(wall, sill=PLASTER + 7, door=WOOD + 2), ends=windows(wall, sill=PLASTER + 7))
    model += roof(x, y, height, (length + 2, width + 2, rise), ribbed(tiles), 0 if hipped else wall)
    return model + box(x - length / 4, y + 1, height + 2, (2, 2, rise + 1), BRICK + 4, STONE + 1)


def _garden(*shrubs: tuple[float, float, float, float]) -> Model:
    hedge = speckled(LEAF + 3, .3)
    model = box(-8, 14, 0, (11, 1.5, 2), hedge) + box(9, 14, 0, (9, 1.5, 2), hedge)
    model += panel((-1.5, 4, .1), (5, 0, 0), (0, 11, 0), SAND + 3)
    return model + [solid for place in shrubs for solid in shrub(*place)]


def _wing(x: float, y: float, size: tuple[int, int, int], wall: int, tiles: int) -> Model:
    wing = box(0, 0, 0, size, windows(wall)) + roof(0, 0, size[2], (size[0] + 2, size[1] + 2, size[1] * .5),
                                                    ribbed(tiles), wall)
    return placed(wing, (x, y, 0), 90)


def houses() -> list[Model]:
    return [
        _home(-2, -3, (19, 13, 8), PLASTER + 5, RED + 3) + _garden((11, 7, 4, 4), (-10, 9, 2, 0)),
        _home(0, -4, (21, 13, 14), BRICK + 4, TARMAC + 3) + _garden((-9, 8, 2.5, 0), (10, 9, 2, 0)),
        _home(1, -3, (18, 16, 14), STRAW + 6, BRICK + 3, True) + _garden((-11, 9, 3.5, 4)),
        _home(0, -6, (23, 11, 8), PLASTER + 6, BLUE + 3) + _wing(-6, 2, (15, 10, 8), PLASTER + 6, BLUE + 3)
        + _garden((10, 7, 3.5, 4)),
        _home(-3, -4, (16, 13, 14), PLASTER + 6, RED + 4) + box(9, -2, 0, (8, 11, 7), STEEL + 5, TARMAC + 4)
        + _garden((-9, 9, 2.5, 0)),
        _home(0, -6, (21, 11, 8), BRICK + 5, PINE + 4) + _wing(6, 1, (15, 9, 8), BRICK + 5, PINE + 4)
        + _garden((-9, 6, 4, 5)),
    ]


def _plant_room(height: float) -> Model:
    return (box(-3, -3, height, (8, 7, 4), STEEL + 5, STEEL + 3)
            + box(5, 4, height, (3, 4, 2), ribbed(STEEL + 5), STEEL + 2))


def _shop(wall: int, awning: int, tiles: int, storeys: int) -> Model:
    height = 7 * storeys
    model = box(0, -1, 0, (26, 19, 8), windows(STONE + 6, 6, (4, 4), 8, door=WOOD + 2))
    model += box(0, -1, 8, (26, 19, height), windows(wall, sill=PLASTER + 7))
    model += panel((-12, 8.5, 9), (24, 0, 0), (0, 5, -2.5), stripes(awning, PLASTER + 6, 3))
    model += roof(0, -1, 8 + height, (28, 21, 8), ribbed(tiles), wall)
    for x in (-7, 7):
        model += box(x, -1, 13 + height, (3, 2, 6), BRICK + 4, STONE + 1)
    return model


def _flats(wall: int, storeys: int, balcony: int) -> Model:
    height = 7 * storeys + 2
    model = box(0, 0, 0, (25, 20, height), windows(wall, 6, (3, 3), door=WOOD + 2), rimmed(TARMAC + 4, PLASTER + 5))
    for floor in range(1, storeys):
        model += box(0, 0, 7 * floor, (12, 23, 2), balcony)
    return model + _plant_room(height)


def blocks() -> list[Model]:
    return [_shop(BRICK + 4, PINE + 4, TARMAC + 3, 2), _shop(STRAW + 6, RED + 3, RED + 3, 1),
            _shop(PLASTER + 5, BLUE + 4, BRICK + 3, 2), _flats(BRICK + 4, 4, PLASTER + 6),
            _flats(PLASTER + 5, 5, RED + 3), _flats(SAND + 4, 4, PINE + 4)]


def towers() -> list[Model]:
    stone = windows(SAND + 4, 4, (2, 4), 6)
    lobby = box(0, 0, 0, (27, 27, 8), windows(STONE + 5, 5, (4, 4), 8), rimmed(TARMAC + 4, STONE + 6))
    return [
        lobby + box(0, 0, 8, (21, 21, 62), windows(GLASS + 5, 4, (3, 4), 5), rimmed(STEEL + 3, STEEL + 6))
        + _plant_room(70) + column((4, -4, 70), .6, 14, banded(RED + 4, STEEL + 7, RED + 4, STEEL + 7)),
        box(0, 0, 0, (25, 25, 38), stone, rimmed(CRAG + 3, SAND + 5))
        + box(0, 0, 38, (17, 17, 20), stone, rimmed(CRAG + 3, SAND + 5)) + box(0, 0, 58, (11, 11, 8), stone)
        + roof(0, 0, 66, (12, 12, 13), ribbed(PINE + 5)),
        lobby + box(0, 0, 8, (25, 17, 44), windows(STEEL + 6, 1, (1, 3), 6), rimmed(TARMAC + 4, STEEL + 7))
        + _plant_room(52),
        lobby + drum(0, 0, 8, 11, 50, windows(STEEL + 5, 4, (3, 4), 6), STEEL + 4)
        + drum(0, 0, 58, 6, 4, STEEL + 5, RED + 3),
    ]


def church() -> Model:
    def belfry(width: int, height: int) -> Canvas:
        face = ribbed(STONE + 5, pitch=4)(width, height)
        face.paint(face.box(width // 2 - 1, 3, 2, 5) | face.box(width // 2 - 2, height - 7, 4, 7), WOOD + 1)
        face.paint(face.oval(width / 2, 13, 2.5, 2.5), PLASTER + 7)
        return face
    nave = box(0, 0, 0, (20, 15, 14), windows(STONE + 5, 5, (2, 8), 13))
    nave += roof(0, 0, 14, (22, 17, 11), ribbed(BLUE + 3), STONE + 5)
    return (placed(nave, (0, -4, 0), 90) + box(0, 9, 0, (9, 9, 34), belfry)
            + roof(0, 9, 34, (10, 10, 22), ribbed(PINE + 5)) + shrub(11, 10, 2.5) + shrub(-11, 10, 2.5))


def square() -> Model:
    model = drum(0, 0, 0, 7, 2, STONE + 5, STONE + 6) + disc((0, 0, 2.1), 5.5, speckled(WATER + 5))
    model += column((0, 0, 2), 2.5, 9, WATER + 8, .8)
    for x, y in ((-11, -11), (11, -11), (11, 11), (-11, 11)):
        model += box(x, y, 0, (6, 6, 1), STONE + 5, TURF + 4) + shrub(x, y, 3.5, 5)
    return model


def station() -> Model:
    model = box(0, 3, 0, (32, 25, 2), STONE + 4, speckled(STONE + 6))
    model += placed(_home(0, -2, (24, 11, 9), BRICK + 4, TARMAC + 3, True), (0, 0, 2))
    return model + platform()


def platform() -> Model:
    model = box(0, 11, 0, (32, 9, 2.1), STONE + 4, banded(*[STONE + 6] * 6, STRAW + 5))
    for x in (-11, 0, 11):
        model += column((x, 10, 2), .6, 9, STEEL + 2)
    return model + roof(0, 10.5, 11, (32, 9, 2), ribbed(PINE + 4, True, 4), PINE + 4)


def lighthouse() -> Model:
    return (column((3, 3, 0), 6.5, 42, banded(*[RED + 4, PLASTER + 6] * 3), .35)
            + drum(3, 3, 42, 6, 2, STEEL + 2, STEEL + 3)
            + column((3, 3, 44), 3.2, 6, AMBER + 6) + column((3, 3, 50), 4.5, 5, RED + 3, 1)
            + ball((3, 3, 55), (1, 1, 1), STEEL + 2) + _home(-5, -7, (15, 10, 8), PLASTER + 6, RED + 3))
