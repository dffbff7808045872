// What the searches share: what narrows their scope, and loading a board that one has found.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { AT_REST, changed, state, tell } from "../state.js";
import { button } from "../widgets.js";
import { knownPairs, pairWords } from "./known-order.js";
import { boardIds } from "./references.js";

/** Say what keeps a search from trying every order and every choice. */
export function narrowed() {
  const { plays = [] } = state.magic;
  const reopen = () => amend({ plays: plays.map((play) => changed(play, { choosing: null })) });
  return [
    knownPairs().length > 0 && h("p.note.plain", {}, `Only in the orders in which ${pairWords(knownPairs())}.`),
    plays.some((play) => play.choosing) &&
      h("div.note.plain", {}, h("p", {}, "Only with the choices that you picked."), button("Open them again", reopen)),
  ];
}

/** `broken` are the pairs that every order of a search has, and that the listed one has not. */
export const outside = (broken) =>
  broken.length > 0 && h("div.note.warning", { role: "status" },
    h("h3", {}, "The board on screen is not among those orders"),
    h("p", {}, `In each of them ${pairWords(broken)}.`),
  );

/** Only the keys that were `found` change. `search` keeps its answer, and `question` is its own. */
export function loadFound(found, search, question) {
  const ids = boardIds(found);
  const isLarger = Boolean(state.magic.pool) && ids.length > boardIds(state.magic).length;
  const pool = (found.pool ?? state.magic.pool)?.map((entry) => (ids.includes(entry.id) ? changed(entry, { id: null }) : entry));
  const { plays, ...keys } = found; // an empty list of plays stays as it is
  amend({ ...keys, ...changed({}, { plays, pool }) }, AT_REST);
  search.carry(question());
  tell(`It is loaded${isLarger ? ", with cards that are also still in the pool" : ""}. Undo takes it back.`);
}
