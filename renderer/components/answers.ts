import { dequal } from 'dequal';
import type { Answers, Offer, Option, Question } from '../../shared/engine/offer';
import type { Language } from '../../shared/words/languages';
import { language, t } from '../../shared/words/words';

/** What has been entered by hand and not sent, and the questions as they were then. */
export interface Draft {
  asks: Question[];
  entered: Answers;
  /** Of `asks`. */
  wordedIn: Language;
}

const choicesIn = (question: Question | undefined): unknown =>
  question && 'options' in question && question.options.map(({ value }) => value);

const isSameButForWords = (one: Question | undefined, other: Question | undefined): boolean =>
  dequal(choicesIn(one), choicesIn(other));

const UNANSWERED = { one: undefined, some: [], text: '', time: '' };

export const takesText = ({ asks }: Offer): boolean => asks.some(({ kind }) => kind === 'text');

/**
 * An id can outlive its offer: the same move may by now be another player's. Offers with one key are the same offer.
 * Typing takes a while, so an offer that takes text stays the same when its defaults move on.
 */
export function keyOf(offer: Offer): string {
  const asked = takesText(offer) ? offer.asks.map(({ field }) => field) : [];
  return JSON.stringify([offer.id, Object.entries(offer.command).filter(([field]) => !asked.includes(field))]);
}

export function chosenIn(question: Question, answer: unknown): Option[] {
  const values = question.kind === 'some' ? (answer as unknown[]) : [answer];
  return 'options' in question ? question.options.filter(({ value }) => values.some((one) => dequal(one, value))) : [];
}

/** Typed words always outlast a change in their question. A choice does not, but for what the words are about. */
function stillGood({ asks }: Offer, draft: Draft | undefined): Answers {
  const isSame = draft?.wordedIn === language() ? dequal : isSameButForWords;
  const kept = Object.entries(draft?.entered ?? {}).filter(([field]) => {
    const [question, before] = [asks, draft?.asks].map((all) => all?.find((one) => one.field === field));
    return question?.isAside || question?.kind === 'text' || isSame(question, before);
  });
  return Object.fromEntries(kept);
}

/** What a form shows, and would send: the present answers, under what the chosen options bring, under the draft. */
export function answersTo(offer: Offer, draft?: Draft): Answers {
  const { asks, command } = offer;
  const entered = stillGood(offer, draft);
  const opening = Object.fromEntries(
    asks.map(({ field, kind, present }) => [field, present ?? (field in command ? command[field] : UNANSWERED[kind])]),
  );
  const chosen = asks.flatMap((question) => chosenIn(question, { ...opening, ...entered }[question.field]));
  return Object.assign(opening, ...chosen.map(({ brings }) => brings), entered);
}

const only = (fields: Question[], answers: Answers): Answers =>
  Object.fromEntries(fields.map(({ field }) => [field, answers[field]]));

export function withAnswer(offer: Offer, draft: Draft | undefined, field: string, answer: unknown): Draft {
  const { asks } = offer;
  const asides = only(
    asks.filter(({ isAside }) => isAside),
    answersTo(offer, draft),
  );
  return { asks, entered: { ...stillGood(offer, draft), ...asides, [field]: answer }, wordedIn: language() };
}

/** A draft that changes nothing is dropped, or the next words would be filed under what it was about. */
export function worthKeeping(offer: Offer, draft: Draft): Draft | undefined {
  const entered = only(
    offer.asks.filter(({ isAside }) => isAside),
    draft.entered,
  );
  return dequal(answersTo(offer, draft), answersTo(offer, { ...draft, entered })) ? undefined : draft;
}

/** Ticks an option, or unticks it. Where an exact number is wanted, one too many pushes out the oldest. */
export function toggled(question: Question & { kind: 'some' }, answer: unknown, value: unknown): unknown[] {
  const chosen = answer as unknown[];
  const others = chosen.filter((one) => !dequal(one, value));
  if (others.length < chosen.length) return others;
  return [...chosen, value].slice(question.fewest === question.most ? -question.most : 0);
}

/** How many options a question wants. A limit that cannot be broken goes unsaid. */
function howMany({ options, fewest, most }: Question & { kind: 'some' }): string {
  if (fewest === most) return t('Choose {most}.', { most });
  if (most >= options.length) return fewest === 0 ? '' : t('Choose {fewest} or more.', { fewest });
  return fewest === 0 ? t('Choose up to {most}.', { most }) : t('Choose from {fewest} to {most}.', { fewest, most });
}

export const hintOf = (question: Question): string =>
  [question.kind === 'some' && howMany(question), question.hint].filter(Boolean).join(' ');

/** What an answer still lacks, if anything. */
export function lackIn(question: Question, answer: unknown): string | null {
  if (question.kind === 'one') return answer === undefined ? t('Choose one.') : null;
  if (question.kind === 'time') return answer ? null : t('Set a time.');
  if (question.kind === 'text') return null;
  const { length } = answer as unknown[];
  return length < question.fewest || length > question.most ? howMany(question) : null;
}
