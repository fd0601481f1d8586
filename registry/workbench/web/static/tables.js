// The entities and links that the current page's template gives, beside those of the pages that share it.
import { $, counted, fill, h, hint, link, shortened, span, table, th, valueText } from "./dom.js";

/** @typedef {PageResult & {id: string}} Result */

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
    const tables = [...concepts].map((concept) => this.#conceptTable(pages, current, concept, concepts));
    const metadata = Object.entries(current.metadata ?? {}).filter(([, value]) => value);
    const generic = !concepts.size &&
      !current.template &&
      metadata.length > 0 && [
        h("h3", {}, "What the generic rules find"),
        table(metadata.map(([key, value]) => [th(key), shortened(valueText(value))])),
      ];
    fill(
      $("#entities"),
      tables,
      generic,
      h("div", { id: "links" }, this.#nextPages(pages, current), this.#links(current)),
    );
  }

  /** @param {Result} page @param {string} name */
  #removeButton(page, name) {
    const remove = this.#app.action(() => this.#app.edit({ action: "remove", name, template: page.template }));
    return isEditable(page) && [" ", link("✕", remove, { ariaLabel: `Remove ${name}` })];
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
    return th(link(key, alter, { title, ariaLabel: `Change ${name}` }), this.#removeButton(page, name));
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

  /** @param {Result[]} pages @param {Result} current @param {string} concept @param {Set<string>} concepts */
  #conceptTable(pages, current, concept, concepts) {
    const all = pages.map((page) => ({
      ...page,
      own: flattened(page.entities).filter((one) => one["@type"] === concept),
    }));
    const entities = all.flatMap(({ own }) => own);
    /** @param {string} key */
    const isField = (key) => key[0] !== "@" && !concepts.has(key) && !entities.some((entity) => isNested(entity[key]));
    const keys = [...new Set(entities.flatMap(Object.keys))].filter(isField);
    const rename = this.#app.action(() => this.#app.form.renameConcept(concept, current.template));
    const title = isEditable(current) ? link(concept, rename, { ariaLabel: `Rename ${concept}` }) : concept;
    if (all.every(({ own }) => own.length < 2)) {
      const shown = keys.filter((key) => isEditable(current) || entities.some((entity) => !isEmpty(entity[key])));
      const rows = shown.map((key) => [
        this.#heading(current, concept, key),
        ...all.map((page) => this.#cell(page, concept, key, 0)),
      ]);
      return [h("h3", {}, title), h("div", { className: "fields-of-pages" }, table(rows))];
    }
    const page = all[pages.indexOf(current)];
    /** @param {number[]} numbers */
    const draw = (numbers) => {
      const head = keys.map((key) => this.#heading(current, concept, key));
      const rows = numbers.map((row) => keys.map((key) => this.#cell(page, concept, key, row)));
      return h("div", { className: "records", tabIndex: 0 }, table([head, ...rows]));
    };
    const counts = all.map(({ own }) => own.length).join(" and ");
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
    return links.some(Boolean) && [h("h3", {}, "Next page", this.#removeButton(current, "Next Page")), table(rows)];
  }

  /** @param {Result} page */
  #links(page) {
    const followed = page.links.filter(({ rel }) => rel !== "next");
    return [...Map.groupBy(followed, ({ template }) => template)].map(([name, links]) => [
      h("h3", {}, counted(links.length, "link"), name && ` to ${name}`),
      this.#folded(`links ${name}`, links, FIRST_LINKS, (some) => table(some.map((one) => [this.#address(one)]))),
    ]);
  }
}
