// "Does order matter?": each distinct result over the timestamp orders, and over the open choices.

import { h } from "../dom.js";
import { Task } from "../server.js";
import { changed, same, state } from "../state.js";
import { button, rowList, status } from "../widgets.js";
import { asSolved } from "./entries.js";
import { loadFound, narrowed, outside } from "./found.js";
import { knownPairs, pairWords } from "./known-order.js";

const search = new Task("outcomes");

function question() {
  const { timestamps, pool } = state.magic; // a known pair may name an entry of the pool
  return { scenario: changed(asSolved(state.magic), knownPairs().length ? { timestamps, pool } : { timestamps: "any" }) };
}

export function outcomesTab() {
  const { answer, running, problems } = search.only(question());
  const run = () => search.run(question());
  return [
    h("p.faint", {}, `Search the timestamp orders${state.magic.plays ? ", and the open choices," : ""} for the results that this board can have.`),
    state.magic.for && h("p.note.plain", {}, "This is only for the cards that the answer is shown with."),
    narrowed(),
    !running && !answer && !problems[0]?.passing && button("Does order matter?", run, { class: "primary" }),
    status(search),
    answer && found(answer, run),
  ];
}

function heading(count, complete) {
  const outcomes = `${count} outcome${count === 1 ? "" : "s"}`;
  if (!complete) return `The search stopped after ${outcomes}: there may be more`;
  if (count > 1) return `${state.magic.plays ? "The order or a choice" : "Order"} matters: ${outcomes}`;
  if (knownPairs().length) return "Those orders all give one result";
  return state.magic.plays ? "Neither the order nor an open choice matters" : "Order does not matter";
}

function found({ scope, complete, broken, outcomes }, retry) {
  const isSettled = complete && outcomes.length === 1 && !broken.length;
  return [
    h("div.note", { class: complete ? "plain" : "warning", role: "status" },
      h("h3", {}, heading(outcomes.length, complete)),
      h("p", {}, `Scope: ${scope}.`),
      !complete && button("Retry", retry),
    ),
    same(search.about, question()) && outside(broken),
    !isSettled && outcomes.map(({ when, choices, rows, found: board }, index) =>
      h("div.card", {},
        h("header", {},
          h("h4", {}, `Outcome ${index + 1}`),
          !state.magic.for && button("Load this order", () => loadFound(board, search, question)),
        ),
        [pairWords(when), ...choices].map((words) => words && h("p.faint", {}, words)),
        rowList(rows),
      )),
  ];
}
