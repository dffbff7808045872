// Putting a board that a search found in the place of the listed one.

import { show } from "../scenarios.js";
import { ask } from "../server.js";
import { changed, state, tell } from "../state.js";

/** The claims stay, and so does the answer of `search`, whose `question` is asked of the state. */
export async function loadFound(scenario, search, question) {
  const { answer, problems } = await ask("open", { scenario });
  if (!answer) return tell(`That board cannot be opened: ${problems[0].message}`);
  show(changed(answer, { title: "", source: "", note: "", expect: state.magic.expect }));
  search.carry(question());
  tell("The board is loaded. Your browser's Back button undoes it.");
}
