/** German, written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  hint: 'Tipp',
  menu: 'Menü',
  react: 'Reagieren',
  review: 'Rückblick',
  round: 'Runde {round}',
  sound: 'Ton',
  spectator: 'Publikum',
  watching: { one: '{count} schaut zu', other: '{count} schauen zu' },
  yourTurn: 'Du bist dran!',

  'prompt.empty': 'Noch spielt niemand.',
  'prompt.waiting': 'Warten auf {names}…',
  'prompt.ready': { one: '{names} will noch mal.', other: '{names} wollen noch mal.' },

  'result.won': { one: '{names} gewinnt die Runde!', other: '{names} gewinnen die Runde!' },
  'result.stoodIn': 'Ein Computer ist für {names} eingesprungen, dafür gibt es keinen Punkt.',
  'result.none': 'Diesmal punktet niemand.',

  'seat.computer': 'Computer ({level})',
  'seat.standIn': 'ein Computer springt ein',
  'seat.away': 'setzt aus',
  'seat.offline': 'offline',
  'seat.won': 'hat die Runde gewonnen',
  'seat.hints': { one: '{count} Tipp geholt', other: '{count} Tipps geholt' },

  'computer.add': 'Computerspieler dazuholen',

  'level.easy': 'Leicht',
  'level.fair': 'Mittel',
  'level.best': 'Perfekt',

  'holdUp.notice': '{name} scheint weg zu sein.',
  'holdUp.skip': 'Ohne {name} weiter',
  'holdUp.standIn': 'Computer einspringen lassen',

  'away.notice': 'Die anderen haben ohne dich weitergespielt.',
  'away.resume': 'Ich bin da',

  'ask.from': { one: '{names} möchte {what}.', other: '{names} möchten {what}.' },
  'ask.waiting': 'Du möchtest {what}. Warten auf {names}…',
  'ask.alone': 'Du möchtest {what}. Es ist niemand mehr da, der antworten kann.',
  'ask.proceed': 'Fortfahren',
  'ask.change': '{game} spielen',
  'ask.remove': '{name} aus dem Raum entfernen',

  'news.sit': '{name} hat Platz genommen.',
  'news.hint': '{name} hat einen Tipp geholt.',
  'news.decline': '{name} hat die Anfrage abgesagt.',
  'news.skip': 'Es geht ohne {target} weiter.',
  'news.stand_in': 'Ein Computer spielt für {target}.',

  change: 'Spiel oder Regeln ändern',
  'change.game': 'Spiel',
  'change.submit': 'Ab der nächsten Runde',
  'change.later':
    'Spiel erst diese Runde zu Ende. Danach kannst du das Spiel oder die Regeln ändern.',

  'option.hints': 'Tipps erlauben',
  'option.hints.true': 'mit Tipps',
  'option.hints.false': 'ohne Tipps',

  history: 'Bisherige Runden',
  'history.round': 'Runde',
  'history.result': 'Ergebnis',
  'history.noWinner': 'Kein Sieg',
  'history.none': 'Noch ist keine Runde zu Ende.',
  'history.more': 'Frühere Runden',

  'reaction.clap': 'Applaus',
  'reaction.laugh': 'Lachen',
  'reaction.wow': 'Wow',
  'reaction.sad': 'Oh nein',
  'reaction.heart': 'Herz',
  'reaction.luck': 'Viel Glück',
};
