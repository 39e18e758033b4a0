/** Spanish, written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  hint: 'Pista',
  menu: 'Menú',
  pace: 'Jugar durante días',
  react: 'Reaccionar',
  review: 'Repaso',
  round: 'Ronda {round}',
  sound: 'Sonido',
  spectator: 'Público',
  watching: { one: '{count} mirando', other: '{count} mirando' },
  yourTurn: '¡Te toca!',

  'prompt.empty': 'Todavía no juega nadie.',
  'prompt.waiting': 'Esperando a {names}…',
  'prompt.ready': { one: '{names} quiere otra.', other: '{names} quieren otra.' },

  'result.won': { one: '¡{names} gana la ronda!', other: '¡{names} ganan la ronda!' },
  'result.stoodIn': 'La máquina jugó por {names}, así que eso no da punto.',
  'result.none': 'Nadie puntúa en esta ronda.',
  'result.practice': 'Ronda de práctica: sin punto.',

  'seat.computer': 'máquina ({level})',
  'seat.standIn': 'juega la máquina en su lugar',
  'seat.away': 'descansa',
  'seat.offline': 'sin conexión',
  'seat.won': 'ganó la ronda',
  'seat.hints': { one: 'pidió {count} pista', other: 'pidió {count} pistas' },
  'seat.pointsUnit': { one: 'punto', other: 'puntos' },

  'computer.add': 'Añadir a la máquina',
  'computer.level': 'Nivel del ordenador',

  'level.easy': 'Fácil',
  'level.fair': 'Normal',
  'level.best': 'Experta',

  'holdUp.notice': { one: 'Parece que {names} no está.', other: 'Parece que {names} no están.' },
  'holdUp.wait': 'Esperar a {name}',
  'holdUp.waitAll': 'Esperarles',
  'holdUp.waitAnyone': 'Esperar a alguien',
  'holdUp.skip': 'Seguir sin {name}',
  'holdUp.standIn': 'Que juegue la máquina',
  'holdUp.skipAll': 'Seguir sin ellos',
  'holdUp.sitsOut': {
    one: '{names} descansa y puede volver en otra ronda.',
    other: '{names} descansan y pueden volver en otra ronda.',
  },

  'away.notice': 'Los demás siguieron sin ti.',
  'away.resume': 'Aquí estoy',
  'away.soon': '¿Sigues ahí? Pronto podrán seguir sin ti.',

  'ask.from': { one: '{names} quiere {what}.', other: '{names} quieren {what}.' },
  'ask.waiting': 'Has pedido {what}. Esperando a {names}…',
  'ask.alone': 'Has pedido {what}. Ya no queda nadie que responda.',
  'ask.proceed': 'Adelante',
  'ask.change': 'jugar a {game}',
  'ask.remove': 'quitar a {name} de la sala',
  'ask.changeNext': 'jugar a {game} desde la próxima ronda',

  'news.sit': '{name} se ha sentado.',
  'news.hint': '{name} ha pedido una pista.',
  'news.skip': 'El juego sigue sin {target}.',
  'news.stand_in': 'La máquina juega por {target}.',
  'news.declined': '{name} prefiere no {what}.',
  'news.withdrawn': '{name} ya no pide {what}.',
  'news.overtaken': 'El juego ha seguido, así que la petición de {what} ha caducado.',
  'news.closed': 'La petición de {what} ha caducado.',

  change: 'Cambiar de juego o de reglas',
  'change.game': 'Juego',
  'change.submit': 'Usar en la próxima ronda',

  'option.hints': 'Permitir pistas',
  'option.hints.true': 'con pistas',
  'option.hints.false': 'sin pistas',

  history: 'Rondas anteriores',
  'history.round': 'Ronda',
  'history.result': 'Resultado',
  'history.noWinner': 'Sin ganador',
  'history.none': 'Aún no ha terminado ninguna ronda.',
  'history.more': 'Rondas más antiguas',
  'history.alone': 'en solitario',

  'reaction.clap': 'Aplausos',
  'reaction.laugh': 'Risas',
  'reaction.wow': 'Guau',
  'reaction.sad': 'Oh, no',
  'reaction.heart': 'Me encanta',
  'reaction.luck': 'Suerte',
  'facts.rule': 'Regla: {rule}',
  'facts.practice': 'Ronda de práctica',
  'facts.next': 'Próxima ronda: {game}',
};
