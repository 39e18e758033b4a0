// node play-round.js URL [CODE]: plays a round on a running server, in a new room unless one is
// named, and prints the room's code.

import assert from 'node:assert/strict';
import { request } from '../support/http.js';
import { createRoom, playRound } from './support/round.js';

const site = { url: process.argv[2] };
const code = process.argv[3] ?? (await createRoom(site));
assert.equal((await request(`${site.url}r/${code}`)).status, 200);
await playRound(site, code);
console.log(code);
