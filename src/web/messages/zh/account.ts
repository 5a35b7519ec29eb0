// The account screen. Model-translated.
export default {
  'You have been banned from this site.': '你已被本站封禁。',
  'This site has no accounts. This browser keeps your games.':
    '本站没有账号功能。你的对局保存在此浏览器中。',
  'Accounts cannot be reached just now. You can still play.': '暂时无法访问账号，但仍可游戏。',
  'Passkeys work only at an https address or on localhost, in a recent browser.':
    '通行密钥仅可在较新的浏览器中通过 https 地址或 localhost 使用。',
  'Sign in with a passkey': '用通行密钥登录',
  'New here?': '第一次来？',
  'An account keeps your games on every device. It needs no password or email: your device makes a passkey.':
    '有了账号，在任何设备上都能找到你的对局。无需密码或邮箱：设备会生成通行密钥。',
  'Make an account': '创建账号',
  'Saved. Games that have begun keep the old name.': '已保存。已开始的对局仍用原名。',
  'The passkey was added.': '已添加通行密钥。',
  'Add a passkey': '添加通行密钥',
  'Sign out': '退出登录',
  'Delete account': '删除账号',
  'Delete your account?': '要删除账号吗？',
  'You resign your games. Your name, messages and ratings are erased, and cannot be brought back.':
    '进行中的对局将判你认输。你的名字、消息和等级分会被清除，且无法恢复。',
  'Yes, delete': '确认删除',
  'Your ratings and past games': '你的等级分和历史对局',
  'This device already has a passkey for your account.': '此设备已有你账号的通行密钥。',
  'No passkey was used, so nothing has changed.': '未使用通行密钥，一切保持不变。',
}
