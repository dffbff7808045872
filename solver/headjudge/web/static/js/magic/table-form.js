// What belongs to no entry: the players, whose turn it is, and the reading of rule 613.8.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { changed, state } from "../state.js";
import { button, field, numberInput, select } from "../widgets.js";
import { playerNames } from "./entries.js";

const MOST_PLAYERS = 20;

export function setReading(reading) {
  amend({ reading: reading === "default" ? null : reading }, { step: null });
}

export function tableForm() {
  const { active, reading = "default", starting_life = 20 } = state.magic;
  const { held, mistakes } = state.menus.readings;
  const names = playerNames();
  const players = state.magic.players ?? names.map((name) => ({ name }));
  const readings = [...held, ...mistakes.map((name) => [name, `${name} (a mistake)`])];
  const life = (player, index) =>
    field(`Life: ${player.name}`, numberInput(`Life: ${player.name}`, player.life ?? starting_life, (now) =>
      amend({ players: players.with(index, changed(player, { life: now })) })));
  const join = () => amend({ players: [...players, { name: `player ${players.length + 1}` }] });
  return h("details.table", {},
    h("summary", {}, "Players and reading", reading !== "default" && h("span.tag", {}, reading)),
    h("div.form", {},
      field("Whose turn", select("Whose turn", active ?? names[0], names, (now) => amend({ active: now }))),
      field("Reading of 613.8", select("Reading of 613.8", reading, readings, setReading)),
      players.map(life),
      button("Add a player", join, { class: "whole", disabled: players.length >= MOST_PLAYERS }),
    ),
  );
}
