// Faults for a server that is started with `env`, which preloads a library of the tests.

import assert from 'node:assert/strict';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, tempFolder } from './server.js';

export function preload(name) {
  const library = join(root, `build-test/lib${name}.so`);
  assert.ok(existsSync(library), `${library} is missing: scripts/test builds it`);
  const faults = tempFolder();
  return {
    env: { LD_PRELOAD: library, FAULTS: faults, ASAN_OPTIONS: 'verify_asan_link_order=0' },
    set(fault, value) {
      writeFileSync(join(faults, 'next'), `${Number(value)}`);
      renameSync(join(faults, 'next'), join(faults, fault));
    },
  };
}
