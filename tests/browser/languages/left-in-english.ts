import { compileMessage } from '@lingui/message-utils/compileMessage';
import { catalogueOf, SENSE } from '../../../shared/words/words';

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Whatever a message may come out as, with any values. */
const patternOf = (tokens) =>
  tokens
    .map((token) => {
      if (typeof token === 'string') return escaped(token).replace(/#/g, '\\d+');
      const cases = Object.values(token[2] ?? {}).filter(Array.isArray);
      return cases.length > 0 ? `(?:${cases.map(patternOf).join('|')})` : '.+';
    })
    .join('');

const matcherOf = (message) => new RegExp(`^${patternOf(compileMessage(message))}$`);

/** Makes a test of whether some text is an English message or ready text that this language words otherwise, and not `typed` by a user. */
export function englishFor(language, typed) {
  const [messages, material] = ['messages', 'material'].map((part) => catalogueOf(language, part));
  const pairs = [
    ...Object.entries(messages).map(([id, own]) => [id.split(SENSE)[0], own]),
    ...Object.entries(material),
  ];
  const lines = (side) => new Set(pairs.flatMap((pair) => pair[side].split('\n')));
  const [english, own] = [lines(0), lines(1)];
  const matchers = pairs
    .filter(([id]) => id.includes('{') && /\p{L}{3}/u.test(patternOf(compileMessage(id))))
    .map((pair) => pair.map(matcherOf));
  const isEnglish = (text) =>
    !own.has(text) && (english.has(text) || matchers.some(([id, worded]) => id.test(text) && !worded.test(text)));
  // One letter is a key's name.
  const isOurs = (text) => text.length > 1 && !typed.includes(text);
  return (text) => [text, ...text.split(' · ')].filter(isOurs).some(isEnglish);
}
