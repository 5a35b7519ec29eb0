// The account screen. Model-translated.
export default {
  'You have been banned from this site.': 'このサイトの利用を停止されています。',
  'This site has no accounts. This browser keeps your games.':
    'このサイトにアカウントはありません。ゲームはこのブラウザに保存されます。',
  'Accounts cannot be reached just now. You can still play.':
    '現在アカウントを利用できません。ゲームは遊べます。',
  'Passkeys work only at an https address or on localhost, in a recent browser.':
    'パスキーは、新しいブラウザで https のアドレスか localhost を開いたときだけ使えます。',
  'Sign in with a passkey': 'パスキーでログイン',
  'New here?': 'はじめての方',
  'An account keeps your games on every device. It needs no password or email: your device makes a passkey.':
    'アカウントがあれば、どの端末でも続きを遊べます。端末がパスキーを作るので、パスワードもメールも不要です。',
  'Make an account': 'アカウントを作る',
  'Saved. Games that have begun keep the old name.':
    '保存しました。開始済みのゲームは前の名前のままです。',
  'The passkey was added.': 'パスキーを追加しました。',
  'Add a passkey': 'パスキーを追加',
  'Sign out': 'ログアウト',
  'Delete account': 'アカウントを削除',
  'Delete your account?': 'アカウントを削除しますか？',
  'You resign your games. Your name, messages and ratings are erased, and cannot be brought back.':
    '進行中のゲームは投了になります。名前、メッセージ、レーティングは消去され、元に戻せません。',
  'Yes, delete': '削除する',
  'Your ratings and past games': 'レーティングと対戦履歴',
  'This device already has a passkey for your account.':
    'この端末には、すでにこのアカウントのパスキーがあります。',
  'No passkey was used, so nothing has changed.':
    'パスキーが使われなかったため、何も変わっていません。',
}
