export default {
  'You all win!': '你们共同获胜！',
  'The players win': '玩家共同获胜',
  'Level on points, so the tie-break decided': '分数相同，按平分规则决出胜负',
  'No win this time': '这次未能获胜',
  'Time ran out, so the clock answered for you': '已超时，系统代你回答',
  'Time ran out, so the clock answered “{answer}” for you': '已超时，系统代你选择了“{answer}”',
  '{who, select, you {You} other {{name}}} moved {things} from {from} to {to}':
    '{who, select, you {你} other {{name}}}把{things}从{from}移到{to}',
  '{who, select, you {You} other {{name}}} played {things}':
    '{who, select, you {你} other {{name}}}打出了{things}',
  '{who, select, you {You} other {{name}}} took {things}':
    '{who, select, you {你} other {{name}}}拿了{things}',
  '{who, select, you {You} other {{name}}} put {things} on {to}':
    '{who, select, you {你} other {{name}}}把{things}放在{to}',
  '{who, select, you {You} other {{name}}} put down {things}':
    '{who, select, you {你} other {{name}}}放下了{things}',
  '{who, select, you {You} other {{name}}} made a move':
    '{who, select, you {你} other {{name}}}已行动',
  '{things}: {from} → {to}': '{things}：{from} → {to}',
  'Last trick': '上一墩',
  'takes it': '赢得此墩',
}
