// Variables: each stands for every card that fits its description, which is the scenario's `for`.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { changed, set, state } from "../state.js";
import { checkbox, field, iconButton, problemList, rowButton, spaced, textInput } from "../widgets.js";
import { inWords } from "./claiming.js";
import { rearrange } from "./entries.js";
import { everyId } from "./references.js";

const NAMES = ["X", "Y", "Z", "V"];
const HINTS = {
  types: "Creature",
  supertypes: "Legendary",
  subtypes: "Wall",
  colors: "red, colorless",
  keywords: "flying",
  layer: "4, 7b",
  legal: "modern",
};
const LABELS = { layer: "Has an effect in layer", legal: "Legal in" };

/** Return the name for one more variable, if there is room, and `for` with it. */
export function newVariable(description) {
  const taken = [...Object.keys(state.magic.for ?? {}), ...everyId(state.magic)];
  const name = NAMES.find((each) => !taken.includes(each));
  return name && { name, described: { ...state.magic.for, [name]: description } };
}

function remove(name) {
  const without = (list) => list?.filter((each) => !["card", "resolve", "mutate", "cast", "play"].some((key) => each[key] === name));
  const { board, plays, for: variables } = state.magic;
  rearrange({ board: without(board), plays: without(plays), for: changed(variables, { [name]: null }) });
}

export const variableAtFault = ({ place }) => (place?.[0] === "for" ? place[1] : undefined);

function descriptionWords({ unless = [], static: isStatic, ...keys }) {
  return [
    ...Object.entries(keys).map(([key, words]) => `${(LABELS[key] ?? key).toLowerCase()}: ${inWords(words)}`),
    ...(isStatic ? ["by a static ability"] : []),
    ...unless.map((each) => `unless ${descriptionWords(each).join(", ")}`),
  ];
}

export function variableList({ problems }) {
  const row = ([name, description]) => {
    const open = state.editing === `variable ${name}`;
    const save = (now) => amend({ for: { ...state.magic.for, [name]: now } });
    const [barred = {}, ...others] = description.unless ?? [];
    const bar = (now) => save(changed(description, { unless: [now, ...others].filter((each) => Object.keys(each).length) }));
    return h("li.entry.happening", { key: name },
      h("div.line", {},
        rowButton(`${name} is any card`, descriptionWords(description), open, () => set({ editing: open ? null : `variable ${name}` })),
        iconButton("×", `Remove the variable ${name}`, () => remove(name)),
      ),
      problemList(problems.filter((problem) => variableAtFault(problem) === name)),
      open && h("div.form", {},
        fields(description, save, ""),
        h("details.whole", {}, h("summary", {}, "Unless it fits this"), h("div.form", {}, fields(barred, bar, "Unless: "))),
      ),
    );
  };
  return state.magic.for && h("ol.entries", { "aria-label": "Variables" }, Object.entries(state.magic.for).map(row));
}

function fields(description, save, prefix) {
  const words = (key, label, placeholder, between) => {
    const read = (text) => save(changed(description, { [key]: text.split(between).map((word) => word.trim()).filter(Boolean) }));
    return field(label, textInput(prefix + label, [description[key] ?? []].flat().join(`${between} `), read, { placeholder }));
  };
  return [
    Object.entries(HINTS).map(([key, hint]) => words(key, LABELS[key] ?? spaced(key), hint, ",")),
    words("cards", "One of these cards", "Shock; Opt", ";"),
    h("div.whole", {}, checkbox(`${prefix}By a static ability`, description.static, (now) => save(changed(description, { static: now })))),
  ];
}
