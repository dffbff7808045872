// The plays as a list, each with its form and with what the solver says that it lacks.

import { cardSearch } from "../card-search.js";
import { h } from "../dom.js";
import { changed, same, set, state, tell } from "../state.js";
import {
  button, checkbox, field, iconButton, menu, panel, problemList, removable, rowButton, select, textInput,
} from "../widgets.js";
import { textOf } from "./card-text.js";
import { choices, idList, needed, optionField, picker, targets } from "./controls.js";
import { objectIds, playerNames, rearrange } from "./entries.js";
import {
  addNewCard, addPlay, attackersOf, DESTROY, editPlay, kindOfPlay, playAt, playWords, replacePlay,
} from "./plays.js";
import { playIds } from "./references.js";
import { newVariable } from "./variables.js";

const search = cardSearch("magic", "Cast a card", "Shock", ({ name, play }) =>
  play ? addNewCard(play) : tell(`${name} is a token: add it to the board.`));

/** Return the path of the play that a problem is about, if it is about one that is still there. */
export function pathAtFault({ place }, solving) {
  if (place?.[0] !== "plays" || !same(solving.about.scenario.plays, state.magic.plays)) return undefined;
  const indexes = place.filter((step, index) => ["plays", "responses"].includes(place[index - 1]) && Number.isInteger(step));
  return indexes.length ? indexes : undefined;
}

export function playsPanel(solving) {
  const { plays = [] } = state.magic;
  const answered = state.responding && playAt(state.responding);
  return panel("plays", "Plays", plays.length > 0 && h("span.faint", {}, "in order"),
    plays.length
      ? rows(plays, [], solving)
      : h("p.faint", {}, "To see what happens, cast a card, or point at one in the answer: it can attack, block, be activated or be destroyed."),
    answered && h("div.note.plain.remark", { role: "status" },
      h("p", {}, `The next play is in response to: ${playWords(answered).name}.`),
      iconButton("×", "Do not respond", () => set({ responding: null }))),
    search(),
    h("div.tools", {},
      (plays.at(-1)?.attack || plays.at(-1)?.block) && button("Deal combat damage", () => addPlay({ combat_damage: true })),
      menu("Add another play", otherPlays()),
    ),
  );
}

function otherPlays() {
  const item = (play, words = playWords(play).name) => [words, () => addPlay(play)];
  const worded = () => {
    addPlay({ do: "Destroy all creatures." });
    set({ editing: `play ${state.magic.plays.length - 1}` });
  };
  const any = newVariable({ types: ["Instant"] });
  return [
    ...(any ? [["Cast any card, for a ruling about them all", () => addNewCard({ cast: any.name }, { for: any.described })]] : []),
    ["Instructions, in Oracle wording", worded],
    item({ attack: "any" }, "Any attack, as an open choice"),
    item({ block: "any" }, "Any block, as an open choice"),
    ...[{ block: {} }, { combat_damage: true }, { end_turn: true }, { resolve_triggers: true }].map((play) => item(play)),
    ...state.menus.steps.map((begin) => item({ begin })),
    ...playerNames().map((concede) => item({ concede }, `Concede, as ${concede}`)),
  ];
}

function rows(plays, within, solving) {
  return h("ol.entries", {}, plays.map((play, index) => {
    const path = [...within, index];
    const { name, details } = playWords(play);
    const open = state.editing === `play ${path}`;
    const problems = solving.problems.filter((problem) => same(pathAtFault(problem, solving), path));
    const isIllegal = !within.length && !solving.running && solving.answer?.played?.illegal?.play === index + 1;
    return h("li.entry", { key: index },
      h("div.line", {},
        h("span.number", {}, within.length ? "↳" : index + 1),
        rowButton(name, [...details, ...(isIllegal ? ["illegal"] : [])], open, () => set({ editing: open ? null : `play ${path}` })),
        iconButton("×", `Remove ${name}`, () => replacePlay(path, [], { editing: null })),
      ),
      problems.map((problem) => (problem.needs ? lacking(play, path, problem) : problemList([problem]))),
      open && playForm(play, path, solving.answer),
      play.responses && rows(play.responses, path, solving),
    );
  }));
}

