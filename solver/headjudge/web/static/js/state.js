// All that the page knows. `set` changes it, and the page is drawn again.

export const state = {
  menus: null,
  view: "magic", // or yugioh, quiz
  magic: null, // each game's scenario
  yugioh: null,
  partial: false,
  editing: null, // the id of the entry whose form is open
  tab: "steps",
  step: null,
  followed: null, // the id of the object whose way through the layers is shown
  pair: [],
  anyOrder: true,
  played: null, // how many plays of the transcript are shown, if not all
  brokenLink: "", // why the address could not be opened
  notice: "",
};

let draw = () => {};
let due = false;
let noticeTimer;

export function drawWith(painter) {
  draw = painter;
}

export function set(changes = {}) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

export function tell(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => set({ notice: "" }), 5000);
  set({ notice });
}

/** Return a mapping with these changes, and without the keys that they leave empty. */
export function changed(mapping, changes) {
  const isEmpty = (value) =>
    value == null || value === false || value === "" ||
    (typeof value === "object" && !Object.keys(value).length);
  return Object.fromEntries(
    Object.entries({ ...mapping, ...changes }).filter(
      ([key, value]) => !(Object.hasOwn(changes, key) && isEmpty(value)),
    ),
  );
}
