import * as z from 'zod';
import type { Option } from '../../../engine/offer';
import { type Ruling, refuse } from '../../../engine/ruling';
import { idSchema, nameSchema } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { LONGEST_NAME } from '../../../util/limits';
import { insertedAt } from '../../../util/lists';
import type { RunTime } from '../../../util/time';
import { t } from '../../../words/words';
import { flowsOn, mentionOf, needsPlaces, titleOf } from '../beats';
import { beatsAhead, type Context, move, type State } from '../context';
import { castKeptFrom, type Dealer, isDealOld, openScene } from '../dealing';
import { type Beat, MOST_BEATS } from '../structure';

/** A scene that never started leaves no trace. */
function closed(context: Context, at: RunTime): Context {
  const { current, past } = context;
  const played = current?.startedAt == null ? [] : [{ ...current, endedAt: current.endedAt ?? at }];
  return { ...context, past: [...past, ...played], current: null, calledUp: [], entrance: null };
}

/** Closes the open scene and opens this beat. With none, the structure is over. */
function withBeatOpen(before: Context, beat: Beat | undefined, round: number, dealer: Dealer): Context {
  const context = closed(before, dealer.at);
  if (!beat) return context;
  const place = context.structure.beats.findIndex(({ id }) => id === beat.id);
  const skipped = context.skipped.filter((id) => id !== beat.id);
  return { ...context, place, skipped, current: openScene(context, beat, round, dealer) };
}

const beatNamed = ({ structure }: Context, id: string): Beat | undefined =>
  structure.beats.find((beat) => beat.id === id);
const titleFor = ({ context }: State, id: string): string => mentionOf(beatNamed(context, id));
const optionsOf = (beats: Beat[]): Option[] => beats.map((beat) => ({ value: beat.id, label: titleOf(beat) }));

const knowsBeat = ({ context }: State, { beat }: { beat: string }): Ruling | null =>
  beatNamed(context, beat) ? null : refuse(() => t('This game has no such beat.'));

function labelToOpen(state: State, beat: Beat, title: string, isOld = false): string {
  if (needsPlaces(beat, isOld)) return t('Places for {title}', { title });
  if (!state.matches('playing')) return t('Start {title}', { title });
  return flowsOn(beat)
    ? t('On to {title}', { title })
    : t('Edit to {title}|end this scene, and begin that one', { title });
}

export const order = {
  nextBeat: move({
    label(state) {
      const [beat] = beatsAhead(state.context);
      if (beat) return labelToOpen(state, beat, mentionOf(beat));
      const game = state.context.structure.name.trim();
      return game ? t('End {game}', { game }) : t('End the game');
    },
    effect: (context, event) => withBeatOpen(context, beatsAhead(context)[0], 1, event),
    offers: (state) => [
      {
        label: state.matches('places') ? t('Skip this beat') : t('Move on'),
        key: 'X',
        ...(state.matches('places') && { isRare: true }),
      },
    ],
    topic: 'go',
  }),

  again: move({
    label: (state) => {
      const { current } = state.context;
      if (!current) return t('Once more');
      const players = castKeptFrom(state.context, current);
      const isOld = players !== null && isDealOld({ players, keptBy: current.dealtTo });
      return labelToOpen(state, current.beat, `${mentionOf(current.beat)} ${current.round + 1}`, isOld);
    },
    effect: (context, event) => withBeatOpen(context, context.current?.beat, (context.current?.round ?? 0) + 1, event),
    offers: ({ context }) => [
      { label: t('One more round'), key: 'G', ...(context.current?.beat.repeats.kind === 'once' && { isRare: true }) },
    ],
    topic: 'go',
  }),

  jump: move({
    fields: { beat: idSchema },
    label: (state, { beat }) => t('Jump to {title}', { title: titleFor(state, beat) }),
    isRare: true,
    ruling: knowsBeat,
    destinations: ({ context }) =>
      context.structure.beats.map((beat, place) => ({
        number: place + 1,
        title: titleOf(beat),
        with: { beat: beat.id },
      })),
    effect: (context, event) => withBeatOpen(context, beatNamed(context, event.beat), 1, event),
    offers: ({ context }) => [
      {
        label: t('Jump to a beat'),
        asks: [askOne('beat', t('Jump to which?'), optionsOf(context.structure.beats))],
      },
    ],
    topic: 'go',
  }),

  skip: move({
    fields: { beat: idSchema, isSkipped: z.boolean() },
    label: (state, { beat, isSkipped }) => {
      const title = titleFor(state, beat);
      return isSkipped ? t('Skip {title}', { title }) : t('Put back {title}', { title });
    },
    isRare: true,
    ruling: knowsBeat,
    effect: ({ skipped }, { beat, isSkipped }) => ({
      skipped: [...skipped.filter((id) => id !== beat), ...(isSkipped ? [beat] : [])],
    }),
    offers({ context }) {
      const out = context.structure.beats.slice(context.place + 1).filter(({ id }) => context.skipped.includes(id));
      return [
        {
          id: 'out',
          label: t('Skip a later beat'),
          with: { isSkipped: true },
          asks: [askOne('beat', t('Skip which?'), optionsOf(beatsAhead(context)))],
        },
        {
          id: 'back',
          label: t('Put a beat back'),
          with: { isSkipped: false },
          asks: [askOne('beat', t('Put back which?'), optionsOf(out))],
        },
      ];
    },
  }),

  addBeat: move({
    fields: { title: nameSchema },
    label: (_, { title }) => t('Add {title}', { title }),
    isRare: true,
    ruling: ({ context }) =>
      context.structure.beats.length < MOST_BEATS
        ? null
        : refuse(() => t('A game can have up to {most} beats.', { most: MOST_BEATS })),
    effect({ structure, place }, { title, choose }) {
      const { beats } = structure;
      const beat = choose.newBeat(
        title,
        beats.map(({ id }) => id),
      );
      return { structure: { ...structure, beats: insertedAt(beats, place + 1, [beat]) } };
    },
    offers: () => [
      {
        label: t('Add a beat next'),
        asks: [askText('title', t('Its title|a beat’s'), LONGEST_NAME)],
      },
    ],
  }),
};
