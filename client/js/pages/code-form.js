import { callApi } from '../lib/api.js';
import { h, setText } from '../lib/dom.js';
import { errorText, t } from '../lib/i18n.js';
import { readCode, roomLink } from '../lib/rooms.js';

/** A box for a code that someone read aloud, or for a pasted link. */
export function codeForm() {
  const input = h('input', {
    id: 'code',
    type: 'text',
    required: true,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    'aria-describedby': 'code-problem',
  });
  const problem = h('p', { id: 'code-problem', class: 'problem', role: 'status' });
  const form = h(
    'form',
    'card',
    h('label', { for: 'code' }, t('home.code')),
    h('div', 'field', input, h('button', 'button', t('home.open'))),
    problem,
  );
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const code = readCode(input.value);
    if (!code) {
      setText(problem, t('home.noCode'));
      return;
    }
    const answer = await callApi(`rooms/${code}`);
    const [moveKey = ''] = /#move=[\w-]+/.exec(input.value) ?? [];
    if (answer.type === 'ok') location.assign(roomLink(code) + moveKey);
    else setText(problem, errorText(answer));
  });
  return form;
}
