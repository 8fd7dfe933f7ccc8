import { LightBase, SiteBase, SpriteBase } from "./generated/api.js";
import { currentFrame } from "./runtime/call.js";
import { register } from "./runtime/handle.js";

/** A picture that moves freely over a map. `layer.addSprite` makes one. */
export class Sprite extends SpriteBase {
  static {
    register("Sprite", this);
  }
}

/** The cell that a drawer is drawing. It is good only during that call. */
export class Site extends SiteBase {
  static {
    register("Site", this);
  }
}

/** A light that every view of its map shows. `map.addLight` makes one. */
export class Light extends LightBase {
  /** @internal */
  override holder = currentFrame().context ?? this.root;

  static {
    register("Light", this);
  }
}
