/** French, for the puzzles. Written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  'puzzle.title': 'Énigme {game}',
  'puzzle.level': 'Difficulté {level} sur {levels}',
  'puzzle.hint': 'Conseil',
  'puzzle.undo': 'Annuler',
  'puzzle.again': 'Réessayer',
  'puzzle.restart': 'Au début',
  'puzzle.solved': 'Résolu\u00a0!',
  'puzzle.retry': 'Le coup {move} en énigme',

  'puzzle.today': 'Aujourd’hui',
  'puzzle.earlier': 'Jours précédents',
  'puzzle.more': 'Remonter plus loin',
  'puzzle.week':
    'Le lundi est le plus facile, le dimanche le plus dur. Une série compte les énigmes résolues le jour même.',
  'puzzle.notYet': 'Ce jour n’est pas encore arrivé. Voici l’énigme du jour.',
  'puzzle.toToday': 'Jouer l’énigme du jour',
  'puzzle.toOther': 'Essaie maintenant l’énigme {game}',
  'puzzle.tomorrow': 'De nouvelles énigmes demain.',

  'puzzle.result': 'Ton résultat',
  'puzzle.result.tries': { one: 'Résolu du premier coup', other: 'Résolu en {count} essais' },
  'puzzle.result.hints': {
    one: '{solved}, avec un conseil',
    other: '{solved}, avec {count} conseils',
  },
  'puzzle.streak': { one: 'Jour 1 de ta série', other: '{count} jours de suite' },
  'puzzle.share': 'Partager',
  'puzzle.copy': 'Copier',
  'puzzle.copied': 'Copié. Colle-le dans un message.',

  'puzzle.niya.help':
    'Dans l’énigme, un seul premier coup gagne. Trouve-le, puis termine la partie contre la meilleure défense.',
  'puzzle.niya.win': { one: 'À toi de gagner\u00a0!', other: 'Gagne en {count} coups avec {side}' },
  'puzzle.niya.draw': 'Tiens la nulle avec {side}',
  'puzzle.niya.hint': 'Essaie {tile}.',
  'puzzle.niya.good': 'Bien joué\u00a0!',
  'puzzle.niya.reply': '{other} répond…',
  'puzzle.niya.failed': 'Pas celui-là',
  'puzzle.niya.watch': 'Regarde comment {other} répond.',
  'puzzle.niya.lost.line': '{other} aligne quatre jetons.',
  'puzzle.niya.lost.square': '{other} forme un carré de quatre.',
  'puzzle.niya.lost.block': 'Il ne te reste aucune tuile à jouer.',
  'puzzle.niya.lost.full': '{other} pose le dernier jeton.',
  'puzzle.niya.lost.draw': 'La partie finit nulle.',
  'puzzle.niya.won.line': 'Tu as aligné quatre jetons.',
  'puzzle.niya.won.square': 'Tu as un carré de quatre.',
  'puzzle.niya.won.block': '{other} n’a plus de tuile à jouer.',
  'puzzle.niya.won.full': 'Le dernier jeton est à toi.',
  'puzzle.niya.won.draw': 'Tu as tenu la nulle.',

  'puzzle.rollem.help':
    'Dans l’énigme, tu vois tous les lancers à l’avance et tu les joues dans l’ordre. Avec les bonnes quilles, ils vident tout le bloc.',
  'puzzle.rollem.rolls': 'Les lancers, dans l’ordre',
  'puzzle.rollem.goal': 'Vide le bloc avec ces lancers',
  'puzzle.rollem.first': 'Fais d’abord {total}, avec une ou deux quilles.',
  'puzzle.rollem.make': 'Fais {total}',
  'puzzle.rollem.plan': 'Garde les quilles utiles pour la suite.',
  'puzzle.rollem.hint': 'Retire {pins}.',
  'puzzle.rollem.hintBack': 'L’erreur était ici. Retire {pins}.',
  'puzzle.rollem.stuck': 'Un lancer précédent a pris une quille utile.',
  'puzzle.rollem.won': 'Toutes les quilles sont sorties.',

  'error.bad_date': 'Il n’y a pas d’énigme à cette date. Le lien est peut-être coupé.',
  'error.no_puzzle': 'Cette position est perdue. Remonte plus loin.',
};
