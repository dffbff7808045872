// The entries of the board: their ids, their words, and changes to the list.

import { amend } from "../scenarios.js";
import { changed, set, state } from "../state.js";

export const FLAGS = ["token", "tapped", "attacking", "blocking", "face_down", "commander"];

// Each kind of entry but an object: how a menu offers it, and how one is told.
export const KINDS = {
  resolve: ["An object's ability resolves", (entry) => `${entry.resolve} resolves`],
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

const counterWords = (counters = {}) =>
  Object.entries(counters).map(([kind, count]) => `${count} × ${kind}`);

export function entryWords(entry) {
  const kind = kindOf(entry);
  const name = kind === "card" ? entry.id : KINDS[kind][1](entry);
  const told = (words, value) => value && `${words} ${value}`;
  const details = [
    kind === "card" && !entry.id.toLowerCase().startsWith(entry.card.toLowerCase()) && entry.card,
    entry.count > 1 && `${entry.count} of them`,
    told("controlled by", entry.controller),
    told("owned by", entry.owner),
    entry.zone,
    told("face:", entry.face),
    told("attached to", entry.attached_to),
    told("exiled with", entry.exiled_with),
    told("copy of", entry.copy_of),
    told("on", entry.targets?.join(", ")),
    told("to", entry.to),
    told("option", entry.option?.join(", ")),
    ...counterWords(entry.counters),
    ...FLAGS.map((flag) => entry[flag] && flag.replace("_", " ")),
    ...Object.entries({ ...entry.choices, ...entry.facts }).map(
      ([key, value]) => `${key.replaceAll("_", " ")}: ${[value].flat().join(", ")}`,
    ),
    entry.fixed && "values fixed by another order",
  ];
  return { name, details: details.filter(Boolean) };
}

/** Return the board's ids, with those that the server gives to the repeats of a `count`. */
export function ids(wanted = () => true) {
  const taken = new Set(state.magic.board.map((entry) => entry.id));
  return state.magic.board.flatMap((entry) => {
    const own = [entry.id];
    for (let number = 2; own.length < (entry.count ?? 1); number++) {
      const id = `${entry.id}#${number}`;
      if (!taken.has(id)) own.push(id);
      taken.add(id);
    }
    return wanted(entry) ? own : [];
  });
}

export const objectIds = () => ids((entry) => "card" in entry);

/** Return the scenario without what its answer does not rest on. */
export const asSolved = (scenario) =>
  changed(scenario, { title: "", source: "", note: "", expect: "", pool: "", at_most: "" });

function setBoard(board, others) {
  amend({ board }, { step: null, ...others });
}

export function add(entry) {
  const kind = kindOf(entry);
  const stem = entry.card ?? entry.resolve ?? kind;
  const taken = new Set(ids());
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}#${number}`;
  setBoard([...state.magic.board, { ...entry, id }]);
  if (kind !== "card" && kind !== "end_turn") set({ editing: id });
}

export function replace(entry, other) {
  setBoard(state.magic.board.map((each) => (each.id === entry.id ? other : each)));
}

export const edit = (entry, changes) => replace(entry, changed(entry, changes));
export const remove = (entry) => setBoard(state.magic.board.filter((each) => each.id !== entry.id));

export function move(from, to) {
  const { board } = state.magic;
  if (from === to || !board[to]) return;
  setBoard(board.toSpliced(from, 1).toSpliced(to, 0, board[from]));
}
