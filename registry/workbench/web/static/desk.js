// All that this tab has open: the pages, uploaded rules, and the draft with its history. It is kept in the tab and on the server.
// A draft is one host's files in one layer. Each file has its text, and the version that it was opened at.
import { get, post } from "./shared.js";

const MAX_STEPS = 60;
const KEEPING_PAUSE = 300;
const blank = () => ({ name: "", revision: 0, steps: [{ host: "", layer: "", files: [] }], position: 0, originals: {}, pages: [], page: "", file: "", templates: {}, run: "template", uploads: {} });

export const desk = blank();
// What the server last said of the draft, and what the user is in the middle of. Neither is kept.
export const live = { view: { pages: {} }, samples: new Map(), click: null, fallbackFor: "", pickedRecords: null };

export const draft = () => desk.steps[desk.position];
export const files = () => draft().files.filter((file) => file.text !== null);
export const isChanged = (file) => (file.version ? file.text !== desk.originals[file.version] : Boolean(file.text?.trim()));
export const unsavedFiles = () => draft().files.filter(isChanged).map((file) => file.name);

export function fileName() {
  const names = files().map((file) => file.name);
  if (desk.file && (names.includes(desk.file) || !draft().files.some((file) => file.name === desk.file) && desk.isNewFile)) return desk.file;
  return names[0] ?? `${draft().host.replace(/^\*\.?/, "").split(".")[0].replace(/^\d*$|\W+/g, "") || "site"}.yaml`;
}

export function chooseFile(name, isNew = false) {
  Object.assign(desk, { file: name, isNewFile: isNew });
  keep();
}

export function withText(base, name, text) {
  const others = base.files.some((file) => file.name === name) ? [] : [{ name, text, version: null }];
  return { ...base, files: [...base.files.map((file) => (file.name === name ? { ...file, text } : file)), ...others] };
}

// With `joins`, it is one step with the last, as keys typed in a row are.
export function setDraft(next, joins = false) {
  if (JSON.stringify(next) === JSON.stringify(draft())) return;
  desk.steps = [...desk.steps.slice(0, desk.position + (joins ? 0 : 1)), next].slice(-MAX_STEPS);
  desk.position = desk.steps.length - 1;
  keep();
}

export function step(by) {
  desk.position = Math.min(Math.max(desk.position + by, 0), desk.steps.length - 1);
  keep();
}

// Take the files as they are stored, which came in answer to `sent`. What has been typed since then stays.
// Earlier steps move on to a version that this tab wrote. They keep their own where another editor wrote, so that
// going back to one and saving it is a conflict.
export function takeStored(stored, sent, written = []) {
  const fileOf = (one, name) => one.files.find((file) => file.name === name);
  const isOwn = (file) => file === fileOf(sent, file.name) || JSON.stringify(file) === JSON.stringify(fileOf(sent, file.name));
  for (const file of stored.files) if (file.version && !(file.version in desk.originals)) desk.originals[file.version] = file.text;
  const typed = draft().files.filter((file) => !isOwn(file));
  const moved = (one) => {
    const added = written.filter((name) => !fileOf(one, name) && fileOf(stored, name)).map((name) => (fileOf(sent, name)?.version === null ? { ...fileOf(stored, name), text: null } : fileOf(stored, name)));
    const movesOn = (file) => written.includes(file.name) && file.version === fileOf(sent, file.name)?.version;
    const own = one.files.map((file) => (movesOn(file) ? { ...file, version: fileOf(stored, file.name)?.version ?? null } : file));
    return { ...stored, files: [...own, ...added].filter((file) => file.version || file.text !== null) };
  };
  desk.steps = desk.steps.map(moved);
  const kept = draft().files.filter((file) => typed.some(({ name }) => name === file.name));
  desk.steps[desk.position] = { ...stored, files: [...stored.files.filter((file) => !kept.some(({ name }) => name === file.name)), ...kept] };
  keep();
}

export async function reopen(place = draft()) {
  const sent = draft();
  takeStored(await post("draft", { ...sent, host: place.host, layer: place.layer }), sent);
}

let keeping = Promise.resolve();
let pause;

function keepInTab() {
  desk.unsaved = unsavedFiles().length ? `${draft().host || "no host yet"}: ${unsavedFiles().join(", ")}` : "";
  history.replaceState(null, "", desk.name ? `#${desk.name}` : location.pathname);
  try {
    sessionStorage.setItem("desk", JSON.stringify(desk));
  } catch {
    sessionStorage.removeItem("desk"); // it is too large, so the server's copy must do
  }
}

export function keepOnServer() {
  clearTimeout(pause);
  return (keeping = keeping.then(async () => {
    if (!desk.name && !desk.pages.length && !desk.unsaved && !Object.keys(desk.uploads).length) return;
    const kept = await post("desks", desk, { name: desk.name, revision: desk.revision }).catch(() => null);
    if (kept) [desk.name, desk.revision] = kept;
    live.isKept = Boolean(kept);
    keepInTab();
  }));
}

export function keep() {
  live.isKept = false;
  keepInTab();
  clearTimeout(pause);
  pause = setTimeout(keepOnServer, KEEPING_PAUSE);
}

export async function replaceDesk(next = {}) {
  await keepOnServer();
  if (desk.unsaved && !live.isKept) throw new Error("The server doesn't answer, so this draft can't be put aside.");
  Object.assign(desk, blank(), { run: desk.run, uploads: desk.uploads }, next);
  keep();
}

// The tab's own copy is the newer one. The server's serves a new tab or browser.
export async function restore() {
  const name = location.hash.slice(1);
  const own = JSON.parse(sessionStorage.getItem("desk"));
  Object.assign(desk, own?.name === name ? own : name ? await get(`desks/${encodeURIComponent(name)}`) : null);
}

export function question(more = {}) {
  const { run, uploads } = desk;
  const place = { pages: desk.pages.map((page) => page.id), page: desk.page, file: fileName(), template: desk.templates[desk.page] ?? "" };
  return { draft: draft(), ...place, run, uploads: run === "own" ? uploads : {}, clicks: live.click ? [live.click] : [], ...more };
}

// The answer is for the text as it is now: if the user typed meanwhile, the question is asked again.
export async function ask(route, more = {}, query = {}) {
  for (;;) {
    const sent = draft();
    const answer = await post(route, question(more), query).catch((error) => {
      if (sent === draft()) throw error;
    });
    if (sent === draft()) return answer;
  }
}
