/** English, for the puzzles. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  'puzzle.title': '{game} puzzle',
  'puzzle.level': 'Difficulty {level} of {levels}',
  'puzzle.hint': 'Hint',
  'puzzle.undo': 'Undo',
  'puzzle.again': 'Try again',
  'puzzle.restart': 'Start again',
  'puzzle.solved': 'Solved!',
  'puzzle.retry': 'Move {move} as a puzzle',

  'puzzle.today': 'Today',
  'puzzle.earlier': 'Earlier days',
  'puzzle.more': 'Further back',
  'puzzle.week':
    'Monday is the easiest, and Sunday the hardest. A streak counts puzzles solved on their own day.',
  'puzzle.notYet': 'That day has not come yet. Here is today’s puzzle.',
  'puzzle.toToday': 'Play today’s puzzle',
  'puzzle.toOther': 'Now try today’s {game} puzzle',
  'puzzle.tomorrow': 'New puzzles tomorrow.',

  'puzzle.result': 'Your result',
  'puzzle.result.tries': { one: 'Solved at the first try', other: 'Solved in {count} tries' },
  'puzzle.result.hints': { one: '{solved}, with a hint', other: '{solved}, with {count} hints' },
  'puzzle.streak': { one: 'Day 1 of your streak', other: '{count} days in a row' },
  'puzzle.share': 'Share',
  'puzzle.copy': 'Copy',
  'puzzle.copied': 'Copied. Paste it into a message.',

  'puzzle.niya.help':
    'In the puzzle, exactly one first move wins. Find it, then finish the game against the best defence.',
  'puzzle.niya.win': { one: 'Now win it!', other: '{side} to win in {count} moves' },
  'puzzle.niya.draw': 'Hold the draw as {side}',
  'puzzle.niya.hint': 'Try {tile}.',
  'puzzle.niya.good': 'Good move!',
  'puzzle.niya.reply': '{other} answers…',
  'puzzle.niya.failed': 'Not that one',
  'puzzle.niya.watch': 'Watch how {other} answers it.',
  'puzzle.niya.lost.line': '{other} gets four in a line.',
  'puzzle.niya.lost.square': '{other} gets a square of four.',
  'puzzle.niya.lost.block': 'You are left with no tile to match.',
  'puzzle.niya.lost.full': '{other} places the last token.',
  'puzzle.niya.lost.draw': 'It ends in a draw.',
  'puzzle.niya.won.line': 'You have four in a line.',
  'puzzle.niya.won.square': 'You have a square of four.',
  'puzzle.niya.won.block': '{other} has no tile to match.',
  'puzzle.niya.won.full': 'The last token is yours.',
  'puzzle.niya.won.draw': 'You held the draw.',

  'puzzle.rollem.help':
    'In the puzzle, you see every roll beforehand and play them in order. With the right pins, they clear the whole block.',
  'puzzle.rollem.rolls': 'The rolls, in order',
  'puzzle.rollem.goal': 'Clear the block with these rolls',
  'puzzle.rollem.first': 'First make {total}, with one pin or two.',
  'puzzle.rollem.make': 'Make {total}',
  'puzzle.rollem.plan': 'Keep the pins that later rolls need.',
  'puzzle.rollem.hint': 'Pull {pins}.',
  'puzzle.rollem.hintBack': 'It went wrong here. Pull {pins}.',
  'puzzle.rollem.stuck': 'An earlier roll took a pin that you need.',
  'puzzle.rollem.won': 'Every pin is out.',

  'error.bad_date': 'There is no puzzle for that date. The link may have been cut short.',
  'error.no_puzzle': 'That position cannot be saved. Go back further.',
};
