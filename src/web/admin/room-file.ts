/** More than the first line of an export can hold. */
const FIRST_LINE_BYTES = 4_000_000

/** An exported room, ready to be sent. */
export interface RoomFile {
  readonly roomId: string
  readonly content: Blob
}

/** Opens an export, or a gzipped one from a backup. Whether it is whole is for the server to say. */
export async function readRoomFile(file: File): Promise<RoomFile> {
  try {
    const content = await unzipped(file)
    const [firstLine = ''] = (await content.slice(0, FIRST_LINE_BYTES).text()).split('\n', 1)
    const roomId: unknown = JSON.parse(firstLine).record.id
    if (typeof roomId === 'string' && /^[\w-]+$/.test(roomId)) return { roomId, content }
  } catch {
    // Every way of failing means the same.
  }
  throw new Error(`${file.name} is not a room’s export, or is damaged.`)
}

async function unzipped(file: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer())
  if (first !== 0x1f || second !== 0x8b) return file
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).blob()
}
