// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: '宮廷',
  summary: '好きな味方を名乗って、ブラフを押し通そう。',
  howToPlay: [
    '各自、秘密の味方が2人います。2人とも失うと脱落し、最後に残った人が勝ちです。',
    '地代（1コイン）、借入（2コイン）、7コインで相手の味方を追放することは、誰でもできます。10コインあれば必ず追放します。',
    '財務官は徴税（3コイン）、海賊は2コインの強奪、毒殺者は3コインで毒殺、使者は山札との交換ができます。',
    '財務官は借入を、海賊と使者は強奪を、医師は毒殺をブロックします。',
    '持っていない味方を名乗ってもよく、誰でもダウトできます。カードを見せればダウトした側が、見せられないか見せなければ自分が、味方を1人失います。',
  ],
  ask: {
    challenge: '{claimant}が{role}を名乗っています。ダウトしますか？',
    block:
      '{actor}が{deed, select, loan {借入をしよう} steal {あなたから強奪しよう} other {あなたの味方を毒殺しよう}}としています。ブロックしますか？',
    show: '{challenger}がダウトしました。{role}を見せなければ味方を1人失います',
    exchange: '味方を2人、山札に戻してください',
    lose: '失う味方を選んでください',
  },
  action: {
    DECLARE:
      '{deed, select, rent {地代 +1} loan {借入 +2} tax {財務官：徴税 +3} exchange {使者：交換} steal {海賊：{target}から強奪} poison {毒殺者：{target}を毒殺 −3} other {{target}を追放 −7}}',
    'DECLARE.deed': '行動を選んでください。ブラフもできます',
    'DECLARE.target': '相手を選んでください',
    CHALLENGE: 'ダウト',
    SHOW: '見せる',
    DECLINE: '見せない',
    BLOCK: '{role}でブロック',
    PASS: '通す',
  },
  event: {
    DEED_DECLARED:
      '{playerId, select, you {あなた} other {{playerId}}}が{deed, select, rent {地代を得ました} loan {借入を求めました} tax {財務官を名乗り、徴税を宣言しました} exchange {使者を名乗り、交換を宣言しました} steal {海賊を名乗り、{target, select, you {あなた} other {{target}}}からの強奪を宣言しました} poison {毒殺者を名乗り、{target, select, you {あなた} other {{target}}}の味方の毒殺を宣言しました} other {{target, select, you {あなた} other {{target}}}の味方を追放しました}}',
    BLOCKED:
      '{playerId, select, you {あなた} other {{playerId}}}が{role}を名乗り、ブロックを宣言しました',
    CHALLENGED:
      '{playerId, select, you {あなた} other {{playerId}}}がダウト：{claimant, select, you {あなた} other {{claimant}}}は{role}を{wasTrue, select, true {見せました} other {見せませんでした}}',
    ALLY_LOST: '{playerId, select, you {あなた} other {{playerId}}}が{role}を失いました',
  },
  card: {
    Treasurer: '財務官',
    Poisoner: '毒殺者',
    Corsair: '海賊',
    Envoy: '使者',
    Physician: '医師',
  },
  cardText: {
    Treasurer: '3コイン徴税。借入をブロック。',
    Poisoner: '3コインで相手の味方を毒殺。',
    Corsair: '2コイン強奪。強奪をブロック。',
    Envoy: '味方を交換。強奪をブロック。',
    Physician: '自分への毒殺をブロック。',
  },
  zone: { deck: '山札', discard: '失われた味方', hand: '味方' },
  value: { coins: 'コイン' },
  term: {
    rent: '地代',
    loan: '借入',
    tax: '徴税',
    exchange: '交換',
    steal: '強奪',
    poison: '毒殺',
    banish: '追放',
  },
  option: { answerSeconds: 'ダウトやブロックの制限秒数（0で無制限）' },
  denial: {
    MUST_BANISH: '10コインあるときは追放しかできません',
    TOO_POOR: 'コインが足りません',
    NOT_HELD: 'その味方は持っていません',
  },
  reason: { elimination: '味方が残っているのは1人だけです' },
}
