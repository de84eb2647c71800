import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A cell that a spreadsheet shows as a time and stores as a fraction of a day. */
export const timeCell = (seconds) => ({ attributes: 's="1"', value: (seconds / 86_400).toPrecision(10) });

function cellXml(cell, address) {
  if (cell === null) return '';
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
  const { attributes = '', value = cell } = cell;
  return `<c r="${address}" ${attributes}><v>${value}</v></c>`;
}

function rowsXml(rows) {
  const rowXml = (cells, index) => {
    const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`));
    return `<row r="${index + 1}">${xml.join('')}</row>`;
  };
  return rows.map(rowXml).join('');
}

export function zipOf(parts) {
  const bytes = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return zipSync(Object.fromEntries(bytes), { level: 1 });
}

/** An .xlsx file. Each sheet is rows of cells, or the XML of its rows. */
export function makeWorkbook(sheets, { is1904 = false, parts = {} } = {}) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const entries = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`);
  const links = names.map(
    (_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/s${at}.xml"/>`,
  );
  const worksheets = Object.values(sheets).map((rows, index) => [
    `xl/worksheets/s${index}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
  ]);
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><workbookPr date1904="${Number(is1904)}"/><sheets>${entries.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="21"/></cellXfs></styleSheet>',
    ...Object.fromEntries(worksheets),
    ...parts,
  });
}
