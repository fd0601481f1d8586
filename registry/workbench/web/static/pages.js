// Opening and closing pages, and going from one draft to another.
import { chooseFile, desk, draft, files, keep, live, reopen, replaceDesk, unsavedFiles } from "./desk.js";
import { listen, load, reveal } from "./frames.js";
import { drawJson } from "./json.js";
import { onKey } from "./keys.js";
import { pick, reset } from "./pointing.js";
import { proposeRepair } from "./repair.js";
import { handlers, refresh } from "./results.js";
import { $, action, busyWith, button, choose, get, h, say, send } from "./shared.js";

async function showJson(sample, isShown) {
  [sample.json.hidden, sample.frame.hidden, sample.toggle.ariaPressed] = [!isShown, isShown, isShown];
  if (isShown && !sample.json.children.length) await drawJson(sample, pick);
}

async function makeCurrent(id) {
  desk.page = id;
  keep();
  reset();
  await refresh();
}

async function close(sample) {
  desk.pages = desk.pages.filter((page) => page.id !== sample.id);
  await mountPages();
  await makeCurrent(desk.page === sample.id ? desk.pages[0]?.id ?? "" : desk.page);
}

async function mount(page) {
  const sample = { ...page, cursor: null, badge: h("span"), json: h("div", { className: "json", hidden: true }) };
  sample.frame = h("iframe", { title: page.url, sandbox: "allow-same-origin", onload: () => sample.frame.src && listen(sample, { onPick: pick, onKey }) });
  sample.toggle = button("JSON", action(() => showJson(sample, sample.json.hidden)), { hidden: !page.has_json || page.syntax === "json", title: "Point into this page's JSON" });
  sample.repair = button("Repair", action(() => makeCurrent(sample.id).then(proposeRepair)), { title: "Compare this page with its template's tests" });
  const address = button(h("bdi", {}, page.url.replace(/^https?:\/\//, "")), action(() => makeCurrent(sample.id)), { className: "link address", title: page.url });
  const bar = h("div", { className: "bar" }, address, sample.badge, sample.toggle, sample.repair, button("✕", action(() => close(sample)), { ariaLabel: "Close this page" }));
  sample.box = h("div", { className: "sample" }, bar, sample.frame, sample.json);
  live.samples.set(page.id, sample);
  const loaded = load(sample);
  $("#samples").append(sample.box);
  // A remote style that never comes must not hold up the workbench.
  if (!$("#styled").checked) await loaded;
  await showJson(sample, page.syntax === "json");
  return sample;
}

export async function mountPages() {
  for (const [id, sample] of live.samples) {
    if (!desk.pages.some((page) => page.id === id)) live.samples.delete(id) && sample.box.remove();
  }
  const mounted = await Promise.all(desk.pages.filter((page) => !live.samples.has(page.id)).map(mount));
  await refresh();
  // Without its styles, a page starts with screens of menus.
  for (const sample of mounted) {
    const title = [...sample.frame.contentDocument.querySelectorAll("h1")].findLast((one) => one.textContent.trim());
    reveal(sample, Number(title?.dataset.icdl ?? live.view.pages[sample.id]?.dimensions?.content?.[0]));
  }
  mounted.at(-1)?.box.scrollIntoView({ block: "nearest", inline: "nearest" });
}

async function mayLeave(cause, closesPages = false) {
  if (!unsavedFiles().length && !closesPages) return true;
  const kept = unsavedFiles().length ? `Your changes to ${unsavedFiles().join(", ")} are not saved. They will be kept under Registry, as an unsaved draft.` : "The open pages will be closed.";
  return Boolean(await choose("Leave this draft?", h("p", {}, cause, " ", kept), ["Leave it"]));
}

async function start(place, pages) {
  await replaceDesk({ pages, page: pages.find(({ id }) => id === desk.page)?.id ?? pages[0]?.id ?? "" });
  if (place) await reopen(place);
  if (place?.file) chooseFile(place.file);
  reset();
  await mountPages();
}

export const startNew = async () => (await mayLeave("")) && start(null, []);

// Open a host's files in a layer. The pages that they can take stay open.
export async function openPlace(place) {
  if (place.host === draft().host && place.layer === draft().layer) {
    await reopen();
    chooseFile(place.file);
    await refresh();
  } else if (await mayLeave("")) await start(place, desk.pages.filter((page) => page.hosts.includes(place.host)));
}

export async function resume(name) {
  if (name === desk.name || !(await mayLeave(""))) return;
  await replaceDesk(await get(`desks/${name}`));
  await reopen();
  reset();
  await mountPages();
}

async function add({ place, ...page }) {
  const host = live.view.host || draft().host;
  if (!host && !files().length) await reopen(place).then(() => place.file && chooseFile(place.file));
  else if (host && !page.hosts.includes(host)) {
    if (await mayLeave(`This page is not on ${host}, so it needs a draft of its own.`, desk.pages.length > 0)) await start(place, [page]);
    return;
  } else if (host !== draft().host) await reopen({ ...draft(), host });
  if (!desk.pages.some(({ id }) => id === page.id)) desk.pages.push(page);
  desk.page = page.id;
  keep();
  reset();
  await mountPages();
}

// A fetch waits outside the queue of actions, so that a slow site holds up nothing else.
let fetching = null;
export const cancelFetch = () => fetching?.abort();

export const openPage = (url, file) => busyWith((async () => {
  if (!url && !file) throw new Error("Type a page's address first.");
  cancelFetch();
  const own = (fetching = new AbortController());
  $("#stop").hidden = false;
  const answer = send("pages", { url }, { method: "POST", body: file, signal: own.signal }).then((response) => response.json());
  const page = await answer.finally(() => ($("#stop").hidden = fetching === own));
  if ($("#url").value.trim() === url) $("#url").value = "";
  say("");
  await action(add)(page);
})());

Object.assign(handlers, { openPage, openPlace: action(openPlace) });
