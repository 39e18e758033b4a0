/** French, written by a language model from en.js. */

/** @type {import('../../../lib/i18n.js').Strings} */
export default {
  'rollem.option.rule': 'Un lancer retire',
  'rollem.option.rule.pairs': 'une ou deux quilles',
  'rollem.option.rule.any': 'autant de quilles qu’on veut',

  'rollem.name': 'Roll-Em',
  'rollem.blurb': 'Lance les dés et retire les quilles. Videras-tu le bloc ? 1 à 8 joueurs.',
  'rollem.alone': 'Joue en solo, ou invite les autres.',
  'rollem.roll': 'Lancer les dés',
  'rollem.again': 'Rejouer',
  'rollem.close': {
    one: 'Presque ! Plus que {count} quille',
    other: 'Presque ! Plus que {count} quilles',
  },
  'rollem.win': 'Tu as gagné !',
  'rollem.pin': 'Quille {pin}',
  'rollem.pins': { one: '{count} quille', other: '{count} quilles' },
  'rollem.together': 'sort avec {pins}',
  'rollem.pulled': 'retirée',
  'rollem.dice': 'Dés : {a} et {b}',
  'rollem.blankDice': 'Dés : pas encore lancés',
  'rollem.standing': {
    one: 'Il reste {count} quille : {pins}.',
    other: 'Il reste {count} quilles : {pins}.',
  },
  'rollem.finished': { one: 'A fini avec {count} quille.', other: 'A fini avec {count} quilles.' },
  'rollem.cleared': 'A vidé le bloc !',
  'rollem.abandoned': 'N’a pas fini.',
  'rollem.said.rolled': '{name} a fait {a} et {b}.',
  'rollem.said.pulled': '{name} a retiré {pins}.',
  'rollem.prompt.roll': 'Lance les dés !',
  'rollem.prompt.pull': 'Touche une quille pour faire {total}.',
  'rollem.prompt.more': 'Déjà {pins}. Continue pour faire {total}.',
  'rollem.prompt.stuck': 'Impossible de faire {total}.',
  'rollem.prompt.pass': 'Ensuite : {name}.',
  'rollem.prompt.playing': { one: '{names} joue.', other: '{names} jouent.' },
  'rollem.prompt.many': {
    one: '{count} joueur lance encore.',
    other: '{count} joueurs lancent encore.',
  },
  'rollem.prompt.over': 'La manche est terminée.',
  'rollem.hint.only':
    'Retire {pins} : rien d’autre ne va. Ta chance de vider le bloc est de {chance}.',
  'rollem.hint.best':
    'Retire {pins}. Quilles restantes en moyenne : {left}, contre {otherLeft} avec {other}. Chance de tout vider : {chance}.',
  'rollem.hint.close':
    'Retire {pins}, même si {other} vaut presque autant. Quilles restantes en moyenne : {left}. Chance de tout vider : {chance}.',
  'rollem.rules.goal':
    'Retire de ton bloc le plus de quilles possible. Lance les dés, puis retire une quille égale à leur total, ou deux quilles dont c’est la somme.',
  'rollem.rules.pull':
    'Tu as fait 9. Touche le 7, et le 2 sort avec lui. Le 9 seul irait aussi. Puis relance.',
  'rollem.rules.stuck': 'Quand rien ne va, ton tour s’arrête. Le 3 et le 5 ne peuvent pas faire 9.',
  'rollem.rules.score':
    'Qui laisse le moins de quilles marque un point, sauf si tout le monde est à égalité.',
  'rollem.rules.any':
    'Le menu propose une autre règle, où l’on peut additionner autant de quilles qu’on veut.',
  'rollem.review.left': { one: '{count} quille restante', other: '{count} quilles restantes' },
  'rollem.review.par': 'Un jeu parfait laisse {pins} quilles en moyenne.',
  'rollem.review.lucky': 'La chance en a enlevé {pins}.',
  'rollem.review.unlucky': 'La malchance en a ajouté {pins}.',
  'rollem.review.perfect': 'Chaque choix était le meilleur.',
  'rollem.review.choice': 'Les choix en ont ajouté {pins}.',
  'rollem.review.roll': 'Lancer',
  'rollem.review.pulled': 'Retiré',
  'rollem.review.best': 'Le mieux',
  'rollem.review.cost': '({pins} de mieux)',
  'rollem.quotes': [
    'Le prochain lancer ne sait rien du précédent.',
    'Chaque quille retirée était une petite victoire.',
    'Bonne compagnie vaut mieux que bons dés.',
    'La chance rend visite à qui reste à table.',
    'Toute grande partie a commencé par « encore une ».',
    'Tu choisis les quilles. Les dés ne font que proposer.',
    'Main sûre et cœur léger mènent loin.',
    'Les grandes choses se font quille après quille.',
    'Le meilleur d’un jeu, c’est avec qui on y joue.',
    'La patience est une chance qu’on se fabrique.',
    'Nouveau bloc, nouveau départ.',
    'Ose. Les quilles se remettent en place.',
    'Tu joues mieux qu’hier.',
    'Un bon fou rire compte plus qu’un point.',
    'Relance. Les surprises ont besoin d’une occasion.',
    'Quoi qu’en disent les dés, tu étais là pour jouer.',
    'Les petits nombres s’ajoutent. Les petits efforts aussi.',
    'Il y a toujours de la place pour une manche de plus.',
    'Encourage les autres, et chaque lancer est un plaisir.',
    'Le « presque » d’aujourd’hui fera l’histoire de demain.',
    'Réfléchis un peu, espère un peu, lance.',
    'Personne n’a vidé un bloc sans le commencer.',
    'Un bon choix reste un bon choix, quoi qu’il arrive.',
    'La table est plus chaleureuse avec toi.',
    'La curiosité est la meilleure stratégie.',
    'Prends ton temps. Les dés attendront.',
    'Avec l’habitude, les jours de chance se rapprochent.',
    'Un essai courageux n’est jamais perdu.',
    'Oublie la dernière manche et secoue la suivante.',
    'Le temps passé à jouer ensemble est bien gardé.',
  ],

  'dice.check': 'Vérifier les dés',
  'dice.good': {
    one: 'Le lancer correspond à la graine scellée.',
    other: 'Les {count} lancers correspondent à la graine scellée.',
  },
  'dice.bad':
    'Les dés ne correspondent pas à la graine scellée. Préviens la personne qui héberge ce serveur.',
  'dice.unavailable':
    'Ce navigateur ne peut vérifier les dés qu’en https. Voici les valeurs, à vérifier ailleurs.',
  'dice.proves':
    'Cela prouve que les dés étaient fixés avant le premier lancer et qu’aucun choix ne les a changés. Cela ne prouve pas que le serveur a tiré la graine au hasard.',
  'dice.late':
    'Cette page n’a pas vu le sceau avant le premier lancer : elle ne peut donc pas prouver que les dés étaient déjà fixés.',
  'dice.commitment': 'Sceau (SHA-256 de la graine)',
  'dice.seed': 'Graine, révélée après la manche',
  'dice.method':
    'Le lancer N de la place S prend les deux premiers octets inférieurs à 252 de HMAC-SHA256(graine, « S:N »), chacun comme octet % 6 + 1.',
  'dice.shown': 'Affiché',
  'dice.computed': 'D’après la graine',

  'error.roll_first': 'Lance d’abord les dés.',
  'error.pull_first': 'Retire d’abord une quille.',
  'error.illegal_pull': 'Ces quilles ne correspondent pas au lancer.',
};
