// Saving the draft: conflicts with another editor, and then its tests.
import { $input, choose, counted, diffView, h } from "./dom.js";
import { post } from "./http.js";

/** @param {Workbench} app @param {Conflict[]} conflicts */
async function resolve(app, conflicts) {
  const { session } = app;
  const clashes = conflicts.some((conflict) => conflict.clashes);
  const changes = conflicts.map(({ message, change }) => [h("p", {}, message), change && diffView(change)]);
  const marks = " You both changed the same lines, so both versions of them will stand in your text, between marks.";
  const content = [changes, h("p", {}, "Nothing was saved.", clashes && marks)];
  if (!(await choose("Someone else has changed this", content, ["Keep both changes"]))) return;
  for (const { theirs } of conflicts) if (theirs?.version) session.state.originals[theirs.version] = theirs.text;
  const merged = conflicts.flatMap((conflict) => conflict.merged);
  const replaced = [...conflicts.flatMap((conflict) => conflict.replaced), ...merged.map(({ name }) => name)];
  session.setDraft({
    ...session.draft,
    files: [...session.draft.files.filter(({ name }) => !replaced.includes(name)), ...merged],
  });
  session.chooseFile(merged.find(({ text }) => text !== null)?.name ?? "");
  await app.refresh();
  const next = clashes ? "Keep one version of the marked lines" : "Your text has both changes now. Look it over";
  app.say(`${next}, then save.`, "warning");
}

/** @param {Recording} recording */
function caveat({ refused, recorded, empty }) {
  return refused ?? (empty?.length ? `${recorded} expects no value for ${empty.join(", ")}.` : []);
}

/** @param {Workbench} app @returns {Promise<void>} */
export async function save(app) {
  const { session, tests } = app;
  const sent = session.draft;
  /** @type {SaveResult} */
  const { draft: stored, written, warnings, conflicts } = await post("save", sent);
  if (conflicts.length) return sent === session.draft ? resolve(app, conflicts) : save(app);
  await session.takeStored(stored, sent, written);
  const done = written.map(
    (name) => `${stored.files.some((file) => file.name === name) ? "Saved" : "Removed"} ${stored.host}/${name}.`,
  );
  const notes = [done.join(" ") || "No file has changed.", ...warnings];
  app.say(notes.join("\n"));
  const pages = await tests.record($input("#record").checked ? session.state.pages.map(({ id }) => id) : []);
  const [recorded, caveats] = [pages.filter((page) => page.recorded).length, pages.flatMap(caveat)];
  if (recorded) notes.push(`${counted(recorded, "page")} became ${recorded === 1 ? "a test" : "tests"}.`);
  await app.refresh();
  await tests.review(pages, notes[0]);
  app.say([...notes, ...caveats].join("\n"), warnings.length || caveats.length ? "warning" : "good");
}
