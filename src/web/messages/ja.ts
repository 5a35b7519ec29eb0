import account from './ja/account-home.ts'
import home from './ja/home.ts'
import site from './ja/site.ts'
import trade from './ja/trade.ts'

export default { ...site, ...home, ...trade, ...account }
