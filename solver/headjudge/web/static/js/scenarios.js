// Opening and changing scenarios.

import { decode } from "./address.js";
import { QUIZ, record, resume } from "./history.js";
import { Task } from "./server.js";
import { AT_REST, changed, same, set, state } from "./state.js";

export const opening = new Task("open");

/** Whatever was being opened or looked up is no longer wanted. */
function moveOn() {
  opening.cancel();
  set({ visit: state.visit + 1 });
}

/** Change keys of the scenario that is shown. An example's title speaks only of the example. */
export function amend(changes, others = {}) {
  const scenario = state[state.view];
  const isExample = state.menus.examples[state.view].some((each) => each.title === scenario.title);
  const stale = isExample && (changes.board || changes.plays || changes.state);
  const heading = stale && { title: "", source: "", note: "" };
  const rest = changed(scenario, { ...changes, ...heading });
  const amended = state.view === "magic" ? { ...rest, board: rest.board ?? [] } : rest;
  const isChange = !same(scenario, amended) || "partial" in others;
  set({ [state.view]: amended, ...others });
  if (isChange) record({ isChange });
}

/** Show a scenario that is in the page's form. */
export function show(scenario, { partial = false, replacing = false } = {}) {
  const view = scenario.game === "yugioh" ? "yugioh" : "magic";
  const isChange = !replacing && Boolean(state[view]);
  moveOn();
  set({ ...AT_REST, view, [view]: scenario, ...(view === "magic" && { partial }) });
  if (view === "magic" && scenario.plays) set({ tab: "story" });
  record({ replacing, isChange });
}

export function openExample({ text }, options) {
  moveOn();
  opening.run({ text }, (scenario) => show(scenario.for ? scenario : changed(scenario, { expect: null }), options));
}

export function turnTo(view, options) {
  if (view !== "quiz" && !state[view]) {
    return openExample(state.menus.examples[view].find((each) => each.first), options);
  }
  const isNew = view !== state.view;
  moveOn();
  set({ ...(isNew && AT_REST), view });
  if (isNew) record(options);
}

/** Open the scenario of an address. The address stays as it is until that has worked. */
export async function openLink(hash, options) {
  moveOn();
  const { visit } = state;
  const kept = await decode(hash).catch(() => null);
  if (visit !== state.visit) return;
  if (!kept?.scenario) return opening.refuse("the link is damaged or cut short");
  opening.run({ scenario: kept.scenario }, (scenario) => show(scenario, { partial: kept.partial === true, ...options }));
}

/** Show the present entry of the history, or what its address holds, or else an example. */
export function restore() {
  moveOn();
  if (resume()) return;
  set({ view: null });
  if (location.hash && location.hash !== QUIZ) openLink(location.hash, { replacing: true });
  else turnTo(location.hash ? "quiz" : "magic", { replacing: true });
}
