// Saving the draft: conflicts with another editor, and then its tests. A test changes only when its owner says so.
import { $, $dialog, $input, button, choose, counted, diffView, fill, h, span } from "./dom.js";
import { post } from "./http.js";

/** @param {Workbench} app @param {Conflict[]} conflicts */
async function resolve(app, conflicts) {
  const { session } = app;
  const clashes = conflicts.some((conflict) => conflict.clashes);
  const changes = conflicts.map(({ merged, change }) => [
    h("p", {}, `${merged.name} has been changed elsewhere since you opened it:`),
    diffView(change),
  ]);
  const outlook = clashes
    ? "You both changed the same lines, so both versions of them will stand in your text, between marks."
    : "Your changes are in other lines, so both can be kept.";
  const content = [changes, h("p", {}, "Nothing was saved. ", outlook)];
  if (!(await choose("Someone else has changed this", content, ["Keep both changes"]))) return;
  for (const { merged, theirs } of conflicts) if (merged.version) session.state.originals[merged.version] = theirs;
  const files = session.draft.files.map(
    (file) => conflicts.find(({ merged }) => merged.name === file.name)?.merged ?? file,
  );
  session.setDraft({ ...session.draft, files });
  session.chooseFile(conflicts[0].merged.name);
  await app.refresh();
  const next = clashes ? "Keep one version of the marked lines" : "Your text has both changes now. Look it over";
  app.say(`${next}, then save.`, "warning");
}

/**
 * @param {Workbench} app
 * @param {string} title
 * @param {string[]} differences
 * @param {[string, unknown, Query][]} choices
 */
function review(app, title, differences, choices) {
  const row = h("p", { className: "row" });
  for (const [label, place, query] of choices) {
    const accept = app.action(async () => {
      await post("tests/accept", place, query);
      fill(row, span("good", "Done."));
    });
    row.append(button(label, accept));
  }
  return [h("h3", {}, title), h("pre", {}, differences.join("\n")), row];
}

/** @param {Workbench} app @param {TestResult[]} results @param {Recording[]} newer @param {Place} [place] */
export function showTests(app, results, newer = [], place = undefined, note = "") {
  const failed = results.filter((result) => !result.ok);
  const tally = results.length
    ? `${results.length - failed.length} passed, ${failed.length} failed.`
    : "There are no tests yet. Saving a template with a page open makes one.";
  const failures = failed.map(({ fixture, differences, digest, name, host, layer }) =>
    review(
      app,
      `${fixture} fails`,
      differences,
      digest ? [["Expect the new values", { host, layer }, { fixture: name, digest }]] : [],
    ),
  );
  const pages = newer.map(({ fixture, differences, digest, name, page }) =>
    review(
      app,
      `The open page differs from the test ${fixture}, which is unchanged`,
      differences?.length ? differences : ["Its values are the same."],
      [
        ["Keep both as tests", place, { fixture: name, digest, page, keep_both: true }],
        ["Replace the test with this page", place, { fixture: name, digest, page }],
      ],
    ),
  );
  fill(
    $("#outcomes"),
    note && h("p", {}, note),
    h("p", { className: failed.length ? "error" : "good" }, tally),
    failures,
    pages,
  );
  $dialog("#tests").showModal();
}

/** @param {Workbench} app @returns {Promise<void>} */
export async function save(app) {
  const { session } = app;
  const sent = session.draft;
  /** @type {SaveResult} */
  const { draft: stored, written, warnings, conflicts } = await post("save", sent);
  if (conflicts.length) return sent === session.draft ? resolve(app, conflicts) : save(app);
  await session.takeStored(stored, sent, written);
  const place = { host: stored.host, layer: stored.layer };
  const done = written.map(
    (name) => `${stored.files.some((file) => file.name === name) ? "Saved" : "Removed"} ${stored.host}/${name}.`,
  );
  const notes = [done.join(" ") || "No file has changed.", ...warnings];
  app.say(notes.join("\n"));
  /** @type {Recording[]} */
  const pages = [];
  for (const { id } of $input("#record").checked ? session.state.pages : []) {
    pages.push({ page: id, ...(await post("tests/offer", place, { page: id })) });
  }
  const recorded = pages.filter((page) => page.recorded).length;
  const doubts = pages.flatMap(
    ({ refused, recorded, empty }) =>
      refused ?? (empty?.length ? `${recorded} expects no value for ${empty.join(", ")}.` : []),
  );
  if (recorded) notes.push(`${counted(recorded, "page")} became ${recorded === 1 ? "a test" : "tests"}.`);
  /** @type {TestResult[]} */
  const results = await post("tests", place);
  const newer = pages.filter((page) => page.digest);
  await app.refresh();
  app.say([...notes, ...doubts].join("\n"), warnings.length || doubts.length ? "warning" : "good");
  if (results.some((result) => !result.ok) || newer.some((page) => page.differences?.length))
    showTests(app, results, newer, place, notes[0]);
}