/** What another object lacks, such as the X of its trigger, goes among the play's decisions. */
function lacking(play, path, problem) {
  const { about, needs } = problem;
  if (needs === "choosing") return needed(play, (changes) => editPlay(path.slice(0, 1), changes), problem);
  if (needs === "face" || play.do || about === (play.id ?? play.cast ?? play.play ?? play.activate)) {
    return needed(play, (changes) => editPlay(path, changes), problem);
  }
  const [decided = {}] = [play.decisions?.[about] ?? []].flat();
  const decide = (changes) => editPlay(path, { decisions: changed(play.decisions, { [about]: changed(decided, changes) }) });
  return needed(decided, decide, { ...problem, message: `${about}: ${problem.message}` });
}

function playForm(play, path, answer) {
  const edit = (changes) => editPlay(path, changes);
  const pick = picker(play, edit);
  const ids = [...new Set([...objectIds(), ...playIds(state.magic), ...(answer?.objects.flatMap((each) => each.ids) ?? [])])];
  const paying = (text) => edit({ paying: text.split(",").map((part) => part.trim()).filter(Boolean) });
  const name = play.cast ?? play.play ?? state.magic.board.find(({ id }) => id === play.activate)?.card;
  const onStack = (...more) => [
    h("div.whole.stack.tight", {}, name && textOf(name)),
    pick("by", playerNames(), "default"),
    field("Targets", targets(play, edit, ids)),
    more,
    choices(play, edit),
    h("div.whole", {}, checkbox("Hold its triggers", play.hold_triggers, (now) => edit({ hold_triggers: now }))),
  ];
  const paid = () => onStack(
    optionField(play, edit),
    field("Paying", textInput("Paying", play.paying?.join(", "), paying, { placeholder: "kicker, flashback…" })),
    field("Cards for its cost", idList("Card for its cost", play.pay, ids, (pay) => edit({ pay }))),
  );
  const forms = {
    cast: paid,
    activate: paid,
    play: onStack,
    do: () => play.do !== DESTROY && [
      h("div.whole", {}, field("Wording", textInput("Wording", play.do, (now) => edit({ do: now }), { required: true }))),
      onStack(pick("source", ids, "nothing", "Its “this”")),
    ],
    attack: () => play.attack !== "any" && attackForm(play, path, ids),
    block: () => play.block !== "any" && h("ul.removable.whole", {}, Object.keys(play.block).map((id) =>
      removable(`${id}'s block`, "", () => replacePlay(path, [{ ...changed(play, { choosing: null }), block: changed(play.block, { [id]: null }) }])))),
  };
  const plays = state.magic.plays;
  const earlier = () => rearrange({ plays: plays.toSpliced(path[0] - 1, 2, play, plays[path[0] - 1]) }, { editing: `play ${path[0] - 1}`, responding: null });
  return h("div.form", {},
    forms[kindOfPlay(play)]?.(),
    h("div.tools.whole", {},
      button("Respond to it", () => set({ responding: path, editing: null })),
      path.length === 1 && path[0] > 0 && button("Make it earlier", earlier),
      play.choosing && button("Open its choices again", () => edit({})),
      play.decisions && button("Drop its decisions", () => edit({ decisions: null })),
    ),
  );
}

/** Once one creature has a defender of its own, each must have one. */
function attackForm(play, path, ids) {
  const attackers = attackersOf(play);
  const defenders = Array.isArray(play.attack) ? null : play.attack;
  const declare = (attack) => replacePlay(path, [{ ...changed(play, { choosing: null }), attack }]);
  const aim = (id) => (defender) =>
    declare(defender ? Object.fromEntries(attackers.map((each) => [each, each === id ? defender : defenders?.[each] ?? defender])) : attackers);
  const stayHome = (id) => declare(defenders ? changed(defenders, { [id]: null }) : attackers.filter((each) => each !== id));
  return attackers.map((id) =>
    h("div.counter.whole.wide", { key: id },
      h("span", {}, id),
      select(`${id} attacks`, defenders?.[id], [...playerNames(), ...ids], aim(id), "the next player"),
      iconButton("×", `Keep ${id} home`, () => stayHome(id)),
    ));
}
