// Moving an entry: by its handle with a mouse or a finger, or with the arrow keys.

import { h } from "../dom.js";
import { state, tell } from "../state.js";
import { move } from "./entries.js";

const EDGE = 48; // px from the window's edge, within which a drag scrolls

export function handle(name, index) {
  const onkeydown = (event) => {
    const last = state.magic.board.length - 1;
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(index, to);
    if (to >= 0 && to <= last) tell(`${name} is now ${to + 1} of ${last + 1}.`);
  };
  return h("button.handle", {
    type: "button",
    "aria-label": `Move ${name}`,
    title: "Drag, or use the arrow keys",
    onkeydown,
    onpointerdown: (event) => event.button === 0 && drag(event, index),
  }, h("span.grip"), index + 1);
}

function drag(start, from) {
  const grip = start.currentTarget;
  const rows = [...grip.closest("ol").children];
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const own = boxes[from];
  const room = own.height + (boxes[1] ? boxes[1].top - boxes[0].bottom : 0);
  const middle = (box) => box.top + box.height / 2;
  let to = from;

  grip.setPointerCapture(start.pointerId);
  rows[from].classList.add("dragged");
  grip.onpointermove = (event) => {
    if (event.clientY < EDGE) scrollBy(0, -12);
    if (event.clientY > innerHeight - EDGE) scrollBy(0, 12);
    const shift = event.pageY - start.pageY;
    const shifts = boxes.map((box, index) => {
      if (index < from && own.top + shift < middle(box)) return room;
      if (index > from && own.bottom + shift > middle(box)) return -room;
      return 0;
    });
    to = from - shifts.reduce((sum, each) => sum + Math.sign(each), 0);
    rows.forEach((row, index) => (row.style.translate = `0 ${index === from ? shift : shifts[index]}px`));
  };
  const finish = (event) => {
    grip.onpointermove(event); // a quick drag may end before any move is reported
    grip.onpointermove = grip.onpointerup = grip.onpointercancel = null;
    rows[from].classList.remove("dragged");
    for (const row of rows) row.style.translate = "";
    if (event.type === "pointerup") move(from, to);
  };
  grip.onpointerup = grip.onpointercancel = finish;
}
