// docs/measurements.md. A scenario owns the section whose heading ends with its name, and its rows
// in the table of targets. The rest of the page is written by hand, and stays as it is.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './processes.js';
import { table } from './results.js';

const PATH = join(root, 'docs/measurements.md');
const TARGETS = '## Targets';

export const heading = (name, title) => `## ${title} (\`${name}\`)`;
const ownerOf = (section) => section.match(/^## .* \(`(\w+)`\)\n/)?.[1];

export const targetRows = (name, targets) =>
  targets.map((target) => [...Object.values(target), `\`${name}\``]);

export const targetsSection = (rows) =>
  `${TARGETS}\n\n${table(['Measure', 'Target', 'Result', 'Verdict', 'Scenario'], rows)}`;

const rowsIn = (section) => section.split('\n').map((line) => line.slice(2, -2).split(' | '));

/** `order` names every scenario, as the page has them. */
export function writeScenario(name, section, rows, order) {
  const [opening, ...old] = readFileSync(PATH, 'utf8').split(/^(?=## )/m);
  const oldTargets = old.find((text) => text.startsWith(`${TARGETS}\n`)) ?? '';
  const oldRows = (other) => rowsIn(oldTargets).filter((row) => row.at(-1) === `\`${other}\``);
  const oldSections = (other) => old.filter((text) => ownerOf(text) === other);
  const page = [
    opening,
    targetsSection(order.flatMap((each) => (each === name ? rows : oldRows(each)))),
    ...order.flatMap((each) => (each === name ? section : oldSections(each))),
    ...old.filter((text) => text !== oldTargets && !order.includes(ownerOf(text))),
  ];
  writeFileSync(PATH, `${page.map((text) => text.trimEnd()).join('\n\n')}\n`);
}
