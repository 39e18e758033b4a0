/** English, for the table and its dialogs. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  hint: 'Hint',
  menu: 'Menu',
  pace: 'Play across days',
  react: 'React',
  review: 'Review',
  round: 'Round {round}',
  sound: 'Sound',
  spectator: 'Spectator',
  watching: { one: '{count} watching', other: '{count} watching' },
  yourTurn: 'Your turn!',

  'prompt.empty': 'Nobody is playing yet.',
  'prompt.waiting': 'Waiting for {names}…',
  'prompt.ready': { one: '{names} is ready for another.', other: '{names} are ready for another.' },

  'result.won': { one: '{names} wins the round!', other: '{names} win the round!' },
  'result.stoodIn': 'A computer stood in for {names}, so that scores no point.',
  'result.none': 'Nobody scores this round.',
  'result.practice': 'A practice round: no point.',

  'seat.computer': 'computer ({level})',
  'seat.standIn': 'a computer stands in',
  'seat.away': 'sitting out',
  'seat.offline': 'offline',
  'seat.won': 'won the round',
  'seat.hints': { one: 'took {count} hint', other: 'took {count} hints' },
  'seat.pointsUnit': { one: 'point', other: 'points' },

  'computer.add': 'Add a computer player',
  'computer.level': 'The computer’s level',

  'level.easy': 'Easy',
  'level.fair': 'Fair',
  'level.best': 'Best',

  'holdUp.notice': {
    one: '{names} seems to have stepped away.',
    other: '{names} seem to have stepped away.',
  },
  'holdUp.wait': 'Wait for {name}',
  'holdUp.waitAll': 'Wait for them',
  'holdUp.waitAnyone': 'Wait for someone',
  'holdUp.skip': 'Go on without {name}',
  'holdUp.standIn': 'Let a computer stand in',
  'holdUp.skipAll': 'Go on without them',
  'holdUp.sitsOut': {
    one: '{names} sits out, and can come back for a later round.',
    other: '{names} sit out, and can come back for a later round.',
  },

  'away.notice': 'The others went on without you.',
  'away.resume': 'I’m here',
  'away.soon': 'Still there? The others may soon go on without you.',

  'ask.from': { one: '{names} would like to {what}.', other: '{names} would like to {what}.' },
  'ask.waiting': 'You asked to {what}. Waiting for {names}…',
  'ask.alone': 'You asked to {what}. Nobody is left to answer.',
  'ask.proceed': 'Go ahead',
  'ask.change': 'play {game}',
  'ask.remove': 'remove {name} from the room',
  'ask.changeNext': 'play {game} from the next round',

  'news.sit': '{name} sat down.',
  'news.hint': '{name} took a hint.',
  'news.skip': 'The game goes on without {target}.',
  'news.stand_in': 'A computer plays for {target}.',
  'news.declined': '{name} would rather not {what}.',
  'news.withdrawn': '{name} no longer asks to {what}.',
  'news.overtaken': 'The game moved on, so the request to {what} has lapsed.',
  'news.closed': 'The request to {what} has lapsed.',

  change: 'Change game or rules',
  'change.game': 'Game',
  'change.submit': 'Use for the next round',

  'option.hints': 'Allow hints',
  'option.hints.true': 'hints on',
  'option.hints.false': 'hints off',

  history: 'Past rounds',
  'history.round': 'Round',
  'history.result': 'Result',
  'history.noWinner': 'No winner',
  'history.none': 'No round has ended yet.',
  'history.more': 'Earlier rounds',
  'history.alone': 'played alone',

  'reaction.clap': 'Applause',
  'reaction.laugh': 'Laughter',
  'reaction.wow': 'Wow',
  'reaction.sad': 'Oh no',
  'reaction.heart': 'Love',
  'reaction.luck': 'Good luck',
  'facts.rule': 'Rule: {rule}',
  'facts.practice': 'Practice round',
  'facts.next': 'Next round: {game}',
};
