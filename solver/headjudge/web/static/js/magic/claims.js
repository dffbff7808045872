// The claims, and the search that proves or refutes them.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { Task } from "../server.js";
import { changed, same, state } from "../state.js";
import { button, checkbox, removable, rowList, status } from "../widgets.js";
import { claimForm } from "./claim-form.js";
import { failureRow, lines, withdraw } from "./claiming.js";
import { entryWords, nameOf } from "./entries.js";
import { countWords, exceptions, unanswered } from "./exceptions.js";
import { loadFound, narrowed, outside } from "./found.js";
import { knownPairs } from "./known-order.js";
import { playWords } from "./plays.js";
import { indexAtFault, poolForm } from "./pool.js";

const VERDICTS = {
  holds: "✓ The ruling holds",
  refuted: "✗ The ruling is refuted",
  unknown: "? The ruling is neither proved nor refuted",
};
const search = new Task("verify");

// Just what a download has, so that the command proves the same.
const question = () => ({ scenario: changed(state.magic, { title: "", source: "", note: "" }) });

export function claimsTab(solved) {
  const { answer, running, problems } = search.only(question());
  const { expect, timestamps, plays } = state.magic;
  const [claims, given] = ["expect", "given"].map((key) =>
    lines(state.magic[key]).map(({ name, words, made }) => removable(name, words, () => withdraw(made, key))));
  const verify = () => search.run(question());
  return [
    claims.length
      ? h("ul.removable", { "aria-label": "Claims" }, claims)
      : h("p.empty", {}, "Click a word in the answer to claim it: that the object has it or, if it is struck out, lacks it. The solver then proves the claim, or finds a board on which it fails."),
    plays && claims.length > 0 && !expect.illegal && expect.legal !== false && h("p.faint", {}, "This also claims that every play is legal."),
    given.length > 0 && h("div.stack.tight", {}, h("p.label", {}, "Only on the boards where"), h("ul.removable", { "aria-label": "Conditions" }, given)),
    claimForm(solved),
    (!plays || state.magic.pool) && poolForm(problems),
    !knownPairs().length && checkbox("In every timestamp order", timestamps === "any", (now) => amend({ timestamps: now && "any" })),
    state.magic.for && checkbox("Leave out the cards that cannot be answered", state.magic.only_understood, (now) => amend({ only_understood: now })),
    narrowed(),
    claims.length > 0 && !running && !answer && !problems[0]?.passing && button("Verify", verify, { class: "primary" }),
    status(search, problems.filter((problem) => indexAtFault(problem) < 0)),
    answer && verdict(answer, verify),
  ];
}

function verdict(answer, retry) {
  const { verdict: kind, scope, broken, found, instances, skipped, untried } = answer;
  return [
    h(`div.note.${kind}`, { role: "status" },
      h("h3", {}, VERDICTS[kind]),
      instances && h("p", {}, h("strong", {}, countWords(answer))),
      h("p", {}, `Scope: ${scope}.`),
      kind === "unknown" && (untried > 0 || !skipped.length) && [h("p", {}, "The search ran out of time."), button("Retry", retry)],
    ),
    isAsAsked() && outside(broken),
    instances ? exceptions(answer, search, question) : found && counterexample(answer),
    unanswered(answer),
  ];
}

const isAsAsked = () => same(search.about, question());

function counterexample({ failures, parts_at: parting, added, found }) {
  const item = ({ name, details }, tag) =>
    h("li", {}, name, tag && h("span.tag", {}, tag), details.length > 0 && h("span.faint", {}, details.join(" · ")));
  return h("div.card", { role: "group", "aria-label": "Counterexample" },
    h("h4", {}, "Counterexample, oldest first"),
    h("ol.plain-board", {}, found.board.map((entry) => item(entryWords(entry), added.includes(entry.id) && "from the pool"))),
    found.plays?.length > 0 && [h("h4", {}, "Its plays"), h("ol.plain-board", {}, found.plays.map((play) => item(playWords(play))))],
    rowList(failures.map((failure) => failureRow(failure))),
    isAsAsked() && parting && h("p.faint", {},
      `In layer ${parting.layer}, your board applies ${nameOf(parting.listed) ?? "nothing more"}; `,
      `this one applies ${nameOf(parting.instead) ?? "nothing more"} instead.`),
    button("Load the counterexample", () => loadFound(found, search, question), { class: "primary", disabled: !isAsAsked() }),
  );
}
