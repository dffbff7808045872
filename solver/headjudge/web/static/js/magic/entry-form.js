// The form of one entry: of the board, of the pool, or an event that is still to be added.

import { h } from "../dom.js";
import { changed, set, state } from "../state.js";
import {
  button, checkbox, field, iconButton, numberInput, problemList, rowButton, spaced, textInput,
} from "../widgets.js";
import { textOf } from "./card-text.js";
import { choices, needed, optionField, picker, tally, targets } from "./controls.js";
import { entryWords, FLAGS, kindOf, objectIds, playerNames } from "./entries.js";

/** A row of a list. `name` tells its form from the others, and `save` takes the changed entry. */
export function entryRow({ name, entry, save, remove, problems, handle, extra }) {
  const words = entryWords(entry);
  const open = state.editing === name;
  const edit = (changes) => save(changed(entry, changes));
  return h("li.entry", { key: name, class: kindOf(entry) === "card" ? null : "happening" },
    h("div.line", {},
      handle?.(words.name),
      rowButton(words.name, words.details, open, () => set({ editing: open ? null : name })),
      iconButton("×", `Remove ${words.name}`, remove),
    ),
    problems.map((problem) => (problem.needs ? needed(entry, edit, problem) : problemList([problem]))),
    open && entryForm(entry, save, extra),
  );
}

export function entryForm(entry, save, extra) {
  const kind = kindOf(entry);
  const edit = (changes) => save({ [kind]: entry[kind], ...changed(entry, changes) });
  const to = (key) => (value) => edit({ [key]: value });
  const others = objectIds().filter((id) => id !== entry.id);
  const hosts = [...others, ...playerNames()];
  const pick = picker(entry, edit);
  const text = (key, label, props) => field(label, textInput(label, entry[key], to(key), props));
  const object = (key, label) => pick(key, others, entry[key] ? null : "choose…", label);
  const facts = () => tally("Facts", entry.facts, to("facts"));
  const resolving = () => [
    pick("controller", playerNames(), "default"),
    field("Targets", targets(entry, edit)),
    optionField(entry, edit),
    choices(entry, edit),
  ];
  const forms = {
    card: () => [
      h("div.whole.stack.tight", {}, entry.card && textOf(entry.card)),
      pick("controller", playerNames(), entry.owner ?? playerNames()[0]),
      pick("owner", playerNames(), entry.controller ?? playerNames()[0]),
      pick("zone", state.menus.zones.slice(1), entry.exiled_with ? "exile" : state.menus.zones[0]),
      field("How many", numberInput("How many", entry.count ?? 1, to("count"), 1, 2000)),
      pick("attached_to", hosts, "nothing"),
      pick("copy_of", others, "nothing"),
      tally("Counters", entry.counters, to("counters")),
      choices(entry, edit),
      h("div.flags", {}, FLAGS.map((flag) => checkbox(spaced(flag), entry[flag], to(flag)))),
      h("details.whole", {}, h("summary", {}, "More"), h("div.form", {},
        pick("exiled_with", others, "nothing"),
        pick("paired_with", others, "nothing"),
        text("face", "Face"),
        field("Damage", numberInput("Damage", entry.damage, to("damage"), 0)),
        facts(),
      )),
    ],
    resolve: () =>
      !entry.resolve || others.includes(entry.resolve)
        ? [object("resolve", "Of which object"), resolving()]
        : [
            h("div.whole.stack.tight", {}, textOf(entry.resolve)),
            resolving(),
            facts(),
            button("Make it a card in the graveyard", () =>
              save(changed({ card: entry.resolve }, { id: entry.id, zone: "graveyard" })), { class: "whole" }),
          ],
    effect: () => [
      h("div.whole", {}, text("effect", "Wording", { required: true, placeholder: "Creatures you control get +1/+1." })),
      resolving(),
    ],
    put_counters: () => [tally("Counters", entry.put_counters, to(kind)), field("On", targets(entry, edit))],
    attach: () => [object(kind, "Object"), pick("to", [...hosts, "nothing"], "choose…")],
    leaves: () => [object(kind, "Object"), pick("to", state.menus.zones, "graveyard")],
    mutate: () => [
      text(kind, "Card", { required: true, placeholder: "Gemrazer" }),
      object("to", "Onto"),
      checkbox("Underneath", entry.under, to("under")),
    ],
    end_turn: () => h("p.faint.whole", {}, "Effects that last until end of turn end here."),
  };
  return h("div.form", {},
    forms[kind]?.() ?? object(kind, "Object"),
    entry.fixed && button("Look back again, in this order", () => edit({ fixed: null }), { class: "whole" }),
    extra,
  );
}
