// The Magic workbench: the board, its answer, and the questions about it.

import { h } from "../dom.js";
import { Task } from "../server.js";
import { set, state } from "../state.js";
import { button } from "../widgets.js";
import { answerPanel } from "./answer.js";
import { boardPanel } from "./board.js";
import { claimsTab } from "./claims.js";
import { asSolved } from "./entries.js";
import { journeyTab, whyNotTab } from "./explain.js";
import { outcomesTab } from "./outcomes.js";
import { stepsTab } from "./steps.js";

const TABS = {
  steps: ["Steps", stepsTab],
  journey: ["Object", journeyTab],
  whyNot: ["Why not?", whyNotTab],
  outcomes: ["Order", outcomesTab],
  claims: ["Claims", claimsTab],
};
const solving = new Task("solve");

export function magicView() {
  solving.follow({ scenario: asSolved(state.magic), partial: state.partial });
  return h("div.workbench", {}, boardPanel(solving), answerPanel(solving), questions());
}

function questions() {
  const names = Object.keys(TABS);
  const onkeydown = (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move) return;
    const index = (names.indexOf(state.tab) + move + names.length) % names.length;
    set({ tab: names[index] });
    event.currentTarget.children[index].focus();
  };
  const [title, content] = TABS[state.tab];
  return h("section.panel.questions", { "aria-label": "Why" },
    h("div.tabs", { role: "tablist", onkeydown }, names.map((tab) =>
      button(TABS[tab][0], () => set({ tab }), {
        role: "tab",
        "aria-selected": tab === state.tab,
        tabindex: tab === state.tab ? 0 : -1,
      }),
    )),
    h("div.stack", { role: "tabpanel", key: state.tab, "aria-label": title },
      solving.answer
        ? content(solving.answer)
        : h("p.faint", {}, "There is more to see once the board has an answer."),
    ),
  );
}
