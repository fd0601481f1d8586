// What each control does.
import { colour, load, makeCurrent, mount, reveal } from "./frames.js";
import { addField, change, drawHint, offer, pick, reset, showMatches, widen } from "./pointing.js";
import { acceptRepair, browse, drawListing, proposeRepair, runTests } from "./registry.js";
import { drawTab, formatted, handlers, refresh } from "./results.js";
import { $, $$, action, h, say, send, state } from "./shared.js";
import { drawHistory, edit, hasUnsavedText, openStored, save, setText, step } from "./template.js";

const TYPING_PAUSE = 400;
const on = (selector, event, work) => $$(selector).forEach((element) => element.addEventListener(event, action((given) => work(element, given))));

async function choose(sample) {
  makeCurrent(sample);
  reset();
  await refresh();
}

function close(sample) {
  sample.box.remove();
  state.samples = state.samples.filter((other) => other !== sample);
  return choose(state.samples[0] ?? null);
}

async function openPage(file) {
  const url = $("#url").value.trim();
  if (!url && !file) throw new Error("Type a page's address first.");
  const sample = await (await send(`/workbench/pages?${new URLSearchParams({ url })}`, { body: file })).json();
  state.samples.push(sample);
  await mount(sample, { onPick: action(pick), onChoose: action(choose), onRepair: action(proposeRepair), onClose: action(close) });
  $("#url").value = "";
  if (sample.registered && !$("#text").value.trim()) {
    await openStored(sample.registered);
    say("This page has a registered template, which is now open.");
  }
  await choose(sample);
  if ($("#text").value.trim() && sample.summary && !sample.summary.template) await edit({ action: "rewrite" });
  // Without its styles, a page starts with screens of menus.
  reveal(sample, Number(sample.frame.contentDocument.querySelector("h1")?.dataset.icdl ?? sample.summary?.dimensions.content?.[0]));
}

handlers.remove = action((name) => change({ action: "remove", name }));
handlers.fallback = action((sample, name) => {
  reset();
  makeCurrent(sample);
  state.fallbackFor = name;
  drawHint();
  sample.frame.contentWindow.focus();
});

on("#open", "submit", () => openPage());
$("#choose").onclick = () => $("#file").click();
on("#file", "change", (input) => openPage(input.files[0]).finally(() => (input.value = "")));
on("#legend", "change", () => state.samples.forEach(colour));
on("#styled", "change", () => state.samples.forEach(load));

on("[role=tab]", "click", (tab) => drawTab(tab.dataset.tab));
$("#tabs").onkeydown = ({ key, target }) => {
  const tab = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
  tab?.focus();
  tab?.click();
};

on("#records", "click", () => {
  const wasPicking = state.pickedRecords;
  reset();
  state.pickedRecords = wasPicking ? null : [];
  drawHint();
});
on("#discover", "click", () => change({ action: "discover" }));
on("#field", "submit", addField);
on("#type", "change", () => offer({ name: $("#name").value, type: $("#type").value }));
on("#ways", "change", showMatches);
on("#wider", "click", widen);
on("#cancel", "click", reset);
on("[data-mark]", "click", (button) => change({ action: "mark", name: button.dataset.mark }));

let typing;
$("#text").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(action(() => setText($("#text").value)), TYPING_PAUSE);
};
on("#form", "change", () => $("#text").value.trim() && edit({ action: "rewrite" }));
on("#undo", "click", () => step(-1));
on("#redo", "click", () => step(1));
on("#new", "click", () => ((state.stored = null), setText("")));
on("#save", "submit", () => save());

on("#ruleset", "change", (select) => (($("#uploads").hidden = select.value !== "own"), refresh()));
on("#uploads input", "change", async (input) => {
  state.uploads[input.id] = (await input.files[0]?.text()) ?? "";
  await refresh();
});
on("[data-download]", "click", async ({ dataset: { download } }) => {
  if (!state.current) throw new Error("Open a page first.");
  const href = URL.createObjectURL(new Blob([await formatted(download)], { type: "application/octet-stream" }));
  h("a", { href, download: `page.${download}` }).click();
});

on("#browse", "click", browse);
$("#search").oninput = drawListing;
on("#test", "click", () => runTests());
on("#guesses", "change", () => proposeRepair());
on("#accept", "click", acceptRepair);

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !$("dialog[open]")) reset();
  if (!(event.ctrlKey || event.metaKey)) return;
  const isUndo = event.key.toLowerCase() === "z" && !event.target.matches("input, textarea");
  const button = event.key === "s" ? $("#save .primary") : isUndo && $(event.shiftKey ? "#redo" : "#undo");
  if (button) event.preventDefault();
  if (button) button.click();
});
addEventListener("beforeunload", (event) => hasUnsavedText() && event.preventDefault());

drawTab("data");
drawHint();
drawHistory();
