// Notices. Model-translated.
export default {
  'To be told of your turn, add this site to your Home Screen.':
    '手番の通知を受け取るには、このサイトをホーム画面に追加してください。',
  'Notify me': '通知を受け取る',
  'Of a start, your turn and a rematch, when you are not looking.':
    '画面を見ていないとき、開始、手番、再戦をお知らせします。',
  'This browser blocks notices from this site. Allow them in its settings.':
    'このブラウザはこのサイトの通知をブロックしています。設定で許可してください。',
  'This browser could not reach its push service.':
    'ブラウザがプッシュサービスに接続できませんでした。',
  'Your game has started': 'ゲームが始まりました',
  'A rematch is waiting for you': '再戦の誘いが届いています',
}
