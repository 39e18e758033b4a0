import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../support/server.js';

/** A self-signed pair for loopback: the two files, and the `ca` with which a client trusts it. */
export function makeCertificate(name = 'localhost') {
  const folder = tempFolder();
  const cert = join(folder, 'cert.pem');
  const key = join(folder, 'key.pem');
  const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2
    -subj /CN=${name} -addext subjectAltName=DNS:localhost,IP:127.0.0.1`;
  execFileSync('openssl', [...command.split(/\s+/), '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key, ca: readFileSync(cert) };
}
