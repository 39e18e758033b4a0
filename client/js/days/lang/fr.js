/** French, written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  'days.alone': 'Personne d’autre n’est encore arrivé.',
  'days.alone.wait': 'Attendre et me prévenir',
  'days.absent': {
    one: '{names} n’est pas là. Vous pouvez jouer chacun à votre heure.',
    other: '{names} ne sont pas là. Vous pouvez jouer chacun à votre heure.',
  },
  'days.notNow': 'Pas maintenant',

  'days.about':
    'Chacun joue quand il a le temps, et la partie attend. On ne peut continuer sans quelqu’un qu’après une semaine d’attente.',
  'days.start': 'Jouer sur plusieurs jours',
  'days.live': 'Jouer en direct',
  'days.live.later': 'Termine d’abord cette manche. Vous pourrez ensuite jouer en direct.',
  'days.allHere': 'Tout le monde est là.',
  'days.nextRound': 'Lance la manche suivante avant de partir.',
  'days.done': 'Tu as fini pour le moment. La partie attend {names}.',
  'days.done.alone': 'Tu peux partir. Ta place est gardée jusqu’à ce que quelqu’un arrive.',

  'days.recap': 'Depuis ton départ',
  'days.recap.joined': '{name} a pris place.',
  'days.recap.won': { one: '{names} a gagné.', other: '{names} ont gagné.' },
  'days.recap.youWon': 'Tu as gagné !',
  'days.recap.champion': '{name} a gagné le match !',
  'days.recap.youChampion': 'Tu as gagné le match !',
  'days.recap.match': 'En {target} points : {points}.',

  'days.tellMe': 'Me prévenir',
  'days.stop': 'Ne plus me prévenir',
  'days.remind': 'Envoyer un rappel',
  'days.sendLink': 'Envoyer le lien',
  'days.reminder': 'À toi de jouer à {game} ! Écris-moi quand tu as joué.',
  'days.invitation': 'Joue à {game} avec moi, quand tu as le temps.',

  'days.push.on': 'Tu recevras une notification quand ce sera ton tour.',
  'days.push.failed': 'Les notifications n’ont pas pu être activées.',
  'days.push.disabled': 'Ce serveur n’envoie pas de notifications.',
  'days.push.insecure': 'Les notifications demandent une adresse https, et celle-ci est en http.',
  'days.push.install': 'Un iPhone ou un iPad ne notifie que les apps de son écran d’accueil.',
  'days.push.unsupported': 'Ce navigateur ne peut pas afficher de notifications.',
  'days.push.denied': 'Les notifications de ce site sont bloquées dans tes réglages.',
  'days.push.refused': 'Ce serveur ne connaît pas le service de notifications de ce navigateur.',

  'days.install': 'Voir comment',
  'days.install.title': 'Ajoute les jeux à ton écran d’accueil',
  'days.install.why':
    'Ton téléphone pourra alors te prévenir quand c’est ton tour. Tes salons et tes places suivront si tu le fais maintenant, depuis cette page.',
  'days.install.steps': [
    'Touche Partager, le carré avec une flèche. Il peut être derrière les trois points. Dans une messagerie, choisis d’abord « Ouvrir dans Safari ».',
    'Choisis « Sur l’écran d’accueil », puis « Ajouter ».',
    'Ouvre la nouvelle icône et touche « Me prévenir » après ton tour.',
  ],
  'days.install.back': 'Retour au jeu',
  'days.install.expired':
    'Trop de temps a passé pour reprendre tes places. Supprime cette icône et ajoute-la de nouveau depuis ta partie dans Safari.',
  'days.install.open': 'Ouvrir quand même le salon',
};
