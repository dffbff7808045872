// The entries of the board: their ids, their words, and changes to the list.

import { amend } from "../scenarios.js";
import { changed, same, state, tell, unusedId } from "../state.js";
import { boardIds, everyId, withoutGone } from "./references.js";

export const FLAGS = [
  "token", "tapped", "attacking", "blocking", "face_down", "cloaked", "commander", "prototyped", "entering",
];

const ONLY_CLAIMED = ["title", "source", "note", "expect", "given", "only_understood", "pool", "at_most", "timestamps"];

// Each kind of entry but an object: how a menu offers it, and how one is told.
export const KINDS = {
  resolve: ["An ability resolves", ({ resolve }) =>
    objectIds().includes(resolve) ? `${resolve}'s ability` : `${resolve} resolves`],
  effect: ["An effect, in Oracle wording", (entry) => `“${entry.effect}”`],
  put_counters: ["Counters are put on", (entry) => `Put ${counterWords(entry.put_counters).join(", ")}`],
  attach: ["An object is attached", (entry) => `Attach ${entry.attach}`],
  leaves: ["An object changes zone", (entry) => `${entry.leaves} leaves`],
  turn_face_up: ["An object turns face up", (entry) => `${entry.turn_face_up} turns face up`],
  turn_face_down: ["An object turns face down", (entry) => `${entry.turn_face_down} turns face down`],
  transform: ["An object transforms", (entry) => `${entry.transform} transforms`],
  mutate: ["A card mutates onto an object", (entry) => `${entry.mutate} mutates`],
  end_turn: ["The turn ends", () => "The turn ends"],
};

export const kindOf = (entry) => Object.keys(KINDS).find((kind) => kind in entry) ?? "card";
export const playerNames = () => state.magic.players?.map(({ name }) => name) ?? ["you", "opponent"];
export const objectIds = () => boardIds(state.magic, (entry) => "card" in entry);

const counterWords = (counters = {}) =>
  Object.entries(counters).map(([kind, count]) => `${count} × ${kind}`);

/** Choices and facts. */
export function statedWords(stated = {}) {
  const colors = new Map(state.menus.colors);
  return Object.entries(stated).map(([key, value]) =>
    `${key.replaceAll("_", " ")}: ${[value].flat().map((each) => colors.get(each) ?? each).join(", ")}`);
}

export function entryWords(entry) {
  const kind = kindOf(entry);
  const name = kind === "card" ? entry.id ?? entry.card ?? "An empty entry" : KINDS[kind][1](entry);
  const told = (words, value) => value && `${words} ${value}`;
  const details = [
    entry.card && !name.toLowerCase().startsWith(entry.card.toLowerCase()) && entry.card,
    entry.count > 1 && `${entry.count} of them`,
    told("controlled by", entry.controller),
    told("owned by", entry.owner),
    entry.zone,
    told("face:", entry.face),
    ...["attached_to", "exiled_with", "paired_with", "copy_of", "created_by", "damage"].map((key) =>
      told(key.replace("_", " "), entry[key])),
    told("on", entry.targets?.join(", ")),
    told(entry.under ? "under" : "to", entry.to),
    told("option", entry.option?.join(", ")),
    ...counterWords(entry.counters),
    ...FLAGS.map((flag) => entry[flag] && flag.replace("_", " ")),
    ...statedWords({ ...entry.choices, ...entry.facts }),
    entry.fixed && "values fixed by another order",
  ];
  return { name, details: details.filter(Boolean) };
}

/** Return what the page calls an id. An ability or an event is told with its place in the list. */
export function nameOf(id) {
  const index = state.magic.board.findIndex((entry) => entry.id === id && !entry.card);
  return index < 0 ? id : `${entryWords(state.magic.board[index]).name} (${index + 1})`;
}

/** Return the scenario without what its answer does not rest on. */
export const asSolved = (scenario) =>
  changed(scenario, Object.fromEntries(ONLY_CLAIMED.map((key) => [key, null])));

/** Change the board or the plays. Whatever named something that is now gone lets go of it. */
export function rearrange(changes, others = {}, removed = []) {
  const scenario = { ...state.magic, ...changes };
  const left = new Set(everyId(scenario));
  const gone = [...removed, ...everyId(state.magic).filter((id) => !left.has(id))];
  const tidied = gone.length ? withoutGone(scenario, gone, state.magic) : scenario;
  const mended = Object.entries(tidied).filter(([key, value]) => !same(value, scenario[key]));
  amend({ ...changes, ...Object.fromEntries(mended) }, { step: null, choice: 0, ...others });
  if (mended.length) tell("What named it has changed too. Undo takes it all back.");
}

/** `changes` go with it, to other keys of the scenario. */
export function add(entry, changes) {
  const kind = kindOf(entry);
  // An id with a number is never shown: the solver tells such an entry by what it does.
  const isSpell = kind === "resolve" && !objectIds().includes(entry.resolve);
  const stem = entry.card ?? entry.mutate ?? (isSpell ? entry.resolve : kind === "effect" ? "The effect" : null);
  const taken = [...everyId(state.magic), ...(state.magic.pool ?? []).flatMap(({ id }) => id ?? [])];
  const id = stem ? unusedId(stem, taken) : unusedId(kind, [kind, ...taken]);
  rearrange({ ...changes, board: [...state.magic.board, { ...entry, id }] }, { draft: null });
}

export function replace(entry, other) {
  rearrange({ board: state.magic.board.map((each) => (each.id === entry.id ? other : each)) });
}

export function remove(entry) {
  const own = boardIds(state.magic, (each) => each.id === entry.id);
  rearrange({ board: state.magic.board.filter((each) => each.id !== entry.id) }, { responding: null }, own);
}

export function move(from, to) {
  const { board } = state.magic;
  if (from === to || !board[to]) return;
  rearrange({ board: board.toSpliced(from, 1).toSpliced(to, 0, board[from]) });
}
