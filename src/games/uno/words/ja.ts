// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { TARGETS } from './numbers.ts'

/** The game's words in Japanese. */
export const ja = withRules({
  name: 'UNO',
  summary: '色か数字を合わせて、いち早く手札をなくそう。',
  rules: {
    'Play a card that matches the top one by colour, number or symbol, or play a wild card.':
      '場のカードと色・数字・記号のどれかが同じカードか、ワイルドカードを出します。',
    'Or draw one card. You may then play that card, or pass.':
      'または1枚引きます。引いたカードを出すか、パスできます。',
    'Skip, Reverse and Draw Two hit the next player. A Wild Draw Four needs a hand without the current colour.':
      'スキップ、リバース、ドロー2は次の人に効きます。ワイルドドロー4は、現在の色が手札にないときだけ出せます。',
    'Call UNO as you go down to one card. If you forget and someone catches you, you draw two.':
      '残り1枚になるときにUNOを宣言します。忘れて指摘されると2枚引きます。',
    'The first with no cards wins, and scores the cards that the others hold.':
      '最初に手札をなくした人が勝ち、ほかの人の手札が得点になります。',
  },
  phase: {
    play: '{currentColor, select, wild {色を選んでください} other {{pendingDraw, plural, =0 {{hasDrawn, select, true {引いたカードが合えば出せます。またはパス} other {同じ色か記号を出すか、1枚引きます}}} other {{challengeable, select, null {{pendingDraw}枚引くか、重ねて出します} other {{pendingDraw}枚引くか、チャレンジ}}}}}}',
  },
  action: {
    PLAY_CARD: '{uno, select, true {UNOを宣言して} other {}}{cardId}を出す',
    'PLAY_CARD.uno': '残り1枚です。UNOを宣言しないと指摘されます',
    'PLAY_CARD.target': '手札を交換する相手を選んでください',
    DRAW_CARD: '引く',
    CHOOSE_COLOR: '{color}',
    CATCH_UNO: 'UNO宣言忘れを指摘',
    CHALLENGE: 'チャレンジ',
    PASS: 'パス',
  },
  event: {
    ROUND_STARTED: '{round, plural, =1 {} other {第#ラウンド開始}}',
    CARD_TURNED: '最初のカードは{card}',
    CARD_PLAYED: '{playerId, select, you {あなた} other {{playerId}}}が{card}を出しました',
    COLOR_CHOSEN: '{playerId, select, you {あなた} other {{playerId}}}が{color}を選びました',
    PLAYER_PASSED: '{playerId, select, you {あなた} other {{playerId}}}がパスしました',
    PLAYER_SKIPPED: '{playerId, select, you {あなた} other {{playerId}}}は1回休みです',
    UNO_CALLED: '{playerId, select, you {あなた} other {{playerId}}}が「UNO！」と宣言しました',
    UNO_CAUGHT:
      '{playerId, select, you {あなた} other {{playerId}}}が{target, select, you {あなた} other {{target}}}のUNO宣言忘れを指摘しました',
    DRAW_FOUR_CHALLENGED:
      '{playerId, select, you {あなた} other {{playerId}}}が{target, select, you {あなた} other {{target}}}にチャレンジ：ブラフ{guilty, select, true {でした} other {ではありませんでした}}',
    HANDS_SWAPPED:
      '{playerId, select, you {あなた} other {{playerId}}}が{target, select, you {あなた} other {{target}}}と手札を交換しました',
    HANDS_PASSED: '全員が手札を隣に渡しました',
    ROUND_WON:
      '{playerId, select, you {あなた} other {{playerId}}}が上がり、{points}点を獲得しました',
  },
  card: {
    number: '{color}の{rank}',
    skip: '{color}のスキップ',
    reverse: '{color}のリバース',
    draw2: '{color}のドロー2',
    wild: 'ワイルド',
    wild_draw4: 'ワイルドドロー4',
  },
  cardText: {
    skip: '次の人は1回休み。',
    reverse: '順番が逆になります。2人なら続けて自分の番。',
    draw2: '次の人は2枚引いて1回休み。',
    wild: 'どのカードにも出せて、色を選べます。',
    wild_draw4: '色を選び、次の人は4枚引いて1回休み。現在の色が手札にないことが条件です。',
  },
  zone: {
    deck: '山札',
    discard: '場札',
    hand: '手札',
  },
  value: {
    currentColor: '色',
    direction: '順番',
    pendingDraw: '引く枚数',
    catchable: '宣言なし！',
    score: '得点',
  },
  option: {
    targetScore: '目標点',
    challenge: 'チャレンジ',
    stacking: '重ね出し',
    sevenZero: '7-0ルール',
  },
  term: {
    draw: '{count, plural, =1 {引く} other {#枚引く}}',
    match: '第{round}ラウンド · {targetScore}点先取',
    next: '次：{playerId, select, you {あなた} other {{playerId}}}',
    toMatch: '{color, select, wild {色は未定} other {場の色：{color}}}',
    direction: '{direction, plural, =1 {↻ 時計回り} other {↺ 反時計回り}}',
    red: '赤',
    yellow: '黄',
    green: '緑',
    blue: '青',
  },
  reason: {
    'went-out': '最後の手札を出し切りました',
    'target-score': '目標点に到達',
  },
  denial: {
    COLOR_NOT_CHOSEN: '先に色を選んでください',
    NOT_IN_HAND: 'そのカードは手札にありません',
    NOT_DRAWN_CARD: '引いたカードを出すか、パスしてください',
    DRAW_PENDING: 'そのカードはドローカードに重ねられません',
    NO_MATCH: '同じ色・数字・記号のカードか、ワイルドを出してください',
    HOLDS_COLOR: '現在の色のカードを持っています',
    BAD_TARGET: '交換できるのは7を出したとき、ほかのプレイヤーとだけです',
    ALREADY_DRAWN: 'この手番ではもう引きました',
    NOT_DRAWN: 'パスできるのは引いたあとだけです',
    NO_COLOR_TO_CHOOSE: '今は色を選べません',
    NOBODY_TO_CATCH: '指摘できる相手はいません',
    NOTHING_TO_CHALLENGE: 'チャレンジできるワイルドドロー4はありません',
  },
  text: {
    'Skip, Reverse and Draw Two hit the next player. A Wild Draw Four may be played at any time, but the next player may challenge it. If you held the current colour, you draw the cards instead. If not, they draw two more.':
      'スキップ、リバース、ドロー2は次の人に効きます。ワイルドドロー4はいつでも出せますが、次の人はチャレンジできます。現在の色を持っていたら出した人が代わりに引き、持っていなければチャレンジした人が2枚多く引きます。',
    'You may answer a Draw Two with a Draw Two, or a Wild Draw Four with a Wild Draw Four. The sum moves on to the next player.':
      'ドロー2にはドロー2を、ワイルドドロー4にはワイルドドロー4を重ねられます。合計は次の人に回ります。',
    'A 7 swaps your hand with that of a player you choose. A 0 passes every hand on in the direction of play.':
      '7を出すと、選んだ相手と手札を交換します。0を出すと、全員の手札が進行方向に移ります。',
    ...withNumbers(
      TARGETS,
      'The first with no cards wins the round, and scores the cards that the others hold. The first to {n} points wins the match.',
      '最初に手札をなくした人がラウンドに勝ち、ほかの人の手札が得点になります。先に{n}点に達した人が優勝です。',
    ),
    'Points that win the match: 500 for a full one, 0 for a single round':
      '勝利に必要な点数：正式な試合は500、1ラウンドだけなら0',
    'A Wild Draw Four may be bluffed, and challenged':
      'ワイルドドロー4のブラフとチャレンジを認める',
    'Answer a draw card with one of its kind, and the sum moves on':
      '同じドローカードを重ねて、合計を次に回せる',
    'A 7 swaps your hand with a chosen player’s, and a 0 passes all hands along':
      '7で選んだ相手と手札を交換し、0で全員の手札を回す',
  },
})
