// From a click to a field, a mark, a link or a block.
import { ask, chooseFile, desk, keep, live, setDraft } from "./desk.js";
import { elementOf, flag, outline, reveal } from "./frames.js";
import { currentTab, drawTab, handlers, refresh } from "./results.js";
import { $, action, button, choose, fill, h, say, spelled } from "./shared.js";
import { show } from "./tables.js";

const WAYS = {
  structure: "By structure", label: "By its label", guard: "By structure, after its label", column: "By its column",
  json: "This one value", "json-all": "Every value of its list", "json-each": "In each item of its list",
};
const SETTINGS = ["locale", "format", "regex"];
let offered = { ways: [] };
// What the user has chosen in the form. The rest is suggested.
let wishes = {};

export function drawHint(text = "") {
  const { pickedRecords, fallbackFor, click } = live;
  $("#records").ariaPressed = Boolean(pickedRecords);
  $("#hint").textContent = text || (pickedRecords ? ["Click something in one record.", "Now click the same thing in another record."][pickedRecords.length]
    : fallbackFor ? `Click where ${fallbackFor} stands on that page.`
    : !desk.pages.length ? "Open a page to begin."
    : click ? "" : "Click a value on the page to make it a field.");
}

export function reset() {
  Object.assign(live, { click: null, fallbackFor: "", pickedRecords: null });
  $("#field").hidden = true;
  for (const sample of live.samples.values()) {
    outline(sample, "picked", null);
    flag(sample, "match", []);
  }
  drawHint();
}

const isTyping = () => document.activeElement.matches("#text, #url");
export const returnFocus = () => isTyping() || live.samples.get(desk.page)?.frame.contentWindow.focus();
const chosen = () => offered.ways[$("#ways :checked")?.value];
const settings = () => Object.fromEntries(SETTINGS.map((name) => [name, $(`#${name}`).value]));
const form = () => ({ name: wishes.name ?? "", type: wishes.type, many: $("#many").checked, settings: settings() });

export function drawChoice() {
  const way = chosen();
  const here = way?.pages[desk.page];
  for (const sample of live.samples.values()) flag(sample, "match", way?.pages[sample.id]?.nodes ?? []);
  for (const sample of live.samples.values()) if (sample.id !== desk.page) reveal(sample, way?.pages[sample.id]?.nodes[0]);
  if (way && !wishes.name && $("#name").value !== way.field) {
    $("#name").value = way.field;
    $("#name").setSelectionRange(way.field.indexOf(".") + 1, way.field.length);
  }
  Object.assign($("#add"), { textContent: way?.is_fallback ? "Add fallback" : "Add field", disabled: !here?.values.length });
  $("#taken").textContent = way?.is_fallback && !live.fallbackFor ? `${way.field} has a tag already. This one would be its fallback, and keeps its type.` : "";
}

function wayRow({ way, pages }, at) {
  const told = Object.values(pages).map(({ count, values, errors: [error] }, page) => {
    const text = error ?? (values.length ? `${spelled(values)}${count > 1 ? ` (${count} matches)` : ""}` : "nothing");
    return [page ? " | " : "", h("span", { className: error ? "error" : values.length ? "good" : "warning", title: text }, text.length > 160 ? `${text.slice(0, 160)}…` : text)];
  });
  const selector = [...Object.values(way.group ?? {}), ...Object.values(way.options)].join("  ");
  const radio = h("input", { type: "radio", name: "way", value: at, checked: way.name === wishes.way || (!at && !offered.ways.some((one) => one.way.name === wishes.way)) });
  return h("label", { title: selector }, radio, h("span", {}, WAYS[way.name], h("code", {}, selector)), h("span", { className: "found" }, told));
}

function remedyButton({ type, option, setting, value }) {
  return button(`${spelled(value)} (${setting})`, action(() => {
    [wishes.type, $(`#${option}`).value, $("#settings").open] = [type, setting, true];
    return offer();
  }), { title: `As ${type}, with the ${option} ${setting}` });
}

function drawLink({ url, template }) {
  if (!url) return h("span", { className: "hint" }, "This link has no address. If a script turns the page, type `paging` or `render` in the template.");
  const follow = template ? button(`Follow it to ${template}`, action(() => change({ action: "follow" }))) : button("Open it, to make its template", () => handlers.openPage(url));
  return [h("span", { className: "hint address", title: url }, `Leads to ${url}`), follow, button("Next page", action(() => change({ action: "mark", name: "Next Page" })))];
}

function knownField(name) {
  const open = action(() => (reset(), alter(name, live.view.pages[desk.page].template)));
  return [h("span", { className: "warning" }, `This is ${name} already.`), button("Change that field", open, { title: `Change the name, type, locale or format of ${name}` })];
}

