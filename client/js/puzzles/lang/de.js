/** German, for the puzzles. Written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  'puzzle.title': '{game}-Rätsel',
  'puzzle.level': 'Schwierigkeit {level} von {levels}',
  'puzzle.hint': 'Tipp',
  'puzzle.undo': 'Zurück',
  'puzzle.again': 'Noch mal',
  'puzzle.restart': 'Von vorn',
  'puzzle.solved': 'Gelöst!',
  'puzzle.retry': 'Zug {move} als Rätsel',

  'puzzle.today': 'Heute',
  'puzzle.earlier': 'Frühere Tage',
  'puzzle.more': 'Weiter zurück',
  'puzzle.week':
    'Montag ist am leichtesten, Sonntag am schwersten. Für die Serie zählt, was am Tag selbst gelöst wird.',
  'puzzle.notYet': 'Dieser Tag kommt erst noch. Hier ist das Rätsel von heute.',
  'puzzle.toToday': 'Zum Rätsel von heute',
  'puzzle.toOther': 'Weiter zum {game}-Rätsel',
  'puzzle.tomorrow': 'Morgen gibt es neue Rätsel.',

  'puzzle.result': 'Dein Ergebnis',
  'puzzle.result.tries': { one: 'Im ersten Versuch gelöst', other: 'In {count} Versuchen gelöst' },
  'puzzle.result.hints': { one: '{solved}, mit einem Tipp', other: '{solved}, mit {count} Tipps' },
  'puzzle.streak': { one: 'Tag 1 deiner Serie', other: '{count} Tage in Folge' },
  'puzzle.share': 'Teilen',
  'puzzle.copy': 'Kopieren',
  'puzzle.copied': 'Kopiert. Füge es in eine Nachricht ein.',

  'puzzle.niya.help':
    'Im Rätsel gewinnt genau ein erster Zug. Finde ihn und spiele gegen die beste Verteidigung zu Ende.',
  'puzzle.niya.win': { one: 'Jetzt gewinne!', other: 'Gewinne mit {side} in {count} Zügen' },
  'puzzle.niya.draw': 'Halte mit {side} das Remis',
  'puzzle.niya.hint': 'Versuche {tile}.',
  'puzzle.niya.good': 'Guter Zug!',
  'puzzle.niya.reply': '{other} antwortet …',
  'puzzle.niya.failed': 'Der war es nicht',
  'puzzle.niya.watch': 'Sieh zu, wie {other} antwortet.',
  'puzzle.niya.lost.line': '{other} bekommt vier in einer Reihe.',
  'puzzle.niya.lost.square': '{other} bekommt ein Viererquadrat.',
  'puzzle.niya.lost.block': 'Dir bleibt kein passendes Feld.',
  'puzzle.niya.lost.full': '{other} setzt den letzten Stein.',
  'puzzle.niya.lost.draw': 'Es endet remis.',
  'puzzle.niya.won.line': 'Du hast vier in einer Reihe.',
  'puzzle.niya.won.square': 'Du hast ein Viererquadrat.',
  'puzzle.niya.won.block': '{other} hat kein passendes Feld.',
  'puzzle.niya.won.full': 'Der letzte Stein ist deiner.',
  'puzzle.niya.won.draw': 'Du hast das Remis gehalten.',

  'puzzle.rollem.help':
    'Im Rätsel siehst du alle Würfe vorher und spielst sie der Reihe nach. Mit den richtigen Stiften leeren sie den ganzen Block.',
  'puzzle.rollem.rolls': 'Die Würfe, der Reihe nach',
  'puzzle.rollem.goal': 'Leere den Block mit diesen Würfen',
  'puzzle.rollem.first': 'Zuerst {total}, mit einem Stift oder zweien.',
  'puzzle.rollem.make': 'Bilde {total}',
  'puzzle.rollem.plan': 'Behalte Stifte, die du noch brauchst.',
  'puzzle.rollem.hint': 'Zieh {pins}.',
  'puzzle.rollem.hintBack': 'Hier ging es schief. Zieh {pins}.',
  'puzzle.rollem.stuck': 'Ein früherer Wurf nahm einen nötigen Stift.',
  'puzzle.rollem.won': 'Alle Stifte sind draußen.',

  'error.bad_date': 'Für dieses Datum gibt es kein Rätsel. Vielleicht ist der Link abgeschnitten.',
  'error.no_puzzle': 'Diese Stellung ist nicht zu retten. Geh weiter zurück.',
};
