// The draft's text, a file at a time.
import { $, $input, choose, fill, h, on } from "./dom.js";
import { save } from "./save.js";
import { withText } from "./session.js";

const ONE_STEP_MS = 1000;

export class Editor {
  #app;
  #box = /** @type {HTMLTextAreaElement} */ ($("#text"));
  #shownFile = "";
  /** @type {{at: number, draft?: Draft}} */
  #lastTyped = { at: 0 };

  /** @param {Workbench} app */
  constructor(app) {
    this.#app = app;
    const step = app.action((/** @type {number} */ by) => {
      app.session.step(by);
      return app.refresh();
    });
    on("#text", "input", () => this.#onInput());
    on("#text", "input", app.debounced(app.action(() => app.refresh())));
    on("#text", "scroll", () => this.#drawLineNumbers());
    on("#files", "change", (select) => this.#open(select.value));
    on("#name-file", "click", () => app.run(() => this.#nameFile()));
    on("#undo", "click", () => step(-1), true);
    on("#redo", "click", () => step(1), true);
    on("#save", "click", () => app.run(() => save(app)));
  }

  draw() {
    const { session } = this.#app;
    const { fileName: name, files, state } = session;
    const text = files.find((file) => file.name === name)?.text ?? "";
    if (name !== this.#shownFile && text !== this.#box.value) Object.assign(this.#box, { value: text, scrollTop: 0 });
    else if (text !== this.#box.value) this.#replaceText(text);
    this.#shownFile = name;
    /** @param {DraftFile} file */
    const option = (file) =>
      h("option", { value: file.name, selected: file.name === name }, file.name, session.isChanged(file) && " •");
    const listed = files.some((file) => file.name === name) ? files : [...files, { name, text: "", version: null }];
    fill($("#files"), listed.map(option));
    $input("#undo").disabled = state.position === 0;
    $input("#redo").disabled = state.position === state.steps.length - 1;
    $("#convert").textContent = text.trimStart().startsWith("<") ? "To YAML" : "To XML";
    $("#place").textContent = this.#place();
    $("#show-tests").hidden = !session.draft.files.some((file) => file.version);
    this.#drawLineNumbers();
  }

  /** @param {string} name @param {number} line */
  selectLine(name, line) {
    this.#open(name);
    const lines = this.#box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
    this.#scrollTo(start);
  }

  #drawLineNumbers() {
    const numbers = this.#box.value.split("\n").map((_, at) => at + 1);
    $("#line-numbers").textContent = numbers.join("\n");
    $("#line-numbers").scrollTop = this.#box.scrollTop;
  }

  #place() {
    const { draft, unsavedFiles } = this.#app.session;
    const { layer_name: layer, is_own: isOwn } = this.#app.summary;
    const parts = [
      draft.host === "*" ? "any host" : draft.host,
      layer && `${layer} layer${isOwn ? "" : "; a change is saved as your own copy"}`,
      unsavedFiles.length && "not saved",
    ];
    return draft.host ? parts.filter(Boolean).join(" · ") : "";
  }

  /** @param {string} name */
  #open(name) {
    this.#app.session.chooseFile(name);
    this.draw();
  }

  /** @param {number} offset */
  #scrollTo(offset) {
    const box = this.#box;
    const top = box.value.slice(0, offset).split("\n").length * parseFloat(getComputedStyle(box).lineHeight);
    if (top < box.scrollTop + 20 || top > box.scrollTop + box.clientHeight - 20)
      box.scrollTop = top - box.clientHeight / 2;
  }

  /**
   * Only what differs is replaced, so that the caret stays where the user is typing.
   * @param {string} text
   */
  #replaceText(text) {
    const box = this.#box;
    const old = box.value;
    let [start, tail] = [0, 0];
    while (start < old.length && old[start] === text[start]) start++;
    while (tail < Math.min(old.length, text.length) - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const [from, to] = [box.selectionStart, box.selectionEnd].map((offset) =>
      offset <= start ? offset : Math.max(offset + text.length - old.length, start),
    );
    box.setRangeText(text.slice(start, text.length - tail), start, old.length - tail);
    box.setSelectionRange(from, to);
    if (document.activeElement !== box) this.#scrollTo(text.length - tail);
  }

  #onInput() {
    const { session } = this.#app;
    const joins = this.#lastTyped.draft === session.draft && Date.now() - this.#lastTyped.at < ONE_STEP_MS;
    session.setDraft(withText(session.draft, this.#shownFile, this.#box.value), joins);
    this.#lastTyped = { at: Date.now(), draft: session.draft };
    this.#open(this.#shownFile);
  }

  async #nameFile() {
    const { session } = this.#app;
    const oldName = session.fileName;
    const input = h("input", { value: oldName, required: true, ariaLabel: "File name", className: "wide" });
    const chosen = await choose("A file of this host", input, ["Rename this file", "Add a file"]);
    const [typed, isRename] = [input.value.trim(), chosen === "Rename this file"];
    const name = /\.(ya?ml|icdl|xml|wpt)$/i.test(typed) ? typed : typed + oldName.slice(oldName.lastIndexOf("."));
    if (!chosen || (isRename && name === oldName)) return;
    if (session.files.some((file) => file.name === name)) throw new Error(`There is a file ${name} already.`);
    const old = session.files.find((file) => file.name === oldName);
    if (isRename && old) session.setDraft(withText(withText(session.draft, oldName, null), name, old.text));
    session.chooseFile(name, true);
    await this.#app.refresh();
  }
}
