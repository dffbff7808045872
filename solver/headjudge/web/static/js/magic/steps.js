// The effects one at a time, in the order in which they applied.

import { h } from "../dom.js";
import { set, state } from "../state.js";
import { button, capital, rowList, stepButton } from "../widgets.js";

const pictures = new WeakMap();

function picture(step) {
  if (!pictures.has(step)) {
    pictures.set(step, new DOMParser().parseFromString(step.drawing, "image/svg+xml").documentElement);
  }
  return pictures.get(step);
}

export function stepsTab({ steps, never_applied }) {
  return [
    steps.length ? stepper(steps) : h("p.empty", {}, "No continuous effect applies."),
    never_applied.length > 0 && h("div.note.plain", {},
      h("h3", {}, "Never applied: the ability was gone before its effect began"),
      never_applied.map(({ effect, text, why }) => h("p", {}, h("strong", {}, effect), `: ${text} ${why}`)),
    ),
  ];
}

function stepper(steps) {
  const telling = [(step) => step.dependent, (step) => !step.idle, () => true]
    .map((test) => steps.findIndex(test))
    .find((index) => index >= 0);
  const at = Math.min(state.step ?? telling, steps.length - 1);
  const step = steps[at];
  const go = (label, to) => stepButton(label, () => set({ step: to }), !steps[to]);
  const layers = Map.groupBy(steps.keys(), (index) => steps[index].layer);
  return [
    h("div.stepper", {},
      go("← Back", at - 1),
      h("span", { role: "status" }, `Step ${at + 1} of ${steps.length}`),
      go("Forward →", at + 1),
    ),
    h("div.step", {},
      h("p.eyebrow", {}, `Layer ${step.layer}: ${step.layer_name}`),
      h("h3", {}, step.label),
      h("p", {}, step.text),
      step.rules.length > 0 && h("p.tags", {}, step.rules.map((rule) => h("span.tag", {}, rule))),
    ),
    h("figure", {}, picture(step)),
    step.idle ? h("p.faint", {}, `No change: ${step.idle}.`) : rowList(step.changes),
    h("ol.layers", { "aria-label": "Layers" }, [...layers].map(([layer, indexes]) =>
      h("li", {},
        h("span.layer", {}, layer),
        h("div", {},
          h("p.faint", {}, capital(steps[indexes[0]].layer_name)),
          h("div.tools", {}, indexes.map((index) =>
            button(steps[index].label, () => set({ step: index }), {
              class: steps[index].idle ? "chip idle" : "chip",
              title: steps[index].idle && "It changed nothing",
              "aria-current": index === at ? "step" : null,
            }))),
        ),
      ))),
  ];
}
