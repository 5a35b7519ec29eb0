import account from './de/account-home.ts'
import home from './de/home.ts'
import site from './de/site.ts'
import trade from './de/trade.ts'

export default { ...site, ...home, ...trade, ...account }
