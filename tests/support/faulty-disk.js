// A disk that is small, slow or failing, for a server that is started with its `env`.

import assert from 'node:assert/strict';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, tempFolder } from './server.js';

const library = join(root, 'build-test/libfaulty_disk.so');

/** Its faults can be set at any time, and 0 ends one. */
export function faultyDisk() {
  assert.ok(existsSync(library), `${library} is missing: scripts/test builds it`);
  const faults = tempFolder();
  function set(name, value) {
    writeFileSync(join(faults, 'next'), `${Number(value)}`);
    renameSync(join(faults, 'next'), join(faults, name));
  }
  return {
    env: { LD_PRELOAD: library, FAULTY_DISK: faults, ASAN_OPTIONS: 'verify_asan_link_order=0' },
    /** A `hidden` size is like a quota: the disk claims to have room. */
    setSize(bytes, { hidden = false } = {}) {
      set('hidden', hidden);
      set('size', bytes);
    },
    slowSyncs: (milliseconds) => set('sync-delay', milliseconds),
    /** What was written stays readable, as it does in the kernel's cache. */
    failSyncs: (fromNth = 1) => set('failing-sync', fromNth),
  };
}
