/** Each string in some JSON, with the fields that lead to it. */
function stringsIn(value, path = '') {
  if (typeof value === 'string') return [[path, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    stringsIn(inner, Array.isArray(value) ? path : `${path}.${field}`),
  );
}

/** One word in lower case is an id or a state's name. */
const isProse = (text) => /^\p{Lu}|\s|[^\0-\x7f]/u.test(text);

export const textsIn = (value) =>
  stringsIn(value).flatMap(([, text]) => (isProse(text) ? text.split('\n').map((line) => line.trim()) : []));

/** These are never shown as they are: ids, an answer's value, and a guest's title, which the page words. */
const UNSHOWN = /\.(id|key|roundKey|game|place|guests\.title)$|\.(settings|value)\b/;
/** Our own names, and what `Intl` writes, which the stretched language leaves in English. */
const UNSTRETCHED = /make haste|cardenio|\band\b/gi;

/** The stretched language has no plain vowel in lower case, so one that nobody typed is English. */
export function isPlainEnglish(text, typed) {
  const hasVowel = (rest) => /[aeiouy]/.test(rest);
  if (!hasVowel(text)) return false;
  const known = [...typed].filter(Boolean).sort((a, b) => b.length - a.length);
  const blank = (rest, one) => rest.replace(new RegExp(one.replace(/[^\p{L}\d ]/gu, '.'), 'gi'), '');
  return hasVowel(known.reduce(blank, text).replace(UNSTRETCHED, ''));
}

export const englishIn = (views, typed) =>
  stringsIn(views).filter(([path, text]) => isProse(text) && !UNSHOWN.test(path) && isPlainEnglish(text, typed));
