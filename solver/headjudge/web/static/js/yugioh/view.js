// A Yu-Gi-Oh! duel: the field, the legal moves, the chain, and the transcript so far.

import { h } from "../dom.js";
import { amend } from "../scenarios.js";
import { Task } from "../server.js";
import { changed, state } from "../state.js";
import { button, capital, panel, problemList, slowProgress } from "../widgets.js";
import { chainPanel } from "./chain.js";
import { fieldPanel, startingCards } from "./field.js";
import { transcriptPanel } from "./transcript.js";

const playing = new Task("duel");

export function duelView() {
  const plays = state.yugioh.plays ?? [];
  const shown = plays.slice(0, state.played ?? plays.length);
  const scenario = changed(state.yugioh, { title: "", expect: "", plays: shown });
  const { answer, running, problems } = playing.follow({ scenario });
  return [
    slowProgress(playing),
    problemList(problems),
    h("div.duel.follows", { "aria-busy": running },
      answer && fieldPanel(answer),
      answer && h("div.stack", {}, movesPanel(answer, shown, running), chainPanel(answer)),
      h("div.stack", { key: "record" }, transcriptPanel(answer, shown.length), startingCards()),
    ),
  ];
}

function movesPanel({ players, illegal, log }, shown, running) {
  const make = (play) => running || amend({ plays: [...shown.slice(0, log.length), play] }, { played: null });
  return panel("moves", illegal ? "Legal moves instead" : "Legal moves", null,
    illegal && h("div.problem", { role: "alert" },
      h("p", {}, `Play ${illegal.play} is illegal: ${illegal.text}`),
      h("p.hint", {}, `${capital(illegal.why)}.`),
    ),
    players.filter(({ moves }) => moves.length).map(({ name, moves }) =>
      h("div.stack.tight", { role: "group", "aria-label": `Moves of ${name}` },
        h("p.eyebrow", {}, name),
        moves.map(({ text, play }) =>
          button(capital(text), () => make(play), { class: play.pass ? "move pass" : "move", "aria-disabled": running })),
      )),
  );
}
