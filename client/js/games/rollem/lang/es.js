/** Spanish, written by a language model from en.js. */

/** @type {import('../../../lib/i18n.js').Strings} */
export default {
  'rollem.option.rule': 'Una tirada saca',
  'rollem.option.rule.pairs': 'una o dos clavijas',
  'rollem.option.rule.any': 'cualquier número de clavijas',

  'rollem.name': 'Roll-Em',
  'rollem.blurb': 'Tira los dados y saca las clavijas. ¿Vaciarás el bloque? De 1 a 8 jugadores.',
  'rollem.alone': 'Juega a solas o invita a los demás.',
  'rollem.roll': 'Tirar dados',
  'rollem.again': 'Otra vez',
  'rollem.close': {
    one: '¡Casi! Solo queda {count} clavija',
    other: '¡Casi! Solo quedan {count} clavijas',
  },
  'rollem.win': '¡Has ganado!',
  'rollem.pin': 'Clavija {pin}',
  'rollem.pins': { one: '{count} clavija', other: '{count} clavijas' },
  'rollem.together': 'sale con {pins}',
  'rollem.pulled': 'sacada',
  'rollem.dice': 'Dados: {a} y {b}',
  'rollem.blankDice': 'Dados: sin tirar',
  'rollem.standing': {
    one: 'Queda {count} clavija: {pins}.',
    other: 'Quedan {count} clavijas: {pins}.',
  },
  'rollem.finished': {
    one: 'Terminó con {count} clavija.',
    other: 'Terminó con {count} clavijas.',
  },
  'rollem.cleared': '¡Vació el bloque!',
  'rollem.abandoned': 'No terminó.',
  'rollem.said.rolled': '{name} tiró {a} y {b}.',
  'rollem.said.pulled': '{name} sacó {pins}.',
  'rollem.prompt.roll': '¡Tira los dados!',
  'rollem.prompt.pull': 'Toca una clavija para sumar {total}.',
  'rollem.prompt.more': 'Llevas {pins}. Toca más para sumar {total}.',
  'rollem.prompt.stuck': 'No hay forma de sumar {total}.',
  'rollem.prompt.pass': 'Ahora le toca a {name}.',
  'rollem.prompt.playing': { one: 'Juega {names}.', other: 'Juegan {names}.' },
  'rollem.prompt.many': {
    one: '{count} jugador sigue tirando.',
    other: '{count} jugadores siguen tirando.',
  },
  'rollem.prompt.over': 'La ronda ha terminado.',
  'rollem.hint.only':
    'Saca {pins}: no hay otra opción. Tu probabilidad de vaciar el bloque es del {chance}.',
  'rollem.hint.best':
    'Saca {pins}. De media quedan {left} clavijas; con {other}, {otherLeft}. Probabilidad de vaciar: {chance}.',
  'rollem.hint.close':
    'Saca {pins}, aunque {other} es casi igual. De media quedan {left} clavijas. Probabilidad de vaciar: {chance}.',
  'rollem.rules.goal':
    'Saca de tu bloque todas las clavijas que puedas. Tira los dados y saca una clavija igual al total, o dos que lo sumen.',
  'rollem.rules.pull':
    'Has tirado 9. Toca el 7 y el 2 sale con él. También valdría el 9 solo. Luego vuelve a tirar.',
  'rollem.rules.stuck': 'Cuando nada encaja, tu turno termina. Con el 3 y el 5 no se suma 9.',
  'rollem.rules.score': 'Quien deja menos clavijas gana un punto, salvo que empaten todos.',
  'rollem.rules.any':
    'El menú ofrece otra regla, en la que cualquier número de clavijas puede sumar la tirada.',
  'rollem.review.left': { one: 'queda {count} clavija', other: 'quedan {count} clavijas' },
  'rollem.review.par': 'El juego perfecto deja {pins} clavijas de media.',
  'rollem.review.lucky': 'La buena suerte quitó {pins}.',
  'rollem.review.unlucky': 'La mala suerte añadió {pins}.',
  'rollem.review.perfect': 'Cada decisión fue la mejor.',
  'rollem.review.choice': 'Las decisiones añadieron {pins}.',
  'rollem.review.roll': 'Tirada',
  'rollem.review.pulled': 'Sacó',
  'rollem.review.best': 'Lo mejor',
  'rollem.review.cost': '({pins} mejor)',
  'rollem.quotes': [
    'La próxima tirada no sabe nada de la anterior.',
    'Cada clavija que sacaste fue una pequeña victoria.',
    'Más vale buena compañía que buenos dados.',
    'La suerte visita a quien se queda en la mesa.',
    'Toda gran partida empezó con un «otra vez».',
    'Tú eliges las clavijas. Los dados solo sugieren.',
    'Con buen pulso y buen humor se llega lejos.',
    'Las cosas grandes se hacen clavija a clavija.',
    'Lo mejor de un juego es con quién lo juegas.',
    'La paciencia es una suerte que te haces tú.',
    'Bloque nuevo, comienzo nuevo.',
    'Juega sin miedo. Las clavijas vuelven a su sitio.',
    'Hoy se te da mejor que ayer.',
    'Una buena risa vale más que un punto.',
    'Sigue tirando. Las sorpresas necesitan una ocasión.',
    'Digan lo que digan los dados, viniste y jugaste.',
    'Los números pequeños suman. Los esfuerzos, también.',
    'Siempre cabe una ronda más.',
    'Anima a los demás y disfrutarás de cada tirada.',
    'El «casi» de hoy es la anécdota de mañana.',
    'Piensa un poco, confía un poco y tira.',
    'Nadie vació un bloque sin empezarlo.',
    'Celebra una buena decisión, salga como salga.',
    'La mesa es más acogedora contigo.',
    'La curiosidad es la mejor estrategia.',
    'Tómate tu tiempo. Los dados esperan.',
    'Con práctica, los días de suerte llegan más a menudo.',
    'Un intento valiente nunca se pierde.',
    'Sacúdete la última ronda y agita la siguiente.',
    'El tiempo de jugar juntos es tiempo bien guardado.',
  ],

  'dice.check': 'Comprobar los dados',
  'dice.good': {
    one: 'La tirada coincide con la semilla sellada.',
    other: 'Las {count} tiradas coinciden con la semilla sellada.',
  },
  'dice.bad':
    'Los dados no coinciden con la semilla sellada. Avisa a quien administra este servidor.',
  'dice.unavailable':
    'Este navegador solo puede comprobar los dados por https. Aquí están los valores para comprobarlos en otro sitio.',
  'dice.proves':
    'Esto demuestra que los dados estaban fijados antes de la primera tirada y que ninguna decisión los cambió. No demuestra que el servidor eligiera la semilla al azar.',
  'dice.late':
    'Esta página no vio el sello antes de la primera tirada, así que no puede demostrar que los dados ya estuvieran fijados.',
  'dice.commitment': 'Sello (SHA-256 de la semilla)',
  'dice.seed': 'Semilla, revelada tras la ronda',
  'dice.method':
    'La tirada N del sitio S toma los dos primeros bytes menores que 252 de HMAC-SHA256(semilla, «S:N»), cada uno como byte % 6 + 1.',
  'dice.shown': 'Mostrado',
  'dice.computed': 'Según la semilla',

  'error.roll_first': 'Primero tira los dados.',
  'error.pull_first': 'Primero saca una clavija.',
  'error.illegal_pull': 'Esas clavijas no suman la tirada.',
};
