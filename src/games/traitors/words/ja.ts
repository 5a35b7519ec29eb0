// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: '裏切り者',
  summary: 'チームを任務に送り出し、妨害しているのが誰かを見抜こう。',
  howToPlay: [
    '3分の1は裏切り者で、互いの正体を知っています。忠臣側でそれを知っているのは予言者だけです。',
    'リーダーがチームを提案し、全員で投票します。5回続けて否決されると裏切り者の勝ちです。',
    '任務では各メンバーが秘密裏に行動します。妨害が1つあれば失敗ですが、7人以上のときの第4任務は2つ必要です。',
    '3回失敗すると裏切り者の勝ちです。3回成功すると忠臣側の勝ちですが、暗殺者が予言者を当てると逆転します。',
  ],
  phase: { proposal: 'あなたがリーダーです。任務のチームを提案してください' },
  ask: {
    vote: '{leader, select, you {あなた} other {{leader}}}の提案は{party}です。賛成しますか？',
    mission: 'あなたは任務に参加しています。選択は誰にも見えません',
    assassinate: '予言者を当てれば、裏切り者の逆転勝ちです',
  },
  action: { PROPOSE: '提案', APPROVE: '賛成', REJECT: '反対', SUPPORT: '協力', SABOTAGE: '妨害' },
  event: {
    PARTY_PROPOSED: '{playerId, select, you {あなた} other {{playerId}}}が{party}を提案しました',
    VOTES_COUNTED:
      '{ayesCount}対{noesCount}で{approved, select, true {可決} other {否決}}{noesCount, plural, =0 {} other {。反対：{noes, select, you {あなた} other {{noes}}}}}',
    MISSION_ENDED:
      '任務は{succeeded, select, true {成功} other {失敗}}しました（{sabotages, plural, =0 {妨害なし} other {妨害#件}}）',
    SEER_NAMED:
      '{playerId, select, you {あなた} other {{playerId}}}が{target, select, you {あなた} other {{target}}}を予言者と名指しし、{wasRight, select, true {的中しました} other {外れました}}',
  },
  value: { missions: '任務', rejections: '否決回数', role: '役職' },
  term: {
    success: '成功',
    failure: '失敗',
    loyal: '忠臣陣営',
    traitors: '裏切り者陣営',
    Seer: '予言者',
    Loyalist: '忠臣',
    Assassin: '暗殺者',
    Traitor: '裏切り者',
    leader: 'リーダー',
    party: 'メンバー',
  },
  denial: {
    LOYAL: '忠臣側は任務に協力しなければなりません',
  },
  reason: {
    'five-rejections': 'チームが5回続けて否決されました',
    'three-failures': '任務が3回失敗しました',
    'seer-named': '暗殺者が予言者を当てました',
    'seer-safe': '任務が3回成功し、予言者は見破られませんでした',
  },
}
