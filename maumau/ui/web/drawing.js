// The table as a tree of nodes, from its state.
/** @import { Attrs, Child } from "./page.js" */
/** @import { Centre, Seat } from "./protocol.js" */
/** @import { Table } from "./table.js" */
import { card, rankOf, SUITS, suitSign } from "./cards.js";
import { h, textOf } from "./dom.js";
import "./portraits.js";

const MOST_BACKS = 5;
/** @type {Record<string, string>} */
const SIGNS = { right: "check", wrong: "close", missed: "plus" };
const ARROW = "M4 13Q50-5 95 12m-7-10l8 10-12 2";

/** @param {string} name */
const icon = (name) => h("x-icon", { name });

/** @typedef {ReturnType<typeof gather>} Drawing */

/**
 * All that the parts of the drawing read.
 * @param {Table} table
 */
function gather({ spec, frame, coming, moving, taps }) {
  const settled = !moving && coming.length === 0;
  /** @param {Array<[string, string]>} pairs */
  const decor = (pairs) => new Map(settled ? pairs : []);
  /** @param {string} key @param {Record<string, unknown>} values */
  const say = (key, values = {}) => {
    const phrase = spec.words[key];
    const template = typeof phrase === "string" ? phrase : phrase[values.n === 1 ? "one" : "other"];
    return template.replace(/{(\w+)}/g, (_, name) => String(values[name]));
  };
  return {
    ...spec,
    frame,
    taps,
    say,
    settled,
    plays: Boolean(spec.moves) && !spec.onlyDenounce,
    /** @param {string} code */
    cardName: (code) =>
      say("card", { rank: spec.words[rankOf(code)] ?? rankOf(code), suit: say(SUITS[code.slice(-1)]) }),
    lit: new Set(settled && taps.sent.size === 0 ? spec.lit : []),
    cardMarks: decor(Object.entries(spec.cardMarks)),
    seatMarks: decor(spec.seatMarks),
    bubbles: decor(spec.bubbles),
    notes: new Map(spec.notes),
  };
}

/** @param {Table} table */
export function draw(table) {
  const { spec, frame, taps, extras } = table;
  const t = gather(table);
  const mine = frame.seats.findIndex((each) => each.name === spec.me);
  const [me, ...rivals] = [...frame.seats.slice(mine), ...frame.seats.slice(0, mine)];
  const side = rivals.length > 5 ? 2 : 1;
  /** @param {string} look @param {Seat[]} some */
  const seats = (look, some) =>
    h(
      `div.seats.${look}`,
      {},
      some.map((each) => seat(t, each)),
    );
  const looks = [
    rivals.some((each) => each.cards?.length) && "open",
    !frame.centre && "still",
    taps.aim && "aiming",
  ];
  return h(
    "section.felt",
    {
      "aria-label": t.say("table"),
      class: looks.filter(Boolean).join(" "),
      "data-seats": frame.seats.length,
    },
    h(
      "div.ring",
      {},
      seats("left", rivals.slice(0, side)),
      seats("far", rivals.slice(side, -side)),
      seats("right", rivals.slice(-side)),
      frame.centre ? centre(t, frame.centre) : h("div.centre", {}, extras),
      offer(t),
    ),
    frame.centre && h("p.ticker", { "aria-hidden": true }, h("span", {}, ticker(t))),
    h("div.near", {}, seat(t, me), frame.centre && extras),
    frame.centre && hand(t, me.cards ?? []),
    bar(t),
  );
}

/** @param {Drawing} t */
function ticker({ taps, say, frame }) {
  if (taps.aim) return say("whom");
  if (taps.raised) return say("again");
  return frame.said;
}

