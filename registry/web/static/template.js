// The template's text: its history, and the way to and from the registry.
import { refresh } from "./results.js";
import { $, ask, post, say, send, state, templatePath } from "./shared.js";

let history = [""];
let position = 0;
let saved = "";

export const hasUnsavedText = () => $("#text").value !== saved && $("#text").value.trim() !== "";

export function drawHistory() {
  $("#undo").disabled = position === 0;
  $("#redo").disabled = position === history.length - 1;
  if (history[position].trim()) $("#form").value = history[position].trimStart().startsWith("<") ? "xml" : "yaml";
}

export async function setText(text) {
  if (text !== history[position]) history = [...history.slice(0, ++position), text];
  if (text !== $("#text").value) Object.assign($("#text"), { value: text }).scrollTop = 1e6;
  drawHistory();
  await refresh();
}

export async function step(by) {
  position = Math.min(Math.max(position + by, 0), history.length - 1);
  await setText(history[position]);
}

export async function edit(change) {
  if (!state.current) throw new Error("Open a page first.");
  const samples = state.samples.map((sample) => sample.id);
  const { text } = await ask(state.current, "edit", { text: $("#text").value, form: $("#form").value, samples, ...change });
  await setText(text);
}

export async function openStored(place) {
  const response = await send(templatePath(place), { method: "GET" });
  state.stored = { ...place, etag: response.headers.get("ETag") };
  $("#filename").value = place.file.replace(/\.\w+$/, "");
  await setText((saved = (await response.text()).replaceAll("\r\n", "\n")));
}

export async function save(fixtures = state.samples) {
  const text = $("#text").value;
  const { host } = await (await post("/workbench/host", { text })).json();
  const stem = $("#filename").value.replace(/\.(ya?ml|icdl|xml)$/, "");
  const isSameFile = state.stored?.host === host && state.stored.file.replace(/\.\w+$/, "") === stem;
  const path = templatePath({ host, file: `${stem}.${$("#form").value === "xml" ? "icdl" : "yaml"}` });
  const response = await send(path, { method: "PUT", body: text, headers: isSameFile ? { "If-Match": state.stored.etag } : {} });
  const { file, problems } = await response.json();
  [state.stored, saved] = [{ host, file, etag: response.headers.get("ETag") }, text];
  const notes = problems.map((problem) => problem.message);
  let recorded = 0;
  for (const sample of fixtures) {
    const { refused } = await ask(sample, "fixture");
    if (refused) notes.push(refused);
    else recorded++;
  }
  await refresh();
  say([`Saved ${host}/${file}, with ${recorded} ${recorded === 1 ? "page as its test" : "pages as its tests"}.`, ...notes].join("\n"), notes.length ? "warning" : "good");
}
