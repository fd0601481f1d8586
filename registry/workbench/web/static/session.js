// All that this tab has open: the pages, uploaded rules, and the draft with its history.
// It is kept in the tab and on the server.
import { get, post } from "./http.js";

const MAX_STEPS = 60;
const KEEP_DELAY_MS = 300;
const STORAGE_KEY = "desk"; // as format 1 names it

/** @returns {SessionState} */
const blank = () => ({
  name: "",
  revision: 0,
  steps: [{ host: "", layer: "", files: [] }],
  position: 0,
  originals: {},
  pages: [],
  page: "",
  file: "",
  templates: {},
  run: "template",
  uploads: {},
});

/**
 * A file that was never stored needs no removing.
 * @param {Draft} draft @param {string} name @param {string | null} text
 */
export function withText(draft, name, text) {
  const added = draft.files.some((file) => file.name === name) ? [] : [{ name, text, version: null }];
  const files = [...draft.files.map((file) => (file.name === name ? { ...file, text } : file)), ...added];
  return { ...draft, files: files.filter((file) => file.version || file.text !== null) };
}

export class Session {
  state = blank();
  isKept = false;
  #upload = Promise.resolve();
  #timer = 0;

  get draft() {
    return this.state.steps[this.state.position];
  }

  /** @returns {Place} */
  get place() {
    return { host: this.draft.host, layer: this.draft.layer };
  }

  get files() {
    return this.draft.files.filter((file) => file.text !== null);
  }

  get unsavedFiles() {
    return this.draft.files.filter((file) => this.isChanged(file)).map((file) => file.name);
  }

  /** The file that the editor shows. */
  get fileName() {
    const { file, isNewFile } = this.state;
    const known = this.draft.files.find(({ name }) => name === file);
    if (file && (known ? known.text !== null : isNewFile)) return file;
    const label = this.draft.host.replace(/^\*\.?/, "").split(".")[0];
    return this.files[0]?.name ?? `${label.replace(/^\d*$|\W+/g, "") || "site"}.yaml`;
  }

  /** @param {DraftFile} file */
  isChanged(file) {
    return file.version ? file.text !== this.state.originals[file.version] : Boolean(file.text?.trim());
  }

  /** @param {Partial<SessionState>} changes */
  update(changes) {
    Object.assign(this.state, changes);
    this.isKept = false;
    this.#keepInTab();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.keepOnServer(), KEEP_DELAY_MS);
  }

  /** @param {string} file */
  chooseFile(file, isNewFile = false) {
    this.update({ file, isNewFile });
  }

  /**
   * With `joins`, it is one step with the last, as keys typed in a row are.
   * @param {Draft} draft
   */
  setDraft(draft, joins = false) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    const steps = [...this.state.steps.slice(0, this.state.position + (joins ? 0 : 1)), draft].slice(-MAX_STEPS);
    this.update({ steps, position: steps.length - 1 });
  }

  /** @param {number} by */
  step(by) {
    this.update({ position: Math.min(Math.max(this.state.position + by, 0), this.state.steps.length - 1) });
  }

  /**
   * The answer is for the text as it is now: if the user typed meanwhile, the request is made again.
   * @template T @param {() => Promise<T>} request @returns {Promise<T>}
   */
  async upToDate(request) {
    for (;;) {
      const sent = this.draft;
      try {
        const answer = await request();
        if (sent === this.draft) return answer;
      } catch (error) {
        if (sent === this.draft) throw error;
      }
    }
  }

  /**
   * Take the stored files, which came in answer to `sent`.
   * @param {Draft} stored @param {Draft} sent @param {string[]} written
   */
  async takeStored(stored, sent, written = []) {
    const steps = await this.upToDate(() => {
      const { steps, position } = this.state;
      return post("history", { history: { steps, position }, sent, stored, written });
    });
    for (const { version, text } of stored.files) if (version) this.state.originals[version] ??= text;
    this.update({ steps });
  }

  /**
   * Read again the files that the draft hasn't changed.
   * @param {Place} place
   */
  async reopen(place = this.draft) {
    const sent = this.draft;
    await this.takeStored(await post("draft", { ...sent, host: place.host, layer: place.layer }), sent);
  }

  #keepInTab() {
    const { state, unsavedFiles } = this;
    state.unsaved = unsavedFiles.length ? `${this.draft.host || "no host yet"}: ${unsavedFiles.join(", ")}` : "";
    history.replaceState(null, "", state.name ? `#${state.name}` : location.pathname);
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
    } catch {
      sessionStorage.removeItem(STORAGE_KEY); // it is too large, so the server's copy must do
    }
  }

  keepOnServer() {
    clearTimeout(this.#timer);
    this.#upload = this.#upload.then(async () => {
      const { state } = this;
      if (!state.name && !state.pages.length && !state.unsaved && !Object.keys(state.uploads).length) return;
      const kept = await post("sessions", state, { name: state.name, revision: state.revision }).catch(() => null);
      if (kept) [state.name, state.revision] = kept;
      this.isKept = Boolean(kept);
      this.#keepInTab();
    });
    return this.#upload;
  }

  /**
   * Put this session aside on the server, and go on with another.
   * @param {Partial<SessionState>} next
   */
  async replace(next) {
    await this.keepOnServer();
    if (this.state.unsaved && !this.isKept)
      throw new Error("The server doesn't answer, so this draft can't be put aside.");
    this.update({ ...blank(), run: this.state.run, uploads: this.state.uploads, ...next });
  }

  /** The tab's own copy is the newer one. The server's serves a new tab or browser. */
  async restore() {
    const name = location.hash.slice(1);
    const own = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    // A session can get its name while the tab is reloading, too late for the address.
    const isReload = performance.getEntriesByType("navigation").some((one) => "type" in one && one.type === "reload");
    if (own?.name === name || (isReload && !name)) Object.assign(this.state, own);
    else if (name) Object.assign(this.state, await get(`sessions/${encodeURIComponent(name)}`));
  }
}
