// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '叛徒',
  summary: '派队伍执行任务，找出是谁在暗中破坏。',
  howToPlay: [
    '三分之一的人是叛徒，他们彼此相识。忠诚阵营中只有先知知道他们是谁。',
    '队长提名队伍，所有人投票。连续五次否决，叛徒获胜。',
    '任务中每名队员秘密行动。一次破坏即告失败；七人及以上时，第四个任务需要两次破坏。',
    '三次失败，叛徒获胜。三次成功，忠诚阵营获胜，除非刺客随后指认出先知。',
  ],
  phase: { proposal: '你是队长，请提名执行任务的队伍' },
  ask: {
    vote: '{leader, select, you {你} other {{leader}}}提名{party}。赞成吗？',
    mission: '你正在执行任务，没人会看到你的选择',
    assassinate: '指认出先知，叛徒就能反败为胜',
  },
  action: { PROPOSE: '提名', APPROVE: '赞成', REJECT: '反对', SUPPORT: '协助', SABOTAGE: '破坏' },
  event: {
    PARTY_PROPOSED: '{playerId, select, you {你} other {{playerId}}}提名了{party}',
    VOTES_COUNTED:
      '{ayesCount}比{noesCount}，{approved, select, true {通过} other {否决}}{noesCount, plural, =0 {} other {。反对：{noes, select, you {你} other {{noes}}}}}',
    MISSION_ENDED:
      '任务{succeeded, select, true {成功} other {失败}}，{sabotages, plural, =0 {无人破坏} other {有#人破坏}}',
    SEER_NAMED:
      '{playerId, select, you {你} other {{playerId}}}指认{target, select, you {你} other {{target}}}是先知，{wasRight, select, true {猜对了} other {猜错了}}',
  },
  value: { missions: '任务', rejections: '否决次数', role: '身份' },
  term: {
    success: '成功',
    failure: '失败',
    loyal: '忠诚阵营',
    traitors: '叛徒阵营',
    Seer: '先知',
    Loyalist: '忠臣',
    Assassin: '刺客',
    Traitor: '叛徒',
    leader: '队长',
    party: '队员',
  },
  denial: { LOYAL: '忠诚阵营必须协助任务' },
  reason: {
    'five-rejections': '队伍连续五次被否决',
    'three-failures': '三次任务失败',
    'seer-named': '刺客找出了先知',
    'seer-safe': '三次任务成功，先知未被识破',
  },
}
