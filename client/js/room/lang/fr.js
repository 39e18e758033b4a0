/** French, written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  hint: 'Conseil',
  menu: 'Menu',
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

  'seat.computer': 'ordinateur ({level})',
  'seat.standIn': 'un ordinateur joue à sa place',
  'seat.away': 'fait une pause',
  'seat.offline': 'hors ligne',
  'seat.won': 'a gagné la manche',
  'seat.hints': { one: 'a pris {count} conseil', other: 'a pris {count} conseils' },

  'computer.add': 'Ajouter un ordinateur',

  'level.easy': 'Facile',
  'level.fair': 'Moyen',
  'level.best': 'Expert',

  'holdUp.notice': '{name} ne semble plus là.',
  'holdUp.skip': 'Continuer sans {name}',
  'holdUp.standIn': 'Faire jouer un ordinateur',

  'away.notice': 'Les autres ont continué sans toi.',
  'away.resume': 'Je suis là',

  'ask.from': { one: '{names} aimerait {what}.', other: '{names} aimeraient {what}.' },
  'ask.waiting': 'Tu as demandé à {what}. On attend {names}…',
  'ask.alone': 'Tu as demandé à {what}. Il n’y a plus personne pour répondre.',
  'ask.proceed': 'Continuer',
  'ask.change': 'jouer à {game}',
  'ask.remove': 'retirer {name} du salon',

  'news.sit': '{name} a pris place.',
  'news.hint': '{name} a pris un conseil.',
  'news.decline': '{name} a annulé la demande.',
  'news.skip': 'Le jeu continue sans {target}.',
  'news.stand_in': 'Un ordinateur joue pour {target}.',

  change: 'Changer de jeu ou de règles',
  'change.game': 'Jeu',
  'change.submit': 'Utiliser à la prochaine manche',
  'change.later': 'Termine d’abord cette manche. Tu pourras ensuite changer de jeu ou de règles.',

  'option.hints': 'Autoriser les conseils',
  'option.hints.true': 'avec conseils',
  'option.hints.false': 'sans conseils',

  history: 'Manches passées',
  'history.round': 'Manche',
  'history.result': 'Résultat',
  'history.noWinner': 'Pas de gagnant',
  'history.none': 'Aucune manche n’est encore terminée.',
  'history.more': 'Manches plus anciennes',

  'reaction.clap': 'Bravo',
  'reaction.laugh': 'Rire',
  'reaction.wow': 'Waouh',
  'reaction.sad': 'Oh non',
  'reaction.heart': 'J’adore',
  'reaction.luck': 'Bonne chance',
};
