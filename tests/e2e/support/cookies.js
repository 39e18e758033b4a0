import { openSocket } from '../../support/socket.js';

/** As `NAME=VALUE`. */
export async function newCookie(server) {
  const { headers } = await server.request('');
  return headers['set-cookie'][0].split(';')[0];
}

export async function comeWith(cookie, server, code) {
  const client = await openSocket(server, code, { headers: { cookie } });
  await client.ask({ type: 'hello', cookie: true });
  return client;
}
