// The sample pages in their sandboxes. Their own scripts can't run; ours listen from outside.
import { $, $$, h, state } from "./shared.js";

const numberOf = (element) => Number(element.dataset.icdl);
const ownTexts = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
export const elementOf = (sample, number) => sample.elements?.get(number);

export function flag(sample, name, numbers) {
  sample.frame.contentDocument?.querySelectorAll(`[data-icdl-${name}]`).forEach((element) => element.removeAttribute(`data-icdl-${name}`));
  for (const number of numbers) elementOf(sample, number)?.setAttribute(`data-icdl-${name}`, "");
}

export function reveal(sample, number) {
  const element = elementOf(sample, number);
  if (!element) return;
  const view = sample.frame.contentWindow;
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > view.innerHeight - 40) view.scrollBy(0, top - view.innerHeight / 4);
}

export function colour(sample) {
  const wanted = ["block", ...$$("#legend :checked").map((box) => box.value)];
  flag(sample, "as", []);
  for (const name of wanted) {
    for (const number of sample.summary?.dimensions[name] ?? []) {
      const element = elementOf(sample, number);
      if (element) element.dataset.icdlAs = `${element.dataset.icdlAs ?? ""} ${name}`;
    }
  }
}

function clickAt(element, event) {
  const texts = ownTexts(element);
  const isMixed = element.querySelector("b, strong, label, br, div, p, span:first-child") && element.textContent.length < 400;
  const hit = isMixed && element.ownerDocument.caretPositionFromPoint?.(event.clientX, event.clientY)?.offsetNode;
  return { node: numberOf(element), text: texts.includes(hit) ? texts.indexOf(hit) : null };
}

function stepped(page, from, key) {
  if (key === "ArrowLeft") return from?.parentElement?.closest("[data-icdl]");
  if (key === "ArrowRight") return from?.querySelector("[data-icdl]");
  const values = [...page.body.querySelectorAll("[data-icdl]")].filter((e) => (e.tagName === "IMG" || ownTexts(e).length) && e.getClientRects().length);
  const isAfter = (element) => !from || from.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  return key === "ArrowDown" ? values.find(isAfter) : values.findLast((element) => element !== from && !isAfter(element));
}

function listen(sample, onPick) {
  const page = sample.frame.contentDocument;
  sample.elements = new Map([...page.querySelectorAll("[data-icdl]")].reverse().map((element) => [numberOf(element), element]));
  const target = (event) => event.target.closest?.("[data-icdl]");
  let cursor = null;
  const hover = (element) => flag(sample, "hover", (cursor = element) ? [numberOf(element)] : []);
  page.addEventListener("mouseover", (event) => hover(target(event)));
  page.documentElement.addEventListener("mouseleave", () => flag(sample, "hover", []));
  page.addEventListener("click", (event) => {
    event.preventDefault();
    if (target(event)) onPick(sample, clickAt(target(event), event));
  }, true);
  page.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && cursor) onPick(sample, { node: numberOf(cursor), text: null });
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    hover(stepped(page, cursor, event.key) ?? cursor);
    if (cursor) reveal(sample, numberOf(cursor));
  });
  colour(sample);
}

export const load = (sample) => new Promise((done) => {
  sample.frame.addEventListener("load", done, { once: true });
  sample.frame.src = `/workbench/pages/${sample.id}?styled=${$("#styled").checked}`;
});

export function makeCurrent(sample) {
  state.current = sample;
  for (const other of state.samples) other.box.classList.toggle("current", other === sample);
}

export function mount(sample, { onPick, onChoose, onRepair, onClose }) {
  sample.frame = h("iframe", { title: sample.url, sandbox: "allow-same-origin", onload: () => sample.frame.src && listen(sample, onPick) });
  sample.badge = h("span");
  sample.repair = h("button", { onclick: () => onRepair(sample), title: "Compare this page with the registered template's tests" }, "Repair");
  const address = h("button", { className: "link address", title: sample.url, onclick: () => onChoose(sample) }, sample.url.replace(/^https?:\/\//, ""));
  const close = h("button", { ariaLabel: "Close this page", onclick: () => onClose(sample) }, "✕");
  sample.box = h("div", { className: "sample" }, h("div", { className: "bar" }, address, sample.badge, sample.repair, close), sample.frame);
  const loaded = load(sample);
  $("#samples").append(sample.box);
  return loaded;
}
