// The pool: entries of which a proof may add some to the board.

import { cardSearch } from "../card-search.js";
import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { state } from "../state.js";
import { field, numberInput } from "../widgets.js";
import { entryRow } from "./entry-form.js";

const search = cardSearch("magic", "Add to the pool", "Humility", ({ entry }) =>
  amend({ pool: [...(state.magic.pool ?? []), entry], at_most: state.magic.at_most ?? 1 }));

export const indexAtFault = ({ place }) => (place?.[0] === "pool" ? place[1] ?? -1 : -1);

export function poolForm(problems) {
  const { pool = [], at_most } = state.magic;
  const row = (entry, index) =>
    entryRow({
      name: `pool ${index}`,
      entry,
      save: (now) => amend({ pool: pool.with(index, now) }),
      remove: () => amend({ pool: pool.toSpliced(index, 1), at_most: pool.length > 1 ? at_most : null }, { editing: null }),
      problems: problems.filter((problem) => indexAtFault(problem) === index),
    });
  return h("details.pool", { open: pool.length > 0 },
    h("summary", {}, "Also with cards from a pool", pool.length > 0 && h("span.tag", {}, pool.length)),
    h("div.stack", {},
      search(),
      pool.length > 0 && [
        h("ol.entries", { "aria-label": "Pool" }, pool.map(row)),
        h("p.faint", {}, "A choice or a host that an entry leaves out is tried every way."),
        field("At most this many of them", numberInput("At most", at_most, (now) => amend({ at_most: now ?? 1 }), 0, 10)),
      ],
    ),
  );
}
