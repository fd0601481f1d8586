// A page's JSON as a tree whose values can be picked.
import { counted, fill, get, h, link } from "./shared.js";

const OPEN_LEVELS = 4;

function drawn(label, tree, click, onPick, isOpen) {
  const key = h("span", { className: "key" }, String(label));
  if (!tree.members) return h("div", {}, key, tree.text ? link(tree.text, () => onPick(click)) : h("span", { className: "hint" }, "empty"));
  const details = h("details", {}, h("summary", {}, key, h("span", { className: "hint" }, counted(tree.size, typeof tree.members[0]?.[0] === "number" ? "item" : "key"))));
  // Members are drawn when they are first shown. Of a list, the first item starts open.
  const open = () => {
    const inner = ([step, part]) => drawn(step, part, { ...click, steps: [...click.steps, step] }, onPick, click.steps.length < OPEN_LEVELS && !(step > 0));
    const more = tree.size - tree.members.length;
    if (details.children.length === 1) details.append(...tree.members.map(inner), more ? h("div", { className: "hint" }, `and ${more} more`) : "");
  };
  details.ontoggle = open;
  if ((details.open = isOpen)) open();
  return details;
}

export async function drawJson(sample, onPick) {
  const sources = await get(`pages/${sample.id}/json`);
  const trees = sources.map(({ label, tree }, source) => drawn(label, tree, { source, steps: [] }, (click) => onPick(sample, click), sources.length < 3));
  fill(sample.json, trees.length ? trees : h("p", { className: "hint" }, "No JSON could be read here."));
}
