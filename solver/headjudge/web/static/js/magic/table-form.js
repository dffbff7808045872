// What belongs to no entry: the players, whose turn it is, and the reading of rule 613.8.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { changed, state } from "../state.js";
import { button, field, numberInput, select } from "../widgets.js";
import { tally } from "./controls.js";
import { playerNames } from "./entries.js";

const MOST_PLAYERS = 20;

export function setReading(reading) {
  amend({ reading: reading === "default" ? null : reading }, { step: null });
}

export function tenet(reading) {
  const { mistakes, tenets } = state.menus.readings;
  const kind = mistakes.includes(reading) ? ", which is a mistake that engines make," : "";
  return tenets[reading] && h("p.faint.whole", {}, "The ", h("strong", {}, reading), ` reading${kind} holds that ${tenets[reading]}.`);
}

export function tableForm() {
  const { active, facts, reading = "default", starting_life = 20 } = state.magic;
  const { held, mistakes } = state.menus.readings;
  const names = playerNames();
  const players = state.magic.players ?? names.map((name) => ({ name }));
  const readings = [...held, ...mistakes.map((name) => [name, `${name} (a mistake)`])];
  const edit = (index, key) => (now) => amend({ players: players.with(index, changed(players[index], { [key]: now })) });
  const life = ({ name, life: total }, index) =>
    field(`Life: ${name}`, numberInput(`Life: ${name}`, total ?? starting_life, edit(index, "life")));
  const join = () => amend({ players: [...players, { name: `player ${players.length + 1}` }] });
  const hasFacts = Boolean(facts) || players.some((player) => player.facts || player.counters);
  return h("details.table", {},
    h("summary", {}, "Players and reading", reading !== "default" && h("span.tag", {}, reading), hasFacts && h("span.tag", {}, "facts")),
    h("div.form", {},
      field("Whose turn", select("Whose turn", active ?? names[0], names, (now) => amend({ active: now }))),
      field("Reading of 613.8", select("Reading of 613.8", reading, readings, setReading)),
      tenet(reading),
      players.map(life),
      button("Add a player", join, { class: "whole", disabled: players.length >= MOST_PLAYERS }),
      h("details.whole", { open: hasFacts }, h("summary", {}, "Facts, and players' counters"), h("div.form", {},
        tally("The game: facts", facts, (now) => amend({ facts: now })),
        players.map((player, index) => [
          tally(`${player.name}: facts`, player.facts, edit(index, "facts")),
          tally(`${player.name}: counters`, player.counters, edit(index, "counters")),
        ]),
      )),
    ),
  );
}
