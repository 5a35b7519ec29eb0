export default {
  '“{text}”': '„{text}“',
  'the seat of {name} is given to {other}': 'der Platz von {name} ist an {other} vergeben',
  'the seats are not the same, or not in the same order':
    'die Plätze sind nicht dieselben oder anders angeordnet',
  'its result is not the one that you saw, which was a win for {count, plural, =0 {nobody} other {{winners}}}':
    'das Ergebnis ist nicht das, das du gesehen hast, nämlich ein Sieg für {count, plural, =0 {niemanden} other {{winners}}}',
  'it has {count, plural, one {# move} other {# moves}}, and the game had {played, number}':
    'es hat {count, plural, one {# Zug} other {# Züge}}, das Spiel hatte aber {played, number}',
  'move {seq} is not the move that you made': 'Zug {seq} ist nicht der Zug, den du gemacht hast',
  'The deal cannot be checked, because the room has not revealed the secret that it dealt from.':
    'Die Verteilung lässt sich nicht prüfen, weil der Raum das Geheimnis dahinter nicht offengelegt hat.',
  'The deal cannot be checked here, because this page lacks the game’s rules.':
    'Die Verteilung lässt sich hier nicht prüfen, weil dieser Seite die Spielregeln fehlen.',
  Fairness: 'Fairness',
  'Was it fair?': 'War es fair?',
  'Checking…': 'Wird geprüft …',
  'Check in this browser': 'In diesem Browser prüfen',
  'What this shows': 'Was das zeigt',
  'What it does not show': 'Was es nicht zeigt',
  'The check failed. {reason}.': 'Die Prüfung ist fehlgeschlagen. {reason}.',
  'The deal and all {count, plural, one {# move} other {# moves}} follow the rules and give this result.':
    'Die Verteilung und {count, plural, one {der eine Zug} other {alle # Züge}} folgen den Regeln und führen zu diesem Ergebnis.',
  'The deal, and every move until the game was ended, follow the rules.':
    'Die Verteilung und jeder Zug bis zum Abbruch folgen den Regeln.',
  'The deal came from the secret that the room committed to before you joined.':
    'Die Verteilung stammt aus dem Geheimnis, auf das sich der Raum vor deinem Beitritt festgelegt hat.',
  'The deal came from the secret that the replay commits to.':
    'Die Verteilung stammt aus dem Geheimnis, auf das sich das Replay festlegt.',
  'Your own randomness went into the shuffle, so the room could not pick the deal alone.':
    'Dein eigener Zufall ist ins Mischen eingeflossen, der Raum konnte die Verteilung also nicht allein wählen.',
  'The names, the result and the number of moves are those that you saw.':
    'Die Namen, das Ergebnis und die Zahl der Züge sind die, die du gesehen hast.',
  'It has the {count, plural, one {# move} other {# moves}} that you made in this browser.':
    'Es enthält {count, plural, one {den Zug, den} other {die # Züge, die}} du in diesem Browser gemacht hast.',
  'Who would have won. The result is the operator’s, who ended the game: {reason}':
    'Wer gewonnen hätte. Das Ergebnis stammt vom Betreiber, der das Spiel beendet hat: {reason}',
  'That every other move is the one that its player chose. Moves are not signed.':
    'Dass jeder andere Zug wirklich so gewählt wurde. Züge sind nicht signiert.',
  'Who really won. Other names, or other legal moves, would pass too, and this browser kept no ending to compare them with.':
    'Wer wirklich gewonnen hat. Auch andere Namen oder andere erlaubte Züge würden bestehen, und dieser Browser hat kein Spielende zum Vergleich gespeichert.',
  'Who really won. Other names, or other legal moves, would pass too, and this browser kept nothing from this game to compare them with.':
    'Wer wirklich gewonnen hat. Auch andere Namen oder andere erlaubte Züge würden bestehen, und dieser Browser hat nichts aus diesem Spiel zum Vergleich gespeichert.',
  'That the deal was unknown. The room was made with a seed: whoever chose it could know the deal.':
    'Dass die Verteilung unbekannt war. Der Raum wurde mit einem Startwert erstellt: Wer ihn gewählt hat, konnte sie kennen.',
  'That nobody was told the cards, or that another seat was not the room’s own.':
    'Dass niemandem die Karten verraten wurden oder dass kein anderer Platz dem Raum selbst gehörte.',
  'That the commitment came before the deal.': 'Dass die Festlegung vor der Verteilung erfolgte.',
  'This file comes from a room that had not revealed its cards. It holds no deal and no moves, so only its log can be shown.':
    'Diese Datei stammt aus einem Raum, der seine Karten nicht offengelegt hatte. Sie enthält weder Verteilung noch Züge, daher ist nur der Verlauf zu sehen.',
  'This file cannot be trusted: {reason}. None of it could be played by the rules.':
    'Dieser Datei ist nicht zu trauen: {reason}. Nichts davon ließ sich nach den Regeln spielen.',
  'This file cannot be trusted: {reason}. The deal and {count, plural, one {# move} other {# moves}} could be played by the rules.':
    'Dieser Datei ist nicht zu trauen: {reason}. Die Verteilung und {count, plural, one {# Zug} other {# Züge}} ließen sich nach den Regeln spielen.',
  '{file} is of “{game}”, a game that this page does not know.':
    '{file} gehört zu „{game}“, einem Spiel, das diese Seite nicht kennt.',
  'Drop a replay here': 'Replay hier ablegen',
  'Your browser plays it again by the rules. The file is not sent anywhere.':
    'Dein Browser spielt es nach den Regeln nach. Die Datei wird nirgendwohin gesendet.',
  'Replay of {game}': 'Replay: {game}',
  '{name} went away': '{name} ist weggegangen',
  '{name} came back': '{name} ist zurück',
  'Time ran out': 'Die Zeit ist abgelaufen',
  'The clock played for {name}': 'Die Uhr hat für {name} gezogen',
  'Nobody wins': 'Niemand gewinnt',
  'So this replay says. This browser cannot confirm it.':
    'So steht es im Replay. Dieser Browser kann es nicht bestätigen.',
  '{file} is not JSON, so it cannot be a replay.':
    '{file} ist kein JSON und kann daher kein Replay sein.',
  '{file} cannot be opened: {problem}.': '{file} lässt sich nicht öffnen: {problem}.',
  'This game has not started, so there is nothing to watch yet':
    'Dieses Spiel hat noch nicht begonnen, es gibt also noch nichts zu sehen',
  'This room keeps its cards secret, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.':
    'Dieser Raum hält seine Karten geheim, du kannst also nur {isSeated, select, true {von deinem Platz aus oder } other {}}als Zuschauer zusehen.',
  'This game has not finished, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.':
    'Dieses Spiel ist noch nicht zu Ende, du kannst also nur {isSeated, select, true {von deinem Platz aus oder } other {}}als Zuschauer zusehen.',
  'Back to the room': 'Zum Raum',
  'Download replay': 'Herunterladen',
  'The table could not draw this position: {reason}':
    'Der Tisch konnte diese Stellung nicht darstellen: {reason}',
  'Draw it again': 'Erneut darstellen',
  Playback: 'Wiedergabe',
  'Go to the deal': 'Zum Anfang',
  'Previous phase': 'Vorige Phase',
  'Previous move': 'Voriger Zug',
  '{isPlaying, select, true {Pause} other {Play}}':
    '{isPlaying, select, true {Anhalten} other {Abspielen}}',
  'Next phase': 'Nächste Phase',
  'Next move': 'Nächster Zug',
  'Go to the end': 'Zum Ende',
  Speed: 'Tempo',
  'Step by': 'Schrittweite',
  'By phase': 'Nach Phase',
  'By move': 'Nach Zug',
  Move: 'Zug',
  'Move {at} of {last}': 'Zug {at} von {last}',
  'All cards shown': 'Alle Karten offen',
  Spectator: 'Zuschauer',
  'This is not the game that this browser saw: {difference}.':
    'Das ist nicht das Spiel, das dieser Browser gesehen hat: {difference}.',
  'Watch as': 'Ansehen als',
  'Loading the moves…': 'Züge werden geladen …',
  'Start from {move}': 'Mit {move} beginnen',
  'Send any action': 'Beliebige Aktion senden',
  From: 'Von',
  Type: 'Typ',
  Payload: 'Nutzdaten',
  Events: 'Ereignisse',
  'This move had none.': 'Dieser Zug hatte keine.',
  Inspector: 'Inspektor',
  Game: 'Spiel',
  'This page does not have the rules of “{game}”.':
    'Diese Seite hat die Regeln von „{game}“ nicht.',
  'Set-up': 'Aufbau',
  Seed: 'Startwert',
  Options: 'Optionen',
  Deal: 'Austeilen',
  'Defaults: {options}': 'Standard: {options}',
  'The {name} must be JSON: {problem}': '{name} muss JSON sein: {problem}',
  Script: 'Skript',
  Journal: 'Journal',
  'Asks {question} of {players}': 'Fragt {players}: {question}',
  'Then {calls}': 'Danach {calls}',
  awaited: 'am Zug',
  'Bot’s move': 'Zug des Bots',
  'Search {count, number} moves (the first {shown, number} are shown)':
    '{count, number} Züge durchsuchen (die ersten {shown, number} werden gezeigt)',
  'The deal': 'Die Verteilung',
  'Timeout: {moves}': 'Zeit abgelaufen: {moves}',
  'The {level} bot makes no move for {playerId} here':
    'Der Bot {level} macht hier keinen Zug für {playerId}',
  'Table of': 'Tisch von',
  'Whoever is awaited': 'Wer gerade dran ist',
  Bot: 'Bot',
  'Time out': 'Zeit ablaufen lassen',
  'Result: {result}': 'Ergebnis: {result}',
  State: 'Zustand',
  'This replay cannot be checked, since it was played under rules that have since changed. That says nothing for it or against it.':
    'Dieses Replay lässt sich nicht prüfen, da sich die Regeln seit dem Spiel geändert haben. Das spricht weder für noch gegen das Replay.',
  'This game was played under rules that have since changed. It is shown by today’s rules, as far as they allow.':
    'Die Regeln haben sich seit diesem Spiel geändert. Es wird nach den heutigen gezeigt, soweit sie es zulassen.',

  'Take over': 'Übernehmen',
  'A player arrives': 'Jemand kommt dazu',
  'Move {number} cannot be played: {move}': 'Zug {number} lässt sich nicht spielen: {move}',
  'The rules failed': 'In den Regeln ist ein Fehler aufgetreten',
  Server: 'Server',
  'Open in the inspector': 'Im Inspektor öffnen',
  'Open a replay or a failure': 'Wiederholung oder Fehlerdatei öffnen',
  'its room had not revealed its cards': 'ihr Raum hatte seine Karten nicht aufgedeckt',
  Test: 'Test',
  'Copy as a test': 'Als Test kopieren',
}
