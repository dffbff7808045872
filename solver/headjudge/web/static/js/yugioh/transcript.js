// The plays so far, and what came of each. Stepping back keeps the later ones until a new move.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { set, state } from "../state.js";
import { button, capital, checkbox, field, panel, select, several, stepButton } from "../widgets.js";

export function transcriptPanel(answer, asked) {
  const total = state.yugioh.plays?.length ?? 0;
  const stop = answer?.illegal ?? answer?.refused; // nothing follows such a play
  const shown = Math.min(asked, stop?.play ?? asked);
  const go = (label, played) => stepButton(label, () => set({ played }), played < 0 || played > (stop ? shown : total));
  const restart = button("Start over", () => amend({ plays: [] }, { played: null }), { disabled: !total });
  return panel("transcript", "Transcript", restart,
    h("div.stepper", {},
      go("← Back", shown - 1),
      h("span", { role: "status" }, `Play ${shown} of ${total}`),
      go("Forward →", shown + 1),
    ),
    h("ol.log", {}, answer?.log.map(({ player, text, events }, index) =>
      h("li", {},
        h("p", {}, h("strong", {}, `${player}: `), text),
        events.map((event) => h("p.faint", {}, capital(event.replace("->", "→")))),
        state.yugioh.plays?.[index]?.activate && resolving(index, answer),
      ))),
  );
}

/** What an activation says of how its link resolves. */
function resolving(index, { players }) {
  const { plays } = state.yugioh;
  const { picks = [], accept, defense, ...rest } = plays[index];
  const open = state.editing === `play ${index}`;
  const edit = (changes) => {
    const now = { picks, accept, defense, ...changes };
    const keys = { ...(now.picks.length && { picks: now.picks }), ...(now.accept === false && { accept: false }), ...(now.defense && { defense: true }) };
    amend({ plays: plays.with(index, { ...rest, ...keys }) });
  };
  const ids = players.flatMap(({ cards }) => cards.map(({ id }) => id));
  const pick = (value, onchange, number) => select(`Chosen card ${number + 1}`, value, ids, onchange, value ? "none" : "add…");
  return [
    button("As it resolves…", () => set({ editing: open ? null : `play ${index}` }), { class: "link", "aria-expanded": open }),
    open && h("div.stack.tight", {},
      field("Cards that it chooses", several(picks, pick, (now) => edit({ picks: now }))),
      checkbox("Decline its optional part", accept === false, (now) => edit({ accept: !now })),
      checkbox("A monster arrives in Defense Position", defense, (now) => edit({ defense: now })),
    ),
  ];
}
