import { html, svg } from "lit-html";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [400, 130, 34, 10];

/**
 * A line chart. Lines differ in their dashes as well as their colour.
 * @param {string} description
 * @param {{ name?: string, values: number[] }[]} lines
 * @param {{ ends: [string, string], top?: number }} axes The labels of the first and last points, and a least top.
 */
export function chart(description, lines, { ends, top = 1 }) {
  const values = lines.flatMap((line) => line.values);
  const [low, high] = [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(top, ...values))];
  const last = Math.max(1, lines[0].values.length - 1);
  /** @type {(value: number) => number} */
  const y = (value) => MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  /** @type {(value: number, index: number) => string} */
  const point = (value, index) => `${LEFT + (index / last) * (WIDTH - LEFT - MARGIN)},${y(value)}`;
  const marks = [...new Set([0, high, low])].filter((mark) => !mark || Math.abs(y(mark) - y(0)) > 14);
  return html`
    <figure class="chart">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT + 12}" role="img" aria-label=${description}>
        ${marks.map((mark) => svg`<path class="grid" d="M${LEFT} ${y(mark)}H${WIDTH}" /><text x=${LEFT - 6} y=${y(mark) + 4} text-anchor="end">${mark}</text>`)}
        ${lines.map(
          (line, index) => svg`<polyline class="line line-${index}" points=${line.values.map(point).join(" ")} />
            <path class="dot line-${index}" d="M${point(line.values.at(-1) ?? 0, line.values.length - 1)}h0" />`,
        )}
        <text x=${LEFT} y=${HEIGHT + 8}>${ends[0]}</text>
        <text x=${WIDTH} y=${HEIGHT + 8} text-anchor="end">${ends[1]}</text>
      </svg>
      ${
        lines.length > 1
          ? html`<figcaption>${lines.map(({ name }, index) => html`<span><svg viewBox="0 0 24 6" aria-hidden="true"><path class="line line-${index}" d="M0 3h24" /></svg>${name}</span>`)}</figcaption>`
          : ""
      }
    </figure>`;
}
