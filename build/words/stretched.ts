import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';

const VOWELS: Record<string, string> = { a: 'à', e: 'é', i: 'î', o: 'ö', u: 'ü', y: 'ý' };

/** Every vowel is accented and most are doubled, which adds about a third, as French and German do. */
export const stretched = (text: string): string =>
  text.replace(/[aeiouy]/g, (vowel) => (VOWELS[vowel] as string).repeat('aeio'.includes(vowel) ? 2 : 1));

const stretchedTokens = (tokens: CompiledMessage): CompiledMessage =>
  tokens.map((token) => {
    if (typeof token === 'string') return stretched(token);
    const [name, type, cases] = token;
    if (typeof cases !== 'object' || cases === null) return token;
    const each = Object.entries(cases).map(([key, one]) => [key, Array.isArray(one) ? stretchedTokens(one) : one]);
    return [name, type, Object.fromEntries(each)];
  });

export const stretchedMessage = (english: string): CompiledMessage => stretchedTokens(compileMessage(english));
