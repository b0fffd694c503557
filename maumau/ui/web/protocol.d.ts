// Written by scripts/write_protocol.py. Change the Python structs, then run it again.
import type { Tree } from "./page.js";

export interface Answer {
  session: string;
  serial: number;
  ack: number;
  page: Tree;
  language: "pt" | "en";
  writes: Record<string, string | null>;
  downloads: Array<Download>;
  redirect: Redirect | null;
}

export interface Call {
  do: string;
  values: Record<string, unknown>;
}

export interface Centre {
  top: string;
  under: Array<string>;
  stock: number;
  called: string | null;
  owed: number;
  clockwise: boolean;
  calling: boolean;
  drawn: boolean;
}

export interface ClockCall {
  do: string;
  values: Record<string, unknown>;
  delay: number | null;
  label: string | null;
  hurry: boolean;
}

export interface Cue {
  kind: "bounce" | "bubble" | "catch" | "debt" | "discard" | "draw" | "foul" | "open" | "shout" | "shuffle" | "win";
  who?: string;
  card?: string;
  cards?: number;
  text?: string;
}

export interface Download {
  name: string;
  text: string;
  id: string;
}

export interface Frame {
  at: number;
  id: string;
  seats: Array<Seat>;
  centre?: Centre | null;
  turn?: string | null;
  exposed?: string | null;
  unfit?: Array<string>;
  cues?: Array<Cue>;
  said?: Tree | null;
}

export interface Greeting {
  session: string;
  serial: number;
  style: string;
}

export interface Hello {
  url: string;
  locale: string;
  stored: Record<string, string>;
  fresh: boolean;
}

export interface PickCall {
  do: string;
  values: Record<string, unknown>;
  what: "cards" | "seats";
  how: "many" | "one" | "order";
  none: string | null;
  among: Array<string> | null;
}

export interface Redirect {
  url: string;
  how: "push" | "replace";
}

export interface Request {
  session: string;
  queue: Array<Step>;
  heard: number;
  seen: Record<string, number>;
  can_save: boolean;
  hello: Hello | null;
}

export interface Seat {
  name: string;
  count: number | null;
  cards?: Array<string> | null;
  mood?: "caught" | "gloat" | "hit" | "shout" | null;
}

export interface Step {
  n: number;
  do: string;
  values: Record<string, unknown>;
  quiet: boolean;
}

export interface TableSpec {
  me: string;
  you: string | null;
  myName: string | null;
  frames: Array<Frame>;
  pick: PickCall | null;
  lit: Array<string>;
  warnings: Record<string, Tree>;
  cardMarks: Record<string, string>;
  seatMarks: Array<[string, string]>;
  notes: Array<[string, string]>;
  bubbles: Array<[string, string]>;
  banter: Array<[string, string]>;
  hide: Array<"counts" | "denounce" | "draw" | "owed" | "pass" | "said" | "shout" | "tools" | "turn">;
  words: Record<string, string | Record<string, string>>;
  moves?: Call | null;
  clock?: ClockCall | null;
  onlyDenounce?: boolean;
  stepped?: boolean;
  intro?: boolean;
}
