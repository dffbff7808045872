// The plays: their words, and changes to the list. A `path` is a play's index, and then that of
// each response within it.

import { changed, state, tell, unusedId } from "../state.js";
import { listed } from "../widgets.js";
import { rearrange, statedWords } from "./entries.js";
import { everyId } from "./references.js";

export const DESTROY = "Destroy this permanent.";

export const attackersOf = ({ attack }) => (attack === "any" ? [] : Array.isArray(attack) ? attack : Object.keys(attack));

const WORDS = {
  cast: (play) => `Cast ${play.id ?? play.cast}`,
  play: (play) => `Play ${play.id ?? play.play}`,
  activate: (play) => `Activate ${play.activate}`,
  do: (play) => (play.do === DESTROY ? `Destroy ${play.source}` : `“${play.do}”`),
  begin: (play) => `The ${play.begin.replace("_", " ")} step begins`,
  end_turn: () => "The turn ends",
  attack: (play) => (play.attack === "any" ? "Any attack" : `Attack with ${listed(attackersOf(play)) || "nothing"}`),
  block: ({ block }) =>
    block === "any"
      ? "Any block"
      : listed(Object.entries(block).map(([id, others]) => `${id} blocks ${listed(others)}`)) || "No blocks",
  combat_damage: () => "Combat damage",
  resolve_triggers: () => "The held triggers resolve",
  concede: (play) => `${play.concede} concedes`,
};

export const kindOfPlay = (play) => Object.keys(WORDS).find((kind) => kind in play);

export function playWords(play) {
  const told = (words, values = []) => [values].flat().length > 0 && `${words} ${[values].flat().join(", ")}`;
  const decided = Object.entries(play.decisions ?? {}).flatMap(([id, given]) =>
    [given].flat().map(({ choices, ...rest }) => `for ${id}, ${statedWords({ ...choices, ...rest }).join(", ")}`));
  const details = [
    told("by", play.by),
    told("on", play.targets),
    told("at", play.attack?.constructor === Object ? [...new Set(Object.values(play.attack))] : []),
    told("face:", play.face),
    told("copy of", play.copy_of),
    told("option", play.option),
    told("paying", [...(play.paying ?? []), ...(play.pay ?? [])]),
    ...statedWords(play.choices),
    ...decided,
    ...Object.values(play.assign ?? {}).map((shares) => told("assigning", Object.entries(shares).map(([id, n]) => `${n} to ${id}`))),
    told("in the order", play.order),
    told("picked:", play.choosing?.map((answer) => answer.join("; ").replaceAll(" > ", " → ") || "none")),
    play.hold_triggers && "its triggers are held",
  ];
  return { name: WORDS[kindOfPlay(play)]?.(play) ?? "An empty play", details: details.filter(Boolean) };
}

export const playAt = ([index, ...rest], plays = state.magic.plays) =>
  rest.length ? playAt(rest, plays?.[index]?.responses) : plays?.[index];

/** A choice that was picked for a play may not be open once that play has changed. */
function spliced(plays, [index, ...rest], others) {
  const inner = rest.length ? [changed(plays[index], { responses: spliced(plays[index].responses ?? [], rest, others), choosing: null })] : others;
  return plays.toSpliced(index, 1, ...inner);
}

/** Put any number of plays in the place of one. */
export function replacePlay(path, others, also, changes) {
  rearrange({ ...changes, plays: spliced(state.magic.plays ?? [], path, others) }, { responding: null, ...also });
}

export function editPlay(path, changes) {
  const play = playAt(path);
  replacePlay(path, [{ [kindOfPlay(play)]: play[kindOfPlay(play)], ...changed(play, { choosing: null, ...changes }) }]);
}

/** Return the path of the play that was added last, as far as the list can tell. */
export function newestPath(plays = state.magic.plays ?? []) {
  return plays.length ? [plays.length - 1, ...newestPath(plays.at(-1).responses ?? [])] : [];
}

/** Add a play at the end, or in response to the one that waits for that. */
export function addPlay(play, changes) {
  const within = state.responding ?? [];
  const list = within.length ? playAt(within).responses : state.magic.plays;
  replacePlay([...within, list?.length ?? 0], [play], { tab: "story" }, changes);
  tell(`${within.length ? "In response" : "New play"}: ${playWords(play).name}.`);
}

/** Cast or play a card that is not yet in the game. */
export const addNewCard = (play, changes) =>
  addPlay({ ...play, id: unusedId(play.cast ?? play.play, everyId(state.magic)) }, changes);
