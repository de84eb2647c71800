import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

function namesIn(message: CompiledMessage): string[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, , cases] = token;
    const inner = typeof cases === 'object' ? Object.values(cases ?? {}).filter(Array.isArray) : [];
    return [name, ...inner.flatMap(namesIn)];
  });
}

/** The values that a message asks for. It throws if the message is not in ICU's syntax. */
export const placeholdersOf = (message: string): string[] =>
  [...new Set(namesIn(compileMessageOrThrow(message)))].sort();

/** Why this translation would lose a value or show a hole, or null. */
export function placeholderProblem(english: string, translation: string): string | null {
  try {
    const [wanted, given] = [english, translation].map((one) => placeholdersOf(one).join(', '));
    return wanted === given ? null : `has the placeholders “${given}”, and not “${wanted}”`;
  } catch (error) {
    return `cannot be read: ${(error as Error).message.split('\n')[0]}`;
  }
}
