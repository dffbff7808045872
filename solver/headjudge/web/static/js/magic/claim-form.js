// A claim of any value, whether or not it is on screen.

import { h } from "../dom.js";
import { set, state } from "../state.js";
import { button, field, select, spaced } from "../widgets.js";
import { claim } from "./claiming.js";
import { objectIds, playerNames } from "./entries.js";

const SETS = ["types", "supertypes", "subtypes", "colors", "keywords", "mana"];
const NUMBERS = ["power", "toughness", "base_power", "base_toughness", "mana_value"];
const WORDS = ["name", "controller", "zone", "attached_to"];
const TOTALS = { life: "Life", drawn: "Cards drawn", triggered: "Times triggered" };
const KEYWORDS = ["flying", "haste", "first strike", "deathtouch", "hexproof", "indestructible", "lifelink", "trample", "vigilance"];
let made = { text: "" };

function suggestions(key) {
  const { card_type, supertype, creature_type, land_type, colors, zones } = state.menus;
  return {
    types: card_type,
    supertypes: supertype,
    subtypes: [...land_type, ...creature_type],
    colors: colors.map(([, word]) => word),
    keywords: KEYWORDS,
    mana: [..."WUBRGC"],
    controller: playerNames(),
    zone: zones,
    attached_to: objectIds(),
  }[key] ?? [];
}

/** Return the value that the form states, or `undefined` while it states none. */
function valueOf(key, relation, text) {
  const words = text.split(",").map((word) => word.trim()).filter(Boolean);
  if (relation === "none") return SETS.includes(key) ? [] : null;
  if (!words.length) return undefined;
  if (SETS.includes(key)) return relation === "is" ? words : { [relation]: words };
  if (WORDS.includes(key)) return text.trim();
  if (!/^\s*-?\d{1,9}\s*$/.test(text)) return undefined;
  return relation === "is" ? Number(text) : { [relation]: Number(text) };
}

export function claimForm(answer) {
  const { plays } = state.magic;
  const subjects = [...new Set([...objectIds(), ...(answer?.objects.flatMap(({ ids }) => ids) ?? []), ...(plays ? playerNames() : [])])];
  const among = (name, options) => options.find((each) => each === made[name]) ?? options[0];
  const subject = among("subject", subjects);
  const keys = plays && playerNames().includes(subject)
    ? ["life", "drawn"]
    : [...SETS, ...NUMBERS, ...WORDS, ...(plays ? ["damage", "triggered"] : [])];
  const key = among("key", keys);
  const relations = SETS.includes(key)
    ? { has: "has", lacks: "lacks", is: "is exactly", none: "is none" }
    : { is: "is", ...(["power", "toughness", "name", "attached_to"].includes(key) && { none: "is none" }) };
  const relation = among("relation", Object.keys(relations));
  const value = valueOf(key, relation, made.text);
  const change = (name) => (now) => {
    made = { ...made, [name]: now };
    set();
  };
  const submit = () => {
    if (value === undefined) return;
    claim(key in TOTALS ? { [key]: { [subject]: value } } : { objects: { [subject]: { [key]: value } } });
    change("text")("");
  };
  return subjects.length > 0 && h("details", {},
    h("summary", {}, "Claim something else"),
    h("div.form", {},
      field("Of", select("Claim of", subject, subjects, change("subject"))),
      field("What", select("Characteristic", key, keys.map((each) => [each, TOTALS[each] ?? spaced(each)]), change("key"))),
      field("How", select("Relation", relation, Object.entries(relations), change("relation"))),
      relation !== "none" && field("Value",
        h("input", {
          "aria-label": "Value",
          list: "claimable",
          maxlength: 400,
          value: made.text,
          oninput: ({ target }) => change("text")(target.value),
          onkeydown: (event) => event.key === "Enter" && !event.isComposing && submit(),
        }),
        h("datalist", { id: "claimable" }, suggestions(key).map((each) => h("option", { value: each }))),
      ),
      button("Add the claim", submit, { class: "whole", disabled: value === undefined }),
    ),
  );
}
