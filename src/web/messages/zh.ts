import account from './zh/account-home.ts'
import home from './zh/home.ts'
import site from './zh/site.ts'
import trade from './zh/trade.ts'

export default { ...site, ...home, ...trade, ...account }
