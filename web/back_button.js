// Keeps one entry in the browser's history for each open activity, so that Back leaves one.

let depth = 1;
let isCatchingUp = false;
let isLeaving = false;

/** @returns {number} */
const depthInHistory = () => history.state?.depth ?? 1;

/** @param {number} open The number of activities. */
export function followDepth(open) {
  depth = Math.max(open, 1);
  if (isCatchingUp || isLeaving) {
    return;
  }
  for (let next = depthInHistory() + 1; next <= depth; next++) {
    history.pushState({ depth: next }, "");
  }
  if (depthInHistory() > depth) {
    isCatchingUp = true;
    history.go(depth - depthInHistory());
  }
}

/** @param {() => Promise<void>} leave Closes the front activity. */
export function onBackButton(leave) {
  addEventListener("popstate", async () => {
    const wasOurs = isCatchingUp;
    isCatchingUp = false;
    if (!wasOurs && !isLeaving) {
      isLeaving = true;
      for (let before = Infinity; depth > depthInHistory() && depth < before; await leave()) {
        before = depth;
      }
      isLeaving = false;
    }
    followDepth(depth);
  });
}
