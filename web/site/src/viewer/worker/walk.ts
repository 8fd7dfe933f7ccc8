/* A figure that walks through the map, by the same rules as in the editor. */
import { characterUpdate, createBody, createCollider, createFollower, createPathfinder, gridCellAt } from "kilim";
import type { Body, ColliderDesc, Grid, Layer, MapImage, Point, Sprite, TileMap } from "kilim";
import type { Held } from "../../held.ts";
import type { WalkRules } from "../messages.ts";
import { ancestry, isShown, partsOf } from "./layers.ts";

/* In pixels and seconds, on a map with cells of 32 pixels. */
const FIGURE = { x: 0, y: 0, width: 32, height: 48 };
const FEET = 45;
const SPEED = 150;
const GRAVITY = 1500;
const JUMP_SPEED = 560;
const FASTEST_FALL = 4000;

const SEARCH_RINGS = 24; // of half a cell each, around the start, for room to stand
const MOST_SEARCHED_CELLS = 100_000;

const tilesOf = (map: TileMap) =>
  [...new Set(partsOf(map).flatMap((part) => part.tilesets))].flatMap((set) => set.tiles);
const layersOf = (map: TileMap): Layer[] => partsOf(map).flatMap((part) => part.allLayers);

export function wallChoices(map: TileMap): string[] {
  const names = layersOf(map).flatMap(({ kind, name }) => (kind === "image" || !name ? [] : name));
  return [...new Set(names)].reverse();
}

const flagsSolids = (map: TileMap): boolean =>
  [...tilesOf(map), ...layersOf(map), ...map.findObjects({ property: "solid" })].some((it) => it.properties.solid);

/** Most maps have no `solid` flags, but many have a layer whose name gives its purpose away. */
export function guessRules(map: TileMap): WalkRules {
  const names = flagsSolids(map) ? [] : wallChoices(map);
  const likely = [/(colli[sd]|wall|solid).*\.values$/i, /colli[sd]/i, /^(solid|wall|block|obstacle)/i];
  const [walls = ""] = likely.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  return { walls, gravity: map.properties.side_on === true };
}

export function findSpawn(map: TileMap): Point | null {
  const isStart = (name: string): boolean => /^(spawn|player|hero|start|player.?(start|spawn))$/i.test(name);
  const spawn = map.findObject("spawn") ?? map.findObjects().find((it) => isStart(it.name) || isStart(it.className));
  if (!spawn) return null;
  return map.world ? spawn.layer.map.toWorld(spawn.position) : spawn.position;
}

/** A point between a world's levels becomes the middle of the nearest. */
function withinLevel(map: TileMap, point: Point): Point {
  if (!map.world || map.mapAt(point)) return point;
  const middles = map.findLevels().map(({ area }) => ({ x: area.x + area.width / 2, y: area.y + area.height / 2 }));
  const distance = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  return middles.sort((a, b) => distance(a) - distance(b))[0] ?? point;
}

function solidsOf(map: TileMap, { walls, gravity }: WalkRules): Partial<ColliderDesc> {
  const common = { walled: true, ...(gravity && { oneWay: "one_way" }) };
  if (walls) return { ...common, layerName: walls };
  return {
    ...common,
    shapes: true,
    deepWater: 1,
    ...(flagsSolids(map) ? { property: "solid" } : { filter: isTileShape }),
  };
}

const isTileShape: ColliderDesc["filter"] = ({ shape }) => shape !== null;

function canHoldFigure(layer: Layer): boolean {
  const movesWithGround = ancestry(layer).every(({ parallax }) => parallax.x === 1 && parallax.y === 1);
  return movesWithGround && isShown(layer) && (layer.kind === "tiles" || layer.kind === "objects");
}

export class Walk {
  readonly body: Body;
  /** Of the figure and of its speed, for the map's cells. */
  readonly scale: number;
  readonly grid: Grid;
  readonly #collider;
  readonly #finder;
  readonly #follower;
  readonly #character;
  readonly #start: Point;
  readonly #sprite: Sprite;
  readonly #layer: Layer;
  readonly #undo: (() => void)[] = [];

