// Muting and reporting. Model-translated.
export default {
  'Mute or report {name}': '{name} stummschalten oder melden',
  Muted: 'Stumm',
  'Mute: hide their messages from me': 'Stummschalten: Nachrichten für mich ausblenden',
  'What they wrote': 'Nachrichten',
  'Their name': 'Name',
  'Cheating, or spoiling the game': 'Schummeln oder Stören des Spiels',
  'Something else': 'Etwas anderes',
  'Your report has been sent. They are not told.':
    'Deine Meldung wurde gesendet. Die Person erfährt nichts davon.',
  'Report them to those who run this site': 'Den Betreibern dieser Seite melden',
  'What happened? (optional)': 'Was ist passiert? (freiwillig)',
  'Their latest messages go with the report.':
    'Die letzten Nachrichten der Person werden mitgeschickt.',
  'Send report': 'Meldung senden',
  '{count, plural, one {# muted message is} other {# muted messages are}} hidden.':
    '{count, plural, one {# stummgeschaltete Nachricht ist} other {# stummgeschaltete Nachrichten sind}} ausgeblendet.',
}
