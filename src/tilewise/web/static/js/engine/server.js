// Asking a tilewise server.

import { sleep } from "../pace.js";

const API = new URL("../../../api/v1/", import.meta.url);
const PATIENCE_MS = 60_000;
const TRIES_WHEN_BUSY = 3;

/** The status and body of a route's reply. */
export async function request(route, query, bytes, signal) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(`${API}${route}?${query}`, {
      method: bytes === undefined ? "GET" : "POST",
      body: bytes,
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    if (response.status !== 503 || tries === TRIES_WHEN_BUSY) {
      return { status: response.status, body: await response.json() };
    }
    await sleep(1000 * Number(response.headers.get("Retry-After") ?? 1));
  }
}

/** Only the static site can be a target for other apps' shares. */
export const takeShared = async () => null;
