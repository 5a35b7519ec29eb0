// The shared screen, and invitations. Model-translated.
export default {
  'QR code of the invitation link': 'QR-Code des Einladungslinks',
  Share: 'Teilen',
  'Show on a TV': 'Auf dem Fernseher zeigen',
  'Scan to join': 'Zum Mitspielen scannen',
  'Scan to watch': 'Zum Zuschauen scannen',
}
