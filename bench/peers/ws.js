// Roll-Em on `ws`, speaking the part of rollem's protocol that a round needs. The upgrade, the
// broadcast and the heartbeat follow the examples in its README.

import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { isOver, newBoard, pull, randomDie, roll, winners } from './rules.js';

const HEARTBEAT_MS = 30_000;

const send = (socket, message) => socket.send(JSON.stringify(message));

class Room {
  sockets = new Set();
  seats = [];
  boards = [];
  asks = [];
  round = 1;

  broadcast(message) {
    const text = JSON.stringify(message);
    for (const socket of this.sockets) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    }
  }

  broadcastState() {
    const { round, asks, seats, boards } = this;
    const over = isOver(boards);
    this.broadcast({
      type: 'state',
      round,
      over,
      winners: over ? winners(boards) : [],
      asks,
      seats,
      spectators: this.sockets.size - seats.filter((seat) => seat.online).length,
      view: { boards },
    });
  }

  announceMove(message) {
    this.broadcast(message);
    if (!isOver(this.boards)) return;
    for (const seat of winners(this.boards)) this.seats[seat].score += 1;
    this.broadcastState();
  }

  leave(socket) {
    if (!this.sockets.delete(socket)) return;
    if (socket.seat !== null) this.seats[socket.seat].online = false;
    this.broadcastState();
  }

  /** False if the request is refused. */
  handle(socket, request) {
    const { seat } = socket;
    const board = this.boards[seat];
    if (request.round !== undefined && request.round !== this.round) return false;

    switch (request.type) {
      case 'hello':
        this.sockets.add(socket);
        send(socket, { type: 'welcome', seats: [] });
        this.broadcastState();
        return true;
      case 'sit':
        if (seat !== null || typeof request.name !== 'string') return false;
        socket.seat = this.seats.length;
        socket.token = randomBytes(16).toString('hex');
        this.seats.push({ seat: socket.seat, name: request.name, score: 0, online: true });
        this.boards.push(newBoard(socket.seat, randomDie));
        send(socket, { type: 'welcome', token: socket.token, seats: [socket.seat] });
        this.broadcastState();
        return true;
      case 'roll':
        if (request.seat !== seat || !roll(board, randomDie)) return false;
        this.announceMove({ type: 'rolled', seat, board });
        return true;
      case 'pull':
        if (request.seat !== seat || !pull(board, request.pins)) return false;
        this.announceMove({ type: 'pulled', seat, pins: request.pins, board });
        return true;
      case 'again':
        if (seat === null || !isOver(this.boards) || this.asks.includes(seat)) return false;
        this.asks.push(seat);
        if (this.asks.length === this.seats.length) {
          this.round += 1;
          this.asks = [];
          this.boards = this.seats.map((player) => newBoard(player.seat, randomDie));
        }
        this.broadcastState();
        return true;
      default:
        return false;
    }
  }
}

function parse(data) {
  try {
    return JSON.parse(data) ?? {};
  } catch {
    return {};
  }
}

const rooms = new Map();
const sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });

function markAlive() {
  this.alive = true;
}

function welcome(socket, room) {
  socket.seat = null;
  socket.alive = true;
  socket.on('pong', markAlive);
  socket.on('error', console.error);
  socket.on('close', () => room.leave(socket));
  socket.on('message', (data) => {
    if (!room.handle(socket, parse(data))) send(socket, { type: 'error' });
  });
}

const server = createServer((request, response) => {
  if (request.method !== 'POST' || request.url !== '/api/rooms') {
    response.writeHead(404).end();
    return;
  }
  const code = randomBytes(8).toString('hex');
  rooms.set(code, new Room());
  response.statusCode = 201;
  response.end(JSON.stringify({ code }));
});

server.on('upgrade', (request, stream, head) => {
  const room = rooms.get(request.url.split('/')[2]);
  if (room) sockets.handleUpgrade(request, stream, head, (socket) => welcome(socket, room));
  else stream.destroy();
});

setInterval(() => {
  for (const socket of sockets.clients) {
    if (socket.alive) socket.ping();
    else socket.terminate();
    socket.alive = false;
  }
}, HEARTBEAT_MS);

server.listen(0, '127.0.0.1', () => {
  console.log(`ws is ready at http://127.0.0.1:${server.address().port}/`);
});
