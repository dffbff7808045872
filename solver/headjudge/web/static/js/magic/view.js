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
import { playsPanel } from "./play-list.js";
import { reportTab } from "./report.js";
import { stepsTab } from "./steps.js";
import { storyTab } from "./story.js";

const TABS = {
  story: ["Story", storyTab],
  steps: ["Steps", stepsTab],
  journey: ["Object", journeyTab],
  whyNot: ["Why not?", whyNotTab],
  outcomes: ["Order", outcomesTab],
  claims: ["Claims", claimsTab],
  report: ["Report", reportTab],
};
const solving = new Task("solve");

export function magicView() {
  solving.follow({ scenario: asSolved(state.magic), partial: state.partial });
  return h("div.workbench", {},
    h("div.stack.building", {}, boardPanel(solving), playsPanel(solving)),
    answerPanel(solving),
    questions(),
  );
}

function questions() {
  const { answer, running } = solving;
  const names = Object.keys(TABS).filter((tab) => tab !== (state.magic.plays ? "whyNot" : "story"));
  const shown = names.includes(state.tab) ? state.tab : names[0];
  const isAnswered = answer && Boolean(answer.played) === Boolean(state.magic.plays);
  const onkeydown = (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move) return;
    const index = (names.indexOf(shown) + move + names.length) % names.length;
    set({ tab: names[index] });
    event.currentTarget.children[index].focus();
  };
  const [title, content] = TABS[shown];
  return h("section.panel.questions", { "aria-label": "Why" },
    h("div.tabs", { role: "tablist", onkeydown }, names.map((tab) =>
      button(TABS[tab][0], () => set({ tab }), {
        role: "tab",
        "aria-selected": tab === shown,
        tabindex: tab === shown ? 0 : -1,
      }),
    )),
    h("div.stack", { role: "tabpanel", key: shown, "aria-label": title },
      isAnswered || shown === "claims"
        ? content(answer, !running)
        : h("p.faint", {}, "There is more to see once the board has an answer."),
    ),
  );
}
