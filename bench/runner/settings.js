// The command line.

import { parseArgs } from 'node:util';

export function refuse(message) {
  console.error(`bench: ${message}`);
  process.exit(2);
}

function parse() {
  const text = { type: 'string' };
  const flag = { type: 'boolean' };
  const options = { only: text, repeats: text, stretch: text, perf: flag, syscalls: flag };
  try {
    return parseArgs({ options: { ...options, help: flag, needs: flag }, allowPositionals: true });
  } catch (error) {
    return refuse(`${error.message.split('. ')[0]}; try --help`);
  }
}

const { values, positionals } = parse();

export const settings = {
  ...values,
  scenarios: positionals,
  only: values.only?.split(','),
  repeats: Number(values.repeats ?? 3),
  stretch: Number(values.stretch ?? 1),
};

if (!Number.isInteger(settings.repeats) || settings.repeats < 1) {
  refuse('--repeats needs a whole number above 0');
}
if (!Number.isFinite(settings.stretch) || settings.stretch <= 0) {
  refuse('--stretch needs a number above 0');
}

export const stretched = (seconds) => seconds * settings.stretch;
