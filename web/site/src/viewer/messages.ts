/* What passes between the page and the worker that holds a map. Places and sizes are in CSS pixels. */

/** The visitor's files, by path. */
export type Given = Map<string, Blob>;

/** A sample on the page's own server; one map among files; or new files, which may be what an earlier load lacked. */
export type Source = { url: string } | { files: Given; path: string } | { files: Given; earlier: Outcome[] };

export interface Size {
  width: number;
  height: number;
  /** The screen's pixels for each CSS pixel. */
  density: number;
}

/** What is drawn besides tiles and images. */
export interface Extras {
  shapes: boolean;
  lights: boolean;
}

export interface Finding {
  isError: boolean;
  place: string;
  text: string;
}

/** A load fails with a `cause`. Either way it tells of the other maps among the files, and of the files it lacked. */
export interface Outcome {
  cause: string | null;
  /** null for a sample. */
  files: Given | null;
  /** "" where there was no map. */
  path: string;
  maps: string[];
  missing: string[];
  findings: Finding[];
  levels: string[];
}

/** In a world, one row stands for the layers of that name in all of its maps. */
export interface LayerRow {
  name: string;
  kind: string;
  depth: number;
  visible: boolean;
}

export interface Field {
  name: string;
  value: string;
  /** A property's type, and whether it is inherited. */
  note?: string;
  color?: string;
  members?: Field[];
}

/** A map, a layer, a cell or an object. */
export interface Description {
  kind: string;
  title: string;
  facts: Field[];
  properties: Field[];
}

export interface WalkRules {
  /** The layer that is solid, or "" for what the map marks as solid. */
  walls: string;
  gravity: boolean;
}

/** The map or level that is shown. */
export interface Shown {
  summary: string;
  description: Description;
  layers: LayerRow[];
  wallChoices: string[];
  walkRules: WalkRules;
  hasLights: boolean;
  /** Of a PNG of all of it. */
  picture: { width: number; height: number };
}

export interface Status {
  zoom: number;
  /** The cell of the walking figure, or else of the middle of the view. */
  place: string;
}

export interface Listener {
  status: (status: Status) => void;
  failed: (cause: string) => void;
  lightsFailed: (cause: string) => void;
}
