import type { ErrorCode } from "../generated/api.js";

/** What the library throws. A value of the wrong type gets a `TypeError`, and a number that does not fit a `RangeError`. */
export class KilimError extends Error {
  override readonly name = "KilimError";
  /** For a load that has failed, the files that it looked for and did not find. */
  missingFiles: readonly string[] = [];

  constructor(
    readonly code: ErrorCode | "destroyed",
    message: string,
    /** The file at fault, or "". */
    readonly file = "",
    /** From 1; 0 where no line is at fault. */
    readonly line = 0,
  ) {
    super(message);
  }
}
