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

const printed = [];

/** Prints a paragraph, list or table, and keeps it for the page. */
export function print(block) {
  printed.push(block);
  console.log(`${block}\n`);
}

export const takePrinted = () => printed.splice(0).join('\n\n');

export function table(headings, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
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
    print(table([firstHeading, ...Object.keys(columns)], rows));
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

/**
 * Short runs are noisy, so two loads that are both at hand take turns three times a repeat. Each
 * FIELD of their figures is kept as small_FIELD and large_FIELD.
 */
export async function alternate(samples, row, measureSmall, measureLarge) {
  const named = (size, run) => Object.entries(run).map(([key, value]) => [`${size}_${key}`, value]);
  for (let turn = 0; turn < 3 * settings.repeats; turn++) {
    const small = await measureSmall();
    const large = await measureLarge();
    const figures = Object.fromEntries([...named('small', small), ...named('large', large)]);
    samples.add(row, { ...figures, ratio: large.cpu_us / small.cpu_us });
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
