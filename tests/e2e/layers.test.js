// scripts/check-layers, on small projects with one fault each.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root, tempFolder } from '../support/server.js';

const SOUND = {
  'server/core/hub/hub.c': '#include "core/hub/hub.h"\n#include "games/niya/rules.h"\n',
  'server/store/store.c': '#include "core/ports.h"\n',
  'client/js/main.js': "import { a } from './room/a.js';\n",
  'client/js/room/a.js': "/** @import { Main } from '../main.js' */\n",
};

function check(changes) {
  const folder = tempFolder();
  for (const [path, text] of Object.entries({ ...SOUND, ...changes })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return spawnSync(join(root, 'scripts/check-layers'), [folder], { encoding: 'utf8' });
}

test('the check of layers passes a sound project', () => {
  const { status, stderr } = check({});
  assert.deepEqual([status, stderr], [0, '']);
});

test('it names an include that points up, sideways or out of the declared folders', () => {
  const faults = {
    'core/engine/tick.h': 'core/hub/hub.h',
    'core/model/round.c': 'store/store.h',
    'store/queries.c': 'core/hub/hub.h',
    'net/ws/websocket.c': 'net/http/exchange.h',
    'games/niya/rules.c': 'games/../core/ports.h',
    'extras/extra.c': 'base/log.h',
  };
  for (const [file, header] of Object.entries(faults)) {
    const { status, stderr } = check({ [`server/${file}`]: `#include "${header}"\n` });
    assert.equal(status, 1, file);
    assert.match(stderr, new RegExp(`^server/${file}:1: .* may not include ${header}\n$`));
  }
});

test('it names a cycle of imports', () => {
  const { status, stderr } = check({
    'client/js/room/a.js': "import {\n  b,\n} from '../main.js';",
  });
  assert.equal(status, 1);
  assert.match(stderr, /loop.*room\/a\.js/s);
});
