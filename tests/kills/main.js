// Run by scripts/check-kills: node tests/kills/main.js COUNT

import assert from 'node:assert/strict';
import { Family } from './family.js';
import { Migration } from './migration.js';

const total = Number(process.argv[2]);
const counts = new Map();
const count = (what, more = 1) => counts.set(what, (counts.get(what) ?? 0) + more);

const migration = await Migration.prepare();
let family;

const play = ['play', () => family.killInPlay()];
const aimed = [
  ['the upgrade', () => migration.kill()],
  ['a daily backup', () => family.killInDailyBackup()],
  ['a backup by hand, the command', () => family.killInBackupByHand('command')],
  ['a backup by hand, the server', () => family.killInBackupByHand('server')],
];
const scenes = [play, aimed[0], play, aimed[1], play, aimed[2], play, aimed[3], play, play];

// Half of the kills under each --sync, and on no database for so long that checking it gets slow.
const perFamily = Math.min(100, Math.ceil(total / 2));
const started = Date.now();
for (let done = 0; done < total;) {
  const sync = (done / perFamily) % 2 ? 'normal' : 'full';
  family = await Family.gather(sync, count);
  for (const end = Math.min(done + perFamily, total); done < end; done++) {
    const [name, kill] = scenes[done % scenes.length];
    count(`killed in ${name}: ${await kill()}`);
  }
  await family.part();
  console.log(
    `${done} kills in ${Math.round((Date.now() - started) / 1000)} s, the last with --sync ${sync}`,
  );
}

for (const what of [...counts.keys()].sort()) console.log(`${counts.get(what)}`.padStart(7), what);
if (total >= 200) {
  for (const [name] of aimed)
    assert.ok(counts.has(`killed in ${name}: in the middle`), `no kill hit ${name}`);
}
console.log('Nothing was lost.');
