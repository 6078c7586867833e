// The shapes of what Python sends (py/basic_rummy/session) and of the page's own state.

/**
 * @typedef {Record<string, boolean | number | string>} Rules
 * @typedef {{ name: string, level: string | null, count: number, score: number, gain: number, dealer: boolean,
 *   last: string[], cards: string[] | null }} Seat
 * @typedef {{ target: string, kind: string, cards: string[] }} Meld
 * @typedef {{ cards: string[], target: string, label: string, warning: string | null }} Placement
 * @typedef {{ orders: Record<string, string[]>, ready: string[][], layoffs: string[], points: number,
 *   drawn: string | null }} Hand
 * @typedef {{ cards: string[], pile: string | null }} Pointer What a hint or the lesson points at.
 * @typedef {{ grade: string, cost: number, best_text: string, reason: string }} Verdict
 * @typedef {{ seat: number, kind: string, cards: string[], refilled: boolean }} TableEvent
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} kind
 * @property {number} deal
 * @property {string} title
 * @property {Rules} rules
 * @property {"draw" | "play" | "wait" | "over"} phase
 * @property {number | null} turn
 * @property {Seat[]} seats The person is first.
 * @property {number} stock
 * @property {string} emptyStock What drawing from an empty stock does.
 * @property {string[]} pile The top of the pile, the upcard last.
 * @property {number} pileSize
 * @property {Meld[]} melds
 * @property {Hand} hand
 * @property {Placement[]} placements
 * @property {string | null} shortcut
 * @property {string[]} log One sentence a turn.
 * @property {Record<string, string | number>} seen
 * @property {string | null} countdown
 * @property {{ title: string, detail: string, held: number[], winner: number | null } | null} result
 * @property {string} [revision]
 * @property {boolean} [canUndo]
 * @property {(Pointer & { text: string }) | null} [lesson]
 * @property {{ title: string, won: boolean, note: string | null } | null} [ending]
 * @property {Verdict | null} [verdict]
 */

/** A stored table is painted before Python starts. Raise this when `Table` changes, so that older ones are not. */
export const TABLE_SHAPE = 1;

/**
 * @typedef {{ id: string, started: string, kind: string, level: string, players: number, assisted: boolean,
 *   over: boolean, won: boolean, scores: string }} Summary
 * @typedef {{ id: string, record: string, summary: Summary }} Entry
 * @typedef {{ table: Table, events: TableEvent[], save: Entry | null }} Answer
 * @typedef {Pointer & { nudge: string, advice: string, reason: string, select: string[], revealed: boolean }} Hint
 * @typedef {Verdict & { index: number, turn: number, played_text: string }} Decision
 * @typedef {{ accuracy: number | null, luck: number, skill: number, expected: number, outcome: number,
 *   swings: number[], decisions: Decision[], costliest: Decision[] }} Review
 * @typedef {{ levels: { name: string, description: string }[], botNames: string[],
 *   presets: { name: string, rules: Rules }[],
 *   options: { name: string, title: string, choices: [boolean | number | string, string][] }[],
 *   limits: { target: number, deals: number, name: number } }} Catalog
 */

/**
 * @typedef {object} State
 * @property {import("./platform/engine.js").EngineStatus} engine
 * @property {import("./settings.js").Settings} settings
 * @property {Table | null} table None on the first screen.
 * @property {"live" | "replay" | "retry"} mode
 * @property {string[]} order The person's own order. Laid cards keep their place in it, for undo.
 * @property {string[]} selected
 * @property {string[] | null} dragging
 * @property {string | null} sorting The order that was asked for, until the cards follow.
 * @property {boolean} hurried The bots play on without pauses, until it is the person's turn.
 * @property {string | null} pending What was tapped, until Python answers.
 * @property {string | null} refusal
 * @property {Placement | null} confirming
 * @property {Hint | null} hint
 * @property {{ deal: number, step: number, steps: number, open: boolean, shared: boolean } | null} replay
 * @property {{ deal: number, review: Review, revealed: number[] } | null} reviewed
 * @property {{ name: string, data?: any, progress?: number } | null} sheet
 * @property {Summary | null} unfinished The match that the first screen offers to continue.
 * @property {string | null} notice
 * @property {boolean} unsaved
 * @property {boolean} offlineReady
 * @property {(() => void) | null} applyUpdate
 */
