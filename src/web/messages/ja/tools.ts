export default {
  '“{text}”': '「{text}」',
  'the seat of {name} is given to {other}': '{name}の席が{other}のものになっています',
  'the seats are not the same, or not in the same order': '席の顔ぶれか順番が異なります',
  'its result is not the one that you saw, which was a win for {count, plural, =0 {nobody} other {{winners}}}':
    '結果が、あなたの見たもの（{count, plural, =0 {勝者なし} other {{winners}の勝ち}}）と異なります',
  'it has {count, plural, one {# move} other {# moves}}, and the game had {played, number}':
    '手数が{count, number}手ですが、実際は{played, number}手でした',
  'move {seq} is not the move that you made': '{seq}手目があなたの選んだ手と異なります',
  'The deal cannot be checked, because the room has not revealed the secret that it dealt from.':
    '配札に使った秘密の値をルームが公開していないため、検証できません。',
  'The deal cannot be checked here, because this page lacks the game’s rules.':
    'このページにゲームのルールがないため、ここでは配札を検証できません。',
  Fairness: '公正さ',
  'Was it fair?': '公正でしたか？',
  'Checking…': '検証中…',
  'Check in this browser': 'このブラウザで検証',
  'What this shows': 'これでわかること',
  'What it does not show': 'これではわからないこと',
  'The check failed. {reason}.': '検証に失敗しました。{reason}。',
  'The deal and all {count, plural, one {# move} other {# moves}} follow the rules and give this result.':
    '配札と全{count, number}手はルールどおりで、この結果になります。',
  'The deal, and every move until the game was ended, follow the rules.':
    '配札と、終了させられるまでのすべての手はルールどおりです。',
  'The deal came from the secret that the room committed to before you joined.':
    '配札は、あなたの参加前にルームが確定した秘密の値から作られました。',
  'The deal came from the secret that the replay commits to.':
    '配札は、リプレイで確定されている秘密の値から作られました。',
  'Your own randomness went into the shuffle, so the room could not pick the deal alone.':
    'あなたの乱数もシャッフルに使われたため、ルームだけで配札を選ぶことはできませんでした。',
  'The names, the result and the number of moves are those that you saw.':
    '名前、結果、手数は、あなたが見たものと一致します。',
  'It has the {count, plural, one {# move} other {# moves}} that you made in this browser.':
    'このブラウザであなたが選んだ{count, number}手が含まれています。',
  'Who would have won. The result is the operator’s, who ended the game: {reason}':
    '本来の勝者。結果は、ゲームを終了した運営者が決めたものです：{reason}',
  'That every other move is the one that its player chose. Moves are not signed.':
    'ほかの手が各プレイヤーの選んだものかどうか。手に署名はありません。',
  'Who really won. Other names, or other legal moves, would pass too, and this browser kept no ending to compare them with.':
    '本当の勝者。別の名前や別の合法手でも検証は通り、このブラウザには比較できる終局の記録がありません。',
  'Who really won. Other names, or other legal moves, would pass too, and this browser kept nothing from this game to compare them with.':
    '本当の勝者。別の名前や別の合法手でも検証は通り、このブラウザには比較できるこのゲームの記録がありません。',
  'That the deal was unknown. The room was made with a seed: whoever chose it could know the deal.':
    '配札が誰にも知られていなかったかどうか。ルームはシード付きで作られたため、それを選んだ人は配札を知り得ました。',
  'That nobody was told the cards, or that another seat was not the room’s own.':
    '誰にもカードが漏れていないか、ほかの席がルーム側のものでないかどうか。',
  'That the commitment came before the deal.': '秘密の値が配札の前に確定されたかどうか。',
  'This file comes from a room that had not revealed its cards. It holds no deal and no moves, so only its log can be shown.':
    'このファイルは、カードを公開していないルームのものです。配札も手順も含まれないため、ログのみ表示できます。',
  'This file cannot be trusted: {reason}. None of it could be played by the rules.':
    'このファイルは信頼できません：{reason}。ルールどおりに再現できた部分はありません。',
  'This file cannot be trusted: {reason}. The deal and {count, plural, one {# move} other {# moves}} could be played by the rules.':
    'このファイルは信頼できません：{reason}。配札と{count, number}手まではルールどおりに再現できました。',
  '{file} is of “{game}”, a game that this page does not know.':
    '{file}は「{game}」のものですが、このページはそのゲームに対応していません。',
  'Drop a replay here': 'ここにリプレイをドロップ',
  'Your browser plays it again by the rules. The file is not sent anywhere.':
    'ブラウザがルールどおりに再現します。ファイルはどこにも送信されません。',
  'Replay of {game}': '{game}のリプレイ',
  '{name} went away': '{name}が離席しました',
  '{name} came back': '{name}が戻りました',
  'Time ran out': '時間切れになりました',
  'The clock played for {name}': '時間切れのため{name}の手は自動で選ばれました',
  'Nobody wins': '勝者なし',
  'So this replay says. This browser cannot confirm it.':
    'リプレイの記録によるものです。このブラウザでは確認できません。',
  '{file} is not JSON, so it cannot be a replay.':
    '{file}はJSONではないため、リプレイではありません。',
  '{file} cannot be opened: {problem}.': '{file}を開けません：{problem}。',
  'This game has not started, so there is nothing to watch yet':
    'ゲームが始まっていないため、まだ再生できるものがありません',
  'This room keeps its cards secret, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.':
    'このルームはカードを公開しないため、{isSeated, select, true {自分の席か} other {}}観戦者の視点でのみ見られます。',
  'This game has not finished, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.':
    'ゲームが終わっていないため、{isSeated, select, true {自分の席か} other {}}観戦者の視点でのみ見られます。',
  'Back to the room': 'ルームに戻る',
  'Download replay': 'リプレイを保存',
  'The table could not draw this position: {reason}': 'この局面を表示できませんでした：{reason}',
  'Draw it again': 'もう一度表示',
  Playback: '再生操作',
  'Go to the deal': '最初へ',
  'Previous phase': '前のフェイズ',
  'Previous move': '前の手',
  '{isPlaying, select, true {Pause} other {Play}}':
    '{isPlaying, select, true {一時停止} other {再生}}',
  'Next phase': '次のフェイズ',
  'Next move': '次の手',
  'Go to the end': '最後へ',
  Speed: '速度',
  'Step by': '送りの単位',
  'By phase': 'フェイズごと',
  'By move': '1手ごと',
  Move: '手',
  'Move {at} of {last}': '{at} / {last}手目',
  'All cards shown': '全カードを公開',
  Spectator: '観戦者',
  'This is not the game that this browser saw: {difference}.':
    'このブラウザが見たゲームとは異なります：{difference}。',
  'Watch as': '視点',
  'Loading the moves…': '手順を読み込み中…',
  'Start from {move}': '{move} から始める',
  'Send any action': '任意のアクションを送信',
  From: '送信元',
  Type: '種類',
  Payload: 'ペイロード',
  Events: 'イベント',
  'This move had none.': 'この手にはありません。',
  Inspector: 'インスペクター',
  Game: 'ゲーム',
  'This page does not have the rules of “{game}”.':
    'このページには「{game}」のルールがありません。',
  'Set-up': 'セットアップ',
  Seed: 'シード',
  Options: 'オプション',
  Deal: '配る',
  'Defaults: {options}': '既定値：{options}',
  'The {name} must be JSON: {problem}': '{name}はJSONで入力してください：{problem}',
  Script: 'スクリプト',
  Journal: 'ジャーナル',
  'Asks {question} of {players}': '{players}に{question}を質問中',
  'Then {calls}': '次に {calls}',
  awaited: '入力待ち',
  'Bot’s move': 'ボットの手',
  'Search {count, number} moves (the first {shown, number} are shown)':
    '{count, number}手から検索（最初の{shown, number}手を表示）',
  'The deal': '配札',
  'Timeout: {moves}': '時間切れ：{moves}',
  'The {level} bot makes no move for {playerId} here':
    '{level}ボットはここで{playerId}の手を選びません',
  'Table of': '表示する席',
  'Whoever is awaited': '入力待ちの人',
  Bot: 'ボット',
  'Time out': '時間切れにする',
  'Result: {result}': '結果：{result}',
  State: '状態',
  'This replay cannot be checked, since it was played under rules that have since changed. That says nothing for it or against it.':
    '対局後にルールが変更されたため、このリプレイは検証できません。正しいとも誤りとも言えません。',
  'This game was played under rules that have since changed. It is shown by today’s rules, as far as they allow.':
    'この対局の後にルールが変更されました。現在のルールで再現できるところまで表示します。',

  'Take over': '引き継ぐ',
  'A player arrives': 'プレイヤーを追加',
  'Move {number} cannot be played: {move}': '{number} 手目を指せません: {move}',
  'The rules failed': 'ルールでエラーが発生しました',
  Server: 'サーバー',
  'Open in the inspector': 'インスペクターで開く',
  'Open a replay or a failure': 'リプレイや失敗の記録を開く',
  'its room had not revealed its cards': 'そのルームはカードを公開していませんでした',
  Test: 'テスト',
  'Copy as a test': 'テストとしてコピー',
}
