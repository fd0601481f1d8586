// Opening and closing pages, and going from one draft to another.
import { $, $input, choose, h, on } from "./dom.js";
import { get, post, send } from "./http.js";
import { Sample } from "./sample.js";

export class Pages {
  /** @type {Map<string, Sample>} */
  samples = new Map();
  /** @type {AbortController | undefined} */
  #fetch;
  #app;

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    const typedUrl = () => $input("#url").value.trim();
    on("#open", "submit", () => this.open(typedUrl()));
    on("#stop", "click", () => this.#fetch?.abort());
    on("#choose", "click", () => $("#file").click());
    on("#file", "change", async (input) => {
      if (input.files?.length) await this.open(typedUrl(), input.files[0]);
      input.value = "";
    });
    on("#legend", "change", () => this.draw());
    on("#styled", "change", ({ checked }) => {
      for (const { frame } of this.samples.values()) frame.load(checked);
    });
    on("#new", "click", () => app.run(async () => (await this.#mayLeave()) && this.#start(null, [])));
  }

  get current() {
    return this.samples.get(this.#app.session.state.page);
  }

  /**
   * Messages name a page by its number.
   * @param {string} id
   */
  numberOf(id) {
    return this.#app.session.state.pages.findIndex((page) => page.id === id) + 1;
  }

  draw() {
    for (const sample of this.samples.values()) sample.draw();
  }

  /** Show just the session's pages. */
  async mount() {
    const { pages } = this.#app.session.state;
    for (const [id, sample] of this.samples) {
      if (this.numberOf(id)) continue;
      this.samples.delete(id);
      sample.element.remove();
    }
    const added = pages.filter((page) => !this.samples.has(page.id)).map((page) => new Sample(this.#app, page));
    for (const sample of added) this.samples.set(sample.page.id, sample);
    await Promise.all(added.map((sample) => sample.mount($("#samples"))));
    await this.#app.refresh();
    // Without its styles, a page starts with screens of menus.
    for (const { frame, result } of added) frame.reveal(frame.title ?? result?.dimensions.content?.[0]);
    added.at(-1)?.element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string} page */
  async select(page) {
    this.#app.session.update({ page });
    this.#app.form.reset();
    await this.mount();
  }

  /** @param {string} id */
  close(id) {
    const { state } = this.#app.session;
    state.pages = state.pages.filter((page) => page.id !== id);
    return this.select(state.page === id ? (state.pages[0]?.id ?? "") : state.page);
  }

  /**
   * A fetch waits outside the queue of actions, so that a slow site holds up nothing else.
   * @param {string} url @param {File} [file]
   */
  open(url, file) {
    return this.#app.watch(this.#fetchAndAdd(url, file));
  }

  /**
   * A page that the status page links to.
   * @param {Query} query
   */
  async openDoubtful(query) {
    const { reason, ...opened } = await post("sites/doubtful", {}, query);
    await this.add(opened);
    this.#app.say(`Doubtful: ${reason}`, "warning");
  }

  /**
   * Open a host's files in a layer. The pages that they can take stay open.
   * @param {Place} place
   */
  async openPlace(place) {
    const { session } = this.#app;
    if (place.host === session.draft.host && place.layer === session.draft.layer) {
      await this.#openFiles(place);
      await this.#app.refresh();
    } else if (await this.#mayLeave()) {
      const pages = session.state.pages.filter((page) => page.hosts.includes(place.host));
      await this.#start(place, pages);
    }
  }

  /**
   * Go on with a session that was put aside.
   * @param {string} name
   */
  async resume(name) {
    const { session } = this.#app;
    if (name === session.state.name || !(await this.#mayLeave())) return;
    await session.replace(await get(`sessions/${name}`));
    await session.reopen();
    await this.select(session.state.page);
  }

  /** @param {Place} place */
  async #openFiles(place) {
    await this.#app.session.reopen(place);
    if (place.file) this.#app.session.chooseFile(place.file);
  }

  async #mayLeave(cause = "", closesPages = false) {
    const unsaved = this.#app.session.unsavedFiles.join(", ");
    if (!unsaved && !closesPages) return true;
    const outcome = unsaved
      ? `Your changes to ${unsaved} are not saved. They will be kept under Registry, as an unsaved draft.`
      : "The open pages will be closed.";
    return Boolean(await choose("Leave this draft?", h("p", {}, cause, " ", outcome), ["Leave it"]));
  }

  /** @param {Place | null} place @param {Page[]} pages */
  async #start(place, pages) {
    const { session } = this.#app;
    const page = (pages.find(({ id }) => id === session.state.page) ?? pages[0])?.id ?? "";
    await session.replace({ pages, page });
    if (place) await this.#openFiles(place);
    await this.select(page);
  }

  /** @param {string} url @param {File} [file] */
  async #fetchAndAdd(url, file) {
    if (!url && !file) throw new Error("Type a page's address first.");
    this.#fetch?.abort();
    const own = new AbortController();
    this.#fetch = own;
    $("#stop").hidden = false;
    const opened = await send("pages", { url }, { method: "POST", body: file, signal: own.signal })
      .then((response) => response.json())
      .finally(() => {
        $("#stop").hidden = this.#fetch === own;
      });
    if ($input("#url").value.trim() === url) $input("#url").value = "";
    this.#app.say("");
    await this.#app.run(() => this.add(opened));
  }

  /**
   * `place` is where the page's template belongs.
   * @param {Page & {place: Place}} opened
   */
  async add({ place, ...page }) {
    const { session, summary } = this.#app;
    const host = summary.host || session.draft.host;
    if (host && !page.hosts.includes(host)) {
      const cause = `This page is not on ${host}, so it needs a draft of its own.`;
      if (await this.#mayLeave(cause, session.state.pages.length > 0)) await this.#start(place, [page]);
      return;
    }
    if (!host && !session.files.length) await this.#openFiles(place);
    else if (host !== session.draft.host) await session.reopen({ ...session.draft, host });
    if (!this.numberOf(page.id)) session.state.pages.push(page);
    await this.select(page.id);
  }
}