  /** Throws where there is no room near `wanted`. */
  constructor(map: TileMap, figure: MapImage, rules: WalkRules, wanted: Point) {
    const keep = <T extends { destroy(): void }>(owned: T): T => (this.#undo.push(() => owned.destroy()), owned);
    try {
      this.#finder = keep(createPathfinder(map));
      this.#follower = keep(createFollower(map));
      this.#collider = keep(createCollider(map, solidsOf(map, rules)));
      const grid = (this.grid = this.#finder.grid);
      const isSquare = grid.orientation === "orthogonal" || grid.orientation === "oblique";
      const scale = (this.scale = grid.tileWidth / (isSquare ? 32 : 64));
      const box = { x: -8 * scale, y: -40 * scale, width: 16 * scale, height: 40 * scale };
      this.body = keep(createBody(map, rules.gravity ? { box, gravity: GRAVITY * scale } : { radius: 7 * scale }));
      this.#start = this.#findRoom(map, withinLevel(map, wanted));
      this.#character = { first: FIGURE, facings: 8, walkFrames: 6, facing: rules.gravity ? 0 : 2 };
      this.#layer = this.#prepareLayer(map, rules.gravity);
      this.#sprite = this.#layer.addSprite({
        image: figure,
        source: FIGURE,
        anchor: { x: FIGURE.width / 2, y: FEET },
        scale: { x: scale, y: scale },
        extent: { x: 0.3, y: 0.3, height: FEET * scale },
      });
      this.#undo.push(() => this.#sprite.remove());
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  #findRoom(map: TileMap, wanted: Point): Point {
    for (let ring = 0; ring <= SEARCH_RINGS; ring++) {
      for (let i = 0; i <= 8 * ring; i++) {
        const angle = (2 * Math.PI * i) / (8 * ring + 1);
        const x = wanted.x + (Math.sin(angle) * ring * this.grid.tileWidth) / 2;
        const y = wanted.y - (Math.cos(angle) * ring * this.grid.tileHeight) / 2;
        this.body.position = { x, y };
        if (this.body.fits(this.#collider) && (!map.world || map.mapAt({ x, y }))) return { x, y };
      }
    }
    throw new Error("There is no room to stand near the middle of the view. Look elsewhere, or choose other walls.");
  }

  /** The frontmost sorted layer. A map seen from above that has none is sorted for the walk, but never its ground. */
  #prepareLayer(map: TileMap, isSideOn: boolean): Layer {
    const layers = map.world ? [] : map.allLayers.filter(canHoldFigure);
    const sorted = layers.findLast((layer) => ancestry(layer).some(({ sorting }) => sorting !== "none"));
    const ground = layers.find(({ kind }) => kind === "tiles");
    const [front, behind] = layers.toReversed();
    if (!front) {
      const added = map.addLayer("objects", "figure");
      this.#undo.push(() => added.remove());
      return added;
    }
    if (sorted && !isSideOn) return sorted;
    if (isSideOn || front === ground) return front;
    const joins = front.kind === "objects" && behind?.kind === "tiles" && behind !== ground;
    front.sorting = joins ? "with-previous" : "feet";
    this.#undo.push(() => (front.sorting = "none"));
    return front;
  }

  /** Leaves the map as it was. */
  stop(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  /** Where the goal is solid, the path ends beside it. Outside the map there is none. */
  goTo(goal: Point): void {
    const [body, collider] = [this.body, this.#collider];
    if (body.gravity) return;
    const [from, to] = [gridCellAt(this.grid, body.position), gridCellAt(this.grid, goal)];
    try {
      const how = { diagonals: true, straighten: true, mostCells: MOST_SEARCHED_CELLS };
      this.#follower.setPath(this.#finder.find({ from, to, collider, body, ...how }));
    } catch {
      this.#follower.setPath(null);
    }
  }

  #steer({ arrows, space }: Held): void {
    const { body, scale, grid } = this;
    if (body.gravity) {
      body.velocity.x = arrows.x * SPEED * 1.2 * scale;
      body.dropThrough = arrows.y > 0;
      if ((space || arrows.y < 0) && body.onGround) body.velocity.y = -JUMP_SPEED * scale;
      return;
    }
    const [x, y] = [arrows.x, (arrows.y * grid.tileHeight) / grid.tileWidth]; // two keys follow the grid's diagonals
    const pace = (SPEED * scale) / Math.max(Math.hypot(x, y), 1);
    body.velocity = { x: x * pace, y: y * pace };
  }

  step(held: Held, seconds: number): void {
    const { body, scale } = this;
    if (held.arrows.x || held.arrows.y) this.#follower.setPath(null);
    if (this.#follower.move(body, this.#collider, SPEED * scale, seconds) === "idle") {
      this.#steer(held);
      body.move(this.#collider, seconds);
    }
    if (body.velocity.y > FASTEST_FALL * scale) [body.position, body.velocity.y] = [{ ...this.#start }, 0];

    // Solids lie in the map's pixels, and a sprite in its layer's.
    this.#sprite.position = ancestry(this.#layer).reduce(
      ({ x, y }, { offset }) => ({ x: x - offset.x, y: y - offset.y }),
      body.position,
    );
    const heading = { x: body.velocity.x, y: body.gravity ? 0 : body.velocity.y };
    this.#sprite.source = characterUpdate(this.#character, heading, seconds);
  }
}
