// The browser remembers the checkboxes that have `data-switch`, from one visit to the next.
import { $$, on } from "./dom.js";

/** @param {HTMLInputElement} box */
const keyOf = (box) => `switch ${box.id || box.value}`;

export function rememberSwitches() {
  for (const box of /** @type {HTMLInputElement[]} */ ($$("[data-switch]"))) {
    box.checked = (localStorage.getItem(keyOf(box)) ?? String(box.defaultChecked)) === "true";
  }
  on("[data-switch]", "change", (box) => localStorage.setItem(keyOf(box), String(box.checked)));
}
