// Small parts that the views share.

import { h } from "./dom.js";

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (key) => capital(key.replaceAll("_", " "));

export const button = (label, onclick, props) => h("button", { type: "button", onclick, ...props }, label);

export const iconButton = (sign, name, onclick, props) =>
  button(sign, onclick, { class: "icon", "aria-label": name, title: name, ...props });

export const field = (label, ...controls) =>
  h("div.field", { key: label }, h("span.label", { "aria-hidden": true }, label), controls);

/** `options` are values, or `[value, words]`. `blank` words the choice of none. */
export function select(name, value, options, onchange, blank) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  if (value && !pairs.some(([known]) => known === value)) pairs.push([value, value]);
  if (blank != null) pairs.unshift(["", blank]);
  return h(
    "select",
    { "aria-label": name, value: value ?? "", onchange: (event) => onchange(event.target.value) },
    pairs.map(([each, words]) => h("option", { value: each }, words)),
  );
}

export function textInput(name, value, onchange, props) {
  const report = ({ target }) => target.reportValidity() && onchange(target.value.trim());
  return h("input", { "aria-label": name, value: value ?? "", maxlength: 4000, onchange: report, ...props });
}

export function numberInput(name, value, onchange, min = -1e6, max = 1e6) {
  const report = (text) => onchange(text === "" ? null : Number(text));
  return textInput(name, value, report, { type: "number", min, max });
}

export function checkbox(label, checked, onchange) {
  const report = (event) => onchange(event.target.checked);
  return h("label.check", {}, h("input", { type: "checkbox", checked: !!checked, onchange: report }), label);
}

/** A control for each value and one for the next: `control(value, onchange, index)`. */
export function several(values, control, onchange) {
  return [...values, ""].map((value, index) =>
    control(value, (now) => onchange(values.toSpliced(index, 1, ...(now ? [now] : []))), index),
  );
}

export function problemList(problems) {
  return problems.map(({ message, hint, line, excerpt }) =>
    h("div.problem", { role: "alert" },
      h("p", {}, line ? `Line ${line}: ${message}` : capital(message)),
      excerpt && h("code", {}, excerpt),
      hint && h("p.hint", {}, hint),
    ),
  );
}

/** How long a task has run, what it is doing, and a way to stop it. */
export function progress(task, cancel = () => task.cancel()) {
  const seconds = Math.floor((Date.now() - task.began) / 1000);
  return task.running &&
    h("div.progress", { role: "status" },
      h("span.spinner"),
      h("span", {}, capital(task.progress || "working"), seconds > 0 && ` (${seconds} s)`),
      button("Cancel", cancel),
    );
}

/** The same for an answer that follows the board, once it is slow. */
export const slowProgress = (task) => Date.now() - task.began > 900 && progress(task, () => task.giveUp());

/** Rows of `{objects, aspect, value}`. */
export function rowList(rows) {
  return h("dl.rows", {}, rows.map(({ objects, aspect, value }) =>
    h("div", {}, h("dt", {}, objects, aspect && h("span.faint", {}, ` · ${aspect}`)), h("dd", {}, value)),
  ));
}

export const panel = (name, title, tools, ...content) =>
  h(`section.panel.${name}`, { "aria-label": title },
    h("header", {}, h("h2", {}, title), h("div.tools", {}, tools)), content);
