// Roll-Em on Colyseus. Seats, scores and the round are synchronised state. Moves are messages,
// which go out at once: as state they would wait up to 50 ms for the next patch.
//
// With --no-timers there is no heartbeat and no patch timer, and the room sends its own patches.

import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { isOver, newBoard, PLAYERS, pull, randomDie, roll, winners } from './rules.js';

const A_DAY_MS = 86_400_000;

const timers = !process.argv.includes('--no-timers');

const Seat = schema({ name: t.string(), score: t.uint32(), online: t.boolean() }, 'Seat');
const Table = schema({ round: t.uint32(), seats: t.array(Seat) }, 'Table');

class RollEm extends Room {
  state = new Table({ round: 1 });
  boards = [];
  asks = new Set();

  messages = {
    roll: (client) => {
      const { seat } = client.userData;
      if (!roll(this.boards[seat], randomDie)) client.send('error');
      else this.announceMove('rolled', { seat, board: this.boards[seat] });
    },

    pull: (client, pins) => {
      const { seat } = client.userData;
      if (!pull(this.boards[seat], pins)) client.send('error');
      else this.announceMove('pulled', { seat, pins, board: this.boards[seat] });
    },

    again: (client) => {
      const { seat } = client.userData;
      if (seat === null || !isOver(this.boards)) client.send('error');
      else if (this.asks.add(seat).size < this.boards.length) this.broadcast('asked', { seat });
      else this.deal();
    },
  };

  onCreate() {
    if (timers) return;
    // A room with neither patches nor a timestep would tick its clock 60 times a second instead.
    this.setTimestep(() => {}, A_DAY_MS);
    this.patchRate = null;
  }

  onJoin(client, { name }) {
    const sits = typeof name === 'string' && this.boards.length < PLAYERS;
    client.userData = { seat: sits ? this.boards.length : null };
    if (!sits) return;
    this.boards.push(newBoard(client.userData.seat, randomDie));
    this.state.seats.push(new Seat({ name, score: 0, online: true }));
    this.stateChanged();
  }

  onLeave(client) {
    const { seat } = client.userData;
    if (seat === null) return;
    this.state.seats[seat].online = false;
    this.stateChanged();
  }

  stateChanged() {
    if (!timers) this.broadcastPatch();
  }

  announceMove(type, move) {
    this.broadcast(type, move);
    if (!isOver(this.boards)) return;
    for (const seat of winners(this.boards)) this.state.seats[seat].score += 1;
    this.stateChanged();
  }

  deal() {
    this.asks.clear();
    this.boards = this.boards.map(({ seat }) => newBoard(seat, randomDie));
    this.state.round += 1;
    this.stateChanged();
    this.broadcast('dealt', { boards: this.boards });
  }
}

const transport = new WebSocketTransport(timers ? {} : { pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define('rollem', RollEm);
await server.listen(0, '127.0.0.1');
console.log(`Colyseus is ready at http://127.0.0.1:${transport.server.address().port}/`);
