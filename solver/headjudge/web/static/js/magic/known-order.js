// What a scenario says is known of its timestamps. The searches keep to it.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { set, state } from "../state.js";
import { button, field, listed, removable, select } from "../widgets.js";
import { nameOf } from "./entries.js";
import { boardIds } from "./references.js";

let unmade = [];

export const knownPairs = () => state.magic.timestamps?.before ?? [];
export const pairWords = (pairs) => listed(pairs.map(([older, newer]) => `${nameOf(older)} is older than ${nameOf(newer)}`));

export function knownOrder() {
  const [pairs, ids] = [knownPairs(), boardIds(state.magic)];
  const put = (before) => amend({ timestamps: before.length ? { before } : "any" });
  const isBroken = ([older, newer]) => ids.includes(newer) && ids.indexOf(older) > ids.indexOf(newer);
  const chosen = [0, 1].map((index) => (ids.includes(unmade[index]) ? unmade[index] : ""));
  const choose = (pair) => {
    unmade = pair;
    set();
  };
  const pick = (label, index) =>
    field(label, select(label, chosen[index], ids.map((id) => [id, nameOf(id)]), (id) => choose(chosen.with(index, id)), "choose…"));
  const addPair = () => {
    put([...pairs, chosen]);
    choose([]);
  };
  return (ids.length > 1 || pairs.length > 0) && h("details", { open: pairs.length > 0 },
    h("summary", {}, "Timestamps that are known", pairs.length > 0 && h("span.tag", {}, pairs.length)),
    h("div.stack", {},
      pairs.length > 0 && h("ul.removable", {}, pairs.map((pair, index) =>
        removable(pairWords([pair]), isBroken(pair) && h("span.tag.bad", {}, "not so in the list"), () => put(pairs.toSpliced(index, 1))))),
      h("div.form", {},
        pick("This is older", 0),
        pick("than this", 1),
        button("Keep searches to that", addPair, { class: "whole", disabled: !chosen.every(Boolean) || chosen[0] === chosen[1] }),
      ),
    ),
  );
}
