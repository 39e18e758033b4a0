// Plays on a `site`: anything with a `url`, and `options` for its connections if it needs them.

import assert from 'node:assert/strict';
import { request } from '../../support/http.js';
import { connect } from '../../support/socket.js';

export async function createRoom(site) {
  const json = { game: 'rollem' };
  const response = await request(`${site.url}api/rooms`, { json, ...site.options });
  assert.equal(response.status, 201, response.text);
  return response.json().code;
}

/** Connects as a browser would, with the site's origin. */
export function enter(site, code, token) {
  return connect(site, code, { token, origin: new URL(site.url).origin, ...site.options });
}

export async function seat(site, code, name) {
  const player = await enter(site, code);
  await player.sit(name);
  return player;
}

/** Rolls or pulls once. False if the player's board has ended. */
export async function move(player) {
  const [seat] = player.seats;
  const board = player.state.view.boards.find((board) => board.seat === seat);
  if (board.status === 'roll') return player.ask({ type: 'roll', seat }, 'rolled');
  if (board.status !== 'pull') return false;
  return player.ask({ type: 'pull', seat, pins: board.moves[0] }, 'pulled');
}

export async function finishBoard(player) {
  while (await move(player));
}

/** Two players sit down and play to the end of a round, which a spectator must see too. */
export async function playRound(site, code = undefined) {
  code ??= await createRoom(site);
  const spectator = await enter(site, code);
  const players = [await seat(site, code, 'Ana'), await seat(site, code, 'Ben')];
  for (const player of players) await finishBoard(player);

  const ending = await players[0].sees((state) => state.over);
  assert.deepEqual((await spectator.sees((state) => state.over)).view, ending.view);
  for (const client of [...players, spectator]) await client.close();
}
