"""A small sheet of large top-down tiles."""
from pathlib import Path

import plants
from canvas import from_inks, sheet
from terrain import Ground, Terrain


def write(folder: Path) -> None:
    ground = Ground(64, 64)
    terrains = [Terrain.GRASS] * 5 + [Terrain.DIRT, Terrain.COBBLES, Terrain.SHALLOWS]
    tiles = [from_inks(ground.fill(terrain, variant)) for variant, terrain in enumerate(terrains)]
    plants.tall_grass(tiles[2], 5, 1)
    for seed, petals in enumerate(plants.PETALS[:4]):
        plants.flowers(tiles[3 + seed // 2], petals, 5, seed)
    sheet(tiles, len(tiles)).save(folder / "ground64.png")
