// The board: its entries in timestamp order.

import { cardSearch } from "../card-search.js";
import { h } from "../dom.js";
import { set, state } from "../state.js";
import { button, menu, panel } from "../widgets.js";
import { add, kindOf, KINDS, objectIds, remove, replace } from "./entries.js";
import { entryForm, entryRow } from "./entry-form.js";
import { knownOrder } from "./known-order.js";
import { handle } from "./reorder.js";
import { tableForm } from "./table-form.js";
import { newVariable, variableList } from "./variables.js";

const search = cardSearch("magic", "Add a card", "Blood Moon, 腥红之月", (match) => add(match.entry));
// What an event needs besides its own key, before it can go on the board.
const REQUIRED = { put_counters: ["targets"], attach: ["to"], mutate: ["to"] };

/** Return the id of the entry that a problem is about, if it is about one. */
export function idAtFault({ place }, solving) {
  return place?.[0] === "board" ? solving.about.scenario.board[place[1]]?.id : undefined;
}

export function boardPanel(solving) {
  const { board } = state.magic;
  const faults = Map.groupBy([...solving.problems, ...(solving.answer?.prompts ?? [])], (each) => idAtFault(each, solving));
  const row = (entry, index) =>
    entryRow({
      name: entry.id,
      entry,
      save: (now) => replace(entry, now),
      remove: () => remove(entry),
      problems: faults.get(entry.id) ?? [],
      handle: (name) => handle(name, index),
    });
  const any = newVariable({ types: ["Creature"] });
  const addAny = () => {
    add({ card: any.name }, { for: any.described });
    set({ editing: `variable ${any.name}` });
  };
  return panel("board", "Board", h("span.faint", {}, "oldest first"),
    h("div.stack.tight", {}, search(), h("p.faint", {}, "For a token, describe it: 2/2 green Bear with flying.")),
    board.length
      ? h("ol.entries", {}, board.map(row))
      : h("p.empty", {}, "Search for a card, paste a deck list or a forum post, or open an example."),
    variableList(solving),
    state.draft ? draftForm(state.draft) : happenings(),
    any && button("Add any card, for a ruling about them all", addAny, { class: "link" }),
    knownOrder(),
    tableForm(),
  );
}

function happenings() {
  const draft = (kind) => () => set({ draft: { [kind]: kind === "put_counters" ? { "+1/+1": 1 } : "" } });
  const offered = Object.keys(KINDS).filter((kind) => objectIds().length || ["effect", "end_turn"].includes(kind));
  return menu("Add an ability or event", offered.flatMap((kind) => [
    ...(kind === "leaves" ? [["An object is destroyed or sacrificed", draft(kind)]] : []),
    [KINDS[kind][0], kind === "end_turn" ? () => add({ end_turn: true }) : draft(kind)],
  ]));
}

function draftForm(draft) {
  const kind = kindOf(draft);
  const isWhole = [kind, ...(REQUIRED[kind] ?? [])].every((key) => draft[key]);
  const onappear = (element) => element.querySelector("select, input").focus();
  return h("div.entry.happening", { role: "group", "aria-label": "New event", onappear },
    h("h3", {}, KINDS[kind][0]),
    entryForm(draft, (now) => set({ draft: now }), h("div.tools.whole", {},
      button("Add it", () => add(draft), { class: "primary", disabled: !isWhole }),
      button("Cancel", () => set({ draft: null })),
    )),
  );
}
