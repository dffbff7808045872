// One object as it ends up. Each characteristic is a button that claims it.

import { h } from "../dom.js";
import { set } from "../state.js";
import { button, spaced } from "../widgets.js";
import { claim, isClaimed } from "./claims.js";

const TAGS = { gained: "ins", lost: "del" };

const word = ({ text, change, times }) => h(TAGS[change] ?? "span", {}, text, times > 1 && ` ×${times}`);

function turnToTab(changes) {
  set(changes);
  requestAnimationFrame(() => document.querySelector(".tabs").scrollIntoView({ block: "nearest" }));
}

export function objectCard({ ids: [id], label, traits, abilities, notes, colors }) {
  const has = (name) => traits[name].words.length > 0;
  const isChanged = (name) => traits[name].words.some(({ change }) => change);
  const trait = (name, none) => {
    const { words, claim: fields } = traits[name];
    const kept = words.some(({ change }) => change !== "lost");
    const onclick = () => {
      claim(id, fields);
      turnToTab({ tab: "claims" });
    };
    return (words.length > 0 || none) &&
      button([!kept && none && h("span.faint", {}, none), words.map(word)], onclick, {
        class: `trait ${name}`,
        key: name,
        title: `Claim: ${Object.keys(fields).map(spaced).join(" and ").toLowerCase()} of ${id}`,
        "aria-pressed": isClaimed(id, fields),
      });
  };
  const row = (name, none, words = spaced(name)) => h("div", { key: name }, h("dt", {}, words), h("dd", {}, trait(name, none)));
  const renamed = isChanged("name") || !label.startsWith(traits.name.claim.name);
  const frame = colors.length > 1 ? "gold" : colors[0] ?? "C";
  return h("article.object", { key: id, class: `frame-${frame}`, "aria-label": label },
    h("header", {}, h("h3", {}, label), trait("size")),
    h("p.type-line", {},
      trait("supertypes"), trait("types", "no card type"), has("subtypes") && h("span.faint", {}, "—"), trait("subtypes"),
    ),
    h("dl.traits", {},
      renamed && row("name", "none"),
      row("colors", "colorless", "Color"),
      (has("keywords") || has("size")) && row("keywords", "none"),
      has("mana") && row("mana", null, "Adds"),
      has("attached_to") && row("attached_to"),
      isChanged("mana_value") && row("mana_value"),
      traits.zone.claim.zone !== "battlefield" && row("zone"),
      row("controller"),
    ),
    abilities.length + notes.length > 0 &&
      h("ul.abilities", {}, abilities.map((each) => h("li", {}, word(each))), notes.map((each) => h("li", {}, each))),
    button("Through the layers →", () => turnToTab({ tab: "journey", followed: id }), { class: "link" }),
  );
}
