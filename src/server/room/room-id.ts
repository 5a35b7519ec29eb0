/** Crockford's base 32, which leaves out the letters that are mistaken for others. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'
const LENGTH = 12

const inGroups = (letters: string) => letters.replace(/.{4}(?!$)/g, '$&-')

/** 60 random bits, such as `7k3m-9qxt-4hb2`. */
export function makeRoomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH))
  return inGroups(Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join(''))
}

/** The id that someone meant, whatever its case and spacing, with O read as 0, and I or L as 1. */
export function parseRoomId(typed: string): string | undefined {
  const letters = typed
    .toLowerCase()
    .replace(/[\s\p{Dash}]/gu, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1')
  const isId = letters.length === LENGTH && [...letters].every((each) => ALPHABET.includes(each))
  return isId ? inGroups(letters) : undefined
}
