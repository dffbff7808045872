// A box that finds cards as their name is typed.

import { h } from "../dom.js";
import { ask } from "../server.js";
import { set, state } from "../state.js";

let boxes = 0;

/** Return the view of a new box, which calls `pick` with a match. */
export function cardSearch(label, pick) {
  const list = `matches-${++boxes}`;
  let [typed, found, active, open] = ["", null, 0, false];
  let finding = Promise.resolve();

  async function find(text) {
    const { answer = [] } = await ask(`cards?q=${encodeURIComponent(text.toWellFormed())}`);
    if (text !== typed) return;
    [found, active] = [[...ownCards(text), ...answer], 0];
    set();
  }

  function oninput(event) {
    [typed, open] = [event.target.value, true];
    if (typed.trim()) finding = find(typed);
    else found = null;
    set();
  }

  function reveal(now) {
    open = now;
    set();
  }

  function choose(match) {
    [typed, found] = ["", null];
    pick(match);
  }

  async function onkeydown(event) {
    if (event.isComposing) return; // the keys belong to an input method
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && found?.length) {
      event.preventDefault();
      [active, open] = [(active + move + found.length) % found.length, true];
    } else if (event.key === "Escape") open = false;
    else if (event.key === "Enter") {
      await finding;
      if (open && found?.[active]) choose(found[active]);
    }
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

  return () => {
    const shown = open && found !== null;
    return h("div.search", { key: list },
      h("input", {
        role: "combobox",
        "aria-label": label,
        "aria-controls": list,
        "aria-expanded": shown,
        "aria-activedescendant": shown && found.length ? `${list}-${active}` : null,
        placeholder: `${label}: Blood Moon, 腥红之月…`,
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
        found.length ? found.map(option) : h("li.faint", {}, "No card has such a name.")),
    );
  };
}

function ownCards(text) {
  return (state.magic.cards ?? [])
    .filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()))
    .map(({ name, type_line }) => ({ name, type_line, entry: { card: name } }));
}
