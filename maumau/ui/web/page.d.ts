// The tree that Python sends, and what our code keeps on the elements drawn from it.
import type { Call, Picture, TableSpec } from "./protocol.js";
import type { Table } from "./table.js";

export type Tree = [tag: string, attrs: Attrs, children: Array<Tree | string>];

/** What `h` accepts. False and null are left out. */
export type Child = Tree | string | number | boolean | null | undefined | Child[];

/** The named ones are for our code and never reach the HTML. */
export interface Attrs {
  [attribute: string]: unknown;
  key?: string;
  click?: Call;
  submit?: Call;
  upload?: Call;
  keep?: Call;
  picture?: Picture;
  spec?: TableSpec;
  live?: boolean;
  reset?: boolean;
  repeat?: boolean;
  autofocus?: boolean;
}

/** How a host carries the line's text. It hands each reply to `Line.hear`. */
export interface Transport {
  send(text: string): void;
  /** Give up on this connection and make another. A link that cannot break has none. */
  reconnect?(): void;
  /** Ask for a sign of life, and call `Link.alive` when any comes. */
  probe?(): void;
}

declare global {
  interface Node {
    identity?: string;
  }
  interface Element {
    attrs?: Attrs;
    table?: Table;
    /** The card that is drawn. */
    code?: unknown;
    /** The text that was last announced. */
    said?: string | null;
    /** Whether the field shows what was typed in it. */
    typed?: boolean;
  }
}
