import { patch, h } from "./dom.js";
import "./double-click.js";
import { header, titleBar } from "./frame.js";
import { magicView } from "./magic/view.js";
import { quizView } from "./quiz.js";
import { opening, restore } from "./scenarios.js";
import { Task } from "./server.js";
import { drawWith, set, state } from "./state.js";
import { textDialog } from "./text-dialog.js";
import { slowStatus } from "./widgets.js";
import { duelView } from "./yugioh/view.js";

const VIEWS = { magic: magicView, yugioh: duelView, quiz: quizView };
const page = document.getElementById("page");
const starting = new Task("menus");

function draw() {
  const scenario = state[state.view];
  document.title = `${scenario?.title || "Workbench"} · headjudge`;
  patch(page,
    state.menus && header(),
    h("main", { key: state.view },
      slowStatus(starting),
      slowStatus(opening),
      scenario && titleBar(),
      VIEWS[state.view]?.(),
    ),
    textDialog(),
    h("p.notice", { role: "status" }, state.notice),
  );
}

drawWith(draw);
starting.run(undefined, (menus) => {
  set({ menus });
  addEventListener("popstate", restore);
  restore();
});
