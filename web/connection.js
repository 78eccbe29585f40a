// Talking to the server. Every request is safe to repeat, so a lost one is simply sent again.
import { byId } from "./dom.js";

const PATIENCE = 8000;
const RETRY = 1000;

/** The server has answered no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const key = () => new URLSearchParams(location.search).get("key") ?? sessionStorage.getItem("key");

/**
 * Null if no whole answer came.
 * @param {string} route
 * @param {object} [body]
 */
async function attempt(route, body) {
  try {
    const response = await fetch(`/api/${route}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${key()}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    return { status: response.status, json: await response.json() };
  } catch {
    return null;
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
export async function call(route, body) {
  for (;;) {
    const answer = await attempt(route, body);
    byId("offline").hidden = answer !== null;
    if (answer?.status === 200) {
      return answer.json;
    }
    if (answer) {
      throw new Refusal(answer.status, answer.json.error);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}
