/** French, written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  hint: 'Conseil',
  menu: 'Menu',
  pace: 'Jouer sur plusieurs jours',
  react: 'Réagir',
  review: 'Bilan',
  round: 'Manche {round}',
  sound: 'Son',
  spectator: 'Public',
  watching: { one: '{count} regarde', other: '{count} regardent' },
  yourTurn: 'À toi !',

  'prompt.empty': 'Personne ne joue encore.',
  'prompt.waiting': 'On attend {names}…',
  'prompt.ready': { one: '{names} veut rejouer.', other: '{names} veulent rejouer.' },

  'result.won': { one: '{names} gagne la manche !', other: '{names} gagnent la manche !' },
  'result.stoodIn': 'Un ordinateur a joué pour {names}, cela ne rapporte donc pas de point.',
  'result.none': 'Personne ne marque cette fois.',
  'result.practice': 'Manche d’entraînement : pas de point.',

  'seat.computer': 'ordinateur ({level})',
  'seat.standIn': 'un ordinateur joue à sa place',
  'seat.away': 'fait une pause',
  'seat.offline': 'hors ligne',
  'seat.won': 'a gagné la manche',
  'seat.hints': { one: 'a pris {count} conseil', other: 'a pris {count} conseils' },
  'seat.pointsUnit': { one: 'point', other: 'points' },

  'computer.add': 'Ajouter un ordinateur',
  'computer.level': 'Niveau de l’ordinateur',

  'level.easy': 'Facile',
  'level.fair': 'Moyen',
  'level.best': 'Expert',

  'holdUp.notice': { one: '{names} ne semble plus là.', other: '{names} ne semblent plus là.' },
  'holdUp.wait': 'Attendre {name}',
  'holdUp.waitAll': 'Les attendre',
  'holdUp.waitAnyone': 'Attendre quelqu’un',
  'holdUp.skip': 'Continuer sans {name}',
  'holdUp.standIn': 'Faire jouer un ordinateur',
  'holdUp.skipAll': 'Continuer sans eux',
  'holdUp.sitsOut': {
    one: '{names} fait une pause et pourra revenir à une autre manche.',
    other: '{names} font une pause et pourront revenir à une autre manche.',
  },

  'away.notice': 'Les autres ont continué sans toi.',
  'away.resume': 'Je suis là',
  'away.soon': 'Toujours là ? Les autres pourront bientôt continuer sans toi.',

  'ask.from': { one: '{names} aimerait {what}.', other: '{names} aimeraient {what}.' },
  'ask.waiting': 'Tu as demandé à {what}. On attend {names}…',
  'ask.alone': 'Tu as demandé à {what}. Il n’y a plus personne pour répondre.',
  'ask.proceed': 'Continuer',
  'ask.change': 'jouer à {game}',
  'ask.remove': 'retirer {name} du salon',
  'ask.changeNext': 'jouer à {game} dès la prochaine manche',

  'news.sit': '{name} a pris place.',
  'news.hint': '{name} a pris un conseil.',
  'news.skip': 'Le jeu continue sans {target}.',
  'news.stand_in': 'Un ordinateur joue pour {target}.',
  'news.declined': '{name} préfère ne pas {what}.',
  'news.withdrawn': '{name} ne demande plus à {what}.',
  'news.overtaken': 'Le jeu a continué, donc cette demande est annulée : {what}.',
  'news.closed': 'Cette demande n’a plus cours : {what}.',

  change: 'Changer de jeu ou de règles',
  'change.game': 'Jeu',
  'change.submit': 'Utiliser à la prochaine manche',

  'option.hints': 'Autoriser les conseils',
  'option.hints.true': 'avec conseils',
  'option.hints.false': 'sans conseils',

  history: 'Manches passées',
  'history.round': 'Manche',
  'history.result': 'Résultat',
  'history.noWinner': 'Pas de gagnant',
  'history.none': 'Aucune manche n’est encore terminée.',
  'history.more': 'Manches plus anciennes',
  'history.alone': 'en solo',

  'reaction.clap': 'Bravo',
  'reaction.laugh': 'Rire',
  'reaction.wow': 'Waouh',
  'reaction.sad': 'Oh non',
  'reaction.heart': 'J’adore',
  'reaction.luck': 'Bonne chance',
  'facts.rule': 'Règle : {rule}',
  'facts.practice': 'Manche d’entraînement',
  'facts.next': 'Prochaine manche : {game}',
};
