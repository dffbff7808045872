// What stands around every scenario: the games, the title, the examples, and ways to keep it.

import { h } from "./dom.js";
import { amend, link, openExample, show, turnTo } from "./scenarios.js";
import { ask } from "./server.js";
import { set, state, tell } from "./state.js";
import { editText, showText } from "./text-dialog.js";
import { button, capital, select } from "./widgets.js";

const NAMES = { magic: "Magic", yugioh: "Yu-Gi-Oh!", quiz: "Quiz" };
const EMPTY = { magic: { board: [] }, yugioh: { game: "yugioh", state: { you: {}, opponent: {} } } };

export function header() {
  return h("header.top", {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "headjudge")),
    h("nav", { "aria-label": "Views" }, Object.entries(NAMES).map(([view, name]) =>
      button(name, () => turnTo(view), { "aria-current": view === state.view ? "page" : null }),
    )),
  );
}

export function titleBar() {
  const { view, menus, brokenLink } = state;
  const examples = menus.examples[view];
  const titles = examples.map((example, index) => [String(index), example.title]);
  const untitled = view === "magic" ? "Untitled board" : "Untitled duel";
  return [
    brokenLink && h("div.problem", { role: "alert" },
      h("p", {}, `The link could not be opened: ${brokenLink}. This is not its board.`),
      button("Dismiss", () => set({ brokenLink: "" })),
    ),
    h("div.title-bar", {},
      h("textarea.title", {
        "aria-label": "Title",
        placeholder: untitled,
        rows: 1,
        value: state[view].title ?? "",
        onchange: ({ target }) => amend({ title: target.value.trim() }),
        onkeydown: (event) => {
          if (event.key === "Enter" && !event.isComposing) event.target.blur();
        },
      }),
      h("div.tools", {},
        select("Examples", "", titles, (index) => openExample(examples[index]), "Examples"),
        button("New", () => show(EMPTY[view])),
        button("Paste", () => editText("")),
        button("Edit as YAML", () => withText("yaml", editText)),
        button("Copy link", async () => copy(await link(), "The link")),
        button("Download YAML", () => withText("yaml", download)),
        view === "magic" &&
          button("Copy Markdown", () => withText("markdown", (text) => copy(text, "The explanation"))),
      ),
    ),
  ];
}

async function withText(question, use) {
  const slow = setTimeout(() => tell("Working…"), 500);
  const { answer, problems } = await ask(question, { scenario: state[state.view] });
  clearTimeout(slow);
  if (problems) tell(capital(problems[0].message));
  else use(answer);
}

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    tell(`${what} is copied.`);
  } catch {
    showText(`${what}, to copy`, text);
  }
}

function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  const name = state.view === "magic" ? "board.yaml" : "duel.yaml";
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
