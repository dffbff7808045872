// One object's way through the layers, and why one effect does not wait for another.

import { h } from "../dom.js";
import { Task } from "../server.js";
import { set, state } from "../state.js";
import { field, select, slowStatus } from "../widgets.js";
import { asSolved, nameOf } from "./entries.js";

const journey = new Task("journey");
const whyNot = new Task("why_not");

function told(task, about, list) {
  task.follow({ scenario: asSolved(state.magic), ...about });
  return [
    slowStatus(task),
    task.answer?.length === 0 && !task.running && h("p.empty", {}, "None of its abilities came near to triggering or applying, and failed to."),
    h(list, { class: "follows", "aria-busy": task.running }, task.answer?.map((line) => h("li", {}, line))),
  ];
}

export function journeyTab({ objects, played }) {
  const ids = objects.flatMap((object) => object.ids);
  if (!ids.length) return h("p.empty", {}, "There is no object to follow.");
  const first = (objects.find((object) => object.changed) ?? objects[0]).ids[0];
  const object = ids.includes(state.followed) ? state.followed : first;
  const label = played ? "Why an object's ability did not trigger, or did not apply" : "One object's way through the layers";
  return [
    field(label, select("Object to follow", object, ids, (followed) => set({ followed }))),
    told(journey, { object }, "ol.journey"),
  ];
}

export function whyNotTab({ effects }) {
  if (effects.length < 2) return h("p.empty", {}, "This question takes two entries with effects.");
  const chosen = (index, otherwise) => (effects.includes(state.pair[index]) ? state.pair[index] : otherwise);
  const first = chosen(0, effects[0]);
  const others = effects.filter((effect) => effect !== first);
  const pair = [first, state.pair[1] === first ? others[0] : chosen(1, others[0])];
  const pick = (label, index, options) =>
    field(label, select(label, pair[index], options.map((id) => [id, nameOf(id)]), (now) => set({ pair: pair.with(index, now) })));
  return [
    h("div.form", {}, pick("Why does", 0, effects), pick("not depend on", 1, others)),
    told(whyNot, { pair }, "ul.reasons"),
  ];
}
