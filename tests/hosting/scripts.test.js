// The install steps of scripts/, with stand-ins for the programs that would change this machine.

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, tempFolder } from '../support/server.js';
import { shell } from './support/shell.js';

const sudo = 'exec "$@"';
const withPackages = (command, programs) =>
  shell(`source scripts/lib/packages.sh; ${command}`, { cwd: root, programs });

test('installing says one line, and shows the output of apt only when it fails', () => {
  const install = (status) =>
    withPackages('install_packages no-such', { sudo, 'apt-get': `echo chatter; exit ${status}` });
  assert.match(install(0).stderr, /^Installing.* no-such\n$/);

  const { status, stderr } = install(100);
  assert.equal(status, 1);
  assert.match(stderr, /chatter\n.*apt-get install no-such\n$/);
});

test('a Node that cannot run the tests is named before they start', () => {
  const node = '[ "$1" = --version ] && echo v18.13.0 || exit 9';
  const { status, stderr } = withPackages('install_node', { node, npm: 'exit 1' });
  assert.equal(status, 1);
  assert.match(stderr, /Node 18\.19.* v18\.13\.0/);
});

test('fetch-proxies refreshes package lists that are too old to download from', () => {
  const cwd = tempFolder();
  cpSync(join(root, 'scripts'), join(cwd, 'scripts'), { recursive: true });
  const programs = {
    sudo,
    'dpkg-deb': 'echo "$2"',
    'apt-get': `case "$*" in
      *update) touch "${cwd}/fresh" ;;
      download*) test -e "${cwd}/fresh" && touch "$3_1.deb" ;;
    esac`,
  };
  // Hides any nginx or Caddy that this machine has.
  const hide = 'command() { [[ $2 != nginx && $2 != caddy ]] && builtin command "$@"; }';
  const script = `${hide}; export -f command; scripts/fetch-proxies`;
  const { status, stdout, stderr } = shell(script, { cwd, programs });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /nginx_1\.deb\n.*caddy_1\.deb/);
});

test('the Dockerfile and the hosting guide install the libraries that scripts/run does', () => {
  const libraries = (text) => [...new Set(text.match(/\blib(?!c6)[\w-]+-dev\b/g))].sort();
  const expected = libraries(withPackages('echo "${build_packages[@]}"').stdout);
  assert.ok(expected.includes('libwebsockets-dev'));
  for (const file of ['docker/Dockerfile', 'docs/hosting.md']) {
    assert.deepEqual(libraries(readFileSync(join(root, file), 'utf8')), expected, file);
  }
});
