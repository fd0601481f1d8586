// Finding and making elements. Text from a page only ever goes in as text.

/** @param {string} selector @returns {HTMLElement} */
export function $(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The workbench's page has no ${selector}.`);
  return element;
}

/** @param {string} selector */
export const $$ = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
/** @param {string} selector */
export const $input = (selector) => /** @type {HTMLInputElement} */ ($(selector));
/** @param {string} selector */
export const $dialog = (selector) => /** @type {HTMLDialogElement} */ ($(selector));

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (typeof child === "number") return [String(child)];
  return child && child !== true ? [child] : [];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...nodes(children));
  return element;
}

/** @param {Element} element @param {Child[]} children */
export const fill = (element, ...children) => element.replaceChildren(...nodes(children));

/**
 * A double click counts once.
 * @param {Child} text @param {() => unknown} onclick @param {Partial<HTMLButtonElement>} properties
 */
export const button = (text, onclick, properties = {}) =>
  h("button", { type: "button", onclick: (event) => void (event.detail < 2 && onclick()), ...properties }, text);

/** @param {Child} text @param {() => unknown} onclick @param {Partial<HTMLButtonElement>} properties */
export const link = (text, onclick, properties = {}) =>
  button(text, onclick, { ...properties, className: `link ${properties.className ?? ""}` });

/** @param {string} className @param {Child[]} children */
export const span = (className, ...children) => h("span", { className }, children);

/** @param {Child[]} children */
export const hint = (...children) => h("p", { className: "hint" }, children);

/** @param {Child[]} children */
export const th = (...children) => h("th", {}, children);

/** @param {Child[][]} rows */
export function table(rows) {
  /** @param {Child} content */
  const cell = (content) => (content instanceof HTMLTableCellElement ? content : h("td", {}, content));
  const drawn = rows.map((cells) => h("tr", {}, cells.map(cell)));
  return h("table", {}, drawn);
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const shortened = (text, most = 160) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** @param {unknown} value @returns {string} */
export function valueText(value) {
  if (Array.isArray(value)) return value.map(valueText).join(", ");
  if (!(value instanceof Object && "amount" in value)) return String(value);
  return `${value.amount} ${("currency" in value && value.currency) || ""}`.trim();
}

/** @param {string} diff */
export function diffView(diff) {
  /** @param {string} line */
  const coloured = (line) => span({ "+": "good", "-": "error" }[line[0]] ?? "hint", `${line}\n`);
  return h("pre", {}, diff.split("\n").slice(2).map(coloured));
}

/**
 * Gives the label of the button that was pressed, or nothing for Cancel. The first button is the default.
 * @param {string} title @param {Child} content @param {string[]} labels @returns {Promise<string>}
 */
export function choose(title, content, labels) {
  const dialog = $dialog("#question");
  const buttons = labels.map((value, at) => h("button", { value, className: at ? "" : "primary" }, value));
  const row = h("p", { className: "row" }, buttons, h("button", { value: "", formNoValidate: true }, "Cancel"));
  fill(dialog, h("form", { method: "dialog" }, h("h2", {}, title), content, row));
  Object.assign(dialog, { returnValue: "", ariaLabel: title }).showModal();
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue), { once: true }));
}

/**
 * Handle an event of every element that the selector finds. A double click counts once, unless `repeats`.
 * @param {string} selector @param {string} type @param {(element: HTMLInputElement) => unknown} handler
 */
export function on(selector, type, handler, repeats = false) {
  for (const element of $$(selector)) {
    element.addEventListener(type, (event) => {
      if (type === "submit") event.preventDefault();
      if (repeats || !(event instanceof MouseEvent && event.detail > 1))
        handler(/** @type {HTMLInputElement} */ (element));
    });
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
