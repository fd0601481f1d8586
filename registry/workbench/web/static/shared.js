// The helpers that every module uses. Text from a page only ever goes in as text.
export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const fill = (element, ...children) => element.replaceChildren(...h("div", {}, children).childNodes);
export const button = (text, onclick, properties = {}) => h("button", { type: "button", onclick, ...properties }, text);
export const link = (text, onclick, className = "") => button(text, onclick, { className: `link ${className}` });
export const table = (rows) => h("table", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => (cell?.tagName === "TH" ? cell : h("td", {}, cell))))));
export const th = (...children) => h("th", {}, ...children);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const spelled = (value) => (Array.isArray(value) ? value.map(spelled).join(", ") : value?.amount !== undefined ? `${value.amount} ${value.currency ?? ""}`.trim() : String(value));

export function drawnDiff(diff) {
  const kinds = { "+": "good", "-": "error" };
  return h("pre", {}, diff.split("\n").slice(2).map((line) => h("span", { className: kinds[line[0]] ?? "hint" }, `${line}\n`)));
}

const SHOWN_MS = { good: 6000, warning: 12000, error: 12000 };
let fading;
export function say(text, kind = "good") {
  const status = Object.assign($("#status"), { textContent: text, className: kind });
  status.hidePopover();
  if (text) status.showPopover(); // anew, so that it lies above an open dialog
  clearTimeout(fading);
  fading = setTimeout(() => status.hidePopover(), SHOWN_MS[kind]);
}

// Gives the label of the button that was pressed, or nothing for Cancel. The first button is the default.
export function choose(title, content, labels) {
  const dialog = $("#question");
  const buttons = labels.map((value, at) => h("button", { value, className: at ? "" : "primary" }, value));
  fill(dialog, h("form", { method: "dialog" }, h("h2", {}, title), content, h("p", { className: "row" }, buttons, h("button", { value: "", formNoValidate: true }, "Cancel"))));
  Object.assign(dialog, { returnValue: "", ariaLabel: title }).showModal();
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue), { once: true }));
}

export async function send(route, query = {}, options = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const response = await fetch(`/workbench/${route}?${new URLSearchParams(given)}`, options).catch((error) => {
    throw options.signal?.aborted ? error : new Error("The server doesn't answer. Your text is kept in this tab.");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(typeof detail === "string" ? detail : `The server answered ${response.status}.`);
}

export const posting = (data) => ({ method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) });
export const get = async (route, query) => (await send(route, query)).json();
export const post = async (route, data, query) => (await send(route, query, posting(data))).json();

let running = 0;
export async function busyWith(work) {
  document.body.ariaBusy = ++running > 0;
  try {
    await work;
  } catch (error) {
    if (error.name !== "AbortError") say(error.message, "error");
  } finally {
    document.body.ariaBusy = --running > 0;
  }
}

// Actions run one after another, so a quick second click works on what the first one made.
let queue = Promise.resolve();
export const action = (work) => (...given) => (queue = busyWith(queue.then(() => work(...given))));
