// The claims, and the search that proves or refutes them.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { Task } from "../server.js";
import { changed, same, state } from "../state.js";
import { button, checkbox, removable, rowList, status } from "../widgets.js";
import { claimForm } from "./claim-form.js";
import { inWords, lines, withdraw } from "./claiming.js";
import { entryWords, nameOf } from "./entries.js";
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
  const claims = lines(expect).map(({ name, words, made }) => removable(name, words, () => withdraw(made)));
  const verify = () => search.run(question());
  return [
    claims.length
      ? h("ul.removable", { "aria-label": "Claims" }, claims)
      : h("p.empty", {}, "Click a word in the answer to claim it: that the object has it or, if it is struck out, lacks it. The solver then proves the claim, or finds a board on which it fails."),
    plays && claims.length > 0 && !expect.illegal && expect.legal !== false && h("p.faint", {}, "This also claims that every play is legal."),
    claimForm(solved),
    (!plays || state.magic.pool) && poolForm(problems),
    !knownPairs().length && checkbox("In every timestamp order", timestamps === "any", (now) => amend({ timestamps: now && "any" })),
    narrowed(),
    claims.length > 0 && !running && !answer && !problems[0]?.passing && button("Verify", verify, { class: "primary" }),
    status(search, problems.filter((problem) => indexAtFault(problem) < 0)),
    answer && verdict(answer, verify),
  ];
}

function verdict(answer, retry) {
  const { verdict: kind, scope, broken, found } = answer;
  return [
    h(`div.note.${kind}`, { role: "status" },
      h("h3", {}, VERDICTS[kind]),
      h("p", {}, `Scope: ${scope}.`),
      kind === "unknown" && [h("p", {}, "The search ran out of time."), button("Retry", retry)],
    ),
    isAsAsked() && outside(broken),
    found && counterexample(answer),
  ];
}

const isAsAsked = () => same(search.about, question());

function counterexample({ failures, parts_at: parting, added, found }) {
  const item = ({ name, details }, tag) =>
    h("li", {}, name, tag && h("span.tag", {}, tag), details.length > 0 && h("span.faint", {}, details.join(" · ")));
  const failure = ({ claim, want, got }) => {
    const [, id = "", field] = claim.match(/^(?:(.*)\.)?(.*)$/s);
    const words = (value) => inWords(value, field);
    const what = field.replaceAll("_", " ");
    return { objects: id.replaceAll("_", " ") || what, aspect: id && what, value: `claimed: ${words(want)}; on this board: ${words(got)}` };
  };
  return h("div.card", { role: "group", "aria-label": "Counterexample" },
    h("h4", {}, "Counterexample, oldest first"),
    h("ol.plain-board", {}, found.board.map((entry) => item(entryWords(entry), added.includes(entry.id) && "from the pool"))),
    found.plays?.length > 0 && [h("h4", {}, "Its plays"), h("ol.plain-board", {}, found.plays.map((play) => item(playWords(play))))],
    rowList(failures.map(failure)),
    isAsAsked() && parting && h("p.faint", {},
      `In layer ${parting.layer}, your board applies ${nameOf(parting.listed) ?? "nothing more"}; `,
      `this one applies ${nameOf(parting.instead) ?? "nothing more"} instead.`),
    button("Load the counterexample", () => loadFound(found, search, question), { class: "primary", disabled: !isAsAsked() }),
  );
}
