export default { Language: 'Sprache' }
