// The second click of a double click does nothing, as another button may have come under it.

const TAP_MS = 400;
const TAP_PX = 24;
let last = null;
let isSecondTap = false; // a phone's browser may not count taps

addEventListener("pointerdown", (event) => {
  const isNear = last && event.timeStamp - last.timeStamp < TAP_MS && Math.hypot(event.x - last.x, event.y - last.y) < TAP_PX;
  isSecondTap = event.pointerType === "touch" && isNear;
  last = event;
}, { capture: true });

addEventListener("click", (event) => {
  const isSecond = event.detail > 1 || (event.detail === 1 && isSecondTap);
  if (!isSecond || !event.target.closest("button:not([data-repeats]), summary, [role=option]")) return;
  event.stopPropagation();
  event.preventDefault();
}, { capture: true });
