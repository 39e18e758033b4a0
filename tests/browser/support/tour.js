// Walks through every screen, for the accessibility tests and for screenshots.

import { addPlayer, closeDialog, firstRoll, fromMenu, join, placeToken } from './actions.js';
import { playBoard, playNiya, press, sees } from './actions.js';
import { counting } from './counting.js';
import { days } from './days.js';
import { guest, playAsGuest } from './guests.js';
import { matches } from './matches.js';
import { puzzles } from './puzzles.js';

const CROWD = [
  'Grandma Wilhelmina-Rose',
  'Zoë 🦄',
  'مريم',
  'Bartholomew Featherstone',
  'Jo',
  '李小龍',
  'Uncle Maximilian',
];

/** Each part takes `{server, page, visit}` and calls `visit(name)` on each screen. */
export const TOUR = { entrance, days, rollem, crowd, niya, matches, seats, puzzles, counting };

function dialogVisitor(page, visit) {
  return async (name, text) => {
    await page.getByRole('dialog').getByText(text).first().waitFor();
    await visit(name);
  };
}

async function entrance({ server, page, visit }) {
  const dialog = dialogVisitor(page, visit);
  await page.goto(`${server.url}r/000000000000`);
  await sees(page, 'There is no room here');
  await visit('missing');
  await page.goto(server.url);
  await sees(page, 'Pull up a chair');
  await visit('home');
  await press(page, 'Play Roll-Em');
  await sees(page, 'Your name');
  await visit('join');
  await join(page, 'Ana');
  await visit('solo');
  await press(page, 'Invite');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await visit('invite');
  await closeDialog(page);
  await press(page, 'How to play');
  await dialog('rollem-rules', 'Pull as many');
  await closeDialog(page);
  await press(page, 'Menu');
  await dialog('menu', 'Past rounds');
  await press(page, 'Change game or rules');
  await dialog('change', 'Allow hints');
  await page.goto(server.url);
  await sees(page, 'Your recent rooms');
  await visit('home-recent');
}

async function rollem({ server, page, visit }) {
  const dialog = dialogVisitor(page, visit);
  const { code } = await server.createRoom('rollem');
  await join(page, 'Ana', `${server.url}r/${code}`);
  const ben = await guest(server, code, 'Ben');
  await playAsGuest(ben, 2);
  await firstRoll(page);
  await visit('rollem');
  await press(page, 'Hint');
  await sees(page, /^Pull /);
  await visit('rollem-hint');
  await press(page, 'Show the figures');
  await dialog('hint-figures', 'Chance to clear');
  await closeDialog(page);
  await playAsGuest(ben);
  await playBoard(page);
  await press(page, 'React');
  await visit('rollem-ending');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Past rounds');
  await dialog('history', 'Ben: ');
  await press(page, 'Review: Round 1');
  await dialog('rollem-review', 'The dice were');
  await press(page, 'Show the figures');
  await dialog('rollem-figures', 'Perfect play');
  await closeDialog(page);
  await press(page, 'Review');
  await press(page, 'Check the dice');
  await dialog('dice-check', 'Seal');
  await closeDialog(page);
  await fromMenu(page, 'Players');
  await dialog('players', 'Ben');
  await press(page, 'Change name');
  await dialog('rename', 'New name');
  await closeDialog(page);
  await fromMenu(page, 'Players');
  await press(page, 'Switch device');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await visit('move-seat');
  await closeDialog(page);
  await fromMenu(page, 'Players');
  await press(page, 'Leave the seat');
  await dialog('confirm', 'will give up');
  await ben.close();
}

async function seats({ server, page, visit }) {
  const dialog = dialogVisitor(page, visit);
  const { code } = await server.createRoom('rollem');
  const link = `${server.url}r/${code}`;
  const ana = await guest(server, code, 'Ana');
  await (await guest(server, code, CROWD[0])).close();
  await page.goto(link);
  await page.getByLabel('Your name').fill(CROWD[0]);
  await press(page, 'Join');
  await dialog('are-you', 'already has a seat');
  await press(page, `I am ${CROWD[0]}`);
  await sees(page, 'Tell them your word');
  await visit('claiming');
  await press(page, 'Cancel');
  await ana.ask({ type: 'remove', seat: 1 });
  await join(page, 'Ben');
  const seat = 2;
  await ana.ask({ type: 'remove', seat });
  await sees(page, 'Ana removed');
  await visit('removed');
  await ana.ask({ type: 'restore', seat });
  await ana.ask({ type: 'leave', seat: ana.seat });

  await guest(server, code, CROWD[3]);
  await fromMenu(page, 'Players');
  await press(page, 'Remove someone');
  await page.getByLabel(CROWD[3]).check();
  await page.getByLabel('Also replace the link').check();
  await visit('removal');
  await press(page, 'Remove');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await visit('removal-done');
  await press(page, 'Done');
  await fromMenu(page, 'Players');
  await page.getByText('Seats that can be given back').click();
  await visit('players-losses');
  await ana.close();
}

async function crowd({ server, page, visit }) {
  const { code, watch_code } = await server.createRoom('rollem');
  await join(page, 'Ana', `${server.url}r/${code}`);
  const guests = [];
  for (const name of CROWD) guests.push(await guest(server, code, name));
  for (const [index, each] of guests.entries()) await playAsGuest(each, index + 1);
  await firstRoll(page);
  await visit('crowd');
  await playBoard(page);
  await visit('crowd-ending');
  await page.goto(`${server.url}r/${watch_code}`);
  await sees(page, '1 watching');
  await visit('crowd-watching');
  await Promise.all(guests.map((each) => each.close()));
}

async function niya({ server, page, visit }) {
  const dialog = dialogVisitor(page, visit);
  const { code, watch_code } = await server.createRoom('niya');
  await page.goto(`${server.url}r/${code}`);
  await sees(page, 'Your name');
  await visit('niya-join');
  await join(page, 'Ana');
  await visit('niya-alone');
  await addPlayer(page, 'Grandma Wilhelmina-Rose');
  for (let move = 0; move < 3; move++) await placeToken(page);
  await visit('niya');
  await press(page, 'Hint');
  await sees(page, /^Play .* with /);
  await visit('niya-hint');
  await press(page, 'Back');
  await visit('niya-earlier');
  await press(page, 'Forward');
  await playNiya(page);
  await visit('niya-ending');
  await press(page, 'Review');
  await dialog('niya-review', 'started');
  await closeDialog(page);
  await press(page, 'How to play');
  await dialog('niya-rules', 'Bruno Cathala');
  await page.goto(`${server.url}r/${watch_code}`);
  await sees(page, '1 watching');
  await visit('niya-watching');

  const shared = await server.createRoom('niya');
  await join(page, 'Ana', `${server.url}r/${shared.code}`);
  const ben = await guest(server, shared.code, 'Ben');
  await placeToken(page);
  await ben.ask({ type: 'again' });
  await sees(page, 'Ben would like to');
  await visit('niya-asked');
  await ben.close();
}
