// Claims, which are the scenario's `expect`, and the search that proves or refutes them.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { Task } from "../server.js";
import { changed, set, state } from "../state.js";
import {
  button, checkbox, field, iconButton, numberInput, problemList, progress, rowList,
} from "../widgets.js";
import { cardSearch } from "./card-search.js";
import { loadFound } from "./found.js";

const VERDICTS = {
  holds: "✓ The ruling holds",
  refuted: "✗ The ruling is refuted",
  unknown: "? Out of time: the ruling is neither proved nor refuted",
};
const search = new Task("verify");
const poolSearch = cardSearch("Add to the pool", ({ entry }) =>
  amend({ pool: [...(state.magic.pool ?? []), entry], at_most: state.magic.at_most ?? 1 }));

// A scenario that states its own orders is searched as it says.
const question = () => ({ scenario: state.magic, any_order: state.anyOrder && !state.magic.timestamps });
const claimsOn = (id) => new Map(Object.entries(state.magic.expect?.objects ?? {})).get(id) ?? {};

export function isClaimed(id, fields) {
  const made = claimsOn(id);
  return Object.entries(fields).every(([key, value]) => JSON.stringify(made[key]) === JSON.stringify(value));
}

/** Make a claim, or take it back if it is made. */
export function claim(id, fields) {
  if (isClaimed(id, fields)) withdraw(id, Object.keys(fields));
  else setClaims(id, { ...claimsOn(id), ...fields });
}

function withdraw(id, keys) {
  setClaims(id, Object.fromEntries(Object.entries(claimsOn(id)).filter(([key]) => !keys.includes(key))));
}

function setClaims(id, fields) {
  setRuling({ objects: changed(state.magic.expect?.objects, { [id]: fields }) });
}

const setRuling = (changes) => amend({ expect: changed(state.magic.expect, changes) });

function inWords(value) {
  if (value === null || value.length === 0) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) {
    const words = value.slice(0, 12).map(inWords).join(typeof value[0] === "object" ? "; " : ", ");
    return value.length > 12 ? `${words} and ${value.length - 12} more` : words;
  }
  return Object.entries(value).map(([key, part]) => `${key.replaceAll("_", " ")} ${inWords(part)}`).join(", ");
}

const removable = (name, words, remove) =>
  h("li", {}, h("span", {}, h("strong", {}, name), words && ` ${words}`), iconButton("×", `Remove ${name}`, remove));

export function claimsTab() {
  const { answer, running, problems } = search.only(question());
  const { objects = {}, ...others } = state.magic.expect ?? {};
  const claims = [
    ...Object.entries(objects).flatMap(([id, fields]) =>
      Object.entries(fields).map(([key, value]) =>
        removable(`${id} · ${key.replaceAll("_", " ")}:`, inWords(value), () => withdraw(id, [key])))),
    ...Object.entries(others).map(([key, value]) =>
      removable(`${key.replaceAll("_", " ")}:`, inWords(value), () => setRuling({ [key]: null }))),
  ];
  if (!claims.length) {
    return h("p.empty", {}, "Click a characteristic in the answer to claim it. The solver then proves the claim, or finds a board on which it fails.");
  }
  return [
    h("ul.removable", { "aria-label": "Claims" }, claims),
    state.magic.timestamps
      ? h("p.faint", {}, "In every order that the scenario's timestamps allow.")
      : checkbox("In every timestamp order", state.anyOrder, (anyOrder) => set({ anyOrder })),
    pool(),
    !running && !answer && button("Verify", () => search.run(question()), { class: "primary" }),
    progress(search),
    problemList(problems),
    answer && verdict(answer),
  ];
}

function pool() {
  const { pool: entries = [], at_most } = state.magic;
  const drop = (index) => amend({ pool: entries.toSpliced(index, 1), at_most: entries.length > 1 ? at_most : null });
  return h("details", {},
    h("summary", {}, "Also with cards from a pool", entries.length > 0 && h("span.tag", {}, entries.length)),
    h("div.stack", {},
      poolSearch(),
      entries.length > 0 && [
        h("ul.removable", {}, entries.map((entry, index) =>
          removable(entry.id ?? entry.card ?? entry.resolve ?? inWords(entry), "", () => drop(index)))),
        field("At most this many of them", numberInput("At most", at_most, (now) => amend({ at_most: now }), 0, 10)),
      ],
    ),
  );
}

function verdict({ verdict: kind, scope, failures, parts_at: parting, added, counterexample }) {
  const loaded = JSON.stringify(search.about.scenario) !== JSON.stringify(state.magic);
  const ids = counterexample?.board.map((entry) => entry.id ?? entry.card ?? entry.resolve ?? inWords(entry));
  return [
    h(`div.note.${kind}`, { role: "status" },
      h("h3", {}, VERDICTS[kind]),
      h("p", {}, `Scope: ${scope}.`),
    ),
    counterexample && h("div.card", {},
      h("h4", {}, "Counterexample, oldest first"),
      h("ol.plain-board", {}, ids.map((id) => h("li", {}, id, added.includes(id) && h("span.tag", {}, "from the pool")))),
      rowList(failures.map(({ claim: objects, want, got }) =>
        ({ objects, value: `claimed: ${inWords(want)}; on this board: ${inWords(got)}` }))),
      !loaded && parting && h("p.faint", {},
        `In layer ${parting.layer}, your board applies ${parting.listed ?? "nothing more"}; `,
        `this one applies ${parting.instead ?? "nothing more"} instead.`),
      !loaded && button("Load the counterexample", () => loadFound(counterexample, search, question), { class: "primary" }),
    ),
  ];
}
