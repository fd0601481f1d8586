// From a click to a field, a mark or a block.
import { elementOf, flag, makeCurrent } from "./frames.js";
import { currentTab, drawData, drawTab } from "./results.js";
import { $, ask, h, state } from "./shared.js";
import { edit } from "./template.js";

const WAYS = { structure: "By structure", label: "By its label", guard: "By structure, after its label" };
let offered = [];

export function drawHint() {
  const { pickedRecords, fallbackFor, samples, click } = state;
  $("#records").ariaPressed = Boolean(pickedRecords);
  $("#hint").textContent = pickedRecords
    ? ["Click something in one record.", "Now click the same thing in another record."][pickedRecords.length]
    : fallbackFor ? `Click where ${fallbackFor} stands on that page.`
    : !samples.length ? "Open a page to begin."
    : click ? "" : "Click a value on the page to make it a field.";
}

export function reset() {
  Object.assign(state, { click: null, fallbackFor: "", pickedRecords: null });
  $("#field").hidden = true;
  for (const sample of state.samples) for (const name of ["picked", "match"]) flag(sample, name, []);
  drawHint();
}

const chosen = () => offered.find(({ way }) => way === $("#ways :checked")?.value);

export function showMatches() {
  for (const sample of state.samples) flag(sample, "match", chosen()?.matches[sample.id]?.nodes ?? []);
}

function wayRow(way) {
  const offer = offered.find((one) => one.way === way);
  const radio = h("input", { type: "radio", name: "way", value: way, disabled: !offer, checked: offer && offer === offered[0] });
  if (!offer) return h("label", {}, radio, h("span", {}, `${WAYS[way]}: not possible here`));
  const found = state.samples.map(({ id }) => offer.matches[id]);
  const told = found.map(({ count, values }) => (count ? `${values.join(", ")}${count > 1 ? ` (${count} matches)` : ""}` : "nothing"));
  const selector = Object.values(offer.options).join("  ");
  return h("label", { title: selector }, radio, h("span", {}, WAYS[way], h("code", {}, selector)), h("span", { className: found.every(({ count }) => count) ? "good" : "warning" }, told.join("  |  ")));
}

export async function offer(wishes = {}) {
  const samples = state.samples.map((sample) => sample.id);
  const answer = await ask(state.current, "point", { text: $("#text").value, click: state.click, samples, name: state.fallbackFor, ...wishes });
  offered = answer.ways;
  $("#value").textContent = answer.value || "no text";
  if (!wishes.name) $("#name").value = answer.name;
  $("#type").value = answer.type;
  $("#ways").replaceChildren(...[...new Set([...offered.map(({ way }) => way), ...Object.keys(WAYS)])].map(wayRow));
  Object.assign($("#add"), { textContent: answer.fallback ? "Add fallback" : "Add field", disabled: !offered.length });
  $("#field").hidden = false;
  showMatches();
}

export async function pick(sample, click) {
  if (sample !== state.current) {
    if (state.pickedRecords) state.pickedRecords = [];
    makeCurrent(sample);
    drawData();
  }
  for (const other of state.samples) flag(other, "picked", other === sample ? [click.node] : []);
  if (state.pickedRecords) {
    const clicks = [...state.pickedRecords, click];
    state.pickedRecords = clicks.length < 2 ? clicks : [];
    drawHint();
    if (clicks.length === 2) await change({ action: "block", clicks });
    if (clicks.length === 2) $("#hint").textContent = "The records are outlined. Click a value in one to make it a field of them all.";
    return;
  }
  state.click = click;
  drawHint();
  if (currentTab() !== "rules") await drawTab("data");
  else await drawTab();
  $("#many").checked = false;
  await offer();
  $("#name").focus();
  $("#name").setSelectionRange($("#name").value.indexOf(".") + 1, 999);
}

export function widen() {
  const element = elementOf(state.current, state.click.node);
  const wider = state.click.text === null ? element.parentElement?.closest("[data-icdl]") : element;
  return wider && pick(state.current, { node: Number(wider.dataset.icdl), text: null });
}

export async function change(what) {
  await edit({ clicks: state.click ? [state.click] : [], ...what });
  reset();
  state.current.frame.contentWindow.focus();
}

export const addField = () => change({ action: "field", name: $("#name").value, type: $("#type").value, many: $("#many").checked, options: chosen().options });
