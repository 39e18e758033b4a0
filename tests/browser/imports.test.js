import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { root } from '../support/server.js';

const folder = join(root, 'client/js');
const modules = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.js'));

function staticImports(path) {
  const source = readFileSync(join(folder, path), 'utf8');
  const found = source.matchAll(/^(?:import|export) (?:[^;']* from )?'(\.[^']+)';/gm);
  return [...found].map(([, target]) => join(dirname(path), target));
}

describe("the page's modules", () => {
  it('import each other in one direction', () => {
    const cleared = new Set();
    function visit(path, trail) {
      assert.ok(!trail.includes(path), [...trail, path].join(' -> '));
      if (cleared.has(path)) return;
      for (const next of staticImports(path)) visit(next, [...trail, path]);
      cleared.add(path);
    }
    assert.ok(staticImports('main.js').includes('pages/room.js'));
    for (const path of modules) visit(path, []);
  });

  it("reach a game's folder only through the registry, from the room and the library", () => {
    const general = modules.filter((path) => /^(lib|room|seats)\//.test(path));
    assert.deepEqual(
      general.filter((path) => staticImports(path).some((next) => /^games\/\w+\//.test(next))),
      [],
    );
  });
});
