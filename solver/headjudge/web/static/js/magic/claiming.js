// Making and withdrawing claims, which are the scenario's `expect`, and their words.

import { amend } from "../scenarios.js";
import { state, tell } from "../state.js";
import { button } from "../widgets.js";
import { nameOf } from "./entries.js";
import { isStated, stated, statements, withdrawn } from "./ruling.js";

const MOST_WORDS = 12;

export function inWords(value, field) {
  const colors = new Map(field === "colors" ? state.menus.colors : []);
  if (value === null || (typeof value === "object" && !Object.keys(value).length)) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return colors.get(value) ?? String(nameOf(value));
  if (Array.isArray(value)) {
    const words = value.slice(0, MOST_WORDS).map((each) => inWords(each, field)).join(typeof value[0] === "object" ? "; " : ", ");
    return value.length > MOST_WORDS ? `${words} and ${value.length - MOST_WORDS} more` : words;
  }
  return Object.entries(value).map(([key, part]) => `${key.replaceAll("_", " ")} ${inWords(part, field)}`).join(", ");
}

/** Return a ruling as lines of `{name, words, made}`. One line serves all the repeats of a card. */
export function lines(ruling) {
  const told = statements(ruling).map((statement) => {
    const isOfObject = statement.path[0] === "objects";
    const [id, ...keys] = isOfObject ? statement.path.slice(1) : [null, ...statement.path];
    const relation = ["has", "lacks"].includes(keys.at(-1)) ? keys.pop() : Array.isArray(statement.value) && statement.value.length > 0 && "exactly";
    const words = [relation, inWords(statement.value, keys[0])].filter(Boolean).join(" ");
    return { id, what: keys.map((key) => key.replaceAll("_", " ")).join(" · "), words, statement };
  });
  const alike = Map.groupBy(told, ({ id, what, words }) => JSON.stringify([id?.split("#")[0], what, words]));
  return [...alike.values()].map((group) => ({
    name: `${group[0].id ? `${inWords(group.map(({ id }) => id))} · ` : ""}${group[0].what}:`,
    words: group[0].words,
    made: group.map(({ statement }) => statement),
  }));
}

/** Return a claim that failed as a row. `where` tells on which board. */
export function failureRow({ claim: failed, want, got }, where = "on this board") {
  const [, id, field] = failed.match(/^(?:(.*)\.)?(.*)$/s);
  const what = field.replaceAll("_", " ");
  const value = `claimed: ${inWords(want, field)}; ${where}: ${inWords(got, field)}`;
  return { objects: id?.replaceAll("_", " ") ?? what, aspect: id && what, value };
}

const sentence = (ruling) => lines(ruling).map(({ name, words }) => `${name} ${words}`).join("; ");

export function withdraw(made, key = "expect") {
  amend({ [key]: made.reduce(withdrawn, state.magic[key]) });
}

/** The first claim about a plain board is for every order, which a download must say too. */
export function claim(ruling, key = "expect") {
  const { expect, timestamps, plays, for: variables } = state.magic;
  const order = key === "expect" && !expect && !timestamps && !plays && !variables && { timestamps: "any" };
  amend({ [key]: statements(ruling).reduce(stated, state.magic[key]), ...order }, { tab: "claims" });
}

/** A button that makes a claim, or takes it back. */
export function claimButton(content, ruling) {
  const made = statements(ruling);
  const isMade = made.every((statement) => isStated(state.magic.expect, statement));
  const toggle = () => {
    if (isMade) withdraw(made);
    else claim(ruling);
    tell(`${isMade ? "Withdrawn" : "Claimed"}: ${sentence(ruling)}.`);
  };
  const onpointerenter = ({ target }) => (target.title = `Claim: ${sentence(ruling)}`);
  return button(content, toggle, { class: "word", "aria-pressed": isMade, onpointerenter });
}
