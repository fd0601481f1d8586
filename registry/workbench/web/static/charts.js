// Small charts, as SVG. Each point has a tooltip, and one of a run with an alarm is red.

const WIDTH = 140;
const HEIGHT = 36;
const MARGIN = 3;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number} value @param {number} low @param {number} high */
const share = (value, low, high) => (high > low ? (value - low) / (high - low) : 0.5);

/**
 * Counts and fills stand on zero, and reach to `top` at least. `steps` is for a value that holds until it changes.
 * @param {string} name @param {ChartPoint[]} points @param {"line" | "bars" | "steps"} kind
 */
export function chart(name, points, kind, top = 1) {
  const values = points.map(({ value }) => value);
  const [low, high] = kind === "steps" ? [Math.min(...values), Math.max(...values)] : [0, Math.max(top, ...values)];
  const slot = WIDTH / Math.max(points.length, 1);
  const [first, last] = [points[0]?.at ?? 0, points.at(-1)?.at ?? 0];
  const base = HEIGHT - MARGIN;
  const placed = points.map((point, index) => ({
    ...point,
    x: kind === "steps" ? MARGIN + (WIDTH - 2 * MARGIN) * share(point.at ?? 0, first, last) : slot * (index + 0.5),
    y: base - (base - MARGIN) * share(point.value, low, high),
  }));
  const course = placed.map(({ x, y }, index) =>
    index && kind === "steps" ? `H${x}V${y}` : `${index ? "L" : "M"}${x} ${y}`,
  );
  const bar = Math.min(slot * 0.7, 12);
  const marks = placed.map(({ x, y, label, isAlarmed }, index) => {
    const isShown = isAlarmed || index === placed.length - 1 || placed.length <= 20;
    const mark =
      kind === "bars"
        ? svg("rect", { x: x - bar / 2, y, width: bar, height: base - y })
        : svg("circle", { cx: x, cy: y, r: isShown ? 2.2 : 0 });
    const target = svg("rect", { class: "target", x: x - slot / 2, y: 0, width: slot, height: HEIGHT });
    return svg("g", { class: isAlarmed ? "alarmed" : "" }, svg("title", {}, label), mark, target);
  });
  const lines = [
    ...(kind === "steps" ? [] : [svg("path", { class: "axis", d: `M0 ${base}H${WIDTH}` })]),
    ...(kind === "bars" ? [] : [svg("path", { d: course.join("") })]),
  ];
  const about = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": name };
  return svg("svg", about, ...lines, ...marks);
}
