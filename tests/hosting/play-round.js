// node play-round.js URL: plays a round in a new room of a running server, and prints its code.

import assert from 'node:assert/strict';
import { request } from '../support/http.js';
import { createRoom, playRound } from './support/round.js';

const site = { url: process.argv[2] };
const code = await createRoom(site);
assert.equal((await request(`${site.url}r/${code}`)).status, 200);
await playRound(site, code);
console.log(code);
