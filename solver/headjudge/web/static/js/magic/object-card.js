// One object as it ends up, or several that are alike. Each word of it is a button that claims
// just that, of them all.

import { h } from "../dom.js";
import { set } from "../state.js";
import { button, spaced } from "../widgets.js";
import { claimButton } from "./claiming.js";
import { pointers } from "./pointing.js";

const TAGS = { gained: "ins", lost: "del" };

const word = ({ text, change, times }) => h(TAGS[change] ?? "span", {}, text, times > 1 && ` ×${times}`);

export function goToTab(changes) {
  set(changes);
  requestAnimationFrame(() => document.querySelector(".tabs").scrollIntoView({ block: "nearest" }));
}

export function objectCard(object, played) {
  const { ids, label, traits, abilities, notes, colors } = object;
  const has = (name) => traits[name]?.words.length > 0;
  const isChanged = (name) => traits[name].words.some(({ change }) => change);
  const claiming = (content, fields) => claimButton(content, { objects: Object.fromEntries(ids.map((id) => [id, fields])) });
  const trait = (name, none) => {
    const { words, claim } = traits[name];
    const kept = words.some(({ change }) => change !== "lost");
    return (words.length > 0 || none) &&
      h("span.trait", { class: name, key: name },
        !kept && none && claiming(h("span.faint", {}, none), claim),
        words.map((each) => (each.claim ? claiming(word(each), each.claim) : word(each))),
      );
  };
  const row = (name, none, words = spaced(name)) => h("div", { key: name }, h("dt", {}, words), h("dd", {}, trait(name, none)));
  const renamed = isChanged("name") || !label.startsWith(traits.name.claim.name?.replace(/ Token$/, ""));
  const { zone } = traits.zone.claim;
  const frame = colors.length > 1 ? "gold" : colors[0] ?? "C";
  const props = { key: ids[0], class: `frame-${frame}`, "aria-label": label };
  if (zone === "gone") return h("article.object", props, h("header", {}, h("h3", {}, label)), h("dl.traits", {}, row("zone")));
  return h("article.object", props,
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
      (zone !== "battlefield" || played) && row("zone"),
      ["status", "counters"].map((name) => has(name) && row(name)),
      row("controller"),
    ),
    abilities.length + notes.length > 0 &&
      h("ul.abilities", {}, abilities.map((each) => h("li", {}, word(each))), notes.map((each) => h("li", {}, each))),
    h("footer", {},
      pointers(object, played),
      button(played ? "Why not? →" : "Through the layers →", () => goToTab({ tab: "journey", followed: ids[0] }), { class: "link more" }),
    ),
  );
}
