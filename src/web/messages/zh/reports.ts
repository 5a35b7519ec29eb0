// Muting and reporting. Model-translated.
export default {
  'Mute or report {name}': '屏蔽或举报{name}',
  Muted: '已屏蔽',
  'Mute: hide their messages from me': '屏蔽：不再显示对方的消息',
  'What they wrote': '发言内容',
  'Their name': '名字',
  'Cheating, or spoiling the game': '作弊或破坏游戏',
  'Something else': '其他',
  'Your report has been sent. They are not told.': '举报已发送，对方不会知道。',
  'Report them to those who run this site': '向网站管理员举报',
  'What happened? (optional)': '发生了什么？（选填）',
  'Their latest messages go with the report.': '对方最近的消息会随举报一起发送。',
  'Send report': '发送举报',
  '{count, plural, one {# muted message is} other {# muted messages are}} hidden.':
    '已隐藏{count, plural, other {#条}}被屏蔽的消息。',
}
