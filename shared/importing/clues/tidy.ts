/** Less invisible marks and the spaces round it. */
export const cleaned = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC')
    .trim();

/** With ordinary spaces, too. */
export const tidy = (cell: string): string => cleaned(cell).replace(/[\u00a0\u202f]/g, ' ');
