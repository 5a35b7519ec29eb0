// The shared screen, and invitations. Model-translated.
export default {
  'QR code of the invitation link': '邀请链接的二维码',
  Share: '分享',
  'Show on a TV': '在电视上显示',
  'Scan to join': '扫码加入',
  'Scan to watch': '扫码观战',
}