export async function offer() {
  const click = live.click;
  if (!click) return;
  const asked = form();
  const answer = await ask("offer", { ...asked, run: "template" });
  if (click !== live.click) return;
  offered = { ...answer, asked: JSON.stringify(asked) };
  $("#value").textContent = answer.value || "no text";
  Object.assign($("#type"), { value: answer.type, disabled: answer.is_type_fixed });
  fill($("#ways"), answer.ways.length ? answer.ways.map(wayRow) : h("span", { className: "warning" }, "Nothing selects a value here. Try Wider, or another type."));
  fill($("#remedies"), answer.remedies.length ? [h("span", { className: "hint" }, `Read it as the ${answer.remedies[0].type}`), answer.remedies.map(remedyButton)] : []);
  fill($("#known"), answer.known.map(knownField));
  fill($("#link"), answer.link ? drawLink(answer.link) : []);
  $("#marks").hidden = $("#wider").hidden = click.source !== undefined;
  drawChoice();
}

export function wish(name) {
  wishes[name] = name === "way" ? chosen().way.name : $(`#${name}`).value;
}

async function pickRecord(click) {
  const clicks = [...live.pickedRecords, click];
  live.pickedRecords = clicks.length < 2 ? clicks : [];
  drawHint();
  if (clicks.length === 2) await change({ action: "block", clicks });
}

// The form opens at once, so that what is typed while the server answers goes into it.
export function pick(sample, click) {
  const isOtherPage = sample.id !== desk.page;
  desk.page = sample.id;
  keep();
  for (const other of live.samples.values()) outline(other, "picked", other === sample ? click : null);
  if (live.pickedRecords) {
    if (isOtherPage) live.pickedRecords = [];
    return action(pickRecord)(click);
  }
  [live.click, offered, wishes] = [click, { ways: [] }, { name: live.fallbackFor }];
  const tab = currentTab() === "rules" ? "rules" : "data";
  const drawing = drawTab(tab);
  $("#field").reset();
  for (const id of ["value", "known", "ways", "remedies", "link", "taken"]) fill($(`#${id}`));
  [$("#field").hidden, $("#add").disabled, $("#name").value] = [false, false, live.fallbackFor];
  drawHint();
  $("#name").focus();
  $("#field").scrollIntoView({ block: "nearest" });
  return action(async () => {
    await drawing;
    if (isOtherPage) await refresh();
    if (live.click === click && (tab === "data" || desk.run === "template")) await offer();
  })();
}

export function widen() {
  const sample = live.samples.get(desk.page);
  const element = elementOf(sample, live.click.node);
  const wider = live.click.text === null ? element.parentElement?.closest("[data-icdl]") : element;
  if (wider) pick(sample, (sample.cursor = { node: Number(wider.dataset.icdl), text: null }));
}

export async function change(what) {
  const click = live.click;
  const { draft, file, note } = await ask("change", { ...what, run: "template" });
  desk.run = "template";
  setDraft(draft);
  chooseFile(file);
  if (desk.templates[desk.page] === "+") delete desk.templates[desk.page];
  if (click === live.click) {
    reset();
    returnFocus();
  }
  say("");
  drawHint(note);
  await refresh();
  if (what.action === "discover") reveal(live.samples.get(desk.page), live.view.pages[desk.page]?.dimensions?.block?.[0]);
}

export async function addField(wasOfferedAsFallback) {
  if (!live.click) return;
  if (offered.asked !== JSON.stringify(form())) await offer();
  const way = chosen();
  if ($("#add").disabled || (way.is_fallback && !wasOfferedAsFallback && !live.fallbackFor)) return;
  await change({ ...form(), action: "field", name: way.field, type: offered.type, way: way.way, as_fallback: way.is_fallback });
}

async function alter(name, template) {
  const field = live.view.fields?.[name] ?? {};
  const inputs = { Name: h("input", { value: name.split(".").at(-1), required: true }), Type: $("#type").cloneNode(true), Locale: h("input", { value: field.locale ?? "" }), Format: h("input", { value: field.format ?? "" }) };
  Object.assign(inputs.Type, { id: "", value: field.type, disabled: false });
  const content = h("div", { className: "fields" }, Object.entries(inputs).map(([label, input]) => [label, Object.assign(input, { ariaLabel: label })]));
  if (!(await choose(`Change ${name}`, content, ["Change it"]))) return;
  const changed = [["locale", inputs.Locale.value], ["format", inputs.Format.value]].filter(([key, value]) => value !== (field[key] ?? ""));
  await change({ action: "alter", name, template, new_name: inputs.Name.value, type: inputs.Type.value, settings: Object.fromEntries(changed) });
}

async function renameConcept(name, template) {
  const input = h("input", { value: name, required: true, ariaLabel: "Name" });
  if ((await choose(`Rename ${name}`, input, ["Rename it"])) && input.value !== name) await change({ action: "concept", name, template, new_name: input.value });
}

Object.assign(handlers, {
  alter: action(alter),
  renameConcept: action(renameConcept),
  remove: action((name, template) => change({ action: "remove", name, template })),
  fallback: action(async (id, name, restOfRecord) => {
    reset();
    show(id, restOfRecord);
    [desk.page, live.fallbackFor] = [id, name];
    drawHint();
    returnFocus();
    await refresh();
  }),
});
