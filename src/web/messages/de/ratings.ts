// Ratings and profiles. Model-translated.
export default {
  'A game is rated when all of its players are signed in, and none is a bot.':
    'Eine Partie wird gewertet, wenn alle angemeldet sind und kein Bot mitspielt.',
  'Nobody has a rating yet.': 'Noch hat niemand eine Wertung.',
  '{count, plural, one {# game} other {# games}}':
    '{count, plural, one {# Partie} other {# Partien}}',
  'Too few games to be sure': 'Zu wenige Partien für eine sichere Wertung',
  Won: 'Sieg',
  Lost: 'Niederlage',
  Drew: 'Remis',
  'Gave up': 'Aufgegeben',
  Profile: 'Profil',
  Ratings: 'Wertungen',
  'Rated games': 'Gewertete Partien',
  'All your past games': 'Alle deine Partien',
  'Your rating': 'Deine Wertung',
}
