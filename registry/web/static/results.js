// What the draft gives on each sample: entities, problems, the other forms, and the reasons.
import { colour, flag, reveal } from "./frames.js";
import { $, $$, ask, draft, h, link, post, state, table, th } from "./shared.js";

const MAX_ROWS = 50;
const MAX_SHOWN = 200_000;
export const handlers = {};

const isEmpty = (value) => value === null || value === undefined || value.length === 0;
const isNested = (value) => Array.isArray(value) && value[0]?.["@type"];
const spelled = (value) => (Array.isArray(value) ? value.map(spelled).join(", ") : value?.amount !== undefined ? `${value.amount} ${value.currency ?? ""}` : String(value));
const cut = (text) => (text.length > 110 ? `${text.slice(0, 110)}…` : text);

function flattened(entities) {
  return entities.flatMap((entity) => [entity, ...Object.values(entity).filter(isNested).flatMap(flattened)]);
}

function show(sample, numbers = []) {
  flag(sample, "match", numbers);
  reveal(sample, numbers[0]);
}

function cell(sample, name, value, row) {
  if (isEmpty(value)) return link("missing: point at it", () => handlers.fallback(sample, name), "warning");
  const numbers = sample.summary.fields[name] ?? [];
  const own = row === undefined ? numbers : numbers.slice(row, row + 1);
  return Object.assign(link(cut(spelled(value)), () => show(sample, own)), { title: spelled(value) });
}

function heading(concept, key) {
  const remove = Object.assign(link("✕", () => handlers.remove(`${concept}.${key}`)), { ariaLabel: `Remove ${concept}.${key}` });
  return th(key, " ", key === "id" ? "" : remove);
}

function entityTables() {
  const all = state.samples.filter((sample) => sample.summary).map((sample) => [sample, flattened(sample.summary.entities)]);
  const concepts = new Set(all.flatMap(([, entities]) => entities.map((entity) => entity["@type"])));
  return [...concepts].map((concept) => {
    const own = all.map(([sample, entities]) => [sample, entities.filter((entity) => entity["@type"] === concept)]);
    const keys = [...new Set(own.flatMap(([, entities]) => entities.flatMap(Object.keys)))].filter((key) => key[0] !== "@" && !concepts.has(key));
    if (own.every(([, entities]) => entities.length < 2)) {
      const rows = keys.map((key) => [heading(concept, key), ...own.map(([sample, [entity]]) => cell(sample, `${concept}.${key}`, entity?.[key]))]);
      return [h("h3", {}, concept), table(rows)];
    }
    const [sample, entities] = own.find(([sample]) => sample === state.current) ?? own[0];
    const rows = entities.slice(0, MAX_ROWS).map((entity, row) => keys.map((key) => cell(sample, `${concept}.${key}`, entity[key], row)));
    const counts = own.map(([, entities]) => entities.length).join(" and ");
    return [h("h3", {}, `${concept}: ${counts} records`), table([keys.map((key) => heading(concept, key)), ...rows])];
  });
}

function metadataTable() {
  const metadata = Object.entries(state.current?.summary?.metadata ?? {}).filter(([, value]) => value);
  return metadata.length ? [h("h3", {}, "What the generic rules find"), table(metadata.map(([key, value]) => [th(key), cut(value)]))] : [];
}

function problem({ level, message }, sample) {
  const line = Number(message.match(/^template:(\d+)/)?.[1]);
  const go = () => {
    const lines = $("#text").value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    $("#text").focus();
    $("#text").setSelectionRange(start, start + (lines[line - 1] ?? "").length);
    $("#text").scrollTop = ((line - 2) * $("#text").scrollHeight) / lines.length;
    if (sample) show(sample, sample.summary.lines[line]);
  };
  const page = sample && state.samples.length > 1 ? `Page ${state.samples.indexOf(sample) + 1}, ` : "";
  const text = page + message.replace(/^template:(\d+)/, "line $1");
  return h("li", { className: level }, line ? link(text, go) : text);
}

export function drawData(mistake) {
  const tables = entityTables();
  $("#entities").replaceChildren(...(tables.length ? tables : metadataTable()).flat());
  const mistakes = (mistake?.message.split("\n") ?? []).map((message) => problem({ level: "error", message }));
  const problems = state.samples.flatMap((sample) => (sample.summary?.problems ?? []).map((one) => [one, sample]));
  // A block that has just been made has no fields yet, which is no fault.
  const shown = problems.filter(([one, sample]) => one.code !== "nothing-found" || !sample.summary.dimensions.block);
  $("#problems").replaceChildren(...mistakes, ...shown.map(([one, sample]) => problem(one, sample)));
}

export async function refresh() {
  let mistake = null;
  for (const sample of state.samples) {
    sample.summary = await ask(sample, "summary", draft()).catch((error) => ((mistake = error), null));
    const { problems = [], template } = sample.summary ?? {};
    const [text, className] = problems.some((one) => one.level === "error") ? ["has errors", "error"] : template ? [template, "good"] : ["no template", "hint"];
    Object.assign(sample.badge, { textContent: text, className });
    sample.repair.hidden = !state.stored;
    colour(sample);
  }
  drawData(mistake);
  if (!mistake) await drawTab();
}

export const formatted = async (format) => (await post(`/workbench/pages/${state.current.id}/as/${format}`, draft())).text();

async function drawReasons() {
  const verdicts = state.click ? await ask(state.current, "why", { ...draft(), click: state.click }) : [];
  const blocks = verdicts.flatMap(({ tag, dimension, name, kept, weight, rules, more, threshold }) => [
    h("h3", { className: kept ? "good" : "hint" }, `<${tag}> ${dimension} ${name}: ${kept ? "kept" : "dropped"} at ${weight}`),
    table(rules.map((rule) => [th(`${rule.weight > 0 ? "+" : ""}${rule.weight}`), h("code", { title: rule.place }, rule.condition)])),
    h("p", { className: "hint" }, more ? `And ${more} lighter rules. ` : "", `Threshold: ${threshold ?? "none covers this node"}`),
  ]);
  const nothing = state.click ? "No rule fired on this node." : "Click a node to see which rules fired on it.";
  $("#why").replaceChildren(...(blocks.length ? blocks : [h("p", { className: "hint" }, nothing)]));
}

export const currentTab = () => $("[aria-selected=true]").dataset.tab;

export async function drawTab(name = currentTab()) {
  for (const tab of $$("[role=tab]")) Object.assign(tab, { ariaSelected: tab.dataset.tab === name, tabIndex: tab.dataset.tab === name ? 0 : -1 });
  for (const view of $$("[data-view]")) view.hidden = view.dataset.view !== name;
  if (!state.current || name === "data") return;
  if (name === "rules") return drawReasons();
  const text = await formatted(name);
  if (name === "html") $("#iml").srcdoc = text;
  else $(`#${name}`).textContent = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}\n… Download the rest under Rules.` : text;
}
