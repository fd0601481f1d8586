// The keys that work everywhere, a sample page included.
import { live } from "./desk.js";
import { reset, returnFocus } from "./pointing.js";
import { $ } from "./shared.js";

export function onKey(event) {
  if ($("dialog[open]")) return;
  if (event.key === "Escape" && (live.click || live.pickedRecords || live.fallbackFor)) {
    reset();
    returnFocus();
  }
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const history = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo" };
  const control = { s: "#save", ...(event.target.matches?.("input") ? {} : history) }[event.key.toLowerCase()];
  if (!control) return;
  event.preventDefault();
  $(control).click();
}
