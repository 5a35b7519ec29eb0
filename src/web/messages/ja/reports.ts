// Muting and reporting. Model-translated.
export default {
  'Mute or report {name}': '{name}をミュート・通報',
  Muted: 'ミュート中',
  'Mute: hide their messages from me': 'ミュート：この人のメッセージを表示しない',
  'What they wrote': '書き込みの内容',
  'Their name': '名前',
  'Cheating, or spoiling the game': '不正やゲームの妨害',
  'Something else': 'その他',
  'Your report has been sent. They are not told.': '通報しました。相手には知らされません。',
  'Report them to those who run this site': 'サイトの運営者に通報する',
  'What happened? (optional)': '何がありましたか（任意）',
  'Their latest messages go with the report.': '相手の最近のメッセージも一緒に送られます。',
  'Send report': '通報する',
  '{count, plural, one {# muted message is} other {# muted messages are}} hidden.':
    'ミュート中のメッセージ{count, plural, other {#件}}を非表示にしています。',
}
