/* The types that are not generated from the headers. */
import type { Grid, Limits, NewLevel, PropertyType } from "../generated/api.js";

/** Each from 0 to 255, and not premultiplied. */
export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** A string is "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa", as in CSS. */
export type ColorLike = string | { r: number; g: number; b: number; a?: number };

/** R, G, B and A bytes, with no gap between rows. An `ImageData` is one. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** What is left out of these is zero, which means its default. */
export type Options<T> = {
  [K in keyof T]?: (T[K] extends Color ? ColorLike : Nested<T[K]>) | undefined;
};
type Nested<T> = T extends Grid | Limits | NewLevel ? Partial<T> : T;

/** A colour is "#rrggbbaa", a file its path, an object its id, a class an object of its members and a list an array. */
export type PropertyValue = string | number | boolean | Properties | readonly PropertyValue[];

/** Custom properties by name, with those that are inherited. It is a frozen copy: change one with `setProperty`. */
export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

export interface PropertyDetails {
  name: string;
  value: PropertyValue;
  type: PropertyType;
  /** The project's class or enum, or "". */
  typeName: string;
  /** From a template, a tile or a class. */
  inherited: boolean;
}
