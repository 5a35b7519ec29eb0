// Notices. Model-translated.
export default {
  'To be told of your turn, add this site to your Home Screen.':
    '将本站添加到主屏幕，即可在轮到你时收到通知。',
  'Notify me': '通知我',
  'Of a start, your turn and a rematch, when you are not looking.':
    '你不在页面时，通知你开局、轮到你以及再来一局。',
  'This browser blocks notices from this site. Allow them in its settings.':
    '此浏览器已屏蔽本站的通知，请在设置中允许。',
  'This browser could not reach its push service.': '此浏览器无法连接其推送服务。',
  'Your game has started': '你的对局已开始',
  'A rematch is waiting for you': '有人邀你再来一局',
}
