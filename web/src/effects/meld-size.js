// Make the melds as large as their space allows. CSS cannot: it depends on how the rows wrap.

/** Sizes in card widths, as in centre.css and cards.css. */
const STEP = 0.3;
const GAP = 0.16;
const WHOLE = { height: 1.4, last: 1 };
const TILE = { height: 0.68, last: STEP };
/** Whole cards narrower than this are hard to read, and give way to tiles. */
const READABLE_PX = 48;

/** @type {Element | null} */
let watched = null;
let space = { width: 0, height: 0 };
const observer = new ResizeObserver(([entry]) => {
  space = entry.contentRect;
  resize();
});

export function fitMelds() {
  const area = document.querySelector(".melds");
  if (area !== watched) {
    observer.disconnect();
    if (area) observer.observe(area);
    watched = area;
  }
  resize();
}

function resize() {
  if (!(watched instanceof HTMLElement)) return;
  const lengths = [...watched.querySelectorAll(".meld")].map((meld) => meld.childElementCount);
  const whole = widest(lengths, WHOLE);
  const tiled = whole < READABLE_PX;
  watched.style.setProperty("--fit", `${tiled ? widest(lengths, TILE) : whole}px`);
  watched.classList.toggle("tiled", tiled);
}

/** @type {(lengths: number[], shape: typeof WHOLE) => number} The widest card that lets every meld fit. */
function widest(lengths, { height, last }) {
  const widths = lengths.map((length) => last + (length - 1) * STEP);
  let card = Math.floor(Math.min(Math.max(space.height / height, 16), 240));
  while (card > 16 && rows(widths, (space.width - 1) / card) * (height + GAP) - GAP > space.height / card) card--;
  return card;
}

/** @type {(widths: number[], room: number) => number} How many rows these widths wrap into. */
function rows(widths, room) {
  let count = 1;
  let used = 0;
  for (const width of widths) {
    if (width > room) return Infinity;
    if (used + width > room) [count, used] = [count + 1, 0];
    used += width + GAP;
  }
  return count;
}
