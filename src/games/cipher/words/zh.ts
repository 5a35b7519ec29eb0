// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Chinese. */
export const zh: Words = {
  name: '暗语',
  summary: '用一个词的提示带队友找到己方的词，同时避开刺客。',
  howToPlay: [
    '两队共用25个词。只有各队的提示者能看到答案：先手队9个词，后手队8个，中立7个，刺客1个。',
    '提示者说出一个词，以及与它相关的词的数量。提示必须与词义有关，不能是场上未翻开的词，也不能是它的一部分或变体。',
    '队伍至少要猜一次，猜对可以继续，最多比数量多猜一次。数量为0或∞时不限次数。',
    '猜到中立词或对方的词，回合结束。猜到刺客，立即输掉。',
    '一队的词全部被找到即获胜，即使是在对方的回合。',
    '提示者可以质疑对方的提示。如果提示被撤回，回合结束，质疑方可以翻开己方的一个词。',
    '提示者离开后，队友可以接任，此后不能再猜词。中途加入的人会进入最缺人的队伍。',
  ],
  phase: {
    clue: '{mayCover, select, true {可以先翻开己方的一个词，再给出提示} other {给出一个词和一个数量}}',
    guess: '{guesses, plural, =0 {商量一下，然后点一个词} other {猜对了！继续猜，或结束回合}}',
    dispute: '你的提示受到质疑。它符合规则吗？',
    vacancy: '你们的提示者不在。可以等待，或接任并不再猜词',
    shortage: '你们队缺人。请邀请别人，或结束回合',
  },
  action: {
    GIVE_CLUE: '给出提示',
    GUESS: '猜“{cardId}”',
    END_TURN: '结束回合',
    TAKE_KEY: '接任提示者',
    DISPUTE: '质疑提示',
    KEEP_CLUE: '保留提示',
    WITHDRAW: '撤回提示',
    COVER: '翻开“{cardId}”',
  },
  event: {
    PLAYER_JOINED: '',
    CLUE_GIVEN: '{playerId, select, you {你} other {{playerId}}}给出提示：“{clue}”{number}',
    WORD_GUESSED: '{playerId, select, you {你} other {{playerId}}}猜了“{cardId}”：{identity}',
    WORD_COVERED: '{playerId, select, you {你} other {{playerId}}}翻开了“{cardId}”',
    TURN_PASSED: '{playerId, select, you {你} other {{playerId}}}结束了回合',
    TIME_RAN_OUT: '{team}超时了',
    CLUE_DISPUTED: '{playerId, select, you {你} other {{playerId}}}质疑了提示',
    CLUE_KEPT: '{playerId, select, you {你} other {{playerId}}}保留了提示',
    CLUE_WITHDRAWN: '{playerId, select, you {你} other {{playerId}}}撤回了提示',
    KEY_TAKEN: '{playerId, select, you {你} other {{playerId}}}接任了提示者',
    TEAM_JOINED:
      '{playerId, select, you {你} other {{playerId}}}成为{team}的{role, select, giver {提示者} other {猜词者}}',
  },
  zone: {
    words: '词语',
  },
  value: {
    team: '{phase, select, clue {{team}在等提示} guess {{clue} · {number}} dispute {{clue} · {number} ?} vacancy {{team}需要新的提示者} other {{team}缺人}}',
    found: '已找到',
    key: '答案',
    earlier: '之前的提示',
    left: '剩余',
    clue: '提示',
    number: '数量',
    red: '红方',
    blue: '蓝方',
    giver: '提示者',
    guesser: '猜词者',
  },
  term: {
    neutral: '中立',
    assassin: '刺客',
    unlimited: '∞',
  },
  option: {
    language: '词语的语言',
    'language.en': 'English',
    'language.de': 'Deutsch',
    'language.ja': '日本語',
    'language.zh': '中文',
    ownWords: '自定义词语',
  },
  denial: {
    SHOWING: '这个词还在场上',
    NOT_ONE_WORD: '提示只能是一个词',
    MUST_GUESS: '你们队至少要猜一次',
    CANNOT_DISPUTE: '只有对方的提示者可以质疑，且只能一次',
    NO_WHISPERS: '提示者不能私聊',
  },
  reason: {
    assassin: '对方猜到了刺客',
    'all-found': '该队的词已全部找到',
  },
  text: {
    'With commas between them. The list fills the rest of the 25 places.':
      '用逗号分隔。不足25个时由词库补足。',
  },
}
