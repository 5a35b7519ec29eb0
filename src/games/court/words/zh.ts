// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '宫廷',
  summary: '随意声称你的盟友，但愿没人拆穿你。',
  howToPlay: [
    '你有两名秘密盟友，全部失去即出局。最后留下的人获胜。',
    '任何人都可以收租（1金币）、借款（2金币），或花7金币放逐对手的一名盟友。有10金币时必须放逐。',
    '司库可征税（3金币），海盗可偷2金币，毒师可花3金币毒杀一名盟友，使者可与牌堆换牌。',
    '司库能阻止借款，海盗或使者能阻止偷窃，医师能阻止毒杀。',
    '你可以声称自己没有的盟友，任何人都可以质疑。亮出该牌，质疑者失去一名盟友；不能或不愿亮出，则你失去一名。',
  ],
  ask: {
    challenge: '{claimant}声称有{role}。要质疑吗？',
    block:
      '{actor}想{deed, select, loan {借款} steal {偷你的金币} other {毒杀你的盟友}}。要阻止吗？',
    show: '{challenger}质疑你。亮出{role}，否则失去一名盟友',
    exchange: '将两名盟友放回牌堆',
    lose: '选择要失去的盟友',
  },
  action: {
    DECLARE:
      '{deed, select, rent {收租 +1} loan {借款 +2} tax {司库：征税 +3} exchange {使者：换牌} steal {海盗：偷窃{target}} poison {毒师：毒杀{target} −3} other {放逐{target} −7}}',
    'DECLARE.deed': '选择行动，可以虚张声势',
    'DECLARE.target': '选择一名对手',
    CHALLENGE: '质疑',
    SHOW: '亮牌',
    DECLINE: '不亮牌',
    BLOCK: '以{role}阻止',
    PASS: '放行',
  },
  event: {
    DEED_DECLARED:
      '{playerId, select, you {你} other {{playerId}}}{deed, select, rent {收了租} loan {要求借款} tax {声称有司库，要征税} exchange {声称有使者，要换牌} steal {声称有海盗，要偷{target, select, you {你} other {{target}}}的金币} poison {声称有毒师，要毒杀{target, select, you {你} other {{target}}}的盟友} other {放逐了{target, select, you {你} other {{target}}}的一名盟友}}',
    BLOCKED: '{playerId, select, you {你} other {{playerId}}}声称有{role}，要阻止',
    CHALLENGED:
      '{playerId, select, you {你} other {{playerId}}}提出质疑：{claimant, select, you {你} other {{claimant}}}{wasTrue, select, true {亮出了} other {没有亮出}}{role}',
    ALLY_LOST: '{playerId, select, you {你} other {{playerId}}}失去了{role}',
  },
  card: {
    Treasurer: '司库',
    Poisoner: '毒师',
    Corsair: '海盗',
    Envoy: '使者',
    Physician: '医师',
  },
  cardText: {
    Treasurer: '征税3金币。阻止借款。',
    Poisoner: '花3金币毒杀一名盟友。',
    Corsair: '偷2金币。阻止偷窃。',
    Envoy: '更换盟友。阻止偷窃。',
    Physician: '阻止对你的毒杀。',
  },
  zone: { deck: '牌堆', discard: '失去的盟友', hand: '盟友' },
  value: { coins: '金币' },
  term: {
    rent: '收租',
    loan: '借款',
    tax: '征税',
    exchange: '换牌',
    steal: '偷窃',
    poison: '毒杀',
    banish: '放逐',
  },
  option: { answerSeconds: '质疑或阻止的秒数，0为不限时' },
  denial: {
    MUST_BANISH: '有10金币时必须放逐',
    TOO_POOR: '你的金币不够',
    NOT_HELD: '你没有这名盟友',
  },
  reason: { elimination: '只剩一人还有盟友' },
}
