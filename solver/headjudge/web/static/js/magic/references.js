// The ids of a scenario, and how the rest of it does without some that are gone.

import { changed } from "../state.js";
import { statements, withdrawn } from "./ruling.js";

const SUBJECTS = ["resolve", "leaves", "attach", "turn_face_up", "turn_face_down", "transform", "to"];
const LINKS = ["attached_to", "exiled_with", "paired_with", "copy_of", "created_by"];
const LISTS = ["targets", "pay", "order", "picks"];

/** Return the board's ids, with those that the server gives to the repeats of a `count`. */
export function boardIds({ board }, wanted = () => true) {
  const taken = new Set(board.map((entry) => entry.id));
  return board.flatMap((entry) => {
    const own = [entry.id];
    for (let number = 2; own.length < (entry.count ?? 1); number++) {
      const id = `${entry.id}#${number}`;
      if (!taken.has(id)) own.push(id);
      taken.add(id);
    }
    return wanted(entry) ? own : [];
  });
}

export const everyPlay = (plays = []) => plays.flatMap((play) => [play, ...everyPlay(play.responses)]);
export const playIds = ({ plays }) => everyPlay(plays).flatMap((play) => play.id ?? []);
export const everyId = (scenario) => [...boardIds(scenario), ...playIds(scenario)];

/** `earlier` is the scenario that still had them. What cannot stand without one goes too. */
export function withoutGone(scenario, ids, earlier) {
  const gone = new Set(ids);
  const objects = new Set([...boardIds(earlier, (entry) => entry.card), ...playIds(earlier)].filter((id) => gone.has(id)));
  const entries = (list) => list?.flatMap((entry) => entryWithout(entry, objects));
  const { pool, plays, keep, timestamps, expect, given } = scenario;
  const before = timestamps?.before?.filter((pair) => !mentions(pair, gone));
  const tidied = {
    ...scenario,
    board: entries(scenario.board),
    pool: entries(pool),
    plays: plays && playsWithout(plays, objects),
    keep: keep?.filter((id) => !gone.has(id)),
    timestamps: before ? (before.length ? { before } : "any") : timestamps,
    expect: expect && rulingWithout(expect, gone),
    given: given && rulingWithout(given, gone),
  };
  if (pool?.length && !tidied.pool.length) tidied.at_most = null;
  if (scenario.for) Object.assign(tidied, variablesInUse(tidied));
  const left = new Set(everyId(tidied));
  const more = everyId(scenario).filter((id) => !left.has(id));
  return more.length ? withoutGone(tidied, more, scenario) : tidied;
}

function variablesInUse({ for: variables, only_understood, board, pool, plays }) {
  const used = Object.entries(variables).filter(([name]) => mentions([board, pool, plays], new Set([name])));
  return { for: Object.fromEntries(used), only_understood: used.length ? only_understood : undefined };
}

function mentions(value, gone) {
  if (value === null || typeof value !== "object") return gone.has(value);
  return Object.entries(value).some(([key, part]) => (!Array.isArray(value) && gone.has(key)) || mentions(part, gone));
}

/** Return an entry, a play or a decision without the keys and the items that name what is gone. */
function unlinked(keys, gone) {
  const kept = (ids) => ids.filter((id) => !gone.has(id));
  return changed(keys, Object.fromEntries([
    ...LINKS.filter((key) => gone.has(keys[key])).map((key) => [key, null]),
    ...LISTS.filter((key) => mentions(keys[key], gone)).map((key) => [key, kept(keys[key])]),
    ...(mentions(keys.choices?.object, gone) ? [["choices", changed(keys.choices, { object: kept(keys.choices.object) })]] : []),
  ]));
}

function entryWithout(entry, gone) {
  const rest = changed(unlinked(entry, gone), {
    ...(gone.has(entry.exiled_with) && { zone: "exile" }),
    ...((gone.has(entry.copy_of) || gone.has(entry.created_by)) && { created_by: null, option: null, fixed: null }),
    ...(mentions(entry.fixed, gone) && { fixed: null }),
  });
  return SUBJECTS.some((key) => gone.has(entry[key])) || (entry.put_counters && !rest.targets) ? [] : [rest];
}

function playsWithout(plays, gone) {
  const without = (mapping, each) =>
    Object.fromEntries(Object.entries(mapping).flatMap(([id, value]) => (gone.has(id) ? [] : [[id, each(value)]])).filter(([, value]) => value));
  const keptIf = (value) => !mentions(value, gone) && value;
  const decision = (given) => (Array.isArray(given) ? given.map(decision) : unlinked(given, gone));
  const mend = {
    attack: (declared) => (Array.isArray(declared) ? declared.filter(keptIf) : without(declared, keptIf)),
    block: (declared) => without(declared, (attackers) => attackers.some(keptIf) && attackers.filter(keptIf)),
    assign: (shares) => without(shares, keptIf),
    decisions: (decisions) => without(decisions, decision),
  };
  return plays.flatMap((play) => {
    if (gone.has(play.activate ?? play.source ?? (play.id ? null : play.cast ?? play.play))) return [];
    const named = Object.keys(mend).filter((key) => mentions(play[key], gone));
    const isPicked = play.choosing?.flat().some((answer) => [...gone].some((id) => answer.includes(id)));
    const rest = changed(unlinked(play, gone), {
      ...Object.fromEntries(named.map((key) => [key, mend[key](play[key])])),
      ...(play.responses && { responses: playsWithout(play.responses, gone) }),
      ...(isPicked && { choosing: null }),
    });
    return (play.attack && !rest.attack) || (play.block && !rest.block) ? [] : [rest];
  });
}

/** "Forest" among an object's subtypes is no id. */
function rulingWithout(ruling, gone) {
  const names = ({ path, value }) =>
    mentions(path, gone) || mentions(!path.includes("objects") || path.at(-1) === "attached_to" ? value : value?.as, gone);
  return statements(ruling).filter(names).reduce(withdrawn, ruling);
}
