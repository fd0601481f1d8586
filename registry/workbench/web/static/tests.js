// A host's tests: their results, their pages, and open pages that may join them.
// A test changes only when the differences that are shown here are accepted.
import { $, $dialog, button, choose, fill, h, hint, link, on, span, table, th } from "./dom.js";
import { post } from "./http.js";

/** @typedef {{place?: Place, template?: string | null}} Scope */

/** @param {string[]} lines */
const listed = (lines) => h("pre", {}, lines.join("\n"));

export class TestsDialog {
  /** @type {Scope} */
  #scope = {};
  /**
   * The open pages that become tests only if they are accepted.
   * @type {Recording[]}
   */
  #waiting = [];
  #note = "";
  #app;

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    on("#test", "click", () => app.run(() => this.open({})));
    on("#show-tests", "click", () => app.run(() => this.open({ place: app.session.place })));
  }

  /** @param {Scope} scope */
  async open(scope) {
    [this.#scope, this.#waiting, this.#note] = [scope, [], ""];
    await this.#draw();
    $dialog("#tests").showModal();
  }

  /**
   * Run the saved host's tests, and show them if anything needs a decision.
   * @param {Recording[]} pages @param {string} note
   */
  async review(pages, note) {
    [this.#scope, this.#waiting, this.#note] = [
      { place: this.#app.session.place },
      pages.filter((one) => one.digest),
      note,
    ];
    const results = await this.#draw();
    const isNeeded = results.some(({ ok }) => !ok) || this.#waiting.some(({ differences }) => differences?.length);
    if (isNeeded) $dialog("#tests").showModal();
  }

  /**
   * Record those of the pages that raise no doubt, unless they are held.
   * @param {string[]} pages
   */
  async record(pages, isHeld = false) {
    /** @type {Recording[]} */
    const recordings = [];
    for (const page of pages)
      recordings.push({ page, ...(await post("tests/offer-page", this.#app.request({}, page), { is_held: isHeld })) });
    return recordings;
  }

  async #draw() {
    const { session } = this.#app;
    const unsaved = session.unsavedFiles.length ? session.draft : null;
    /** @type {TestResult[]} */
    const results = await post("tests", { ...this.#scope, unsaved }).catch((error) => [
      { fixture: this.#scope.place?.host ?? "The registry", ok: false, differences: [error.message] },
    ]);
    const [failed, passed] = [results.filter(({ ok }) => !ok), results.filter(({ ok }) => ok)];
    const tally = results.length
      ? `${passed.length} passed, ${failed.length} failed.`
      : "There are no tests yet. Saving a template with a page open makes one.";
    const onDraft =
      results.some((result) => result.is_on_draft) &&
      hint(`The tests of ${session.draft.host} ran on your unsaved draft. Save it before you accept new values.`);
    fill(
      $("#outcomes"),
      this.#note && h("p", {}, this.#note),
      h("p", { className: failed.length ? "error" : "good" }, tally),
      onDraft,
      this.#waiting.map((page) => this.#waitingPage(page)),
      [...failed, ...passed].map((result) => this.#result(result)),
    );
    return results;
  }

  /**
   * A button that changes a test, and then shows the tests as they are.
   * @param {string} label @param {() => Promise<unknown>} change
   */
  #button(label, change) {
    const control = button(label, () => {
      control.disabled = true;
      this.#app.run(async () => {
        await change().finally(async () => {
          const ids = this.#waiting.map(({ page }) => page);
          const pages = await this.record(ids, true);
          this.#waiting = pages.filter(({ digest }) => digest);
          await this.#draw();
        });
        await this.#app.refresh();
      });
    });
    return control;
  }

  /** @param {TestResult} result */
  #result({ fixture, ok, differences, digest, name, place, url, values = {}, is_own: isOwn }) {
    const show = this.#app.action(async () => {
      const opened = await post("tests/open", place, { name });
      for (const id of ["#tests", "#registry"]) $dialog(id).close();
      await this.#app.pages.add(opened);
    });
    const remove = async () => {
      const warning = h("p", {}, "Its page is deleted with it, and the site may never serve that page again.");
      if (await choose(`Remove the test ${fixture}?`, warning, ["Remove it"]))
        await post("tests/remove", place, { name });
    };
    const title = h("h3", { className: "grow" }, fixture, ok ? span("good", " passes") : span("error", " fails"));
    const expected = table(Object.entries(values).map(([field, text]) => [th(field), text]));
    return h(
      "div",
      { className: "test" },
      h(
        "div",
        { className: "row small" },
        title,
        url && button("Open its page", show),
        isOwn && this.#button("Remove", remove),
      ),
      !ok && listed(differences),
      digest && this.#button("Expect the new values", () => post("tests/accept-values", place, { name, digest })),
      url && h("details", {}, h("summary", { className: "hint" }, `What it expects of ${url}`), expected),
    );
  }

  /** @param {Recording} recording */
  #waitingPage({ page, fixture, differences = [], digest }) {
    const app = this.#app;
    /** @param {string} label */
    const accept = (label, replaces = false) =>
      this.#button(label, () => post("tests/accept-page", app.request({}, page), { digest, replaces }));
    const repair = app.action(async () => {
      $dialog("#tests").close();
      await app.pages.select(page);
      await app.repair.open();
    });
    const name = `Page ${app.pages.numberOf(page)}`;
    const title = fixture
      ? `${name} differs from the test ${fixture}, which is unchanged`
      : `${name} is doubtful, so it is not a test yet`;
    const choices = fixture
      ? [accept("Keep both as tests"), accept("Replace the test with this page", true)]
      : accept("Accept it as a test");
    return h(
      "div",
      { className: "test" },
      h("h3", { className: "warning" }, title),
      listed(
        differences.length
          ? differences
          : [fixture ? "Its values are the same." : "No test that is left speaks against it."],
      ),
      h(
        "p",
        { className: "row" },
        choices,
        differences.length > 0 && link("Look for a repair", repair, { className: "accent" }),
      ),
    );
  }
}