/** @param {Drawing} t @param {Seat} seat */
function seat(t, { name, count, cards }) {
  const { frame, taps, say, pick } = t;
  const mine = name === t.me;
  const called = (mine && t.myName) || name;
  const picking = pick?.what === "seats" && (pick.among?.includes(name) ?? true);
  const tappable = picking || (t.moves && !mine);
  const place = picking ? taps.picked.indexOf(name) : -1;
  const mark = t.seatMarks.get(name) ?? (t.lit.has(`denounce ${name}`) ? "lit" : "");
  const aimed = taps.aim && !mine && (taps.aim.seat ?? name) === name;
  const turn = frame.turn === name;
  const shown = mine && frame.centre ? [] : cards;
  const yours = mine && turn && t.plays;
  const note = [mine && !yours && t.you, t.notes.get(name)].filter(Boolean).join(" · ");
  const facts = [
    called,
    count !== null && say("cards", { n: count }),
    ...(shown ?? []).map(t.cardName),
    turn && say("turn"),
    note,
    frame.exposed === name && say("exposed"),
    mark && say(mark),
    place >= 0 && pick?.how === "order" && `${place + 1}`,
  ]
    .filter(Boolean)
    .join(", ");
  const backs = Array.from({ length: Math.min(count ?? 0, MOST_BACKS) }, () => card(null));
  return h(
    "div.place",
    { key: name },
    h(
      tappable ? "button.seat" : "div.seat",
      {
        class: [turn && "turn", mark, aimed && "aimed", place >= 0 && "picked", mine && "mine"]
          .filter(Boolean)
          .join(" "),
        role: tappable ? null : "img",
        "aria-label": tappable && !picking ? `${facts}. ${say("denounce")}` : facts,
        "aria-pressed": picking ? place >= 0 : tappable ? Boolean(aimed) : null,
        "data-tap": tappable && "seat",
        "data-seat": name,
      },
      shown && count !== 0
        ? shown.length > 0 &&
            h(
              "span.cards",
              { class: shown.length > 1 || frame.centre ? "small" : "lone", key: `open ${shown.length > 1}` },
              shown.map((code) => card(code)),
            )
        : !(mine && frame.centre) && h("span.backs", { key: "backs" }, backs),
      h(
        "span.plate",
        { key: "plate" },
        h("span.name", {}, yours ? say("your-turn") : called),
        count !== null && h("b.count", {}, count),
      ),
      note && h("span.note", { key: "note" }, note),
      frame.exposed === name && h("span.exposed", { key: "exposed" }, say("exposed")),
      aimed && h("span.tag", { key: "aimed" }, say("denounce")),
      place >= 0 && h("span.sign", { key: "picked" }, pick?.how === "order" ? place + 1 : icon("check")),
      mark in SIGNS && h("span.sign", { key: "mark" }, icon(SIGNS[mark])),
    ),
    bubble(t, name),
  );
}

/** @param {Drawing} t @param {string} name */
function bubble({ frame, bubbles, me }, name) {
  if (bubbles.has(name))
    return h(
      "span.bubble.speech",
      { class: name === me ? "brief" : null, key: bubbles.get(name), role: "status" },
      bubbles.get(name),
    );
  const cue = frame.cues?.findLast((each) => each.who === name && each.text);
  const covers = frame.seats.some((each) => each.name === name && each.cards?.length);
  return (
    cue &&
    h(
      "span.bubble",
      {
        class: `says-${cue.kind}${covers ? " brief" : ""}`,
        key: `${frame.at} ${cue.text}`,
        "aria-hidden": true,
      },
      cue.text,
    )
  );
}

/** @param {Drawing} t @param {Centre} centre */
function centre(t, { top, under, stock, called, owed, clockwise }) {
  const { say, taps } = t;
  const shownTop = taps.thrown && !taps.thrown.flight ? taps.thrown.code : top;
  const direction = say(clockwise ? "clockwise" : "anticlockwise");
  /** @param {Attrs} attrs */
  const arrow = (attrs) => h("svg.direction", { viewBox: "0 0 100 16", ...attrs }, h("path", { d: ARROW }));
  return h(
    "div.centre",
    { class: clockwise ? null : "anti" },
    arrow({ role: "img", "aria-label": direction }),
    h(
      "div.piles",
      {},
      h(
        t.plays ? "button.stock" : "div.stock",
        {
          class: [t.lit.has("draw") && "lit", stock === 0 && "empty"].filter(Boolean).join(" "),
          role: t.plays ? null : "img",
          "data-tap": t.plays && "draw",
          "aria-label": `${say("stock")}, ${say("cards", { n: stock })}${t.plays ? `. ${say("draw")}` : ""}`,
        },
        card(null),
        h("small", {}, `${say("stock")} ${stock}`),
      ),
      h(
        "div.pile",
        { role: "img", "aria-label": `${say("pile")}: ${t.cardName(top)}`, "data-top": top },
        under.map((code) => card(code, { class: "under", key: "under" })),
        card(shownTop, { class: "top", key: "top" }),
        h("small", {}, say("pile")),
      ),
    ),
    arrow({ "aria-hidden": true }),
    h(
      "div.state",
      {},
      called &&
        h(
          "span.called",
          { key: called, role: "img", "aria-label": say("called", { suit: say(called) }) },
          suitSign(called),
          say(called),
        ),
      owed > 0 && h("span.owed", { key: `owed ${owed}` }, say("owes", { n: owed })),
      !called && !owed && h("span.way", { key: "way", "aria-hidden": true }, direction),
    ),
  );
}

