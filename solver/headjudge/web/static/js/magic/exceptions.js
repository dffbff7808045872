// The verdict on a ruling about every card: its counts, and its exceptions, each of which loads.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { Task } from "../server.js";
import { AT_REST, set, state } from "../state.js";
import { button, capital, rowList, status } from "../widgets.js";
import { failureRow } from "./claiming.js";
import { loadFound } from "./found.js";

const FEW = 12; // cards of one group, until all are asked for
const LOADED = ["title", "note", "for", "only_understood", "board", "plays", "pool", "expect", "given"];
const loading = new Task("exception");
const unfolded = new WeakSet();

const cards = (assignment) => Object.values(assignment).join(" + ");

export function countWords({ instances: { held, refuted, outside, skipped }, untried }) {
  const counts = { "it holds": held, exceptions: refuted, "outside it": outside, "not answered": skipped, "not tried": untried };
  const told = Object.entries(counts).filter(([, count]) => count).map(([words, count]) => `${words}: ${count.toLocaleString("en")}`);
  return `By the cards that fit, ${told.join("; ")}.`;
}

function folded(group, items, show) {
  const isWhole = unfolded.has(group) || items.length <= FEW;
  const unfold = () => {
    unfolded.add(group);
    set();
  };
  return h("div.tools", {},
    (isWhole ? items : items.slice(0, FEW)).map(show),
    !isWhole && button(`Show all ${items.length.toLocaleString("en")}`, unfold, { class: "link" }));
}

/** `search` has found them, and `question` is its own. */
export function exceptions({ causes }, search, question) {
  const { scenario } = search.about;
  const load = (assignment) => {
    const before = state.magic;
    const use = (found) => state.magic === before && state.view === "magic" && loadFound({ for: null, only_understood: null, ...found }, search, question);
    loading.run({ scenario, assignment }, use);
  };
  const back = () => {
    amend(Object.fromEntries(LOADED.map((key) => [key, scenario[key]])), AT_REST);
    search.carry(question());
  };
  return [
    !state.magic.for && button("← Back to the ruling for every card", back),
    status(loading),
    causes.map((cause) =>
      h("div.card", { role: "group", "aria-label": "Exceptions" },
        rowList([failureRow(cause.failure, `with ${cards(cause.exceptions[0])}`)]),
        cause.effects.length > 0 && h("p.faint", {}, `By an effect of its own: ${cause.effects.join(" ")}`),
        folded(cause, cause.exceptions, (each) => button(cards(each), () => load(each), { class: "chip", title: "Load it as a board" })),
      )),
  ];
}

export const unanswered = ({ skipped }) =>
  skipped.length > 0 && h("details", {},
    h("summary", {}, "Could not be answered", h("span.tag", {}, skipped.length)),
    h("div.stack.tight", {}, folded(skipped, skipped, ({ assignment, reason }) =>
      h("p.faint", {}, h("strong", {}, cards(assignment)), `: ${capital(reason)}.`))),
  );
