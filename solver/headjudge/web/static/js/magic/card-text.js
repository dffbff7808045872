// What a card does.

import { h } from "../dom.js";
import { ask } from "../server.js";
import { set, state } from "../state.js";

const known = new Map();

export const cardText = ({ name, cost, type_line, size, lines }) =>
  h("div.card.text", { key: name },
    h("header", {}, h("h4", {}, name), h("span.faint", {}, cost)),
    h("p.faint", {}, [type_line, size].filter(Boolean).join(" · ")),
    lines.map((line) => h("p", {}, line)),
  );

/** Return the text of the card with this name, once it has been looked up. */
export function textOf(name) {
  const own = state.magic.cards?.find((card) => card.name === name);
  if (own) return cardText({ ...own, cost: own.mana_cost, lines: own.oracle_text?.split("\n") ?? [] });
  if (!known.has(name)) {
    known.set(name, []);
    ask(`card?q=${encodeURIComponent(name.toWellFormed())}`).then(({ answer }) => {
      if (!answer) return known.delete(name);
      known.set(name, answer);
      set();
    });
  }
  return known.get(name).map(cardText);
}
