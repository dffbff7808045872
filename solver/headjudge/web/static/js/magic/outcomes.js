// "Does order matter?": each distinct result over the timestamp orders.

import { h } from "../dom.js";
import { Task } from "../server.js";
import { state } from "../state.js";
import { button, problemList, progress, rowList } from "../widgets.js";
import { asSolved } from "./entries.js";
import { loadFound } from "./found.js";

const search = new Task("outcomes");
const question = () => ({ scenario: asSolved(state.magic) });

export function outcomesTab() {
  const { answer, running, problems } = search.only(question());
  return [
    h("p.faint", {}, "Search every timestamp order for the results that this board can have."),
    !running && !answer && button("Does order matter?", () => search.run(question()), { class: "primary" }),
    progress(search),
    problemList(problems),
    answer && found(answer),
  ];
}

function found({ scope, complete, outcomes }) {
  const count = `${outcomes.length} outcome${outcomes.length === 1 ? "" : "s"}`;
  const settled = complete && outcomes.length === 1;
  const heading = settled ? "Order does not matter" : `Order matters: ${count}`;
  return [
    h("div.note", { class: complete ? "plain" : "warning", role: "status" },
      h("h3", {}, complete ? heading : `Out of time after ${count}: there may be more`),
      h("p", {}, `Scope: ${scope}.`),
    ),
    !settled && outcomes.map(({ when, rows, example }, index) =>
      h("div.card", {},
        h("header", {},
          h("h4", {}, `Outcome ${index + 1}`),
          button("Load this order", () => loadFound(example, search, question)),
        ),
        h("p.faint", {}, when.map(([older, newer]) => `${older} is older than ${newer}`).join(", and ")),
        rowList(rows),
      )),
  ];
}
