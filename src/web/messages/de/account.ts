// The account screen. Model-translated.
export default {
  'You have been banned from this site.': 'Du bist auf dieser Seite gesperrt.',
  'This site has no accounts. This browser keeps your games.':
    'Diese Seite hat keine Konten. Dieser Browser merkt sich deine Spiele.',
  'Accounts cannot be reached just now. You can still play.':
    'Konten sind gerade nicht erreichbar. Spielen kannst du trotzdem.',
  'Passkeys work only at an https address or on localhost, in a recent browser.':
    'Passkeys gehen nur unter einer https-Adresse oder auf localhost, in einem aktuellen Browser.',
  'Sign in with a passkey': 'Mit Passkey anmelden',
  'New here?': 'Neu hier?',
  'An account keeps your games on every device. It needs no password or email: your device makes a passkey.':
    'Mit einem Konto hast du deine Spiele auf jedem Gerät. Passwort und E-Mail brauchst du nicht: Dein Gerät erstellt einen Passkey.',
  'Make an account': 'Konto erstellen',
  'Saved. Games that have begun keep the old name.':
    'Gespeichert. Begonnene Spiele behalten den alten Namen.',
  'The passkey was added.': 'Der Passkey wurde hinzugefügt.',
  'Add a passkey': 'Passkey hinzufügen',
  'Sign out': 'Abmelden',
  'Delete account': 'Konto löschen',
  'Delete your account?': 'Dein Konto löschen?',
  'You resign your games. Your name, messages and ratings are erased, and cannot be brought back.':
    'Du gibst deine Spiele auf. Name, Nachrichten und Wertungen werden unwiderruflich gelöscht.',
  'Yes, delete': 'Ja, löschen',
  'Your ratings and past games': 'Deine Wertungen und Partien',
  'This device already has a passkey for your account.':
    'Dieses Gerät hat schon einen Passkey für dein Konto.',
  'No passkey was used, so nothing has changed.':
    'Es wurde kein Passkey verwendet, also hat sich nichts geändert.',
}
