import { type I18n, type Messages, setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';
import type { Language } from './languages';

/** A message's id, which is its English. It is kept as it is, and worded by `t` for whoever reads it. */
export type Message = string & { readonly isMessage: true };
export type Values = Record<string, string | number>;

/** One language's translations, each under its English. */
export interface Catalogue {
  messages: Messages;
  material: Record<string, string>;
}

export type Part = keyof Catalogue;
type Source = <Wanted extends Part>(language: Language, part: Wanted) => Catalogue[Wanted] | undefined;

/** After this, an id says which sense of the English is meant, as in `Open|verb`. */
export const SENSE = '|';

const opened: Partial<Record<Language, Partial<Catalogue>>> = {};
const translators = new Map<Language, I18n>();
const compiled = new Map<string, CompiledMessage>();
let source: Source = () => undefined;
let present: Language = 'en';

/** The host reads any part of a catalogue when it is first needed. A page has only those that it has fetched. */
export function readCataloguesFrom(given: Source): void {
  source = given;
}

/** English needs none. */
export function catalogueOf<Wanted extends Part>(wanted: Language, part: Wanted): Catalogue[Wanted] | undefined {
  if (wanted === 'en') return undefined;
  opened[wanted] ??= {};
  opened[wanted][part] ??= source(wanted, part);
  return opened[wanted][part];
}

/** The language of whoever is being written for. */
export const language = (): Language => present;

/** For `Intl`. */
export const locale = (): string => (present.startsWith('en') ? 'en-GB' : present);

/** The language of all that is not worded `inLanguage`: a page's own, and on the host the console's. */
export function setLanguage(usual: Language): void {
  present = usual;
}

/** `work` must not wait, since what follows a wait is in the usual language again. */
export function inLanguage<Result>(wanted: Language, work: () => Result): Result {
  const before = present;
  present = wanted;
  try {
    return work();
  } finally {
    present = before;
  }
}

function compiledOnce(text: string): CompiledMessage {
  const known = compiled.get(text) ?? compileMessage(text);
  compiled.set(text, known);
  return known;
}

function translator(): I18n {
  const known = translators.get(present);
  if (known) return known;
  const messages = { [locale()]: catalogueOf(present, 'messages') ?? {} };
  const made = setupI18n({ locale: locale(), messages }).setMessagesCompiler(compiledOnce);
  translators.set(present, made);
  return made;
}

type Literal<Text> = string extends Text ? never : Text;

/** Marks a message that is worded later, as one in a table must be. */
export const msg = <Text extends string>(id: Literal<Text>): Message => id as string as Message;

/** Lingui decodes `\u0041` wherever it stands, so a backslash that a user typed is written in that way. */
function keptLiteral(values: Values): Values {
  let kept = values;
  for (const name in values) {
    const value = values[name];
    if (typeof value === 'string' && value.includes('\\')) kept = { ...kept, [name]: value.replace(/\\/g, '\\u005c') };
  }
  return kept;
}

/** Words a message, in ICU's syntax, for its reader. Users' text goes in `values`, and is never an id. */
export function t<Text extends string>(id: Literal<Text>, values?: Values): string {
  const end = id.indexOf(SENSE);
  const message = end < 0 ? id : id.slice(0, end);
  if (present === 'en' && !values) return message;
  return translator()._(id, values && keptLiteral(values), { message });
}
