// On a new machine Jest starts the largest files first. The slowest are small, and would end the run on one core.
const Sequencer = require('@jest/test-sequencer').default;

const SLOW = /(proof|package|starter|latency|habits|games|stages)\.test\.ts$/;

module.exports = class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
};
