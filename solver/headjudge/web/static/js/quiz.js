// "Give me a tricky board": the solver finds one, and asks about it.

import { h } from "./dom.js";
import { show } from "./scenarios.js";
import { Task } from "./server.js";
import { changed, set } from "./state.js";
import { button, panel, problemList, progress, select } from "./widgets.js";

const WANTS = [
  ["dependency", "A dependency"],
  ["timestamp", "Timestamps decide"],
  ["bystander", "A bystander matters"],
  ["loop:2", "A dependency loop"],
  ["reorder", "The order changes midway"],
];
const finding = new Task("quiz");
const score = { right: 0, asked: 0 };
let want = WANTS[0][0];
let picked = null;

function next() {
  picked = null;
  finding.cancel();
  finding.run({ want, seed: Math.floor(Math.random() * 1e6) });
}

export function quizView() {
  const tally = score.asked > 0 && h("span.faint", {}, `${score.right} of ${score.asked} right`);
  return panel("quiz", "Quiz", tally,
    h("p.faint", {}, "The solver builds a board of real cards on which a common mistake gives the wrong answer."),
    h("div.tools", {},
      select("Kind of board", want, WANTS, (now) => (want = now)),
      button("Give me a tricky board", next, { class: "primary", disabled: finding.running }),
    ),
    progress(finding),
    problemList(finding.problems),
    finding.answer && question(finding.answer),
  );
}

function question({ scenario, prompt, choices, right, why }) {
  const [opening, ...rest] = prompt.split("\n\n");
  const answered = picked !== null;
  const pick = (index) => {
    picked = index;
    score.asked++;
    score.right += index === right;
    set();
  };
  const mark = (index) => (index === right ? "right" : index === picked ? "wrong" : null);
  const told = { right: "✓ Right answer", wrong: "✗ Your answer" };
  return h("div.question", {},
    h("p.faint", {}, opening),
    h("p.note.plain.lines", {}, rest.slice(0, -1).join("\n")),
    h("p.prompt", {}, rest.at(-1)),
    h("div.choices", {}, choices.map((choice, index) =>
      button([h("span", {}, h("strong", {}, `${"ABCDEFGHIJ"[index]}. `), choice), answered && mark(index) && h("strong", {}, told[mark(index)])],
        () => answered || pick(index), { class: answered && mark(index), "aria-disabled": answered }),
    )),
    answered && h("div.card", { role: "status" },
      h("h3", {}, picked === right ? "Right" : "Not quite"),
      h("p.lines", {}, why),
      button("See it step by step", () => show(changed(scenario, { expect: null }))),
    ),
  );
}
