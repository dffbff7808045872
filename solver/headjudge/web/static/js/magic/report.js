// The whole explanation, as it would be posted, in any language that the solver has.

import { h } from "../dom.js";
import { Task } from "../server.js";
import { changed, set, state, store } from "../state.js";
import { field, select, slowStatus } from "../widgets.js";
import { asSolved } from "./entries.js";

const report = new Task("report");

function choose(language) {
  store("language", language);
  set({ language });
}

const points = (list) => list.length > 0 && h("ul", {}, list.map(({ text, under }) => h("li", {}, text, points(under))));

export function reportTab() {
  const { language, magic, menus } = state;
  const scenario = changed(asSolved(magic), { timestamps: magic.timestamps, pool: magic.pool, at_most: magic.at_most });
  const { answer, running } = report.follow({ scenario, language });
  const names = menus.languages.map((code) => [code, new Intl.DisplayNames(code, { type: "language" }).of(code)]);
  return [
    field("The language of this report, and of the copied Markdown", select("Language", language, names, choose)),
    slowStatus(report),
    h("div.report.follows", { lang: report.about?.language, "aria-busy": running },
      answer?.sections.map(({ text, under }) => [h("h3", {}, text), points(under)]),
      answer?.glossary.map((line) => h("p.faint", {}, line))),
  ];
}
