// A ruling, or any part of one, as a list of statements: each a `path` of keys, and a `value`.

import { same } from "../state.js";

const OPPOSITE = new Map([["has", "lacks"], ["lacks", "has"]]);
const COMPARISONS = ["as", "at_least", "at_most"];

function isValue(node) {
  if (node === null || typeof node !== "object" || Array.isArray(node)) return true;
  return !Object.keys(node).length || COMPARISONS.some((key) => Object.hasOwn(node, key));
}

const parts = (node) => new Map(isValue(node) ? [] : Object.entries(node));
const at = (ruling, path) => path.reduce((node, key) => parts(node).get(key), ruling);

/** `undefined` takes a value away, with whatever that leaves empty. */
function put(node, [key, ...rest], value) {
  const now = parts(node);
  const inner = rest.length ? put(now.get(key), rest, value) : value;
  if (inner === undefined) now.delete(key);
  else now.set(key, inner);
  return now.size ? Object.fromEntries(now) : undefined;
}

export const statements = (ruling, path = []) =>
  [...parts(ruling)].flatMap(([key, value]) =>
    isValue(value) ? [{ path: [...path, key], value }] : statements(value, [...path, key]));

export function isStated(ruling, { path, value }) {
  const there = at(ruling, path);
  return OPPOSITE.has(path.at(-1)) ? value.every((word) => there?.includes(word)) : same(there, value);
}

export function withdrawn(ruling, { path, value }) {
  const rest = OPPOSITE.has(path.at(-1)) ? at(ruling, path)?.filter((word) => !value.includes(word)) : [];
  return (rest ? put(ruling, path, rest.length ? rest : undefined) : ruling) ?? {};
}

/** What an object has, or lacks, adds up. Any other statement takes the place of the old one. */
export function stated(ruling, { path, value }) {
  const opposite = OPPOSITE.get(path.at(-1));
  if (!opposite) return put(ruling, path, value);
  const rest = withdrawn(ruling, { path: path.with(-1, opposite), value });
  return put(rest, path, [...new Set([...(at(rest, path) ?? []), ...value])]);
}
