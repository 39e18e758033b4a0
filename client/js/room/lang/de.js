/** German, written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  hint: 'Tipp',
  menu: 'Menü',
  pace: 'Über Tage spielen',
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
  'result.practice': 'Eine Übungsrunde: kein Punkt.',

  'seat.computer': 'Computer ({level})',
  'seat.standIn': 'ein Computer springt ein',
  'seat.away': 'setzt aus',
  'seat.offline': 'offline',
  'seat.won': 'hat die Runde gewonnen',
  'seat.hints': { one: '{count} Tipp geholt', other: '{count} Tipps geholt' },
  'seat.pointsUnit': { one: 'Punkt', other: 'Punkte' },

  'computer.add': 'Computerspieler dazuholen',
  'computer.level': 'Stärke des Computers',

  'level.easy': 'Leicht',
  'level.fair': 'Mittel',
  'level.best': 'Perfekt',

  'holdUp.notice': { one: '{names} ist wohl gerade weg.', other: '{names} sind wohl gerade weg.' },
  'holdUp.wait': 'Auf {name} warten',
  'holdUp.waitAll': 'Auf sie warten',
  'holdUp.waitAnyone': 'Auf jemanden warten',
  'holdUp.skip': 'Ohne {name} weiter',
  'holdUp.standIn': 'Computer einspringen lassen',
  'holdUp.skipAll': 'Ohne sie weiter',
  'holdUp.sitsOut': {
    one: '{names} setzt aus und kann in einer späteren Runde wieder mitspielen.',
    other: '{names} setzen aus und können in einer späteren Runde wieder mitspielen.',
  },

  'away.notice': 'Die anderen haben ohne dich weitergespielt.',
  'away.resume': 'Ich bin da',
  'away.soon': 'Noch da? Bald können die anderen ohne dich weitermachen.',

  'ask.from': { one: '{names} möchte {what}.', other: '{names} möchten {what}.' },
  'ask.waiting': 'Du möchtest {what}. Warten auf {names}…',
  'ask.alone': 'Du möchtest {what}. Es ist niemand mehr da, der antworten kann.',
  'ask.proceed': 'Fortfahren',
  'ask.change': '{game} spielen',
  'ask.remove': '{name} aus dem Raum entfernen',
  'ask.changeNext': 'ab der nächsten Runde {game} spielen',

  'news.sit': '{name} hat Platz genommen.',
  'news.hint': '{name} hat einen Tipp geholt.',
  'news.skip': 'Es geht ohne {target} weiter.',
  'news.stand_in': 'Ein Computer spielt für {target}.',
  'news.declined': '{name} hat abgelehnt: {what}.',
  'news.withdrawn': '{name} möchte doch nicht {what}.',
  'news.overtaken': 'Das Spiel ging weiter, darum ist diese Anfrage verfallen: {what}.',
  'news.closed': 'Diese Anfrage ist verfallen: {what}.',

  change: 'Spiel oder Regeln ändern',
  'change.game': 'Spiel',
  'change.submit': 'Ab der nächsten Runde',

  'option.hints': 'Tipps erlauben',
  'option.hints.true': 'mit Tipps',
  'option.hints.false': 'ohne Tipps',

  history: 'Bisherige Runden',
  'history.round': 'Runde',
  'history.result': 'Ergebnis',
  'history.noWinner': 'Kein Sieg',
  'history.none': 'Noch ist keine Runde zu Ende.',
  'history.more': 'Frühere Runden',
  'history.alone': 'allein gespielt',

  'reaction.clap': 'Applaus',
  'reaction.laugh': 'Lachen',
  'reaction.wow': 'Wow',
  'reaction.sad': 'Oh nein',
  'reaction.heart': 'Herz',
  'reaction.luck': 'Viel Glück',
  'facts.rule': 'Regel: {rule}',
  'facts.practice': 'Übungsrunde',
  'facts.next': 'Nächste Runde: {game}',
};
