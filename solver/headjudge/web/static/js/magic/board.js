// The board: its entries in timestamp order.

import { h } from "../dom.js";
import { set, state } from "../state.js";
import { iconButton, panel, problemList, select } from "../widgets.js";
import { cardSearch } from "./card-search.js";
import { add, entryWords, kindOf, KINDS, objectIds, remove } from "./entries.js";
import { entryForm, needed } from "./entry-form.js";
import { handle } from "./reorder.js";
import { tableForm } from "./table-form.js";

const search = cardSearch("Add a card", (match) => add(match.entry));

/** Return the id of the entry that a problem is about, if it is about one. */
export function idAtFault({ place }, solving) {
  return place?.[0] === "board" ? solving.about.scenario.board[place[1]]?.id : undefined;
}

export function boardPanel(solving) {
  const { board } = state.magic;
  const faults = Map.groupBy(solving.problems, (problem) => idAtFault(problem, solving));
  return panel("board", "Board", h("span.faint", {}, "oldest first"),
    search(),
    board.length
      ? h("ol.entries", {}, board.map((entry, index) => row(entry, index, faults.get(entry.id) ?? [])))
      : h("p.empty", {}, "Search for a card, paste a deck list, or open an example."),
    happenings(),
    tableForm(),
  );
}

function row(entry, index, problems) {
  const { name, details } = entryWords(entry);
  const open = state.editing === entry.id;
  const toggle = () => set({ editing: open ? null : entry.id });
  return h("li.entry", { key: entry.id, class: kindOf(entry) === "card" ? null : "happening" },
    h("div.line", {},
      handle(name, index),
      h("button.summary", { type: "button", onclick: toggle, "aria-expanded": open, "aria-label": `Edit ${name}` },
        h("strong", {}, name),
        details.length > 0 && h("span.faint", {}, details.join(" · ")),
      ),
      iconButton("×", `Remove ${name}`, () => remove(entry)),
    ),
    problems.map((problem) => (problem.needs ? needed(entry, problem) : problemList([problem]))),
    open && entryForm(entry),
  );
}

function happenings() {
  const newest = objectIds().at(-1);
  const fresh = {
    effect: { effect: "Creatures you control get +1/+1 until end of turn." },
    end_turn: { end_turn: true },
    ...(newest && {
      put_counters: { put_counters: { "+1/+1": 1 }, targets: [newest] },
      mutate: { mutate: "a card with mutate", to: newest },
    }),
  };
  const offered = Object.entries(KINDS).filter(([kind]) => newest || fresh[kind]);
  return select("Add an ability or event", "", offered.map(([kind, [words]]) => [kind, words]),
    (kind) => add(fresh[kind] ?? { [kind]: newest }), "Add an ability or event…");
}
