/** German, written by a language model from en.js. */

/** @type {import('../../../lib/i18n.js').Strings} */
export default {
  'rollem.option.rule': 'Ein Wurf zieht',
  'rollem.option.rule.pairs': 'einen oder zwei Stifte',
  'rollem.option.rule.any': 'beliebig viele Stifte',

  'rollem.name': 'Roll-Em',
  'rollem.blurb': 'Würfeln und Stifte ziehen. Räumst du den Block leer? 1 bis 8 Spieler.',
  'rollem.alone': 'Spiel allein oder lade die anderen ein.',
  'rollem.roll': 'Würfeln',
  'rollem.again': 'Noch mal',
  'rollem.close': {
    one: 'Knapp! Nur {count} Stift übrig',
    other: 'Knapp! Nur {count} Stifte übrig',
  },
  'rollem.win': 'Gewonnen!',
  'rollem.pin': 'Stift {pin}',
  'rollem.pins': { one: '{count} Stift', other: '{count} Stifte' },
  'rollem.together': 'kommt mit {pins} heraus',
  'rollem.pulled': 'gezogen',
  'rollem.dice': 'Würfel: {a} und {b}',
  'rollem.blankDice': 'Würfel: noch nicht geworfen',
  'rollem.standing': {
    one: '{count} Stift steht: {pins}.',
    other: '{count} Stifte stehen: {pins}.',
  },
  'rollem.finished': { one: 'Fertig mit {count} Stift.', other: 'Fertig mit {count} Stiften.' },
  'rollem.cleared': 'Block leer geräumt!',
  'rollem.abandoned': 'Nicht zu Ende gespielt.',
  'rollem.said.rolled': '{name} hat {a} und {b} gewürfelt.',
  'rollem.said.pulled': '{name} hat {pins} gezogen.',
  'rollem.prompt.roll': 'Wirf die Würfel!',
  'rollem.prompt.pull': 'Tippe auf einen Stift für {total}.',
  'rollem.prompt.more': 'Bisher {pins}. Tippe weiter bis {total}.',
  'rollem.prompt.stuck': 'Keine Stifte ergeben {total}.',
  'rollem.prompt.pass': 'Als Nächstes: {name}.',
  'rollem.prompt.playing': { one: '{names} spielt.', other: '{names} spielen.' },
  'rollem.prompt.many': {
    one: '{count} Spieler würfelt noch.',
    other: '{count} Spieler würfeln noch.',
  },
  'rollem.prompt.over': 'Die Runde ist zu Ende.',
  'rollem.hint.only':
    'Zieh {pins}: Nichts anderes passt. Deine Chance, den Block zu leeren, ist {chance}.',
  'rollem.hint.best':
    'Zieh {pins}. Im Schnitt bleiben so {left} Stifte, mit {other} aber {otherLeft}. Chance auf einen leeren Block: {chance}.',
  'rollem.hint.close':
    'Zieh {pins}, auch wenn {other} fast gleich gut ist. Im Schnitt bleiben {left} Stifte. Chance auf einen leeren Block: {chance}.',
  'rollem.rules.goal':
    'Zieh so viele Stifte wie möglich aus deinem Block. Würfle und zieh dann einen Stift mit der Augensumme oder zwei, die sie zusammen ergeben.',
  'rollem.rules.pull':
    'Du hast 9 gewürfelt. Tippe auf die 7, und die 2 kommt mit heraus. Die 9 allein ginge auch. Dann würfle wieder.',
  'rollem.rules.stuck': 'Wenn nichts passt, ist dein Zug zu Ende. 3 und 5 ergeben keine 9.',
  'rollem.rules.score':
    'Wer die wenigsten Stifte übrig hat, bekommt einen Punkt, außer alle liegen gleichauf.',
  'rollem.rules.any':
    'Im Menü gibt es eine zweite Regel, bei der beliebig viele Stifte den Wurf ergeben dürfen.',
  'rollem.review.left': { one: '{count} Stift übrig', other: '{count} Stifte übrig' },
  'rollem.review.par': 'Perfektes Spiel lässt im Schnitt {pins} Stifte übrig.',
  'rollem.review.lucky': 'Glück sparte {pins}.',
  'rollem.review.unlucky': 'Pech kostete {pins}.',
  'rollem.review.perfect': 'Jede Wahl war die beste.',
  'rollem.review.choice': 'Die Entscheidungen kosteten {pins}.',
  'rollem.review.roll': 'Wurf',
  'rollem.review.pulled': 'Gezogen',
  'rollem.review.best': 'Am besten',
  'rollem.review.cost': '({pins} besser)',
  'rollem.quotes': [
    'Der nächste Wurf weiß nichts vom letzten.',
    'Jeder gezogene Stift war ein kleiner Sieg.',
    'Gute Gesellschaft schlägt gute Würfel.',
    'Das Glück besucht, wer am Tisch bleibt.',
    'Jedes große Spiel begann mit „noch einmal“.',
    'Du wählst die Stifte. Die Würfel schlagen nur vor.',
    'Ruhige Hand und leichtes Herz bringen dich weit.',
    'Großes gelingt Stift für Stift.',
    'Das Beste am Spiel ist, mit wem du es spielst.',
    'Geduld ist Glück zum Selbermachen.',
    'Neuer Block, neuer Anfang.',
    'Spiel mutig. Die Stifte kommen ja wieder rein.',
    'Du kannst das heute besser als gestern.',
    'Ein Lachen zählt mehr als ein Punkt.',
    'Würfle weiter. Überraschungen brauchen Gelegenheit.',
    'Was die Würfel auch sagen: Du warst dabei.',
    'Kleine Zahlen summieren sich. Kleine Mühen auch.',
    'Eine Runde passt immer noch.',
    'Wer mit den anderen fiebert, hat an jedem Wurf Freude.',
    'Das Beinahe von heute ist die Geschichte von morgen.',
    'Ein bisschen denken, ein bisschen hoffen, würfeln.',
    'Noch nie wurde ein Block leer, den keiner anfing.',
    'Sei stolz auf eine gute Wahl, egal wie sie ausgeht.',
    'Mit dir ist es am Tisch gemütlicher.',
    'Neugier ist die beste Strategie.',
    'Lass dir Zeit. Die Würfel warten.',
    'Mit Übung kommen die Glückstage öfter.',
    'Ein mutiger Versuch ist nie umsonst.',
    'Schüttle die letzte Runde ab und die Würfel neu.',
    'Zusammen verspielte Zeit ist gut aufgehoben.',
  ],

  'dice.check': 'Würfel prüfen',
  'dice.good': {
    one: 'Der Wurf passt zum versiegelten Startwert.',
    other: 'Alle {count} Würfe passen zum versiegelten Startwert.',
  },
  'dice.bad':
    'Die Würfel passen nicht zum versiegelten Startwert. Bitte sag der Person Bescheid, die diesen Server betreibt.',
  'dice.unavailable':
    'Dieser Browser kann die Würfel nur über https prüfen. Hier sind die Werte, um sie anderswo zu prüfen.',
  'dice.proves':
    'Das beweist, dass die Würfel vor dem ersten Wurf feststanden und keine Entscheidung sie geändert hat. Es beweist nicht, dass der Server den Startwert zufällig gewählt hat.',
  'dice.late':
    'Diese Seite hat das Siegel nicht vor dem ersten Wurf gesehen und kann daher nicht beweisen, dass die Würfel da schon feststanden.',
  'dice.commitment': 'Siegel (SHA-256 des Startwerts)',
  'dice.seed': 'Startwert, nach der Runde aufgedeckt',
  'dice.method':
    'Wurf N von Platz S nimmt die ersten zwei Bytes unter 252 aus HMAC-SHA256(Startwert, „S:N“), jeweils als Byte % 6 + 1.',
  'dice.shown': 'Gezeigt',
  'dice.computed': 'Laut Startwert',

  'error.roll_first': 'Würfle zuerst.',
  'error.pull_first': 'Zieh zuerst einen Stift.',
  'error.illegal_pull': 'Diese Stifte passen nicht zum Wurf.',
};
