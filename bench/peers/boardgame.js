// Roll-Em on boardgame.io, with its lobby, its credentials and its default in-memory store.

import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { isOver, newBoard, pull, roll, winners } from './rules.js';

/** Both players move at once, and only the server may roll. */
const serverMove = (move) => ({ move, client: false, ignoreStaleStateID: true });

const deal = (ctx, random) => ctx.playOrder.map((id) => newBoard(Number(id), random.D6));

function scoreIfOver(G) {
  if (!isOver(G.boards)) return;
  for (const seat of winners(G.boards)) G.scores[seat] += 1;
}

const RollEm = {
  name: 'rollem',
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },

  setup: ({ ctx, random }) => ({
    round: 1,
    asks: [],
    scores: ctx.playOrder.map(() => 0),
    boards: deal(ctx, random),
  }),

  moves: {
    roll: serverMove(({ G, playerID, random }) =>
      roll(G.boards[playerID], random.D6) ? scoreIfOver(G) : INVALID_MOVE,
    ),

    pull: serverMove(({ G, playerID }, ...pins) =>
      pull(G.boards[playerID], pins) ? scoreIfOver(G) : INVALID_MOVE,
    ),

    again: serverMove(({ G, ctx, playerID, random }) => {
      if (!isOver(G.boards) || G.asks.includes(playerID)) return INVALID_MOVE;
      G.asks.push(playerID);
      if (G.asks.length === ctx.numPlayers) {
        G.round += 1;
        G.asks = [];
        G.boards = deal(ctx, random);
      }
      return undefined;
    }),
  },
};

const server = Server({ games: [RollEm], origins: [Origins.LOCALHOST] });
// It has no option for the address, but hands `port` to Node's `listen` as it is.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`boardgame.io is ready at http://127.0.0.1:${appServer.address().port}/`);
