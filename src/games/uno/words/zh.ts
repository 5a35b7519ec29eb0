// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { TARGETS } from './numbers.ts'

/** The game's words in Simplified Chinese. */
export const zh = withRules({
  name: 'UNO',
  summary: '跟颜色或数字出牌，最先出完手牌者获胜。',
  rules: {
    'Play a card that matches the top one by colour, number or symbol, or play a wild card.':
      '打出与牌堆顶颜色、数字或符号相同的牌，或打出万能牌。',
    'Or draw one card. You may then play that card, or pass.':
      '也可以摸一张牌，然后打出这张牌或不出。',
    'Skip, Reverse and Draw Two hit the next player. A Wild Draw Four needs a hand without the current colour.':
      '禁止、反转和+2作用于下家。手里没有当前颜色时才能出万能+4。',
    'Call UNO as you go down to one card. If you forget and someone catches you, you draw two.':
      '出到只剩一张牌时要喊UNO。忘了喊又被抓到，就罚摸两张。',
    'The first with no cards wins, and scores the cards that the others hold.':
      '最先出完牌的人获胜，并按其他人的手牌得分。',
  },
  phase: {
    play: '{currentColor, select, wild {选择一种颜色} other {{pendingDraw, plural, =0 {{hasDrawn, select, true {摸到的牌能出就出，或不出} other {出同色或同符号的牌，或摸牌}}} other {{challengeable, select, null {摸{pendingDraw}张牌或叠加} other {摸{pendingDraw}张牌或质疑}}}}}}',
  },
  action: {
    PLAY_CARD: '{uno, select, true {喊UNO并} other {}}打出{cardId}',
    'PLAY_CARD.uno': '只剩一张了。不喊UNO可能被抓',
    'PLAY_CARD.target': '选择与谁交换手牌',
    DRAW_CARD: '摸牌',
    CHOOSE_COLOR: '{color}',
    CATCH_UNO: '抓！没喊UNO',
    CHALLENGE: '质疑',
    PASS: '不出',
  },
  event: {
    ROUND_STARTED: '{round, plural, =1 {} other {第#局开始}}',
    CARD_TURNED: '第一张牌是{card}',
    CARD_PLAYED: '{playerId, select, you {你} other {{playerId}}}打出了{card}',
    COLOR_CHOSEN: '{playerId, select, you {你} other {{playerId}}}选择了{color}',
    PLAYER_PASSED: '{playerId, select, you {你} other {{playerId}}}选择不出',
    PLAYER_SKIPPED: '{playerId, select, you {你} other {{playerId}}}被跳过',
    UNO_CALLED: '{playerId, select, you {你} other {{playerId}}}喊了UNO！',
    UNO_CAUGHT:
      '{playerId, select, you {你} other {{playerId}}}抓到{target, select, you {你} other {{target}}}没喊UNO',
    DRAW_FOUR_CHALLENGED:
      '{playerId, select, you {你} other {{playerId}}}质疑{target, select, you {你} other {{target}}}：质疑{guilty, select, true {成功} other {失败}}',
    HANDS_SWAPPED:
      '{playerId, select, you {你} other {{playerId}}}与{target, select, you {你} other {{target}}}交换了手牌',
    HANDS_PASSED: '所有人把手牌传给了下家',
    ROUND_WON: '{playerId, select, you {你} other {{playerId}}}出完了牌，得{points}分',
  },
  card: {
    number: '{color}{rank}',
    skip: '{color}禁止',
    reverse: '{color}反转',
    draw2: '{color}+2',
    wild: '万能牌',
    wild_draw4: '万能+4',
  },
  cardText: {
    skip: '下家跳过一回合。',
    reverse: '出牌方向反转。两人时你再出一次。',
    draw2: '下家摸两张牌并跳过一回合。',
    wild: '可接任何牌，并由你选择颜色。',
    wild_draw4: '由你选择颜色，下家摸四张牌并跳过一回合。手中须没有当前颜色。',
  },
  zone: {
    deck: '牌堆',
    discard: '弃牌堆',
    hand: '手牌',
  },
  value: {
    currentColor: '颜色',
    direction: '方向',
    pendingDraw: '待摸',
    catchable: '没喊！',
    score: '得分',
  },
  option: {
    targetScore: '目标分数',
    challenge: '质疑',
    stacking: '叠加',
    sevenZero: '7-0规则',
  },
  term: {
    draw: '{count, plural, =1 {摸牌} other {摸#张}}',
    match: '第{round}局 · 先到{targetScore}分',
    next: '下家：{playerId, select, you {你} other {{playerId}}}',
    toMatch: '{color, select, wild {颜色待定} other {当前：{color}}}',
    direction: '{direction, plural, =1 {↻ 顺时针} other {↺ 逆时针}}',
    red: '红色',
    yellow: '黄色',
    green: '绿色',
    blue: '蓝色',
  },
  reason: {
    'went-out': '最后一张手牌已打出',
    'target-score': '已达到目标分数',
  },
  denial: {
    COLOR_NOT_CHOSEN: '请先选择颜色',
    NOT_IN_HAND: '你手里没有这张牌',
    NOT_DRAWN_CARD: '摸牌后只能打出摸到的牌或不出',
    DRAW_PENDING: '这张牌不能应对罚牌',
    NO_MATCH: '请出颜色、数字或符号相同的牌，或万能牌',
    HOLDS_COLOR: '你手里还有当前颜色的牌',
    BAD_TARGET: '只有打出7才能换牌，且须选择其他玩家',
    ALREADY_DRAWN: '本回合你已经摸过牌了',
    NOT_DRAWN: '摸牌之后才能不出',
    NO_COLOR_TO_CHOOSE: '现在不用选颜色',
    NOBODY_TO_CATCH: '没有可以抓的人',
    NOTHING_TO_CHALLENGE: '没有可以质疑的万能+4',
  },
  text: {
    'Skip, Reverse and Draw Two hit the next player. A Wild Draw Four may be played at any time, but the next player may challenge it. If you held the current colour, you draw the cards instead. If not, they draw two more.':
      '禁止、反转和+2作用于下家。万能+4随时可出，但下家可以质疑：若你手里有当前颜色，改由你摸牌；否则对方多摸两张。',
    'You may answer a Draw Two with a Draw Two, or a Wild Draw Four with a Wild Draw Four. The sum moves on to the next player.':
      '+2可以叠+2，万能+4可以叠万能+4，累计的张数传给下家。',
    'A 7 swaps your hand with that of a player you choose. A 0 passes every hand on in the direction of play.':
      '打出7，与你选的玩家交换手牌；打出0，所有人的手牌按出牌方向传递。',
    ...withNumbers(
      TARGETS,
      'The first with no cards wins the round, and scores the cards that the others hold. The first to {n} points wins the match.',
      '最先出完牌的人赢得本局，并按其他人的手牌得分。先到{n}分者赢得比赛。',
    ),
    'Points that win the match: 500 for a full one, 0 for a single round':
      '获胜所需分数：完整比赛为500，0表示只打一局',
    'A Wild Draw Four may be bluffed, and challenged': '万能+4可以诈出，也可以被质疑',
    'Answer a draw card with one of its kind, and the sum moves on':
      '用同种罚牌应对，累计张数传给下家',
    'A 7 swaps your hand with a chosen player’s, and a 0 passes all hands along':
      '7与指定玩家换牌，0让所有手牌轮换',
  },
})
