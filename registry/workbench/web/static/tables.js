// The entities and links that the current page's template gives, beside those of the pages that share it.
import { $, $$, counted, fill, h, hint, link, shortened, span, table, th, valueText } from "./dom.js";

/** @typedef {PageResult & {id: string}} Result */

const NEXT_PAGE = "Next Page";
const FIRST_ROWS = 50;
const FIRST_LINKS = 3;

/** @param {unknown} value */
const isEmpty = (value) =>
  value === null || value === undefined || value === "" || (Array.isArray(value) && !value.length);

/** @param {unknown} value @returns {value is Entity[]} */
const isNested = (value) => Array.isArray(value) && Boolean(value[0]?.["@type"]);

/** @param {Entity[]} entities @returns {Entity[]} */
const flattened = (entities) =>
  entities.flatMap((entity) => [entity, ...Object.values(entity).filter(isNested).flatMap(flattened)]);

/** @param {Result} page */
const isEditable = (page) => Boolean(page.template) && !page.origin;

export class Tables {
  #app;
  /** @type {Set<string>} */
  #unfolded = new Set();

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
  }

  draw() {
    const { session, summary } = this.#app;
    const all = session.state.pages.flatMap(({ id }) => (summary.pages[id] ? [{ id, ...summary.pages[id] }] : []));
    const current = all.find(({ id }) => id === session.state.page);
    if (!current) return fill($("#entities"));
    const pages = all.filter((page) => page.template === current.template);
    const concepts = new Set(pages.flatMap((page) => flattened(page.entities).map((entity) => entity["@type"])));
    const tables = [...concepts].map((concept) => this.#conceptTable(pages, current, concept));
    const metadata = Object.entries(current.metadata ?? {}).filter(([, value]) => value);
    const generic = !concepts.size &&
      !current.template &&
      metadata.length > 0 && [
        h("h3", {}, "What the generic rules find"),
        table(metadata.map(([key, value]) => [th(key), shortened(valueText(value))])),
      ];
    // Drawing anew must not take the user away from the columns that they were looking at.
    const scrolled = $$("#entities .scrolls").map((box) => box.scrollLeft);
    const links = h("div", { id: "links" }, this.#nextPages(pages, current), this.#links(current));
    fill($("#entities"), tables, generic, links, this.#parts(current));
    for (const [at, box] of $$("#entities .scrolls").entries()) box.scrollLeft = scrolled[at] ?? 0;
  }

  /**
   * Scroll to a field's row or column.
   * @param {string} name
   */
  reveal(name) {
    const heading = $$("#entities th").find(({ dataset }) => dataset.field === name);
    const rows = heading?.closest(".records") ?? heading?.parentElement;
    for (const one of [rows, heading]) one?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Result} page @param {string} label @param {Record<string, unknown>} edit */
  #removeButton(page, label, edit) {
    const remove = this.#app.action(() => this.#app.edit({ ...edit, template: page.template }));
    return isEditable(page) && [" ", link("✕", remove, { ariaLabel: `Remove ${label}`, title: `Remove ${label}` })];
  }

  /** @param {Result} page @param {string} label @param {Part[]} parts */
  #removeParts(page, label, parts) {
    const entries = parts.map(({ number }) => number);
    return entries.length > 0 && this.#removeButton(page, label, { action: "remove-entries", entries });
  }

  /**
   * The template's lists and marks, and its links where this page has none.
   * @param {Result} page
   */
  #parts(page) {
    /** @param {Part} part */
    const isShown = ({ kind, name }) =>
      page.links.some((one) => (one.rel === "next" ? name === NEXT_PAGE : kind === "link" && name === one.template));
    const rows = page.parts
      .filter((part) => !isShown(part))
      .map((part) => {
        const label = { list: "list", link: `links to ${part.name}`, mark: part.name }[part.kind];
        return [th(label, this.#removeParts(page, `${label} ${part.selector}`, [part])), h("code", {}, part.selector)];
      });
    return (
      isEditable(page) && rows.length > 0 && h("div", { id: "parts" }, h("h3", {}, "Also in the template"), table(rows))
    );
  }

  /** @param {Result & {own: Entity[]}} page @param {string} concept @param {string} key @param {number} row */
  #cell(page, concept, key, row) {
    const app = this.#app;
    const [value, all] = [page.own[row]?.[key], page.cells[concept] ?? []];
    const records = page.own.length === 1 ? all : all.length === page.own.length ? [all[row]] : [];
    if (isEmpty(value)) {
      const rest = page.own.length > 1 ? records.flatMap((record) => Object.values(record).flat()) : [];
      const mend = app.action(() => app.form.askForFallback(page.id, `${concept}.${key}`, rest));
      return isEditable(page) && link("missing: point at it", mend, { className: "warning" });
    }
    const show = () => app.pages.samples.get(page.id)?.frame.show(records.flatMap((record) => record[key] ?? []));
    return link(shortened(valueText(value)), show, { title: valueText(value) });
  }

  /** @param {Result} page @param {string} concept @param {string} key */
  #heading(page, concept, key) {
    if (!isEditable(page)) return th(key);
    const name = `${concept}.${key}`;
    const alter = this.#app.action(() => this.#app.form.alterField(name, page.template));
    const title = `${name}, ${this.#app.summary.fields?.[name]?.type}; press to change its name or type`;
    const heading = th(
      link(key, alter, { title, ariaLabel: `Change ${name}` }),
      this.#removeButton(page, name, { action: "remove", name }),
    );
    heading.dataset.field = name;
    return heading;
  }

  /**
   * The first rows, with a way to the rest.
   * @template Row @param {string} key @param {Row[]} rows @param {number} most @param {(rows: Row[]) => Node} draw
   */
  #folded(key, rows, most, draw) {
    if (this.#unfolded.has(key) || rows.length <= most) return draw(rows);
    const box = h("div", {}, draw(rows.slice(0, most)));
    const unfold = () => {
      this.#unfolded.add(key);
      fill(box, draw(rows));
    };
    box.append(hint(`The first ${most} of ${rows.length}. `, link("Show all", unfold, { className: "accent" })));
    return box;
  }

  /** @param {Result[]} pages @param {Result} current @param {string} concept */
  #conceptTable(pages, current, concept) {
    const all = pages.map((page) => ({
      ...page,
      own: flattened(page.entities).filter((one) => one["@type"] === concept),
    }));
    const entities = all.flatMap(({ own }) => own);
    /** @param {string} key */
    const isField = (key) =>
      key[0] !== "@" &&
      !current.nested.includes(`${concept}.${key}`) &&
      !entities.some((entity) => isNested(entity[key]));
    const keys = [...new Set(entities.flatMap(Object.keys))].filter(isField);
    const rename = this.#app.action(() => this.#app.form.renameConcept(concept, current.template));
    const title = isEditable(current) ? link(concept, rename, { ariaLabel: `Rename ${concept}` }) : concept;
    if (all.every(({ own }) => own.length < 2)) {
      const shown = keys.filter((key) => isEditable(current) || entities.some((entity) => !isEmpty(entity[key])));
      const rows = shown.map((key) => [
        this.#heading(current, concept, key),
        ...all.map((page) => this.#cell(page, concept, key, 0)),
      ]);
      return [h("h3", {}, title), h("div", { className: "fields-of-pages scrolls" }, table(rows))];
    }
    const page = all[pages.indexOf(current)];
    /** @param {number[]} numbers */
    const draw = (numbers) => {
      const head = keys.map((key) => this.#heading(current, concept, key));
      const rows = numbers.map((row) => keys.map((key) => this.#cell(page, concept, key, row)));
      return h("div", { className: "records scrolls", tabIndex: 0 }, table([head, ...rows]));
    };
    const counts = new Intl.ListFormat("en-GB").format(all.map(({ own }) => String(own.length)));
    return [h("h3", {}, title, `: ${counts} records`), this.#folded(concept, [...page.own.keys()], FIRST_ROWS, draw)];
  }

  /** @param {Link} link */
  #address({ url }) {
    return link(url, () => this.#app.pages.open(url), { className: "accent", title: `Open ${url}` });
  }

  /** @param {Result[]} pages @param {Result} current */
  #nextPages(pages, current) {
    const links = pages.map((page) => page.links.find(({ rel }) => rel === "next"));
    const rows = links.map((next, at) => [
      ...(pages.length > 1 ? [th(`from page ${this.#app.pages.numberOf(pages[at].id)}`)] : []),
      next ? this.#address(next) : span("warning", "none, so a crawl ends here"),
    ]);
    const remove = this.#removeParts(
      current,
      NEXT_PAGE,
      current.parts.filter(({ name }) => name === NEXT_PAGE),
    );
    return links.some(Boolean) && [h("h3", {}, "Next page", remove), table(rows)];
  }

  /** @param {Result} page */
  #links(page) {
    const followed = page.links.filter(({ rel }) => rel !== "next");
    return [...Map.groupBy(followed, ({ template }) => template)].map(([name, links]) => [
      h(
        "h3",
        {},
        counted(links.length, "link"),
        name && ` to ${name}`,
        this.#removeParts(
          page,
          `the links to ${name}`,
          page.parts.filter((part) => part.kind === "link" && part.name === name),
        ),
      ),
      this.#folded(`links ${name}`, links, FIRST_LINKS, (some) => table(some.map((one) => [this.#address(one)]))),
    ]);
  }
}
