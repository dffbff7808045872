// The form of one entry, and the control for whatever the solver says that it lacks.

import { h } from "../dom.js";
import { changed, set, state } from "../state.js";
import {
  button, capital, checkbox, field, iconButton, numberInput, select, several, spaced, textInput,
} from "../widgets.js";
import { edit, FLAGS, kindOf, objectIds, playerNames, replace } from "./entries.js";

const CHOICES = [
  "color", "creature_type", "land_type", "card_type", "name", "mode", "player", "object",
  "number", "x", "from", "to",
];
const COUNTERS = [
  "+1/+1", "-1/-1", "loyalty", "lore", "level", "charge", "time", "deathtouch", "double strike",
  "first strike", "flying", "haste", "hexproof", "indestructible", "lifelink", "menace", "reach",
  "trample", "vigilance",
];
const ASKED = {
  option: "Which of these resolves?",
  x: "What is X?",
  from: "Which word is replaced?",
  to: "Which word takes its place?",
};
let unmade = {}; // the entry and the key of a choice that is offered, but not yet made

export function entryForm(entry) {
  const kind = kindOf(entry);
  const to = (key) => (value) => edit(entry, { [key]: value });
  const others = objectIds().filter((id) => id !== entry.id);
  const hosts = [...others, ...playerNames()];
  const pick = (key, options, blank, label = spaced(key)) =>
    field(label, select(label, entry[key], options, to(key), blank));
  const text = (key, label, props) => field(label, textInput(label, entry[key], to(key), props));
  const subject = () => pick(kind, others, null, "Object");
  const resolving = () => [
    pick("controller", playerNames(), "default"),
    field("Targets", targets(entry)),
    field("Option", textInput("Option", entry.option?.join(", "), (now) => setOption(entry, now))),
    choices(entry),
  ];
  const forms = {
    card: () => [
      pick("controller", playerNames(), entry.owner ?? playerNames()[0]),
      pick("owner", playerNames(), entry.controller ?? playerNames()[0]),
      pick("zone", state.menus.zones.slice(1), entry.exiled_with ? "exile" : state.menus.zones[0]),
      field("How many", numberInput("How many", entry.count ?? 1, to("count"), 1, 2000)),
      pick("attached_to", hosts, "nothing"),
      pick("copy_of", others, "nothing"),
      pick("exiled_with", others, "nothing"),
      counters(entry, "counters"),
      choices(entry),
      h("div.flags", {}, FLAGS.map((flag) => checkbox(spaced(flag), entry[flag], to(flag)))),
    ],
    resolve: () => [
      pick("resolve", others, null, "What resolves"),
      resolving(),
      !others.includes(entry.resolve) &&
        button("Make it a card in the graveyard", () =>
          replace(entry, { card: entry.resolve, id: entry.id, zone: "graveyard" }), { class: "whole" }),
    ],
    effect: () => [h("div.whole", {}, text("effect", "Wording", { required: true })), resolving()],
    put_counters: () => [counters(entry, kind), field("On", targets(entry))],
    attach: () => [subject(), pick("to", [...hosts, "nothing"], "choose…")],
    leaves: () => [subject(), pick("to", state.menus.zones, "default: graveyard")],
    mutate: () => [
      text(kind, "Card", { required: true }),
      pick("to", others, null, "Onto"),
      checkbox("Underneath", entry.under, to("under")),
    ],
    end_turn: () => h("p.faint.whole", {}, "Effects that last until end of turn end here."),
  };
  return h("div.form", {},
    (forms[kind] ?? subject)(),
    entry.fixed && button("Look back again, in this order", () => edit(entry, { fixed: null }), { class: "whole" }),
  );
}

/** Ask in place for the choice, the option or the targets that a refusal names. */
export function needed(entry, { needs, message, hint }) {
  const options = () =>
    [...(hint ?? "").matchAll(/^option (\d+): (.*)$/gm)].map(([, number, words]) =>
      button(words, () => setOption(entry, number)));
  const control = { option: options, targets: () => targets(entry) }[needs] ?? (() => choice(entry, needs));
  const asked = ASKED[needs] ?? (CHOICES.includes(needs) ? `Choose the ${needs.replace("_", " ")}.` : message);
  return h("div.problem.need", { role: "alert", key: needs }, h("p", {}, capital(asked)), control());
}

function setOption(entry, text) {
  const parts = text.split(",").map((part) => part.trim()).filter(Boolean);
  edit(entry, { option: parts.map((part) => (/^[1-9]\d*$/.test(part) ? Number(part) : part)) });
}

function targets(entry) {
  const options = [...objectIds(), ...playerNames()];
  const control = (value, onchange, index) =>
    select(`Target ${index + 1}`, value, options, onchange, value ? "none" : "add a target…");
  return several(entry.targets ?? [], control, (now) => edit(entry, { targets: now }));
}

function counters(entry, key) {
  const held = entry[key] ?? {};
  const put = (kind, count) => {
    const now = changed(held, { [kind]: count || null });
    if (key === "counters" || Object.keys(now).length) edit(entry, { [key]: now });
  };
  const addKind = ({ target }) => {
    const kind = target.value.trim();
    target.value = "";
    if (kind) put(kind, (Object.hasOwn(held, kind) ? held[kind] : 0) + 1);
  };
  const props = { "aria-label": "Add a counter", placeholder: "+1/+1, flying…", list: "counters" };
  return h("div.whole", {}, field("Counters",
    Object.entries(held).map(([kind, count]) =>
      h("div.counter", { key: kind },
        h("span", {}, kind),
        numberInput(`${kind} counters`, count, (now) => put(kind, now), 0),
        iconButton("×", `Remove the ${kind} counters`, () => put(kind, 0)),
      )),
    h("input", { ...props, maxlength: 100, onchange: addKind }),
    h("datalist", { id: "counters" }, COUNTERS.map((value) => h("option", { value }))),
  ));
}

function choices(entry) {
  const isShown = (key) => entry.choices?.[key] != null || (unmade.id === entry.id && unmade.key === key);
  const rest = CHOICES.filter((key) => !isShown(key)).map((key) => [key, spaced(key)]);
  const offer = (key) => {
    unmade = { id: entry.id, key };
    set();
  };
  return [
    CHOICES.filter(isShown).map((key) => field(`Chosen ${key.replace("_", " ")}`, choice(entry, key))),
    field("Choices", select("Add a choice", "", rest, offer, "add…")),
  ];
}

function choice(entry, key) {
  const { colors, creature_type, land_type, card_type } = state.menus;
  const [name, value] = [spaced(key), entry.choices?.[key]];
  const choose = (now) => edit(entry, { choices: changed(entry.choices, { [key]: now }) });
  if (key === "number" || key === "x") return numberInput(name, value, choose);
  if (key === "from" || key === "to") {
    const words = [...colors.map(([, word]) => word), ...land_type, ...creature_type];
    return select(name, value, words, choose, "choose…");
  }
  const lists = { color: colors, creature_type, land_type, card_type, player: playerNames(), object: objectIds() };
  return several(value ?? [], (each, onchange, index) => {
    const label = index ? `${name} ${index + 1}` : name;
    const blank = each ? "none" : index ? "and…" : "choose…";
    return lists[key]
      ? select(label, each, lists[key], onchange, blank)
      : textInput(label, each, onchange, { placeholder: blank });
  }, choose);
}
