// Where the cards are now, and where they started.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { changed, set, state } from "../state.js";
import { button, capital, checkbox, field, iconButton, panel, select } from "../widgets.js";

const STARTS = {
  hand: "Hand", set: "Set", face_up: "Face-up", graveyard: "Graveyard", banished: "Banished", deck: "Deck", extra: "Extra Deck",
};
const ZONES = { summoning: "Being Summoned", ...STARTS, material: "Xyz materials" };
const MOST_MATCHES = 8;
const ALWAYS_SHOWN = ["hand", "set", "face_up"];
const adding = { player: null, zone: "hand", begun: false, typed: "" };

export function fieldPanel({ active, phase, window, priority, waiting, players, ignored }) {
  const now = `${capital(phase)} · ${window}${waiting.length ? `: ${waiting.join(", ")}` : ""}`;
  return panel("field-now", "Field", h("span.faint", { role: "status" }, now),
    players.map(({ name, life, cards }) =>
      h("div.side", { role: "group", "aria-label": `Side of ${name}` },
        h("header", {},
          h("h3", {}, name),
          name === active && h("span.tag", {}, "turn player"),
          name === priority && h("span.tag.strong", {}, "▶ priority"),
          h("span.life", {}, `${life} LP`),
        ),
        h("dl", {}, Object.entries(ZONES).map(([zone, label]) => {
          const here = cards.filter((card) => card.zone === zone);
          return (here.length > 0 || ALWAYS_SHOWN.includes(zone)) &&
            h("div", { key: zone }, h("dt", {}, label), h("dd", {}, here.map(tile)));
        })),
      )),
    ignored.length > 0 &&
      h("details", {}, h("summary", {}, "What is not weighed"), ignored.map((line) => h("p.faint", {}, line))),
  );
}

function tile({ id, zone, kind }) {
  const family = kind.includes("trap") ? "trap" : /monster|token/.test(kind) ? "monster" : "spell";
  return h("span.tile", { key: id, class: `${family} ${zone}` },
    h("strong", {}, id), h("span", {}, kind.replaceAll("_", " ")));
}

export function startingCards() {
  const { state: sides, passes } = state.yugioh;
  const players = Object.keys(sides);
  const player = players.includes(adding.player) ? adding.player : players[0];
  const put = (owner, zone, items) =>
    amend({ state: { ...sides, [owner]: changed(sides[owner], { [zone]: items }) } });
  const choose = (key) => (value) => {
    adding[key] = value;
    set();
  };
  const add = (card) => {
    adding.typed = "";
    put(player, adding.zone, [...(sides[player][adding.zone] ?? []), { card }]);
  };
  const rows = players.flatMap((owner) =>
    Object.entries(sides[owner]).flatMap(([zone, items]) => items.map((item, index) => {
      const name = item.id ?? item.card;
      return h("li", {},
        h("span", {}, h("strong", {}, name), h("span.faint", {}, ` ${owner} · ${STARTS[zone]}`)),
        iconButton("×", `Remove ${name}`, () => put(owner, zone, items.toSpliced(index, 1))),
      );
    })));
  adding.begun ||= !rows.length;
  const names = [...(state.yugioh.cards ?? []).map(({ name }) => name), ...state.menus.yugioh_cards];
  const matches = matching(names, adding.typed);
  return h("details.panel.start", { open: adding.begun },
    h("summary", {}, "Starting position"),
    h("div.stack", {},
      h("div.form", {},
        field("Player", select("Player", player, players, choose("player"))),
        field("Zone", select("Zone", adding.zone, Object.entries(STARTS), choose("zone"))),
        h("div.whole", {}, h("input", {
          "aria-label": "Add a card",
          placeholder: "Add a card by its name…",
          value: adding.typed,
          maxlength: 200,
          oninput: ({ target }) => choose("typed")(target.value),
          onkeydown: ({ key }) => {
            if (key === "Enter" && adding.typed.trim()) add(matches[0] ?? adding.typed.trim());
          },
        })),
      ),
      h("div.stack.tight", { role: "group", "aria-label": "Matching cards" },
        matches.map((name) => button(name, () => add(name), { key: name }))),
      h("ul.removable", {}, rows),
      checkbox("Assume a pass before a play out of priority", passes === "implicit", (now) =>
        amend({ passes: now && "implicit" })),
    ),
  );
}

/** The names that have all the typed words, the shortest first. */
function matching(names, typed) {
  const words = typed.toLowerCase().split(" ").filter(Boolean);
  if (!words.length) return [];
  const found = names.filter((name) => words.every((word) => name.toLowerCase().includes(word)));
  return [...new Set(found)].sort((one, other) => one.length - other.length).slice(0, MOST_MATCHES);
}
