/**
 * Runs in the page before its own scripts, and stops its time: a frame happens, and
 * `performance.now` moves, only when `runFrames` says so. p5 measures its first frame with
 * `performance.now`, so the real one would leave the game at a different part of a step on each run.
 */
export const STOPPED_CLOCK = `(() => {
  const waiting = [];
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      window.beforeFrame?.();
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
})();`;
