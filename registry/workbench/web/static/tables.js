// The entities and links that the current page's template gives, beside those of the pages that share it.
import { desk, live } from "./desk.js";
import { flag, reveal } from "./frames.js";
import { counted, h, link, spelled, table, th } from "./shared.js";

const FIRST_ROWS = 50;
const FIRST_LINKS = 3;
const SHOWN_CHARACTERS = 160;
// What a cell or heading does when it is pressed. The modules that can do it fill this in.
export const handlers = {};
const unfolded = new Set();

const isEmpty = (value) => value === null || value === undefined || value.length === 0;
const isNested = (value) => Array.isArray(value) && value[0]?.["@type"];
const cut = (text) => (text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
const flattened = (entities) => entities.flatMap((entity) => [entity, ...Object.values(entity).filter(isNested).flatMap(flattened)]);
const remover = (name, template) => Object.assign(link("✕", () => handlers.remove(name, template)), { ariaLabel: `Remove ${name}` });
const isEditable = (page) => page.template && !page.origin;

export function show(id, numbers = []) {
  flag(live.samples.get(id), "match", numbers);
  reveal(live.samples.get(id), numbers[0]);
}

function cell(page, concept, key, row) {
  const value = page.own[row]?.[key];
  const all = page.cells[concept] ?? [];
  const records = page.own.length === 1 ? all : all.length === page.own.length ? [all[row]] : [];
  const mend = () => handlers.fallback(page.id, `${concept}.${key}`, page.own.length > 1 ? records.flatMap(Object.values).flat() : []);
  if (isEmpty(value)) return isEditable(page) ? link("missing: point at it", mend, "warning") : "";
  const numbers = records.flatMap((record) => record[key] ?? []);
  return Object.assign(link(cut(spelled(value)), () => show(page.id, numbers)), { title: spelled(value) });
}

function heading(page, concept, key) {
  const name = `${concept}.${key}`;
  if (!isEditable(page)) return th(key);
  return th(Object.assign(link(key, () => handlers.alter(name, page.template)), { title: `${name}, ${live.view.fields?.[name]?.type}; press to change its name or type`, ariaLabel: `Change ${name}` }), " ", remover(name, page.template));
}

// The first rows, with a way to the rest.
function folded(key, rows, most, draw) {
  if (unfolded.has(key) || rows.length <= most) return draw(rows);
  const box = h("div", {}, draw(rows.slice(0, most)));
  box.append(h("p", { className: "hint" }, `The first ${most} of ${rows.length}. `, link("Show all", () => unfolded.add(key) && box.replaceChildren(draw(rows)), "accent")));
  return box;
}

function conceptTable(pages, current, concept, concepts) {
  const all = pages.map((page) => ({ ...page, own: flattened(page.entities).filter((entity) => entity["@type"] === concept) }));
  const isList = (key) => concepts.has(key) || all.some(({ own }) => own.some((entity) => isNested(entity[key])));
  const keys = [...new Set(all.flatMap(({ own }) => own.flatMap(Object.keys)))].filter((key) => key[0] !== "@" && !isList(key));
  const title = isEditable(current) ? Object.assign(link(concept, () => handlers.renameConcept(concept, current.template)), { ariaLabel: `Rename ${concept}` }) : concept;
  if (all.every(({ own }) => own.length < 2)) {
    const shown = isEditable(current) ? keys : keys.filter((key) => all.some(({ own }) => !isEmpty(own[0]?.[key])));
    return [h("h3", {}, title), h("div", { className: "fields-of-pages" }, table(shown.map((key) => [heading(current, concept, key), ...all.map((page) => cell(page, concept, key, 0))])))];
  }
  const page = all.find(({ id }) => id === current.id);
  const draw = (rows) => h("div", { className: "records", tabIndex: 0 }, table([keys.map((key) => heading(current, concept, key)), ...rows.map((row) => keys.map((key) => cell(page, concept, key, row)))]));
  return [h("h3", {}, title, `: ${all.map(({ own }) => own.length).join(" and ")} records`), folded(concept, [...page.own.keys()], FIRST_ROWS, draw)];
}

function linkTables(pages, current) {
  const address = ({ url }) => Object.assign(link(url, () => handlers.openPage(url), "accent"), { title: `Open ${url}` });
  const next = pages.map((page) => page.links.find(({ rel }) => rel === "next"));
  const from = (page) => (pages.length > 1 ? [th(`from page ${desk.pages.findIndex(({ id }) => id === page.id) + 1}`)] : []);
  const onward = next.some(Boolean) && [
    h("h3", {}, "Next page ", isEditable(current) && remover("Next Page", current.template)),
    table(pages.map((page, at) => [...from(page), next[at] ? address(next[at]) : h("span", { className: "warning" }, "none, so a crawl ends here")])),
  ];
  const byTemplate = Map.groupBy(current.links.filter(({ rel }) => rel !== "next"), ({ template }) => template);
  const listed = ([name, links]) => [h("h3", {}, `${counted(links.length, "link")}${name ? ` to ${name}` : ""}`), folded(`links ${name}`, links, FIRST_LINKS, (some) => table(some.map((one) => [address(one)])))];
  return h("div", { id: "links" }, onward, [...byTemplate].map(listed));
}

export function drawnData() {
  const all = desk.pages.map(({ id }) => ({ id, ...live.view.pages[id] })).filter((page) => page.entities);
  const current = all.find(({ id }) => id === desk.page);
  if (!current) return [];
  const pages = all.filter((page) => page.template === current.template);
  const concepts = new Set(pages.flatMap((page) => flattened(page.entities).map((entity) => entity["@type"])));
  const metadata = Object.entries(current.metadata ?? {}).filter(([, value]) => value);
  const generic = !concepts.size && !current.template && metadata.length > 0 && [h("h3", {}, "What the generic rules find"), table(metadata.map(([key, value]) => [th(key), cut(spelled(value))]))];
  return [[...concepts].map((concept) => conceptTable(pages, current, concept, concepts)), generic, linkTables(pages, current)];
}
