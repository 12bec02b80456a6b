// Spacing work out in time.

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Calls that come while the task runs, as a slider's do, become one more run after it. */
export function oneAtATime(task) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