/** @param {Drawing} t @param {string[]} codes */
function hand(t, codes) {
  const { taps, pick } = t;
  const slots = codes.map(
    (code, index) => `${code}#${codes.slice(0, index).filter((each) => each === code).length}`,
  );
  const picking = pick?.what === "cards";
  const focusSlot = slots.includes(taps.focusSlot) ? taps.focusSlot : slots[0];
  const held = codes.map((code, index) => {
    const slot = slots[index];
    const mark = t.cardMarks.get(code) ?? (t.lit.has(`play ${code}`) ? "lit" : "");
    const up = picking ? taps.picked.includes(slot) : taps.raised === slot;
    const attrs = {
      key: slot,
      class: [mark, up && "raised", taps.thrown?.slot === slot && "thrown"].filter(Boolean).join(" "),
      "aria-label": mark ? `${t.cardName(code)}, ${t.say(mark)}` : t.cardName(code),
      "data-card": code,
    };
    const sign = mark in SIGNS ? SIGNS[mark] : picking && up && "check";
    const face = h("span.lift", {}, card(code), sign && h("span.sign", {}, icon(sign)));
    if (!picking && !t.plays) return h("div.held", { ...attrs, role: "img" }, face);
    const tabindex = slot === focusSlot ? 0 : -1;
    return h(
      "button.held",
      { ...attrs, "data-tap": "card", "data-slot": slot, "aria-pressed": up, tabindex },
      face,
    );
  });
  return h(
    "div.hand",
    { role: "toolbar", "aria-label": t.say("hand"), style: `--cards: ${codes.length}` },
    held,
  );
}

/**
 * What lies over the middle of the table: a warning, or the suit picker.
 * @param {Drawing} t
 */
function offer(t) {
  const { taps, frame, say } = t;
  if (taps.warned) {
    return h(
      "div.offer.warning",
      { key: "warning", role: "group", "aria-label": textOf(taps.warned.warning) },
      taps.warned.warning,
      h(
        "div.row.fill",
        {},
        control(t, "cancel", say("cancel"), "primary"),
        control(t, "insist", say("insist")),
      ),
    );
  }
  if (!(frame.centre?.calling && frame.turn === t.me && t.plays)) return null;
  const suits = Object.values(SUITS).map((suit) =>
    h(
      "button.button",
      { "data-tap": "call", "data-suit": suit, class: t.lit.has(`call ${suit}`) ? "lit" : null },
      suitSign(suit),
      say(suit),
    ),
  );
  return h(
    "div.offer.picker",
    { key: "picker", role: "group", "aria-label": say("call") },
    h("p", {}, say("call")),
    h("div", {}, suits),
  );
}

/** @param {Drawing} t @param {string} tap @param {Child} label @param {Attrs} attrs */
function control(t, tap, label, look = "", attrs = {}) {
  return h(
    `button.button.${look}`,
    { key: tap, "data-tap": tap, class: t.lit.has(tap) ? "lit" : null, ...attrs },
    label,
  );
}

/** @param {Drawing} t */
function bar(t) {
  const { say, taps, frame, clock, pick } = t;
  const due = clock?.delay === null;
  const step =
    (due || t.stepped) &&
    control(t, "step", [clock?.label ?? say("next"), icon("next")], "primary.step", {
      "aria-disabled": due ? null : true,
    });
  if (pick) {
    const needed = pick.how === "order" ? (pick.among ?? frame.seats).length : 1;
    const ready = t.settled && (taps.none || taps.picked.length >= needed);
    return h(
      "div.bar",
      {},
      pick.none &&
        control(t, "none", [taps.none && icon("check"), pick.none], "", { "aria-pressed": taps.none }),
      control(t, "confirm", say("confirm"), "primary", { "aria-disabled": !ready }),
    );
  }
  if (!t.moves) return step && h("div.bar", {}, step);
  const aim = control(t, "aim", say("denounce"), "", { "aria-pressed": Boolean(taps.aim) });
  if (!t.plays) return h("div.bar", {}, aim, step);
  const mine = frame.turn === t.me;
  const { drawn, owed } = frame.centre ?? {};
  const ownRow = mine || t.stepped;
  return h(
    "div.bar",
    {},
    aim,
    control(t, "shout", "MAUMAU!", taps.sent.has("shout") ? "shout.pressed" : "shout"),
    step && !ownRow
      ? step
      : mine && drawn
        ? control(t, "pass", say("pass"), "", { key: "draw" })
        : control(t, "draw", mine && owed ? say("pay", { n: owed }) : say("draw")),
    ownRow && step,
  );
}
