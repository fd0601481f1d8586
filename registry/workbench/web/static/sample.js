// One open page: its bar, its frame, and its JSON as a tree whose values can be picked.
import { $$, $input, button, counted, fill, h, hint, link, span } from "./dom.js";
import { Frame } from "./frame.js";
import { get } from "./http.js";

const OPEN_LEVELS = 4;

/**
 * A block that has just been made has no fields yet, which is no fault.
 * @param {PageResult} result
 */
export const problemsOf = (result) =>
  result.problems.filter(({ code }) => code !== "nothing-found" || !result.dimensions.block);

export class Sample {
  #app;
  #badge = h("span");
  #json = h("div", { className: "json", hidden: true });
  #jsonButton;
  #repairButton;

  /** @param {Workbench} app @param {Page} page */
  constructor(app, page) {
    this.#app = app;
    this.page = page;
    this.frame = new Frame(page, {
      onPick: (click) => app.form.pick(this, click),
      onKey: (event) => app.onKey(event),
      onLoad: () => this.colour(),
    });
    const toggleJson = app.action(() => this.#showJson(Boolean(this.#json.hidden)));
    const repair = app.action(() => app.pages.select(page.id).then(() => app.repair.open()));
    const select = app.action(() => app.pages.select(page.id));
    const close = app.action(() => app.pages.close(page.id));
    this.#jsonButton = button("JSON", toggleJson, {
      hidden: !page.has_json || page.syntax === "json",
      title: "Point into this page's JSON",
    });
    this.#repairButton = button("Repair", repair, { title: "Compare this page with its template's tests" });
    const address = link(h("bdi", {}, page.url.replace(/^https?:\/\//, "")), select, {
      className: "address",
      title: page.url,
    });
    const controls = [
      this.#badge,
      this.#jsonButton,
      this.#repairButton,
      button("✕", close, { ariaLabel: "Close this page" }),
    ];
    const bar = h("div", { className: "bar" }, address, controls);
    this.element = h("div", { className: "sample" }, bar, this.frame.element, this.#json);
  }

  get result() {
    return this.#app.summary.pages[this.page.id];
  }

  /** @param {HTMLElement} parent */
  async mount(parent) {
    const styled = $input("#styled").checked;
    const loaded = this.frame.load(styled);
    parent.append(this.element);
    // A remote style that never comes must not hold up the workbench.
    if (!styled) await loaded;
    await this.#showJson(this.page.syntax === "json");
  }

  draw() {
    const { summary, session, pages } = this.#app;
    const { result } = this;
    const { template, origin } = result ?? {};
    const failure = summary.failures?.[this.page.id];
    const hasErrors = failure || (result && problemsOf(result).some(({ level }) => level === "error"));
    const words = summary.mistake ? ["not run"] : [template ?? (!failure && "no template"), hasErrors && "has errors"];
    const text = words.filter(Boolean).join(" ");
    const open = this.#app.action(() => origin && pages.openPlace(origin));
    fill(this.#badge, origin ? link(`${text} (${origin.layer_name})`, open, { title: `Open ${origin.file}` }) : text);
    this.#badge.className = `badge ${hasErrors ? "error" : template ? "good" : "hint"}`;
    this.#repairButton.hidden = !template || Boolean(origin) || !session.files.some((file) => file.version);
    this.element.classList.toggle("current", this.page.id === session.state.page);
    this.colour();
  }

  colour() {
    const wanted = ["block", ...$$("#legend :checked").map((box) => box.getAttribute("value") ?? "")];
    this.frame.colour(wanted.map((name) => [name, this.result?.dimensions[name] ?? []]));
  }

  /** @param {boolean} isShown */
  async #showJson(isShown) {
    this.#json.hidden = !isShown;
    this.frame.element.hidden = isShown;
    this.#jsonButton.ariaPressed = String(isShown);
    if (!isShown || this.#json.children.length) return;
    /** @type {{label: string, tree: JsonTree}[]} */
    const sources = await get(`pages/${this.page.id}/json`);
    const trees = sources.map(({ label, tree }, source) =>
      this.#jsonTree(label, tree, { source, steps: [] }, sources.length < 3),
    );
    fill(this.#json, trees.length ? trees : hint("No JSON could be read here."));
  }

  /**
   * @param {string | number} label
   * @param {JsonTree} tree
   * @param {JsonClick} click
   * @param {boolean} open
   * @returns {Node}
   */
  #jsonTree(label, { text, members, size = 0 }, click, open) {
    const key = span("key", label);
    if (!members)
      return h("div", {}, key, text ? link(text, () => this.#app.form.pick(this, click)) : span("hint", "empty"));
    const count = counted(size, typeof members[0]?.[0] === "number" ? "item" : "key");
    const details = h("details", { open }, h("summary", {}, key, span("hint", count)));
    // Members are drawn when they are first shown. Of a list, the first item starts open.
    const drawMembers = () => {
      if (details.children.length > 1) return;
      for (const [step, part] of members) {
        const isOpen = click.steps.length < OPEN_LEVELS && !(typeof step === "number" && step > 0);
        details.append(this.#jsonTree(step, part, { ...click, steps: [...click.steps, step] }, isOpen));
      }
      if (size > members.length) details.append(h("div", { className: "hint" }, `and ${size - members.length} more`));
    };
    details.ontoggle = drawMembers;
    if (open) drawMembers();
    return details;
  }
}
