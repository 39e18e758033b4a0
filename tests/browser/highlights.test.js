import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { highlightsOf } from '../../client/js/match/highlights.js';
import { fetchStory, storyOf } from '../../client/js/match/story.js';

const NAMES = ['Ana', 'Ben', 'Mia'];
const SEATS = NAMES.map((name, seat) => ({ seat, name }));

/** A round for each initial in `winners`, the last crowning. `extra` is by round and initial. */
function roundsOf(winners, extra = {}) {
  const rounds = [...winners].map((winner, index) => ({
    round: index + 1,
    match: 1,
    results: SEATS.map(({ seat, name }) => ({
      seat,
      name,
      outcome: name[0] === winner ? 'won' : 'lost',
      points: Number(name[0] === winner),
      figure: 3,
      ...extra[`${index + 1}${name[0]}`],
    })),
  }));
  rounds.at(-1).champion = NAMES.findIndex((name) => name[0] === winners.at(-1));
  return rounds;
}

const told = (game, ...match) =>
  highlightsOf(storyOf(game, roundsOf(...match), SEATS)).map(
    ({ key, values }) => `${key.split('.')[1]} ${Object.values(values).join(' ')}`,
  );

describe('a match’s highlights', () => {
  it('are none where nothing stood out', () => {
    assert.deepEqual(told('rollem', 'ABAMA', { '1B': { luck: 0.9 } }), []);
  });

  it('make nothing of the only point of a match', () => {
    assert.deepEqual(told('rollem', '-A'), []);
  });

  it('name the deepest deficit that the champion made up', () => {
    assert.deepEqual(told('rollem', 'ABBBAAA'), ['comeback Ana 1 3', 'close Ben']);
  });

  it('single out neither of two who were one point behind', () => {
    assert.deepEqual(told('rollem', 'ABMA'), []);
  });

  it('count cleared blocks and bad luck, but not a stand-in’s or an abandoned board’s', () => {
    const extra = {
      '1A': { figure: 0, luck: -3 },
      '2B': { figure: 0, stood_in: true },
      '3B': { luck: 5, outcome: 'quit' },
      '1M': { luck: 2.4 },
      '2M': { luck: -0.5 },
    };
    assert.deepEqual(told('rollem', 'ABAMA', extra), ['cleared Ana 1', 'unlucky Mia 2']);
  });

  it('call nobody the unluckiest where two were equally so', () => {
    assert.deepEqual(told('rollem', 'ABAMA', { '1B': { luck: 2 }, '1M': { luck: 2 } }), []);
  });

  it('take no early resignation for a quick win, nor a full board for a cleared block', () => {
    const extra = { '1A': { figure: 15 }, '2A': { figure: 8 }, '3A': { figure: 0 } };
    assert.deepEqual(told('niya', 'AAA', extra), ['streak Ana 3', 'quick Ana 8', 'sweep Ana']);
  });
});

describe('a match’s story', () => {
  it('puts the champion above someone who left with more points', () => {
    const { players } = storyOf('rollem', roundsOf('BBBAA'), [SEATS[0], SEATS[2]]);
    assert.deepEqual(
      players.map(({ name, points, left }) => [name, points, left]),
      [
        ['Ana', 2, false],
        ['Ben', 3, true],
        ['Mia', 0, false],
      ],
    );
  });

  it('reads a long match page by page, and no further back than its start', async () => {
    const stored = roundsOf('A'.repeat(450)).reverse();
    for (const each of stored) each.match = each.round > 320 ? 2 : 1;
    const asked = [];
    async function attempt({ before }) {
      asked.push(before);
      const earlier = stored.filter(({ round }) => round < before);
      return { rounds: earlier.slice(0, 100), more: earlier.length > 100 };
    }
    const story = await fetchStory({ attempt, state: { seats: SEATS } }, 'rollem', 450);
    assert.deepEqual([story.number, story.players[0].points, asked], [2, 130, [451, 351]]);
  });
});
