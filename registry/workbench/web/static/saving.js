// Saving the draft: conflicts with another editor, and then its tests. A test changes only when its owner says so.
import { chooseFile, desk, draft, setDraft, takeStored } from "./desk.js";
import { refresh } from "./results.js";
import { $, action, button, choose, counted, drawnDiff, fill, h, post, say } from "./shared.js";

async function resolve(conflicts) {
  const clashes = conflicts.reduce((sum, conflict) => sum + conflict.clashes, 0);
  const content = [
    conflicts.map(({ merged, change }) => [h("p", {}, `${merged.name} has been changed elsewhere since you opened it:`), drawnDiff(change)]),
    h("p", {}, "Nothing was saved. ", clashes ? "You both changed the same lines, so both versions of them will stand in your text, between marks." : "Your changes are in other lines, so both can be kept."),
  ];
  if (!(await choose("Someone else has changed this", content, ["Keep both changes"]))) return;
  for (const { merged, theirs } of conflicts) if (merged.version) desk.originals[merged.version] = theirs;
  setDraft({ ...draft(), files: draft().files.map((file) => conflicts.find(({ merged }) => merged.name === file.name)?.merged ?? file) });
  chooseFile(conflicts[0].merged.name);
  await refresh();
  say(clashes ? "Keep one version of the marked lines, then save." : "Your text has both changes now. Look it over, then save.", "warning");
}

function review(title, differences, choices) {
  const row = h("p", { className: "row" });
  const offer = ([label, place, query]) => button(label, action(async () => {
    await post("tests/accept", place, query);
    fill(row, h("span", { className: "good" }, "Done."));
  }));
  fill(row, choices.map(offer));
  return [h("h3", {}, title), h("pre", {}, differences.join("\n")), row];
}

function failure({ fixture, differences, seal, name, host, layer }) {
  return review(`${fixture} fails`, differences, seal ? [["Expect the new values", { host, layer }, { fixture: name, seal }]] : []);
}

function newerPage({ fixture, differences, seal, name, page }, place) {
  const choices = [["Keep both as tests", true], ["Replace the test with this page", false]].map(([label, both]) => [label, place, { fixture: name, seal, page, keep_both: both }]);
  return review(`The open page differs from the test ${fixture}, which is unchanged`, differences.length ? differences : ["Its values are the same."], choices);
}

export function showTests(outcomes, newer = [], place = null, notes = []) {
  const failed = outcomes.filter((outcome) => !outcome.ok);
  const tally = outcomes.length ? `${outcomes.length - failed.length} passed, ${failed.length} failed.` : "There are no tests yet. Saving a template with a page open makes one.";
  fill($("#outcomes"), notes.map((note) => h("p", {}, note)), h("p", { className: failed.length ? "error" : "good" }, tally), failed.map(failure), newer.map((offer) => newerPage(offer, place)));
  $("#tests").showModal();
}

export async function save() {
  const sent = draft();
  const { draft: stored, written, warnings, conflicts } = await post("save", sent);
  if (conflicts.length) return sent === draft() ? resolve(conflicts) : save();
  takeStored(stored, sent, written);
  const place = { host: stored.host, layer: stored.layer };
  const done = written.map((name) => `${stored.files.some((file) => file.name === name) ? "Saved" : "Removed"} ${stored.host}/${name}.`);
  const notes = [done.join(" ") || "No file has changed.", ...warnings];
  say(notes.join("\n"));
  const offers = [];
  for (const { id } of $("#record").checked ? desk.pages : []) offers.push({ page: id, ...(await post("tests/offer", place, { page: id })) });
  const recorded = offers.filter((offer) => offer.recorded);
  const doubts = [...offers.flatMap((offer) => offer.refused ?? []), ...recorded.filter(({ empty }) => empty.length).map((offer) => `${offer.recorded} expects no value for ${offer.empty.join(", ")}.`)];
  if (recorded.length) notes.push(`${counted(recorded.length, "page")} became ${recorded.length === 1 ? "a test" : "tests"}.`);
  const outcomes = await post("tests", place);
  const newer = offers.filter((offer) => offer.seal);
  await refresh();
  say([...notes, ...doubts].join("\n"), warnings.length || doubts.length ? "warning" : "good");
  if (outcomes.some((outcome) => !outcome.ok) || newer.some((offer) => offer.differences.length)) showTests(outcomes, newer, place, notes.slice(0, 1));
}
