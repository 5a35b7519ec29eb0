// Notices. Model-translated.
export default {
  'To be told of your turn, add this site to your Home Screen.':
    'Füge diese Seite zum Home-Bildschirm hinzu, um zu erfahren, wann du dran bist.',
  'Notify me': 'Benachrichtigen',
  'Of a start, your turn and a rematch, when you are not looking.':
    'Bei Spielbeginn, deinem Zug und einer Revanche, wenn du gerade nicht hinschaust.',
  'This browser blocks notices from this site. Allow them in its settings.':
    'Dieser Browser blockiert Mitteilungen dieser Seite. Erlaube sie in den Einstellungen.',
  'This browser could not reach its push service.':
    'Dieser Browser hat seinen Push-Dienst nicht erreicht.',
  'Your game has started': 'Dein Spiel hat begonnen',
  'A rematch is waiting for you': 'Eine Revanche wartet auf dich',
}
