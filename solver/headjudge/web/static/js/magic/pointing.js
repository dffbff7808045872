// Making plays by pointing at an object of the answer.

import { state, tell } from "../state.js";
import { button, menu } from "../widgets.js";
import { addPlay, attackersOf, DESTROY, editPlay, newestPath, playAt, playWords } from "./plays.js";

const link = (words, name, onclick) => button(words.replace(" with", ""), onclick, { class: "link", key: words, "aria-label": `${words} ${name}` });

/** `ids` are objects that are all alike, and `kinds` the plays that one of them may be tried for. */
export function pointers({ ids, plays: kinds }, played) {
  const [id] = ids;
  const plays = state.magic.plays ?? [];
  const [last, lastPath] = [plays.at(-1) ?? {}, [plays.length - 1]];
  const join = (changes) => {
    editPlay(lastPath, changes);
    tell(`${playWords(playAt(lastPath)).name}.`);
  };

  function attack() {
    const declared = last.attack && last.attack !== "any" ? attackersOf(last) : null;
    const free = ids.find((each) => !declared?.includes(each));
    const joined = () =>
      Array.isArray(last.attack) ? [...declared, free] : { ...last.attack, [free]: Object.values(last.attack)[0] };
    return free && link("Attack with", free, () => (declared ? join({ attack: joined() }) : addPlay({ attack: [free] })));
  }

  function block() {
    const declared = last.block && last.block !== "any" ? last.block : null;
    const combat = declared ? plays.at(-2) : last;
    const free = ids.find((each) => !Object.hasOwn(declared ?? {}, each));
    const attackers = combat?.attack && free ? attackersOf(combat) : [];
    const blocking = (attacker) => () =>
      declared ? join({ block: { ...declared, [free]: [attacker] } }) : addPlay({ block: { [free]: [attacker] } });
    if (attackers.length > 1) return menu("Block", attackers.map((attacker) => [attacker, blocking(attacker)]));
    return attackers.length > 0 && link("Block with", free, blocking(attackers[0]));
  }

  function target() {
    const path = newestPath();
    const play = playAt(path) ?? {};
    const own = play.id ?? play.cast ?? play.activate;
    const choices = played?.choices.filter(({ play: number }) => number === path[0] + 1) ?? [];
    const at = choices.findIndex(({ asked }) => asked.endsWith(`the targets, for ${own}`));
    const aim = () => editPlay(path, { targets: [id], choosing: play.choosing?.slice(0, at) }); // such as its mode
    return at >= 0 && id !== own && link("Target", id, aim);
  }

  const views = {
    cast: () => link("Cast", id, () => addPlay({ cast: id })),
    play: () => link("Play", id, () => addPlay({ play: id })),
    activate: () => link("Activate", id, () => addPlay({ activate: id })),
    destroy: () => link("Destroy", id, () => addPlay({ do: DESTROY, source: id })),
    attack,
    block,
  };
  // A response is made before the answer's position has come about.
  return state.responding
    ? ["cast", "activate", "destroy"].map((kind) => views[kind]())
    : [target(), kinds.map((kind) => views[kind]())];
}
