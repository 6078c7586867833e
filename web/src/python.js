// Requests to Python, with its refusals as errors.
import { createEngine } from "./platform/engine.js";
import { update } from "./state.js";

/** Python's "no", with a message for the player. `kind` is the name of its error class. */
export class Refusal extends Error {
  /** @param {{ error: string, kind: string }} answer */
  constructor({ error, kind }) {
    super(error);
    this.kind = kind;
  }
}

/** The engine has failed, and the page is already showing why. */
export class EngineDown extends Error {}

// A modal sheet would hide the failure and its retry.
const engine = createEngine((status) => update({ engine: status, ...(status.state === "failed" && { sheet: null }) }));

export const restartPython = () => engine.restart();

/**
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function ask(request) {
  const answer = await engine.request(request).catch((cause) => {
    throw new EngineDown(cause.message, { cause });
  });
  if (answer.kind === "Fault") throw new Error(answer.error);
  if (answer.error) throw new Refusal(answer);
  return answer;
}

/**
 * Run a slow request in slices.
 * @param {object} request
 * @param {(progress: number) => boolean} goOn Returning false cancels the job.
 * @returns {Promise<any>} Null if it was cancelled.
 */
export async function runJob(request, goOn) {
  let answer = await ask(request);
  while (answer.job) {
    if (!goOn(answer.progress)) return null;
    answer = await ask({ op: "continue", job: answer.job });
  }
  return answer;
}

/** The local time, as Python takes it. The daily deal changes at the player's own midnight. */
export function now() {
  const time = new Date();
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
