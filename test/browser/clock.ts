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

/**
 * Tells of resizes before the last frame of each run. The browser would tell of them in its own
 * time, and on a busy machine the canvas would then keep its old size, over the controls.
 */
export const TIMELY_RESIZES = `(() => {
  const watched = [];
  window.ResizeObserver = class {
    constructor(tell) {
      this.observe = (element) => watched.push({ element, tell });
    }
  };
  const run = runFrames;
  window.runFrames = (count, ms) => {
    if (count === 0) return;
    run(count - 1, ms);
    for (const each of watched) {
      const { width, height } = each.element.getBoundingClientRect();
      if (width !== each.width || height !== each.height) each.tell();
      Object.assign(each, { width, height });
    }
    run(1, ms);
  };
})();`;
