// Plays whatever the dice and the shuffle bring, by the moves that the server lists.

import { settle } from './table.js';

export const boardOf = (state, seat) => state.view.boards.find((board) => board.seat === seat);
export const inPlay = (board) => board.status === 'roll' || board.status === 'pull';

/** Makes the next move on a Roll-Em board, and gives the event. */
export function move(client, seat = client.seats[0]) {
  const { status, moves } = boardOf(client.state, seat);
  return status === 'roll'
    ? client.ask({ type: 'roll', seat }, 'rolled')
    : client.ask({ type: 'pull', seat, pins: moves[0] }, 'pulled');
}

/** Gives the event that ended the board. */
export async function finishBoard(client, seat = client.seats[0]) {
  let event;
  while (inPlay(boardOf(client.state, seat))) event = await move(client, seat);
  return event;
}

export async function finishRound(players) {
  for (const player of players) {
    await settle([player]);
    for (const seat of player.seats) await finishBoard(player, seat);
  }
  await settle(players);
  return players[0].state;
}

/** Has whoever is to move in Niya take the cell that `choose` picks, and gives the new view. */
export async function place(players, choose = ({ legal }) => legal[0]) {
  const { view } = players[0].state;
  const mover = players.find(({ seats }) => seats.includes(view.turn));
  await mover.ask({ type: 'place', seat: view.turn, cell: await choose(view, mover) }, 'placed');
  await settle(players);
  return players[0].state.view;
}

export async function placeMany(players, count) {
  for (let i = 0; i < count; i++) await place(players);
  return players[0].state.view;
}

export async function finishGame(players, choose) {
  while (!players[0].state.over) await place(players, choose);
  return players[0].state;
}
