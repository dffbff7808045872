// A claim of any value, whether or not it is on screen.

import { h } from "../dom.js";
import { set, state } from "../state.js";
import { button, field, select, spaced } from "../widgets.js";
import { claim } from "./claiming.js";
import { nameOf, objectIds, playerNames } from "./entries.js";
import { everyId } from "./references.js";

const SETS = ["types", "supertypes", "subtypes", "colors", "keywords", "mana"];
const NUMBERS = ["power", "toughness", "base_power", "base_toughness", "mana_value"];
const WORDS = ["name", "controller", "zone", "attached_to"];
const TOTALS = { life: "Life", drawn: "Cards drawn", triggered: "Times triggered" };
const KEYWORDS = ["flying", "haste", "first strike", "deathtouch", "hexproof", "indestructible", "lifelink", "trample", "vigilance"];
const COMPARED = { without: "is as without", before: "is as just before", object: "is as that of" };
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
function valueOf(key, relation, text, other) {
  const number = /^\s*[-+]?\d{1,9}\s*$/.test(text) ? Number(text) : undefined;
  if (relation === "printed" || relation in COMPARED) {
    const as = relation === "printed" ? relation : { [relation]: other };
    return NUMBERS.includes(key) && text.trim() ? (number === undefined ? undefined : { as, plus: number }) : { as };
  }
  const words = text.split(",").map((word) => word.trim()).filter(Boolean);
  if (relation === "none") return SETS.includes(key) ? [] : null;
  if (!words.length) return undefined;
  if (SETS.includes(key)) return relation === "is" ? words : { [relation]: words };
  if (WORDS.includes(key)) return text.trim();
  return relation === "is" || number === undefined ? number : { [relation]: number };
}

function relationsOf(key) {
  if (key in TOTALS) return { is: "is" };
  const plain = SETS.includes(key)
    ? { has: "has", lacks: "lacks", is: "is exactly" }
    : { is: "is", ...(!WORDS.includes(key) && { at_least: "is at least", at_most: "is at most" }) };
  const mayBeNone = [...SETS, "power", "toughness", "name", "attached_to"].includes(key);
  return { ...plain, ...(mayBeNone && { none: "is none" }), printed: "is as printed", ...COMPARED };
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
  const relations = relationsOf(key);
  const relation = among("relation", Object.keys(relations));
  const others = (relation === "object" ? objectIds() : everyId(state.magic)).filter((id) => id !== subject);
  const other = among("other", others);
  const isCompared = relation === "printed" || relation in COMPARED;
  const value = relation in COMPARED && !other ? undefined : valueOf(key, relation, made.text, other);
  const change = (name) => (now) => {
    made = { ...made, [name]: now };
    set();
  };
  const submit = (part) => {
    if (value === undefined) return;
    claim(key in TOTALS ? { [key]: { [subject]: value } } : { objects: { [subject]: { [key]: value } } }, part);
    change("text")("");
  };
  return subjects.length > 0 && h("details", {},
    h("summary", {}, "Claim something else"),
    h("div.form", {},
      field("Of", select("Claim of", subject, subjects, change("subject"))),
      field("What", select("Characteristic", key, keys.map((each) => [each, TOTALS[each] ?? spaced(each)]), change("key"))),
      field("How", select("Relation", relation, Object.entries(relations), change("relation"))),
      relation in COMPARED && field("Which", select("Compared with", other, others.map((id) => [id, nameOf(id)]), change("other"))),
      relation !== "none" && (!isCompared || NUMBERS.includes(key)) && field(isCompared ? "Plus" : "Value",
        h("input", {
          "aria-label": "Value",
          list: "claimable",
          maxlength: 400,
          value: made.text,
          oninput: ({ target }) => change("text")(target.value),
          onkeydown: (event) => event.key === "Enter" && !event.isComposing && submit("expect"),
        }),
        h("datalist", { id: "claimable" }, suggestions(key).map((each) => h("option", { value: each }))),
      ),
      h("div.tools.whole", {},
        button("Add the claim", () => submit("expect"), { disabled: value === undefined }),
        button("Make it a condition", () => submit("given"), { disabled: value === undefined, title: "The ruling says nothing of a board where this is false" }),
      ),
    ),
  );
}
