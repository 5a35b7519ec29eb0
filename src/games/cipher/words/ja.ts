// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: 'サイファー',
  summary: 'ひとことのヒントで味方を正解の単語へ導き、暗殺者を避けましょう。',
  howToPlay: [
    '2チームで25個の単語を使います。答えが見えるのは各チームの出題者だけです。先攻の単語は9個、後攻は8個、中立は7個、暗殺者は1個です。',
    '出題者は1つの単語と、それに関係する単語の数を伝えます。ヒントは意味に関するものに限り、場に残っている単語やその一部、変化形は使えません。',
    'チームは必ず1回は回答し、正解している間は、数より1回多くまで続けられます。0か∞のときは何回でも回答できます。',
    '中立や相手の単語を選ぶと手番が終わります。暗殺者を選ぶと、その場で負けです。',
    '自分たちの単語がすべて見つかれば、相手の手番でも勝ちです。',
    '出題者は相手のヒントに異議を出せます。ヒントが取り下げられると手番が終わり、異議を出した側は自分たちの単語を1つ開けられます。',
    '出題者が抜けたら、味方が引き継げます。引き継いだ人はもう回答できません。途中から来た人は、人手の足りないチームに入ります。',
  ],
  phase: {
    clue: '{mayCover, select, true {味方の単語を1つ開けてから、ヒントを出せます} other {単語1つと数を伝えてください}}',
    guess:
      '{guesses, plural, =0 {相談して、単語をタップしてください} other {正解！続けるか、手番を終えてください}}',
    dispute: 'ヒントに異議が出ました。ルールどおりですか？',
    vacancy: '出題者がいません。待つか、回答をやめて引き継いでください',
    shortage: 'チームの人数が足りません。誰かを招待するか、手番を終えてください',
  },
  action: {
    GIVE_CLUE: '伝える',
    GUESS: '「{cardId}」と回答',
    END_TURN: '手番を終える',
    TAKE_KEY: '出題者を引き継ぐ',
    DISPUTE: 'ヒントに異議を出す',
    KEEP_CLUE: 'このまま続ける',
    WITHDRAW: 'ヒントを取り下げる',
    COVER: '「{cardId}」を開ける',
  },
  event: {
    PLAYER_JOINED: '',
    CLUE_GIVEN: '{playerId, select, you {あなた} other {{playerId}}}のヒント：「{clue}」{number}',
    WORD_GUESSED:
      '{playerId, select, you {あなた} other {{playerId}}}の回答は「{cardId}」：{identity}',
    WORD_COVERED: '{playerId, select, you {あなた} other {{playerId}}}が「{cardId}」を開けました',
    TURN_PASSED: '{playerId, select, you {あなた} other {{playerId}}}が手番を終えました',
    TIME_RAN_OUT: '{team}は時間切れです',
    CLUE_DISPUTED: '{playerId, select, you {あなた} other {{playerId}}}がヒントに異議を出しました',
    CLUE_KEPT: '{playerId, select, you {あなた} other {{playerId}}}はヒントを取り下げませんでした',
    CLUE_WITHDRAWN: '{playerId, select, you {あなた} other {{playerId}}}がヒントを取り下げました',
    KEY_TAKEN: '{playerId, select, you {あなた} other {{playerId}}}が出題者を引き継ぎました',
    TEAM_JOINED:
      '{playerId, select, you {あなた} other {{playerId}}}は{team}の{role, select, giver {出題者} other {回答者}}になりました',
  },
  zone: {
    words: '単語',
  },
  value: {
    team: '{phase, select, clue {{team}はヒント待ち} guess {{clue} · {number}} dispute {{clue} · {number} ?} vacancy {{team}は出題者が不在} other {{team}は人数不足}}',
    found: '発見済み',
    key: '答え',
    earlier: 'これまでのヒント',
    left: '残り',
    clue: 'ヒント',
    number: '数',
    red: '赤',
    blue: '青',
    giver: '出題者',
    guesser: '回答者',
  },
  term: {
    neutral: '中立',
    assassin: '暗殺者',
    unlimited: '∞',
  },
  option: {
    language: '単語の言語',
    'language.en': 'English',
    'language.de': 'Deutsch',
    'language.ja': '日本語',
    'language.zh': '中文',
    ownWords: '自分たちの単語',
  },
  denial: {
    SHOWING: 'その単語はまだ場に残っています',
    NOT_ONE_WORD: 'ヒントは1つの単語にしてください',
    MUST_GUESS: '少なくとも1回は回答してください',
    CANNOT_DISPUTE: '異議を出せるのは相手の出題者だけで、1回までです',
    NO_WHISPERS: '出題者は内緒話ができません',
  },
  reason: {
    assassin: '相手チームが暗殺者を選びました',
    'all-found': 'チームの単語がすべて見つかりました',
  },
  text: {
    'With commas between them. The list fills the rest of the 25 places.':
      '読点かカンマで区切ります。25個に足りない分はリストから補います。',
  },
}
