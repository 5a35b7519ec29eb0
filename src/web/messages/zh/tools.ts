export default {
  '“{text}”': '“{text}”',
  'the seat of {name} is given to {other}': '{name}的座位被写成了{other}的',
  'the seats are not the same, or not in the same order': '座位不同，或顺序不同',
  'its result is not the one that you saw, which was a win for {count, plural, =0 {nobody} other {{winners}}}':
    '结果与你见到的不同，当时是{count, plural, =0 {无人} other {{winners}}}获胜',
  'it has {count, plural, one {# move} other {# moves}}, and the game had {played, number}':
    '它有{count, number}步，而那局游戏有{played, number}步',
  'move {seq} is not the move that you made': '第{seq}步不是你走的那一步',
  'The deal cannot be checked, because the room has not revealed the secret that it dealt from.':
    '房间尚未公开发牌所用的密钥，因此无法验证发牌。',
  'The deal cannot be checked here, because this page lacks the game’s rules.':
    '本页没有该游戏的规则，因此无法在这里验证发牌。',
  Fairness: '公平性',
  'Was it fair?': '这局公平吗？',
  'Checking…': '正在验证…',
  'Check in this browser': '在此浏览器中验证',
  'What this shows': '这能证明什么',
  'What it does not show': '这不能证明什么',
  'The check failed. {reason}.': '验证失败。{reason}。',
  'The deal and all {count, plural, one {# move} other {# moves}} follow the rules and give this result.':
    '发牌和全部{count, number}步都符合规则，并得出这个结果。',
  'The deal, and every move until the game was ended, follow the rules.':
    '发牌以及游戏被结束前的每一步都符合规则。',
  'The deal came from the secret that the room committed to before you joined.':
    '发牌来自房间在你加入前就已承诺的密钥。',
  'The deal came from the secret that the replay commits to.': '发牌来自回放中承诺的密钥。',
  'Your own randomness went into the shuffle, so the room could not pick the deal alone.':
    '洗牌用到了你自己的随机数，因此房间无法单方面决定发牌。',
  'The names, the result and the number of moves are those that you saw.':
    '名字、结果和步数与你见到的一致。',
  'It has the {count, plural, one {# move} other {# moves}} that you made in this browser.':
    '其中包含你在此浏览器中走的{count, number}步。',
  'Who would have won. The result is the operator’s, who ended the game: {reason}':
    '本来谁会赢。结果由结束游戏的管理员决定：{reason}',
  'That every other move is the one that its player chose. Moves are not signed.':
    '其他每一步是否出自玩家本人。每步操作没有签名。',
  'Who really won. Other names, or other legal moves, would pass too, and this browser kept no ending to compare them with.':
    '真正的赢家。换成别的名字或别的合法操作也能通过，而此浏览器没有保存结局可供对比。',
  'Who really won. Other names, or other legal moves, would pass too, and this browser kept nothing from this game to compare them with.':
    '真正的赢家。换成别的名字或别的合法操作也能通过，而此浏览器没有这局的任何记录可供对比。',
  'That the deal was unknown. The room was made with a seed: whoever chose it could know the deal.':
    '发牌是否无人知晓。房间是用种子创建的，选定种子的人可能知道牌序。',
  'That nobody was told the cards, or that another seat was not the room’s own.':
    '是否没有人被告知牌面，或其他座位是否不由房间自己控制。',
  'That the commitment came before the deal.': '承诺是否早于发牌。',
  'This file comes from a room that had not revealed its cards. It holds no deal and no moves, so only its log can be shown.':
    '此文件来自尚未公开暗牌的房间，不含发牌和操作，因此只能显示记录。',
  'This file cannot be trusted: {reason}. None of it could be played by the rules.':
    '此文件不可信：{reason}。没有任何部分能按规则重演。',
  'This file cannot be trusted: {reason}. The deal and {count, plural, one {# move} other {# moves}} could be played by the rules.':
    '此文件不可信：{reason}。发牌和{count, number}步可以按规则重演。',
  '{file} is of “{game}”, a game that this page does not know.':
    '{file}属于“{game}”，本页不认识这个游戏。',
  'Drop a replay here': '把回放文件拖到这里',
  'Your browser plays it again by the rules. The file is not sent anywhere.':
    '浏览器会按规则重演一遍，文件不会被上传。',
  'Replay of {game}': '{game}回放',
  '{name} went away': '{name}暂时离开了',
  '{name} came back': '{name}回来了',
  'Time ran out': '时间到',
  'The clock played for {name}': '{name}超时，系统代为行动',
  'Nobody wins': '无人获胜',
  'So this replay says. This browser cannot confirm it.': '这是回放中的说法，此浏览器无法证实。',
  '{file} is not JSON, so it cannot be a replay.': '{file}不是 JSON，因此不是回放文件。',
  '{file} cannot be opened: {problem}.': '无法打开{file}：{problem}。',
  'This game has not started, so there is nothing to watch yet': '游戏尚未开始，暂时没有可看的内容',
  'This room keeps its cards secret, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.':
    '本房间不公开暗牌，因此只能以{isSeated, select, true {自己或} other {}}观众的视角观看。',
  'This game has not finished, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.':
    '游戏尚未结束，因此只能以{isSeated, select, true {自己或} other {}}观众的视角观看。',
  'Back to the room': '返回房间',
  'Download replay': '下载回放',
  'The table could not draw this position: {reason}': '无法显示这个局面：{reason}',
  'Draw it again': '重新显示',
  Playback: '播放控制',
  'Go to the deal': '回到开局',
  'Previous phase': '上一阶段',
  'Previous move': '上一步',
  '{isPlaying, select, true {Pause} other {Play}}': '{isPlaying, select, true {暂停} other {播放}}',
  'Next phase': '下一阶段',
  'Next move': '下一步',
  'Go to the end': '跳到结尾',
  Speed: '速度',
  'Step by': '步进方式',
  'By phase': '按阶段',
  'By move': '按步',
  Move: '步数',
  'Move {at} of {last}': '第{at}步，共{last}步',
  'All cards shown': '显示所有牌',
  Spectator: '观众',
  'This is not the game that this browser saw: {difference}.':
    '这不是此浏览器见到的那局游戏：{difference}。',
  'Watch as': '视角',
  'Loading the moves…': '正在加载对局…',
  'Start from {move}': '从 {move} 开始',
  'Send any action': '发送任意动作',
  From: '发送方',
  Type: '类型',
  Payload: '载荷',
  Events: '事件',
  'This move had none.': '这一步没有事件。',
  Inspector: '检查器',
  Game: '游戏',
  'This page does not have the rules of “{game}”.': '本页没有“{game}”的规则。',
  'Set-up': '设置',
  Seed: '种子',
  Options: '选项',
  Deal: '发牌',
  'Defaults: {options}': '默认值：{options}',
  'The {name} must be JSON: {problem}': '{name}必须是 JSON：{problem}',
  Script: '脚本',
  Journal: '日志',
  'Asks {question} of {players}': '向{players}询问{question}',
  'Then {calls}': '然后 {calls}',
  awaited: '等待行动',
  'Bot’s move': '让机器人走',
  'Search {count, number} moves (the first {shown, number} are shown)':
    '搜索{count, number}种走法（显示前{shown, number}种）',
  'The deal': '开局',
  'Timeout: {moves}': '超时：{moves}',
  'The {level} bot makes no move for {playerId} here': '{level}机器人在这里不会替{playerId}行动',
  'Table of': '桌面视角',
  'Whoever is awaited': '当前行动者',
  Bot: '机器人',
  'Time out': '触发超时',
  'Result: {result}': '结果：{result}',
  State: '状态',
  'This replay cannot be checked, since it was played under rules that have since changed. That says nothing for it or against it.':
    '这局所用的规则后来有了改动，因此无法验证此回放。这既不说明它可信，也不说明它有问题。',
  'This game was played under rules that have since changed. It is shown by today’s rules, as far as they allow.':
    '这局所用的规则后来有了改动。这里按现行规则显示，直到无法继续为止。',

  'Take over': '接手',
  'A player arrives': '加入一名玩家',
  'Move {number} cannot be played: {move}': '第 {number} 步无法进行：{move}',
  'The rules failed': '规则出错了',
  Server: '服务器',
  'Open in the inspector': '在检查器中打开',
  'Open a replay or a failure': '打开回放或失败记录',
  'its room had not revealed its cards': '该房间尚未公开牌面',
  Test: '测试',
  'Copy as a test': '复制为测试',
}
