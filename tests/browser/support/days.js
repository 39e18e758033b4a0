// Play across days, for the tour.

import { closeDialog, fromMenu, join, playBoard, press, sees } from './actions.js';
import { guest, playAsGuest } from './guests.js';
import { connect } from '../../support/socket.js';

export async function days({ server, page, visit }) {
  const { code } = await server.createRoom('rollem', { match: 5 });
  const link = `${server.url}r/${code}`;
  const first = await guest(server, code, 'Grandma Rose');
  await playAsGuest(first);
  await first.close();
  await join(page, 'Ana', link);
  await sees(page, 'Wait for Grandma Rose');
  await visit('days-offer');
  await press(page, 'Wait for Grandma Rose');
  await sees(page, 'Round 2');
  await playBoard(page);
  await sees(page, 'This server sends no notifications.');
  await visit('days-done');
  await fromMenu(page, 'Play across days');
  await sees(page, 'Everyone plays when they have time');
  await visit('days-settings');
  await closeDialog(page);

  await page.goto(`${server.url}install`);
  await sees(page, 'Add to Home Screen');
  await visit('days-install');
  const back = await connect(server, code, { token: first.token });
  back.seat = first.seat;
  await playAsGuest(back);
  await back.ask({ type: 'again' });
  await playAsGuest(back);
  await back.close();
  await page.goto(link);
  await sees(page, 'Since you left');
  await visit('days-recap');
}
