// What each control does.
import { chooseFile, desk, draft, keep, keepOnServer, live, reopen, restore, step } from "./desk.js";
import { drawEditor, nameFile, typed } from "./editor.js";
import { colour, load } from "./frames.js";
import { onKey } from "./keys.js";
import { cancelFetch, mountPages, openPage, startNew } from "./pages.js";
import { addField, change, drawChoice, drawHint, offer, reset, returnFocus, widen, wish } from "./pointing.js";
import { browse, drawListing, runTests } from "./registry.js";
import { acceptRepair, proposeRepair } from "./repair.js";
import { drawTab, formatted, refresh } from "./results.js";
import { save } from "./saving.js";
import { $, $$, action, busyWith, h } from "./shared.js";

const TYPING_PAUSE = 350;

// `at once` handlers run in the event itself. The others wait for their turn. A double click counts once.
function atOnce(selector, type, work) {
  for (const element of $$(selector)) {
    element.addEventListener(type, (event) => {
      if (type === "submit") event.preventDefault();
      if (!(type === "click" && event.detail > 1 && !element.matches("#undo, #redo, #wider"))) work(element);
    });
  }
}
const on = (selector, type, work) => atOnce(selector, type, action(work));

function afterTyping(work) {
  let latest;
  return () => {
    const own = (latest = new Promise((done) => setTimeout(done, TYPING_PAUSE)));
    busyWith(own.then(() => own === latest && work()));
  };
}

atOnce("#open", "submit", () => openPage($("#url").value.trim()));
atOnce("#stop", "click", cancelFetch);
atOnce("#choose", "click", () => $("#file").click());
atOnce("#file", "change", (input) => input.files[0] && openPage($("#url").value.trim(), input.files[0]).then(() => (input.value = "")));
atOnce("#legend", "change", () => live.samples.forEach(colour));
atOnce("#styled", "change", () => live.samples.forEach(load));
atOnce("#widen", "click", (control) => (control.ariaPressed = $("main").classList.toggle("wide")));

on("[role=tab]", "click", (tab) => drawTab(tab.dataset.tab));
$("#tabs").onkeydown = ({ key, target }) => {
  const tab = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
  tab?.focus();
  tab?.click();
};

atOnce("#records", "click", () => {
  const wasPicking = live.pickedRecords;
  reset();
  live.pickedRecords = wasPicking ? null : [];
  drawHint();
  returnFocus();
});
on("[data-action]", "click", ({ dataset }) => change({ action: dataset.action, name: dataset.mark }));
on("#template", "change", (select) => {
  desk.templates[desk.page] = select.value;
  keep();
  return refresh().then(offer);
});

const offerSoon = afterTyping(action(offer));
atOnce("#field", "submit", () => action(addField)($("#add").textContent === "Add fallback"));
atOnce("#name", "input", () => (wish("name"), offerSoon()));
atOnce("#settings input", "input", offerSoon);
atOnce("#type", "change", () => (wish("type"), action(offer)()));
on("#many", "change", offer);
atOnce("#ways", "change", () => (wish("way"), drawChoice()));
atOnce("#wider", "click", widen);
atOnce("#cancel", "click", () => (reset(), returnFocus()));

const refreshSoon = afterTyping(action(refresh));
atOnce("#text", "input", () => (typed(), refreshSoon()));
atOnce("#files", "change", (select) => (chooseFile(select.value), drawEditor()));
on("#name-file", "click", () => nameFile().then(refresh));
on("#undo", "click", () => (step(-1), refresh()));
on("#redo", "click", () => (step(1), refresh()));
on("#new", "click", startNew);
on("#save", "click", save);

atOnce("#ruleset", "change", (select) => {
  desk.run = select.value;
  keep();
  action(refresh)();
});
const upload = action(async (id, file) => {
  const bytes = new Uint8Array((await file?.arrayBuffer()) ?? []);
  if (file) desk.uploads[id] = { name: file.name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  else delete desk.uploads[id];
  keep();
  await refresh();
});
atOnce("#uploads input", "change", ({ id, files: [file] }) => upload(id, file));
on("[data-download]", "click", async ({ dataset: { download } }) => {
  const href = URL.createObjectURL(new Blob([await formatted(download)], { type: "application/octet-stream" }));
  h("a", { href, download: `page.${download}` }).click();
});

on("#browse", "click", browse);
atOnce("#search", "input", afterTyping(drawListing));
atOnce("#search-form", "submit", () => busyWith(drawListing()));
atOnce("[data-close]", "click", (control) => control.closest("dialog").close());
on("#test", "click", () => runTests(null));
on("#repair input", "change", proposeRepair);
on("#accept", "click", acceptRepair);

addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => {
  if (!desk.unsaved || live.isKept) return;
  keepOnServer();
  event.preventDefault();
});
addEventListener("hashchange", () => location.reload());

drawTab("data");
action(async () => {
  await restore();
  drawEditor();
  drawHint();
  // Files that this draft hasn't changed may have been changed elsewhere since.
  await (draft().host ? reopen() : drawListing()).finally(mountPages);
})();
