// Opening and changing scenarios. Each change is a new address, so Back undoes it.

import { decode, encode } from "./address.js";
import { ask } from "./server.js";
import { changed, set, state, tell } from "./state.js";

const QUIZ = "#quiz";
let writing = Promise.resolve();

function remember(how = "pushState") {
  const kept = { scenario: state[state.view], partial: state.partial || undefined };
  const hash = state.view === "quiz" ? QUIZ : encode(kept);
  writing = writing.then(async () => {
    if (location.hash !== (await hash)) history[how](null, "", await hash);
  });
}

export async function link() {
  await writing;
  return location.href;
}

/** Change keys of the scenario that is shown. An example's title speaks only of the example. */
export function amend(changes, others = {}) {
  const scenario = state[state.view];
  const isExample = state.menus.examples[state.view].some((each) => each.title === scenario.title);
  const stale = isExample && (changes.board || changes.plays || changes.state);
  const amended = changed(scenario, { ...(stale && { title: "", source: "", note: "" }), ...changes });
  const lists = state.view === "magic" ? { board: amended.board ?? [] } : {};
  set({ [state.view]: { ...amended, ...lists }, ...others });
  remember();
}

/** Show a scenario that is in the page's form. */
export function show(scenario, { partial = false, how } = {}) {
  const view = scenario.game === "yugioh" ? "yugioh" : "magic";
  if (!how) set({ brokenLink: "" });
  set({ view, [view]: scenario, partial, editing: null, step: null, played: null });
  remember(how);
}

/** Have the server read `{text}` or `{scenario}`, and show it. Returns what is wrong with it. */
export async function open(source, options) {
  const { answer, problems = [] } = await ask("open", source);
  if (answer) show(answer, options);
  return problems;
}

export async function openExample(example, how) {
  const { answer, problems } = await ask("open", { text: example.text });
  if (answer) show(changed(answer, { expect: null }), { how });
  else tell(`The example cannot be opened: ${problems[0].message}`);
}

export async function turnTo(view, how) {
  if (view !== "quiz" && !state[view]) {
    return openExample(state.menus.examples[view].find((each) => each.first), how);
  }
  set({ view });
  remember(how);
}

/** Show what the address holds, or else an example. */
export async function restore() {
  const how = "replaceState";
  if (location.hash === QUIZ) return turnTo("quiz", how);
  if (location.hash) {
    const kept = await decode(location.hash).catch(() => null);
    const [problem] = kept?.scenario
      ? await open({ scenario: kept.scenario }, { partial: kept.partial === true, how })
      : [{ message: "it is damaged or cut short" }];
    if (!problem) return;
    set({ brokenLink: problem.message });
  }
  return turnTo("magic", how);
}
