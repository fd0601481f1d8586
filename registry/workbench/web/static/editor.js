// The draft's text, a file at a time.
import { chooseFile, desk, draft, fileName, files, isChanged, live, setDraft, unsavedFiles, withText } from "./desk.js";
import { $, choose, fill, h } from "./shared.js";

const ONE_STEP_MS = 1000;
const box = $("#text");
let shownFile = null;
let lastTyped = { at: 0, draft: null };

function scrollTo(offset) {
  const top = box.value.slice(0, offset).split("\n").length * parseFloat(getComputedStyle(box).lineHeight);
  if (top < box.scrollTop + 20 || top > box.scrollTop + box.clientHeight - 20) box.scrollTop = top - box.clientHeight / 2;
}

// Only what differs is replaced, so that the caret stays where the user is typing.
function show(text) {
  const old = box.value;
  let [start, tail] = [0, 0];
  while (start < old.length && old[start] === text[start]) start++;
  while (tail < Math.min(old.length, text.length) - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const place = (offset) => (offset <= start ? offset : Math.max(offset + text.length - old.length, start));
  const selection = [place(box.selectionStart), place(box.selectionEnd)];
  box.setRangeText(text.slice(start, text.length - tail), start, old.length - tail);
  box.setSelectionRange(...selection);
  if (document.activeElement !== box) scrollTo(text.length - tail);
}

export function drawEditor() {
  const name = fileName();
  const text = files().find((file) => file.name === name)?.text ?? "";
  if (name !== shownFile && text !== box.value) Object.assign(box, { value: text, scrollTop: 0 });
  else if (text !== box.value) show(text);
  shownFile = name;
  const listed = files().some((file) => file.name === name) ? files() : [...files(), { name, text: "" }];
  fill($("#files"), listed.map((file) => h("option", { value: file.name, selected: file.name === name }, file.name + (isChanged(file) ? " •" : ""))));
  $("#undo").disabled = desk.position === 0;
  $("#redo").disabled = desk.position === desk.steps.length - 1;
  $("#convert").textContent = text.trimStart().startsWith("<") ? "To YAML" : "To XML";
  const { layer_name: layer, is_own: isOwn } = live.view;
  const parts = [draft().host === "*" ? "any host" : draft().host, layer && `${layer} layer${isOwn ? "" : "; a change is saved as your own copy"}`, unsavedFiles().length && "not saved"];
  $("#place").textContent = draft().host ? parts.filter(Boolean).join(" · ") : "";
}

export function typed() {
  const joins = lastTyped.draft === draft() && Date.now() - lastTyped.at < ONE_STEP_MS;
  setDraft(withText(draft(), shownFile, box.value), joins);
  lastTyped = { at: Date.now(), draft: draft() };
  chooseFile(shownFile);
  drawEditor();
}

export function selectLine(name, line) {
  chooseFile(name);
  drawEditor();
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  scrollTo(start);
}

export async function nameFile() {
  const old = files().find((file) => file.name === fileName());
  const input = h("input", { value: fileName(), required: true, ariaLabel: "File name", className: "wide" });
  const chosen = await choose("A file of this host", input, ["Rename this file", "Add a file"]);
  const name = input.value.trim() + (/\.(ya?ml|icdl|xml|wpt)$/i.test(input.value.trim()) ? "" : fileName().match(/\.\w+$/)[0]);
  if (!chosen || (name === fileName() && chosen !== "Add a file")) return;
  if (files().some((file) => file.name === name)) throw new Error(`There is a file ${name} already.`);
  if (chosen !== "Add a file" && old) {
    const renamed = withText(withText(draft(), old.name, null), name, old.text);
    setDraft({ ...renamed, files: renamed.files.filter((file) => file.version || file.text !== null) });
  }
  chooseFile(name, true);
}
