export default { Language: '语言' }
