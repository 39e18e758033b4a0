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
  const modes = { write: flag, help: flag, needs: flag };
  try {
    return parseArgs({ options: { ...options, ...modes }, allowPositionals: true });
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
if (settings.write && (settings.perf || settings.syscalls || process.env.ROLLEM_BINARY)) {
  refuse('--write is for this build at full speed: not with --perf, --syscalls or ROLLEM_BINARY');
}

/** The command that repeats one scenario of this run. */
export function commandFor(scenario) {
  const given = ['only', 'repeats', 'stretch'].filter((name) => name in values);
  return ['scripts/bench', scenario, ...given.map((name) => `--${name} ${values[name]}`)].join(' ');
}

export const stretched = (seconds) => seconds * settings.stretch;
