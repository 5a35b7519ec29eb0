// The shared screen, and invitations. Model-translated.
export default {
  'QR code of the invitation link': '招待リンクのQRコード',
  Share: '共有',
  'Show on a TV': 'テレビに映す',
  'Scan to join': 'スキャンして参加',
  'Scan to watch': 'スキャンして観戦',
}
