// The plays so far, and what came of each. Stepping back keeps the later ones until a new move.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { set, state } from "../state.js";
import { button, capital, panel } from "../widgets.js";

export function transcriptPanel(answer, asked) {
  const total = state.yugioh.plays?.length ?? 0;
  const shown = Math.min(asked, answer?.illegal?.play ?? asked); // nothing follows an illegal play
  const go = (label, played) => {
    const possible = played >= 0 && played <= (answer?.illegal ? shown : total);
    return button(label, () => possible && set({ played }), { "aria-disabled": !possible });
  };
  const restart = button("Start over", () => amend({ plays: [] }, { played: null }), { disabled: !total });
  return panel("transcript", "Transcript", restart,
    h("div.stepper", {},
      go("← Back", shown - 1),
      h("span", { role: "status" }, `Play ${shown} of ${total}`),
      go("Forward →", shown + 1),
    ),
    h("ol.log", {}, answer?.log.map(({ player, text, events }) =>
      h("li", {},
        h("p", {}, h("strong", {}, `${player}: `), text),
        events.map((event) => h("p.faint", {}, capital(event.replace("->", "→")))),
      ))),
  );
}
