/** With no byte-order mark, UTF-16 shows as a zero in most even or most odd bytes. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1000);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) <= start.length / 8) return null;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

/** Text in UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !isMarkedUtf8 }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this as Latin-1, and loses curly quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
