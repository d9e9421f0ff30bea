// A file's `afterAll` hooks run in the order written, so one that removed a folder could run while a
// server still wrote to it. This runs after them all.
const { rmSync } = require('node:fs');
const { TestEnvironment } = require('jest-environment-node');

module.exports = class Environment extends TestEnvironment {
  folders = (this.global.foldersToRemove = []);

  async teardown() {
    for (const folder of this.folders) rmSync(folder, { recursive: true, force: true });
    await super.teardown();
  }
};
