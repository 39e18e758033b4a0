/** Spanish, for the puzzles. Written by a language model from en.js. */

/** @type {import('../../lib/i18n.js').Strings} */
export default {
  'puzzle.title': 'Reto de {game}',
  'puzzle.level': 'Dificultad {level} de {levels}',
  'puzzle.hint': 'Pista',
  'puzzle.undo': 'Deshacer',
  'puzzle.again': 'Otra vez',
  'puzzle.restart': 'Reiniciar',
  'puzzle.solved': '¡Resuelto!',
  'puzzle.retry': 'La jugada {move} como reto',

  'puzzle.today': 'Hoy',
  'puzzle.earlier': 'Días anteriores',
  'puzzle.more': 'Más atrás',
  'puzzle.week':
    'El lunes es el más fácil y el domingo el más difícil. La racha cuenta los retos resueltos en su día.',
  'puzzle.notYet': 'Ese día aún no ha llegado. Aquí tienes el reto de hoy.',
  'puzzle.toToday': 'Jugar el reto de hoy',
  'puzzle.toOther': 'Prueba ahora el reto de {game}',
  'puzzle.tomorrow': 'Mañana habrá retos nuevos.',

  'puzzle.result': 'Tu resultado',
  'puzzle.result.tries': { one: 'Resuelto a la primera', other: 'Resuelto en {count} intentos' },
  'puzzle.result.hints': { one: '{solved}, con una pista', other: '{solved}, con {count} pistas' },
  'puzzle.streak': { one: 'Día 1 de tu racha', other: '{count} días seguidos' },
  'puzzle.share': 'Compartir',
  'puzzle.copy': 'Copiar',
  'puzzle.copied': 'Copiado. Pégalo en un mensaje.',

  'puzzle.niya.help':
    'En el reto, solo una primera jugada gana. Encuéntrala y termina la partida contra la mejor defensa.',
  'puzzle.niya.win': { one: '¡Ahora gana!', other: 'Gana en {count} jugadas con {side}' },
  'puzzle.niya.draw': 'Logra el empate con {side}',
  'puzzle.niya.hint': 'Prueba {tile}.',
  'puzzle.niya.good': '¡Buena jugada!',
  'puzzle.niya.reply': 'Responde {other}…',
  'puzzle.niya.failed': 'Esa no era',
  'puzzle.niya.watch': 'Mira cómo responde {other}.',
  'puzzle.niya.lost.line': '{other} hace cuatro en línea.',
  'puzzle.niya.lost.square': '{other} hace un cuadrado de cuatro.',
  'puzzle.niya.lost.block': 'Te quedas sin loseta que jugar.',
  'puzzle.niya.lost.full': '{other} pone la última ficha.',
  'puzzle.niya.lost.draw': 'Acaba en empate.',
  'puzzle.niya.won.line': 'Tienes cuatro en línea.',
  'puzzle.niya.won.square': 'Tienes un cuadrado de cuatro.',
  'puzzle.niya.won.block': '{other} no tiene loseta que jugar.',
  'puzzle.niya.won.full': 'La última ficha es tuya.',
  'puzzle.niya.won.draw': 'Has logrado el empate.',

  'puzzle.rollem.help':
    'En el reto ves todas las tiradas de antemano y las juegas en orden. Con las clavijas adecuadas, vacían todo el bloque.',
  'puzzle.rollem.rolls': 'Las tiradas, en orden',
  'puzzle.rollem.goal': 'Vacía el bloque con estas tiradas',
  'puzzle.rollem.first': 'Primero suma {total}, con una o dos clavijas.',
  'puzzle.rollem.make': 'Suma {total}',
  'puzzle.rollem.plan': 'Guarda las clavijas que harán falta.',
  'puzzle.rollem.hint': 'Saca {pins}.',
  'puzzle.rollem.hintBack': 'Aquí se torció. Saca {pins}.',
  'puzzle.rollem.stuck': 'Una tirada anterior gastó una clavija necesaria.',
  'puzzle.rollem.won': 'No queda ninguna clavija.',

  'error.bad_date': 'No hay reto para esa fecha. Puede que el enlace esté cortado.',
  'error.no_puzzle': 'Esa posición no tiene salvación. Retrocede más.',
};
