import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { within } from './wait.js';

/**
 * One request on a connection of its own. Unlike fetch, it adds no header and unpacks no body.
 * `json` is sent as the body; other options are those of http.request.
 */
export async function request(url, { json, body, ...options } = {}) {
  if (json !== undefined) {
    body = JSON.stringify(json);
    options.headers = { 'content-type': 'application/json', ...options.headers };
  }
  const outgoing = (String(url).startsWith('https:') ? https : http).request(url, {
    method: body === undefined ? 'GET' : 'POST',
    agent: false,
    ...options,
  });
  try {
    return await within(answer(outgoing.end(body)), `an answer from ${url}`);
  } finally {
    outgoing.on('error', () => {}).destroy();
  }
}

async function answer(outgoing) {
  const [response] = await once(outgoing, 'response');
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  const body = Buffer.concat(chunks);
  return {
    status: response.statusCode,
    headers: response.headers,
    body,
    text: body.toString(),
    json: () => JSON.parse(body),
  };
}
