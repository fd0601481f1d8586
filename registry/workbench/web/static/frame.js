// A sample page in its sandbox. Its own scripts can't run; ours listen from outside.
import { h } from "./dom.js";

const LONGEST_MIXED_TEXT = 600;
const NUMBERED = "[data-icdl]";

/** @param {Element} element */
const numberOf = (element) => Number(element.getAttribute("data-icdl"));

/** @param {Element | null | undefined} element @returns {NodeClick | undefined} */
const whole = (element) => (element ? { node: numberOf(element), text: null } : undefined);

/** @param {Element} element @returns {Node[]} */
const ownTexts = (element) =>
  [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());

/**
 * Whether an element's own texts are values by themselves, and not parts of one sentence.
 * @param {Element} element
 */
const isMixed = (element) =>
  element.querySelector(":scope > br") ||
  (element.querySelector("b, strong, label, br, div, p, span:first-child") &&
    element.textContent.length < LONGEST_MIXED_TEXT);

/**
 * An inline element around blocks, such as a card's link, has no box of its own to colour or outline.
 * @param {Element} element @returns {Element[]}
 */
function boxesOf(element) {
  if (!element.childElementCount || !["inline", "contents"].includes(getComputedStyle(element).display))
    return [element];
  const inner = [...element.children].flatMap(boxesOf);
  return [element, ...inner.filter((box) => !getComputedStyle(box).display.startsWith("inline"))];
}

/** @param {MouseEvent} event @returns {NodeClick | undefined} */
function clickAt(event) {
  const element = /** @type {Element} */ (event.target).closest?.(NUMBERED);
  if (!element) return undefined;
  const hit =
    isMixed(element) && element.ownerDocument.caretPositionFromPoint?.(event.clientX, event.clientY)?.offsetNode;
  const text = hit ? ownTexts(element).indexOf(hit) : -1;
  return { node: numberOf(element), text: text < 0 ? null : text };
}

/**
 * Every value that the arrow keys stop at, in reading order, with the node that it starts at.
 * @param {Document} page
 */
function stops(page) {
  const found = [];
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let start = walker.nextNode(); start; start = walker.nextNode()) {
    const element = start.nodeName === "IMG" ? /** @type {Element} */ (start) : start.parentElement;
    if (element !== start && !start.nodeValue?.trim()) continue;
    if (!element?.matches(NUMBERED) || !element.getClientRects().length) continue;
    const text = ownTexts(element).indexOf(start);
    const click = { node: numberOf(element), text: text >= 0 && isMixed(element) ? text : null };
    if (text <= 0 || isMixed(element)) found.push({ start, element, click });
  }
  return found;
}

export class Frame {
  /** @type {Map<number, Element>} */
  #elements = new Map();
  /** @type {NodeClick | undefined} */
  #cursor;
  #page;
  #handlers;

