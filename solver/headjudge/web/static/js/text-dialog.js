// A dialog for a scenario or a deck list as text.

import { h, patch } from "./dom.js";
import { open } from "./scenarios.js";
import { button, problemList } from "./widgets.js";

const HINT = "4 Llanowar Elves\n1 Humility\n\nor\n\nboard: [Conversion, Blood Moon, Steam Vents]";
const dialog = document.createElement("dialog");
const area = Object.assign(document.createElement("textarea"), { spellcheck: false, placeholder: HINT });

export const textDialog = () => dialog;

export function editText(text) {
  present("A scenario or a deck list", text, true);
}

export function showText(title, text) {
  present(title, text, false);
  area.select();
}

function present(title, text, editable) {
  const submit = async () => {
    const problems = await open({ text: area.value });
    if (problems.length) draw(problems);
    else dialog.close();
  };
  const draw = (problems) =>
    patch(dialog,
      h("h2", {}, title),
      area,
      problemList(problems),
      h("div.tools", {},
        button("Close", () => dialog.close()),
        editable && button("Open", submit, { class: "primary" }),
      ),
    );
  Object.assign(area, { value: text, readOnly: !editable, ariaLabel: title });
  dialog.ariaLabel = title;
  draw([]);
  dialog.showModal();
}
