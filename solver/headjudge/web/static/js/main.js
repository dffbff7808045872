import { patch, h } from "./dom.js";
import { header, titleBar } from "./frame.js";
import { magicView } from "./magic/view.js";
import { quizView } from "./quiz.js";
import { restore } from "./scenarios.js";
import { ask } from "./server.js";
import { drawWith, set, state } from "./state.js";
import { textDialog } from "./text-dialog.js";
import { problemList } from "./widgets.js";
import { duelView } from "./yugioh/view.js";

const VIEWS = { magic: magicView, yugioh: duelView, quiz: quizView };
const page = document.getElementById("page");

function draw() {
  const scenario = state[state.view];
  const ready = scenario || state.view === "quiz";
  document.title = `${(scenario && scenario.title) || "Workbench"} · headjudge`;
  patch(page,
    header(),
    h("main", { key: state.view }, scenario && titleBar(), ready && VIEWS[state.view]()),
    textDialog(),
    h("p.notice", { role: "status" }, state.notice),
  );
}

const { answer: menus, problems } = await ask("menus");
if (menus) {
  drawWith(draw);
  set({ menus });
  addEventListener("popstate", restore);
  await restore();
} else {
  patch(page, h("main", {}, problemList(problems)));
}
