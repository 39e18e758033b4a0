// Repeating runs, and turning their figures into Markdown.

import { settings } from './settings.js';

export const failures = [];

export function noteFailure(what, error) {
  failures.push({ what, reason: error.message.split('\n')[0] });
  console.error(`FAILED ${what}: ${error.message}`);
}

/** Three significant digits, but never fewer than the whole part has. */
export function format(number) {
  if (!Number.isFinite(number)) return '-';
  const digits = Math.abs(number) >= 100 ? { maximumFractionDigits: 0 } : undefined;
  return number.toLocaleString('en', digits ?? { maximumSignificantDigits: 3 });
}

export function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function printTable(headings, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = `|${'---|'.repeat(headings.length)}`;
  console.log(['', line(headings), rule, ...rows.map(line)].join('\n'));
}

/** The figures of repeated runs, by row. Whatever was not measured is NaN. */
export class Samples {
  #runs = new Map();

  add(row, figures) {
    this.#runs.set(row, [...(this.#runs.get(row) ?? []), figures]);
  }

  all(row, field) {
    return (this.#runs.get(row) ?? []).map((run) => run[field]);
  }

  median(row, field) {
    return median(this.all(row, field));
  }

  ratio(row, otherRow, field) {
    return this.median(row, field) / this.median(otherRow, field);
  }

  /** The median, and then the range if the runs differed. */
  spread(row, field) {
    const all = this.all(row, field);
    const [low, middle, high] = [Math.min(...all), median(all), Math.max(...all)].map(format);
    return low === high ? middle : `${middle} (${low} to ${high})`;
  }

  /** A column is a field, for its spread, or a function from the row to a number. */
  print(firstHeading, columns) {
    const cell = (row, column) =>
      typeof column === 'string' ? this.spread(row, column) : format(column(row));
    const rows = [...this.#runs.keys()].map((row) => [
      row,
      ...Object.values(columns).map((column) => cell(row, column)),
    ]);
    printTable([firstHeading, ...Object.keys(columns)], rows);
  }
}

/** Gives each server a run before any has its next, so that a slow spell hits them all. */
export async function interleave(names, run, repeats = settings.repeats) {
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (const name of names) {
      console.error(`  ${name}, run ${repeat} of ${repeats}`);
      await run(name).catch((error) => noteFailure(name, error));
    }
  }
}

const bound = (words, holds) => (measure, result, limit, unit) => ({
  measure,
  target: `${words} ${format(limit)}${unit}`,
  result: Number.isFinite(result) ? `${format(result)}${unit}` : '-',
  verdict: Number.isFinite(result) ? (holds(result, limit) ? 'met' : '**missed**') : 'not measured',
});

export const atMost = bound('at most', (result, limit) => result <= limit);
export const atLeast = bound('at least', (result, limit) => result >= limit);
export const under = bound('under', (result, limit) => result < limit);
export const over = bound('over', (result, limit) => result > limit);
