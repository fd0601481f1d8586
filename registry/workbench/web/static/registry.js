// Browsing the registry and the unsaved drafts, and running tests.
import { desk, keepOnServer } from "./desk.js";
import { openPlace, resume } from "./pages.js";
import { showTests } from "./saving.js";
import { $, action, choose, fill, get, h, link, post, send, table, th } from "./shared.js";

const leaving = (work) => action(() => ($("#registry").close(), work()));

export async function runTests(row) {
  const outcomes = await post("tests", row && { host: row.host, layer: row.layer }, { template: row?.template }).catch((error) => [{ fixture: row?.file ?? "The registry", ok: false, differences: [error.message] }]);
  showTests(outcomes);
}

function templateRow(row) {
  const name = [link(row.template ?? row.file, leaving(() => openPlace(row)), "accent"), row.takes_url && h("span", { className: "good" }, " takes this URL"), row.mistake && h("div", { className: "error" }, row.mistake)];
  return [row.host === "*" ? "any host" : row.host, name, row.file, row.layer_name, row.template && link("Run tests", action(() => runTests(row)), "accent")];
}

function unsavedRow({ name, time, unsaved }) {
  const discard = action(async () => {
    if (await choose("Discard this draft?", h("p", {}, `${unsaved}. Its changes can't be had again.`), ["Discard it"])) await send(`desks/${name}`, {}, { method: "DELETE" });
    await drawListing();
  });
  return [link(unsaved, leaving(() => resume(name)), "accent"), new Date(time * 1000).toLocaleString(), link("Discard", discard)];
}

export async function drawListing() {
  const search = $("#search").value;
  const { rows, more, unsaved } = await get("listing", { search });
  if (search !== $("#search").value) return;
  const drafts = unsaved.filter(({ name }) => name !== desk.name);
  for (const box of [$("#unsaved"), $("#unfinished")]) fill(box, drafts.length > 0 && [h("h3", {}, "Unsaved drafts"), table(drafts.map(unsavedRow))]);
  const rest = more ? `And ${more} more; search to find them.` : rows.length ? "" : "Nothing matches.";
  fill($("#listing"), table([["Host", "Template", "File", "Layer", ""].map((name) => th(name)), ...rows.map(templateRow)]), h("p", { className: "hint" }, rest));
}

export async function browse() {
  await keepOnServer();
  await drawListing();
  $("#registry").showModal();
}
