import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../support/server.js';

const SCALE = 4;

/** The text of the QR code in a picture. */
export function scanCode(picture, format = 'png') {
  const file = join(tempFolder(), `code.${format}`);
  writeFileSync(file, picture);
  return execFileSync('zbarimg', ['--nodbus', '--quiet', '--raw', file]).toString().trim();
}

/** The same for a terminal's output, where the code is in half blocks, light on dark. */
export function scanTerminal(output) {
  const pixels = (line, light) => [...line].map((block) => (light.includes(block) ? 255 : 0));
  const enlarge = (items) => items.flatMap((item) => Array(SCALE).fill(item));
  const lines = output.match(/^[█▀▄ ]+$/gm);
  const rows = enlarge(lines.flatMap((line) => [pixels(line, '█▀'), pixels(line, '█▄')]));
  const header = Buffer.from(`P5 ${rows[0].length * SCALE} ${rows.length} 255\n`);
  return scanCode(Buffer.concat([header, Buffer.from(rows.flatMap(enlarge))]), 'pgm');
}
