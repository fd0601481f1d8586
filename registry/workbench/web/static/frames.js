// A sample page in its sandbox. Its own scripts can't run; ours listen from outside.
import { live } from "./desk.js";
import { $, $$ } from "./shared.js";

const LONGEST_MIXED_TEXT = 600;
const numberOf = (element) => Number(element.dataset.icdl);
const ownTexts = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
export const elementOf = (sample, number) => sample.elements?.get(number);

// An inline element around blocks, such as a card's link, has no box of its own to colour or outline.
function boxesOf(element) {
  const display = (one) => one.ownerDocument.defaultView.getComputedStyle(one).display;
  if (!element?.childElementCount || !["inline", "contents"].includes(display(element))) return element ? [element] : [];
  return [element, ...[...element.children].flatMap(boxesOf).filter((inner) => !display(inner).startsWith("inline"))];
}

export function flag(sample, name, numbers) {
  sample.frame.contentDocument?.querySelectorAll(`[data-icdl-${name}]`).forEach((element) => element.removeAttribute(`data-icdl-${name}`));
  for (const box of numbers.flatMap((number) => boxesOf(elementOf(sample, number)))) box.setAttribute(`data-icdl-${name}`, "");
}

// A spot is an element, or one of its own texts: {node, text}.
function rangeOf(sample, { node, text }) {
  const range = sample.frame.contentDocument.createRange();
  range.selectNode(ownTexts(elementOf(sample, node))[text] ?? elementOf(sample, node));
  return range;
}

export function outline(sample, name, spot) {
  const isText = Number.isInteger(spot?.text);
  flag(sample, name, spot && !isText && spot.source === undefined ? [spot.node] : []);
  const view = sample.frame.contentWindow;
  view?.CSS.highlights?.set(`icdl-${name}`, new view.Highlight(...(isText ? [rangeOf(sample, spot)] : [])));
}

export function reveal(sample, number) {
  const element = elementOf(sample, number);
  if (!element) return;
  const view = sample.frame.contentWindow;
  const { top, left } = element.getBoundingClientRect();
  if (top < 0 || top > view.innerHeight - 40) view.scrollBy(0, top - view.innerHeight / 4);
  if (left < 0 || left > view.innerWidth - 40) view.scrollBy(left - view.innerWidth / 4, 0);
}

export function colour(sample) {
  const wanted = ["block", ...$$("#legend :checked").map((box) => box.value)];
  flag(sample, "as", []);
  for (const name of wanted) {
    const boxes = (live.view.pages[sample.id]?.dimensions?.[name] ?? []).flatMap((number) => boxesOf(elementOf(sample, number)));
    for (const box of boxes) box.dataset.icdlAs = `${box.dataset.icdlAs ?? ""} ${name}`;
  }
}

// Whether an element's own texts are values by themselves, and not parts of one sentence.
const isMixed = (element) => element.querySelector(":scope > br") || (element.querySelector("b, strong, label, br, div, p, span:first-child") && element.textContent.length < LONGEST_MIXED_TEXT);

function spotAt(element, event) {
  const hit = isMixed(element) && element.ownerDocument.caretPositionFromPoint?.(event.clientX, event.clientY)?.offsetNode;
  const text = ownTexts(element).indexOf(hit);
  return { node: numberOf(element), text: text < 0 ? null : text };
}

// Every value that the arrow keys stop at, in reading order, with the node that it starts at.
function stops(page) {
  const found = [];
  for (const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT); walker.nextNode(); ) {
    const start = walker.currentNode;
    const element = start.tagName === "IMG" ? start : start.data?.trim() && start.parentElement;
    if (!element?.dataset?.icdl || !element.getClientRects().length) continue;
    const text = ownTexts(element).indexOf(start);
    if (text <= 0 || isMixed(element)) found.push({ start, element, spot: { node: numberOf(element), text: text >= 0 && isMixed(element) ? text : null } });
  }
  return found;
}

function stepped(sample, key) {
  const from = sample.cursor && elementOf(sample, sample.cursor.node);
  const whole = (element) => element && { node: numberOf(element), text: null };
  const all = stops(sample.frame.contentDocument);
  const { top, bottom } = from?.getBoundingClientRect() ?? {};
  if (!from || bottom < 0 || top > sample.frame.contentWindow.innerHeight) return all.find(({ element }) => element.getBoundingClientRect().top >= 0)?.spot;
  if (key === "ArrowLeft") return whole(sample.cursor.text === null ? from.parentElement?.closest("[data-icdl]") : from);
  if (key === "ArrowRight") return whole(from.querySelector("[data-icdl]"));
  const at = all.findIndex(({ spot }) => spot.node === sample.cursor.node && spot.text === sample.cursor.text);
  const next = at >= 0 ? at + 1 : all.findIndex(({ start }) => from.compareDocumentPosition(start) & Node.DOCUMENT_POSITION_FOLLOWING);
  return all[key === "ArrowDown" ? next : (at >= 0 ? at : next) - 1]?.spot;
}

export function listen(sample, { onPick, onKey }) {
  const page = sample.frame.contentDocument;
  sample.elements = new Map([...page.querySelectorAll("[data-icdl]")].reverse().map((element) => [numberOf(element), element]));
  const target = (event) => event.target.closest?.("[data-icdl]");
  page.addEventListener("mousemove", (event) => (event.movementX || event.movementY) && target(event) && outline(sample, "hover", spotAt(target(event), event)));
  page.documentElement.addEventListener("mouseleave", () => outline(sample, "hover", null));
  page.addEventListener("click", (event) => {
    event.preventDefault();
    if (target(event) && event.detail < 2) onPick(sample, (sample.cursor = spotAt(target(event), event)));
  }, true);
  page.addEventListener("keydown", (event) => {
    onKey(event);
    if (event.key === "Enter" && sample.cursor) {
      event.preventDefault();
      onPick(sample, sample.cursor);
    }
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    outline(sample, "hover", (sample.cursor = stepped(sample, event.key) ?? sample.cursor));
    if (sample.cursor) reveal(sample, sample.cursor.node);
  });
  colour(sample);
}

export const load = (sample) => new Promise((done) => {
  sample.frame.addEventListener("load", done, { once: true });
  sample.frame.src = `/workbench/pages/${sample.id}?styled=${$("#styled").checked}`;
});
