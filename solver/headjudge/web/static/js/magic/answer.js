// The answer: every object as it ends up, and what else a judge should know about the board.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { state } from "../state.js";
import { button, panel, problemList, rowList, slowProgress } from "../widgets.js";
import { idAtFault } from "./board.js";
import { objectCard } from "./object-card.js";
import { setReading } from "./table-form.js";

const FEW = 12; // objects; past it, those that nothing changed are folded away

export function answerPanel(solving) {
  const { answer, running } = solving;
  const key = h("span.key", {}, h("ins", {}, "new"), h("del", {}, "lost"));
  return panel("answer", "Answer", answer && key,
    slowProgress(solving),
    h("div.stack.follows", { "aria-busy": running }, answer ? result(answer) : refusal(solving)),
  );
}

function refusal(solving) {
  const { problems } = solving;
  const atEntries = new Set(problems.map((problem) => idAtFault(problem, solving)).filter(Boolean));
  const unread = problems.some(({ hint }) => hint?.includes("--partial"));
  return [
    atEntries.size > 0 &&
      h("p.empty", {}, `No answer yet. See what the board says at ${[...atEntries].join("; ")}.`),
    problemList(problems.filter((problem) => !idAtFault(problem, solving))),
    unread && button("Answer without that wording", () => amend({}, { partial: true })),
  ];
}

function result({ objects, unsupported, ignored, not_asked, contested, actions, assumptions }) {
  const changed = objects.filter((object) => object.changed);
  const rest = objects.filter((object) => !object.changed);
  const grid = (shown) => shown.length > 0 && h("div.objects", {}, shown.map(objectCard));
  const count = rest.reduce((sum, object) => sum + object.ids.length, 0);
  return [
    note("warning", "Partial answer, which may be wrong: this wording was left out", unsupported),
    note("warning", "Not followed, so a game may differ from this answer", ignored),
    contested && readings(contested),
    !objects.length && h("p.empty", {}, "There is nothing on the board."),
    objects.length > 0 && not_asked && h("p.faint", {}, `No effect changes any object. ${not_asked}`),
    grid(changed),
    note("warning", "State-based actions, not yet applied above", actions),
    rest.length > 0 && h("details", { open: objects.length <= FEW || !changed.length },
      h("summary", {}, `Unchanged (${count})`), grid(rest)),
    note("plain", "Assumed", assumptions),
    objects.length > 0 && h("p.faint", {}, "Click a characteristic to make it a claim."),
  ];
}

function note(kind, heading, lines) {
  return lines.length > 0 &&
    h(`div.note.${kind}`, { key: heading }, h("h3", {}, heading), lines.map((line) => h("p", {}, line)));
}

function readings(camps) {
  const followed = state.magic.reading ?? "default";
  return h("div.note.warning.contested", {},
    h("h3", {}, "Contested: judges or engines read rule 613.8 differently here"),
    camps.map(({ readings: names, rows, refused }) =>
      h("div.card", {},
        h("header", {},
          h("h4", {}, names.join(", ")),
          names.includes(followed)
            ? h("span.tag", {}, "shown below")
            : button("Follow this reading", () => setReading(names[0])),
        ),
        refused ? h("p", {}, `Refused: ${refused}`) : rowList(rows),
      )),
  );
}
