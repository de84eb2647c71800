// Not translated, in this file: CSS.
const FACES = ['1em "EB Garamond Variable"', 'italic 1em "EB Garamond Variable"', '1em "Inter Variable"'];

/** A browser otherwise fetches and decodes a face only when it first draws a word in it. */
export function loadFonts(): void {
  for (const face of FACES) void document.fonts.load(face).catch(() => {});
}
