// The backup and restore commands of docs/hosting.md, as they are written there. Stand-ins take the
// place of Docker, systemd and the user rollem.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { binary, root, tempFolder } from '../support/server.js';
import { createRoom, enter, move, seat } from './support/round.js';
import { serve } from './support/serve.js';
import { shell } from './support/shell.js';

const guide = readFileSync(join(root, 'docs/hosting.md'), 'utf8');

const programs = {
  sudo: 'exec "$@"',
  systemctl: '',
  rollem: 'exec "$BINARY" "$@"',
  'docker-compose': `cd "$ROLLEM_DATA"
    while [ $# -gt 0 ] && [ "$1" != -c ]; do shift; done
    [ $# = 0 ] || exec sh "$@"`,
};

/** Runs the block under `heading` that starts with the comment `kind`. */
function follow(heading, kind, { home, data }) {
  const section = guide.split(`\n## ${heading}\n`)[1];
  const script = new RegExp(`^# ${kind}.*\n([^\`]+)`, 'm')
    .exec(section)[1]
    .replaceAll('/var/lib/rollem', data)
    .replaceAll('/var/backups', home)
    .replaceAll('-o rollem -g rollem', '');
  const env = { HOME: home, BINARY: binary, ROLLEM_DATA: data };
  return shell(`umask 022\n${script}`, { cwd: home, programs, env });
}

for (const kind of ['Docker', 'Package']) {
  const newPlaces = () => ({ home: tempFolder(), data: join(tempFolder(), 'data') });

  test(`${kind}: a backup is private, and restoring it undoes later moves`, async (t) => {
    const places = newPlaces();
    const { home, data } = places;
    const server = await serve(t, { data });
    const code = await createRoom(server);
    const player = await seat(server, code, 'Ana');
    await move(player);
    const { view } = structuredClone(player.state);

    const before = readdirSync(data);
    assert.equal(follow('Backup', kind, places).stderr, '');
    assert.deepEqual(readdirSync(data), before);
    const file = join(home, readdirSync(home)[0]);
    assert.equal(statSync(file).mode & 0o077, 0);

    await move(player);
    await server.kill();
    renameSync(file, join(home, 'backup.db'));
    assert.equal(follow('Restore', kind, places).stderr, '');
    assert.equal(statSync(join(data, 'rollem.db')).mode & 0o077, 0);
    await server.restart();
    assert.deepEqual((await enter(server, code, player.token)).state.view, view);
  });

  test(`${kind}: a backup that fails leaves no file`, () => {
    const places = { home: tempFolder(), data: tempFolder() };
    assert.match(follow('Backup', kind, places).stderr, /there is no/);
    assert.deepEqual(readdirSync(places.home), []);
  });

  test(`${kind}: restoring a backup that is not there leaves the games in place`, async (t) => {
    const places = newPlaces();
    await (await serve(t, { data: places.data })).stop();
    assert.match(follow('Restore', kind, places).stderr, /backup\.db/);
    assert.ok(existsSync(join(places.data, 'rollem.db')));
  });
}
