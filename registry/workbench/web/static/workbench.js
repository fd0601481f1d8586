// The workbench's parts, and what they share: the session, the server's last summary, and one queue of actions.
import { $, messageOf } from "./dom.js";
import { Editor } from "./editor.js";
import { FieldForm } from "./form.js";
import { post } from "./http.js";
import { Pages } from "./pages.js";
import { RegistryDialog } from "./registry.js";
import { RepairDialog } from "./repair.js";
import { Results } from "./results.js";
import { Session } from "./session.js";
import { rememberSwitches } from "./switches.js";
import { TestsDialog } from "./tests.js";

const TYPING_PAUSE_MS = 350;
const STATUS_MS = { good: 6000, warning: 12000, error: 12000 };

export class Workbench {
  /** @type {Summary} */
  summary = { pages: {} };
  #queue = Promise.resolve();
  #running = 0;
  #statusTimer = 0;

  session = new Session();
  editor = new Editor(this);
  pages = new Pages(this);
  form = new FieldForm(this);
  results = new Results(this);
  registry = new RegistryDialog(this);
  repair = new RepairDialog(this);
  tests = new TestsDialog(this);

  start() {
    const asked = new URLSearchParams(location.search);
    history.replaceState(null, "", `/${location.hash}`); // so that a reload doesn't ask again
    rememberSwitches();
    addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("hashchange", () => location.reload());
    addEventListener("beforeunload", (event) => {
      if (!this.session.state.unsaved || this.session.isKept) return;
      this.session.keepOnServer();
      event.preventDefault();
    });
    this.results.drawTab("data");
    this.run(async () => {
      await this.session.restore();
      this.editor.draw();
      this.form.drawHint();
      // Files that this draft hasn't changed may have been changed elsewhere since.
      await (this.session.draft.host ? this.session.reopen() : this.registry.draw()).finally(() => this.pages.mount());
      if (asked.has("doubtful")) await this.pages.openDoubtful(Object.fromEntries(asked));
    });
  }

  /** @param {string} text @param {keyof typeof STATUS_MS} kind */
  say(text, kind = "good") {
    const status = Object.assign($("#status"), { textContent: text, className: kind });
    status.hidePopover();
    if (text) status.showPopover(); // anew, so that it lies above an open dialog
    clearTimeout(this.#statusTimer);
    this.#statusTimer = setTimeout(() => status.hidePopover(), STATUS_MS[kind]);
  }

  /**
   * Show that the workbench is busy until the work ends, and then its error.
   * @param {Promise<unknown>} work
   */
  async watch(work) {
    document.body.ariaBusy = String(++this.#running > 0);
    try {
      await work;
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) this.say(messageOf(error), "error");
    } finally {
      document.body.ariaBusy = String(--this.#running > 0);
    }
  }

  /**
   * Actions run one after another, so a quick second click works on what the first one made.
   * @param {() => unknown} work
   */
  run(work) {
    this.#queue = this.watch(this.#queue.then(work));
    return this.#queue;
  }

  /**
   * A handler that waits for its turn.
   * @template {unknown[]} Given @param {(...given: Given) => unknown} work
   */
  action(work) {
    return (/** @type {Given} */ ...given) => this.run(() => work(...given));
  }

  /**
   * A handler that waits for a pause in the typing.
   * @param {() => unknown} work
   */
  debounced(work) {
    let calls = 0;
    return () => {
      const own = ++calls;
      this.watch(new Promise((done) => setTimeout(done, TYPING_PAUSE_MS)).then(() => own === calls && work()));
    };
  }

  /** What every request about the draft and its pages holds. */
  request(more = {}, page = this.session.state.page) {
    const { draft, fileName, state } = this.session;
    return {
      draft,
      file: fileName,
      pages: state.pages.map(({ id }) => id),
      page,
      template: state.templates[page] ?? "",
      run: state.run,
      uploads: state.run === "own" ? state.uploads : {},
      clicks: this.form.click ? [this.form.click] : [],
      ...more,
    };
  }

  /** @param {string} route @param {Query} query */
  ask(route, more = {}, query = {}) {
    return this.session.upToDate(() => post(route, this.request(more), query));
  }

  async refresh() {
    this.results.drawRuleset();
    this.editor.draw();
    this.summary = await this.ask("summary").catch((error) => ({ mistake: error.message, pages: {} }));
    this.editor.draw();
    this.pages.draw();
    this.form.drawTarget();
    await this.results.draw();
  }

  /**
   * Have the server make a change in the draft's text.
   * @param {{action?: string} & Record<string, unknown>} what
   */
  async edit(what) {
    const { session, form } = this;
    const click = form.click;
    const { draft, file, note } = await this.ask("change", { ...what, run: "template" });
    const { templates, page } = session.state;
    if (templates[page] === "+") delete templates[page];
    session.setDraft(draft);
    session.update({ run: "template", file, isNewFile: false });
    if (click === form.click) form.cancel();
    this.say("");
    form.drawHint(note);
    await this.refresh();
    if (what.action === "field") this.results.tables.reveal(String(what.name));
    if (what.action === "discover") this.pages.current?.frame.reveal(this.summary.pages[page]?.dimensions.block?.[0]);
  }

  /**
   * The keys that work everywhere, a sample page included.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && this.form.isActive) this.form.cancel();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const history = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo" };
    /** @type {Record<string, string | undefined>} */
    const controls = { s: "#save", ...(event.target instanceof HTMLInputElement ? {} : history) };
    const control = controls[event.key.toLowerCase()];
    if (!control) return;
    event.preventDefault();
    $(control).click();
  }
}
