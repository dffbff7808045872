// Views are described with `h` and laid over the page with `patch`, which keeps the elements that
// stay, and so their focus and scrolling. A string only ever becomes a text node.

const drawnFrom = new WeakMap();
let appeared = [];

/**
 * Describe an element: h("button.primary", {onclick}, "Go"). A child may be a ready-made node.
 * `onappear` is called with the element once it is on the page.
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, ...rest } = props ?? {};
  rest.class = [...classes, rest.class].filter(Boolean).join(" ") || null;
  return { tag, key: `${selector}/${key ?? ""}`, props: rest, children: shown(children) };
}

function shown(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}

const ignore = (event) => event.stopPropagation();

export function patch(parent, ...children) {
  const around = [];
  for (let node = document.activeElement; node && node !== parent; node = node.parentElement) around.push(node);
  appeared = [];
  // A field that goes while it is half typed reports a change, which is meant for what has gone.
  addEventListener("change", ignore, { capture: true });
  patchChildren(parent, shown(children));
  removeEventListener("change", ignore, { capture: true });
  if (document.activeElement === document.body && around[0] !== document.body) refocus([...around, parent]);
  for (const element of appeared.reverse()) element.onappear?.(element); // the first has the last word
}

/** Focus what had the focus or, if that has gone, the nearest thing that was around it. */
function refocus(around) {
  const nearest = around.find((element) => element.isConnected && element.checkVisibility());
  if (!nearest) return;
  if (nearest.tabIndex < 0) nearest.tabIndex = -1;
  nearest.focus({ preventScroll: true });
}

function patchChildren(parent, children) {
  const spare = Map.groupBy(parent.childNodes, (node) => drawnFrom.get(node)?.key ?? node.nodeName);
  const nodes = children.map((child) => {
    if (child instanceof Node) return child;
    if (!child.tag) {
      const text = spare.get("#text")?.shift() ?? new Text();
      if (text.data !== String(child)) text.data = child;
      return text;
    }
    return update(spare.get(child.key)?.shift() ?? document.createElement(child.tag), child);
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(element, view) {
  const before = drawnFrom.get(element)?.props ?? {};
  if (!drawnFrom.has(element) && view.props.onappear) appeared.push(element);
  drawnFrom.set(element, view);
  patchChildren(element, view.children);
  for (const name of Object.keys({ ...before, ...view.props })) {
    const value = view.props[name];
    if (name.startsWith("on") || name === "checked") element[name] = value ?? null;
    else if (name === "value") {
      // What is being typed is left alone.
      if (view.tag === "select" || value !== before.value) element.value = value ?? "";
    } else if (value !== before[name]) {
      const absent = value == null || (value === false && !name.startsWith("aria-"));
      if (absent) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }
  return element;
}