  /**
   * @param {Page} page
   * @param {{onPick: (click: NodeClick) => void, onKey: (event: KeyboardEvent) => void, onLoad: () => void}} handlers
   */
  constructor(page, handlers) {
    this.#page = page;
    this.#handlers = handlers;
    this.element = h("iframe", { title: page.url, onload: () => this.#listen() });
    this.element.sandbox.add("allow-same-origin");
  }

  get #window() {
    return /** @type {(Window & typeof globalThis) | null} */ (this.element.contentWindow);
  }

  /** @param {boolean} styled */
  load(styled) {
    this.element.src = `/workbench/pages/${this.#page.id}?styled=${styled}`;
    return new Promise((done) => this.element.addEventListener("load", done, { once: true }));
  }

  focus() {
    this.#window?.focus();
  }

  /** The number of the page's last main heading. */
  get title() {
    const headings = [...(this.element.contentDocument?.querySelectorAll("h1") ?? [])];
    return whole(headings.findLast((one) => one.textContent.trim()))?.node;
  }

  /**
   * Give just these elements the attribute `data-icdl-NAME`.
   * @param {string} name @param {number[]} numbers
   */
  flag(name, numbers) {
    const attribute = `data-icdl-${name}`;
    for (const old of this.element.contentDocument?.querySelectorAll(`[${attribute}]`) ?? [])
      old.removeAttribute(attribute);
    for (const box of this.#boxes(numbers)) box.setAttribute(attribute, "");
  }

  /** @param {[string, number[]][]} dimensions */
  colour(dimensions) {
    this.flag("as", []);
    for (const [name, numbers] of dimensions) {
      for (const box of this.#boxes(numbers))
        box.setAttribute("data-icdl-as", `${box.getAttribute("data-icdl-as") ?? ""} ${name}`);
    }
  }

  /** @param {string} name @param {Click} [click] */
  outline(name, click) {
    const { node = -1, text = null } = click && "node" in click ? click : {};
    const [element, view] = [this.#elements.get(node), this.#window];
    this.flag(name, text === null ? [node] : []);
    if (!view?.CSS.highlights) return;
    const highlight = new view.Highlight();
    if (element && text !== null) {
      const range = view.document.createRange();
      range.selectNode(ownTexts(element)[text] ?? element);
      highlight.add(range);
    }
    view.CSS.highlights.set(`icdl-${name}`, highlight);
  }

  reveal(number = -1) {
    const [element, view] = [this.#elements.get(number), this.#window];
    if (!element || !view) return;
    const { top, left } = element.getBoundingClientRect();
    if (top < 0 || top > view.innerHeight - 40) view.scrollBy(0, top - view.innerHeight / 4);
    if (left < 0 || left > view.innerWidth - 40) view.scrollBy(left - view.innerWidth / 4, 0);
  }

  /**
   * Mark these elements, and scroll to the first.
   * @param {number[]} numbers
   */
  show(numbers = []) {
    this.flag("match", numbers);
    this.reveal(numbers[0]);
  }

  /**
   * Pick the element around this one.
   * @param {NodeClick} click
   */
  widen(click) {
    this.#pick(this.#around(click));
  }

  /** @param {NodeClick} click */
  #around({ node, text }) {
    const element = this.#elements.get(node);
    return whole(text === null ? element?.parentElement?.closest(NUMBERED) : element);
  }

  /** @param {number[]} numbers */
  #boxes(numbers) {
    return numbers.flatMap((number) => this.#elements.get(number) ?? []).flatMap(boxesOf);
  }

  /** @param {NodeClick | undefined} click */
  #pick(click) {
    if (!click) return;
    this.#cursor = click;
    this.#handlers.onPick(click);
  }

  /**
   * Where an arrow key leads.
   * @param {Document} page @param {string} key
   */
  #next(page, key) {
    const [cursor, all] = [this.#cursor, stops(page)];
    const from = cursor && this.#elements.get(cursor.node);
    const { top = 0, bottom = 0 } = from?.getBoundingClientRect() ?? {};
    if (!from || bottom < 0 || top > this.element.clientHeight) {
      return all.find(({ element }) => element.getBoundingClientRect().top >= 0)?.click;
    }
    if (key === "ArrowLeft") return this.#around(cursor);
    if (key === "ArrowRight") return whole(from.querySelector(NUMBERED));
    const at = all.findIndex(({ click }) => click.node === cursor.node && click.text === cursor.text);
    const following = all.findIndex(
      ({ start }) => from.compareDocumentPosition(start) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    if (key === "ArrowDown") return all[at >= 0 ? at + 1 : following]?.click;
    return all[(at >= 0 ? at : following) - 1]?.click;
  }

  /** @param {Document} page @param {KeyboardEvent} event */
  #onKey(page, event) {
    this.#handlers.onKey(event);
    if (event.key === "Enter" && this.#cursor) {
      event.preventDefault();
      this.#pick(this.#cursor);
    }
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    this.#cursor = this.#next(page, event.key) ?? this.#cursor;
    this.outline("hover", this.#cursor);
    this.reveal(this.#cursor?.node);
  }

  #listen() {
    const page = this.element.contentDocument;
    if (!page) return;
    // Where the browser has cloned an element, the first one counts.
    this.#elements = new Map([...page.querySelectorAll(NUMBERED)].reverse().map((one) => [numberOf(one), one]));
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      event.preventDefault();
      if (event.detail < 2) this.#pick(clickAt(event));
    };
    page.addEventListener("click", onClick, true);
    page.addEventListener("keydown", (event) => this.#onKey(page, event));
    page.addEventListener("mousemove", (event) => {
      if (event.movementX || event.movementY) this.outline("hover", clickAt(event));
    });
    page.documentElement.addEventListener("mouseleave", () => this.outline("hover"));
    this.#handlers.onLoad();
  }
}
