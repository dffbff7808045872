// A box that finds cards as their name is typed. Enter takes the name at once, however slow the
// server is, and the cards are added in the order of their typing.

import { h } from "./dom.js";
import { ask } from "./server.js";
import { set, state } from "./state.js";
import { button, capital, iconButton } from "./widgets.js";

const NO_MATCH = "No card has such a name.";
let boxes = 0;

async function lookUp(game, text) {
  const { answer, problems } = await ask(`cards?game=${game}&q=${encodeURIComponent(text.toWellFormed())}`);
  const own = (state[game]?.cards ?? [])
    .filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()))
    .map(({ name, type_line }) => ({ name, type_line, entry: { card: name }, play: { cast: name } }));
  return { text, matches: [...own, ...(answer ?? [])], failure: problems && capital(problems[0].message) };
}

/** Return the view of a new box, which calls `pick` with a match. */
export function cardSearch(game, label, hint, pick) {
  const list = `matches-${++boxes}`;
  let [typed, found, active, open] = ["", null, 0, false];
  let entered = []; // names that wait for the server, or `failed`
  let queue = Promise.resolve();

  async function find() {
    const result = await lookUp(game, typed);
    if (result.text === typed) [found, active] = [result, 0];
    set();
  }

  function oninput(event) {
    [typed, open] = [event.target.value, true];
    if (typed.trim()) find();
    else found = null;
    set();
  }

  function reveal(now) {
    open = now;
    set();
  }

  function forget(name) {
    entered = entered.filter((each) => each !== name);
    set();
  }

  /** Without a `match`, take the best one for the text. */
  function enter(text, match) {
    const [name, { visit }] = [{ text }, state];
    const finding = match ? { matches: [match] } : lookUp(game, text);
    entered = [...entered, name];
    queue = queue.then(async () => {
      const { matches: [best], failure } = await finding;
      if (!best) name.failed = failure ?? NO_MATCH;
      else if (visit !== state.visit) name.failed = "It was meant for another board.";
      else {
        forget(name);
        pick(best);
      }
      set();
    });
    set();
  }

  function choose(match) {
    enter(match?.name ?? typed, match);
    [typed, found] = ["", null];
  }

  function onkeydown(event) {
    if (event.isComposing) return; // the keys belong to an input method
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const count = found?.matches.length;
    if (move && count) {
      event.preventDefault();
      [active, open] = [(active + move + count) % count, true];
    } else if (event.key === "Escape") open = false;
    else if (event.key === "Enter" && typed.trim()) choose(found?.text === typed || active ? found?.matches[active] : null);
    set();
  }

  const option = (match, index) =>
    h("li", {
      role: "option",
      id: `${list}-${index}`,
      "aria-selected": index === active,
      onclick: () => choose(match),
    },
      h("strong", {}, match.name, match.matched && h("span.faint", {}, ` ${match.matched}`)),
      h("span.faint", {}, [match.type_line, match.cost].filter(Boolean).join(" · ")),
    );

  const retry = (name) => {
    forget(name);
    enter(name.text);
  };
  const waiting = (name) =>
    name.failed
      ? h("div.problem", { role: "alert" },
          h("p", {}, `“${name.text}” was not added. ${name.failed}`),
          h("div.tools", {}, name.failed !== NO_MATCH && button("Retry", () => retry(name)), iconButton("×", `Forget ${name.text}`, () => forget(name))))
      : h("p.faint.finding", {}, `Finding “${name.text}”…`);

  return () => {
    const shown = open && found !== null;
    return h("div.search", { key: list },
      h("input", {
        role: "combobox",
        "aria-label": label,
        "aria-controls": list,
        "aria-expanded": shown,
        "aria-activedescendant": shown && found.matches.length ? `${list}-${active}` : null,
        placeholder: `${label}: ${hint}…`,
        autocomplete: "off",
        spellcheck: "false",
        maxlength: 400,
        value: typed,
        oninput,
        onkeydown,
        onfocus: () => reveal(true),
        onblur: () => reveal(false),
      }),
      // Pressing on the list must not take the focus, which would close it.
      shown && h("ul", { id: list, role: "listbox", onmousedown: (event) => event.preventDefault() },
        found.matches.map(option),
        found.failure
          ? h("li.faint", {}, found.failure, button("Retry", find))
          : !found.matches.length && h("li.faint", {}, NO_MATCH)),
      entered.map(waiting),
    );
  };
}
