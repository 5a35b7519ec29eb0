export default { Language: '言語' }
