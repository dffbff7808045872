// The answer: every object as it ends up, and what else a judge should know about the board.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { state } from "../state.js";
import { button, capital, listed, panel, rowList, slowStatus } from "../widgets.js";
import { idAtFault } from "./board.js";
import { claimButton, lines as claimLines } from "./claiming.js";
import { nameOf } from "./entries.js";
import { goToTab, objectCard } from "./object-card.js";
import { pathAtFault } from "./play-list.js";
import { setReading, tenet } from "./table-form.js";
import { variableAtFault } from "./variables.js";

const FEW = 12; // objects; past it, those that nothing changed are folded away

export function answerPanel(solving) {
  const { answer, running } = solving;
  const key = h("span.key", {}, h("ins", {}, "new"), h("del", {}, "lost"));
  const elsewhere = solving.problems.filter((problem) => !placeOf(problem, solving));
  return panel("answer", "Answer", answer && key,
    slowStatus(solving, elsewhere),
    h("div.stack.follows", { "aria-busy": running }, answer ? result(answer) : refusal(solving)),
  );
}

/** Return the name of the entry or the play at which a problem is shown, if it is. */
function placeOf(problem, solving) {
  const [id, path] = [idAtFault(problem, solving), pathAtFault(problem, solving)];
  return (id && nameOf(id)) || (path && `play ${path[0] + 1}`) || variableAtFault(problem);
}

function refusal(solving) {
  const { problems } = solving;
  const places = new Set(problems.map((problem) => placeOf(problem, solving)).filter(Boolean));
  return [
    places.size > 0 && h("p.empty", {}, `No answer yet. See what is said at ${listed([...places])}.`),
    problems.some((problem) => problem.may_leave_out) &&
      button("Answer without that wording", () => amend({}, { partial: true })),
  ];
}

function result({ lead, objects, sample, played, unsupported, ignored, not_asked, contested, partings, actions, assumptions }) {
  const changed = objects.filter((object) => object.changed);
  const rest = objects.filter((object) => !object.changed);
  const grid = (shown) => shown.length > 0 && h("div.objects", {}, shown.map((object) => objectCard(object, played)));
  const claims = claimLines(state.magic.expect).length;
  const count = rest.reduce((sum, object) => sum + object.ids.length, 0);
  return [
    note("plain", "Shown with one of the cards that fit; a proof tries them all", Object.entries(sample).map((pair) => pair.join(" is "))),
    objects.length > 0 && h("p.lead", {}, lead),
    note("warning", "Partial answer, which may be wrong: this wording was left out", unsupported),
    note("warning", "Not followed, so a game may differ from this answer", ignored),
    contested && readings(contested, partings),
    played && ending(played),
    !objects.length && h("p.empty", {}, "There is nothing on the board."),
    objects.length > 0 && not_asked && h("p.faint", {}, not_asked),
    grid(changed),
    note("warning", "State-based actions, not yet applied above", actions),
    rest.length > 0 && h("details", { open: objects.length <= FEW || !changed.length },
      h("summary", {}, `Unchanged (${count})`), grid(rest)),
    note("plain", "Assumed", [...(played ? [played.trusted] : []), ...assumptions]),
    objects.length > 0 && h("p.faint", {}, "Click a word to make it a claim. ",
      claims > 0 && button(`Go to the claims (${claims}) →`, () => goToTab({ tab: "claims" }), { class: "link" })),
  ];
}

function ending({ illegal, totals }) {
  const total = ({ text, claim }) => (claim ? claimButton(h("span", {}, text), claim) : h("span", {}, text));
  return [
    illegal && h("div.note.refuted", { role: "status" },
      h("h3", {}, claimButton(`Play ${illegal.play} is illegal`, { illegal: { play: illegal.play } })),
      h("p", {}, `${capital(illegal.message)} (${illegal.rule}). This is the position before it.`),
    ),
    h("dl.traits.totals", { "aria-label": "Totals" }, [...Map.groupBy(totals, ({ label }) => label)].map(([label, own]) =>
      h("div", { key: label }, h("dt", {}, label), h("dd", {}, h("span.trait", {}, own.map(total)))))),
  ];
}

function note(kind, heading, lines) {
  return lines.length > 0 &&
    h(`div.note.${kind}`, { key: heading }, h("h3", {}, heading), lines.map((line) => h("p", {}, line)));
}

function readings(camps, partings) {
  const followed = state.magic.reading ?? "default";
  const heading = state.menus.readings.mistakes.includes(followed)
    ? "Mistaken: sound readings of 613.8 answer otherwise on this board"
    : "Contested: readings of 613.8 differ on this board";
  return h("div.note.warning.contested", {},
    h("h3", {}, heading),
    partings.map((line) => h("p", {}, line)),
    camps.map(({ readings: names, rows, refused }) =>
      h("div.card", {},
        h("header", {},
          h("h4", {}, names.join(", ")),
          names.includes(followed)
            ? h("span.tag", {}, "shown below")
            : button("Follow this reading", () => setReading(names[0])),
        ),
        names.map(tenet),
        refused ? h("p", {}, `Refused: ${refused}`) : rowList(rows),
      )),
  );
}
