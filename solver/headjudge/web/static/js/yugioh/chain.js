// The latest chain as a stack: it is built upward, and resolves downward.

import { h } from "../dom.js";
import { capital, panel } from "../widgets.js";

const SIGNS = { resolved: "✓", no_effect: "○", effect_negated: "✗", activation_negated: "✗" };

export function chainPanel({ chains }) {
  const links = chains.at(-1);
  if (!links) return panel("chain", "Chain", null, h("p.empty", {}, "Activate a card to start a chain."));
  const building = links.some(({ outcome }) => outcome === "pending");
  return panel("chain", `Chain ${chains.length}`,
    h("span.faint", {}, building ? "being built" : "resolved from the top"),
    h("ol.links", { key: chains.length }, links.toReversed().map(link)),
  );
}

function link({ link: number, card, player, speed, target, outcome, told }) {
  return h("li", { key: number, class: outcome },
    h("span.layer", {}, number),
    h("div", {},
      h("strong", {}, card),
      h("p.faint", {}, `${player} · Spell Speed ${speed}`, target && ` · targeting ${[target].flat().join(", ")}`),
      outcome !== "pending" && h("p.outcome", {}, `${SIGNS[outcome]} ${capital(told)}`),
    ),
  );
}
