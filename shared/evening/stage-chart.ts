import { and, assign, not, or, type SnapshotFrom, setup, stateIn } from 'xstate';
import type { Timer } from '../util/time';

/** Whose phone it was is never told: a call to stop needs no name and no reason. */
export type HoldCause = 'pressed' | 'phone' | 'sleep' | 'reopened';
export type Card = 'howToPlay' | 'test' | 'join' | 'score';

/** A countdown beside what is on, and how many rounds follow this one. */
export interface SideTimer extends Timer {
  roundsLeft: number;
}

interface Context {
  holdCause: HoldCause | null;
  message: string | null;
  card: Card | null;
  timer: SideTimer | null;
}

export type StageEvent =
  | { type: 'goHome' | 'openArchive' | 'setUp' | 'enterRun' | 'end' | 'playOn' | 'resume' | 'giveNotes' | 'endNotes' }
  | { type: 'blackout' | 'lightsUp' | 'sting' | 'undoSting' | 'takeDownMessage' | 'takeDownCard' | 'endTimer' }
  | { type: 'startFilm' | 'endFilm' }
  | { type: 'hold'; cause: HoldCause }
  | { type: 'showMessage'; message: string }
  | { type: 'showCard'; card: Card }
  | { type: 'startTimer'; timer: SideTimer };

/** What GO can mean. Where several states give it a meaning, the first of these wins. */
const GO_MEANINGS = [
  'nothing',
  'resume',
  'lightsUp',
  'endBlackout',
  'takeDownMessage',
  'setUp',
  'begin',
  'takeDownCard',
  'nextNote',
  'endFilm',
  'nextMove',
] as const;

export type GoMeaning = (typeof GO_MEANINGS)[number];

const isInRun = stateIn({ place: 'run' });
const isHeld = stateIn({ place: { run: { clock: 'held' } } });
const isOver = stateIn({ place: { run: { play: 'over' } } });
const hasMoreToShow = or([stateIn({ place: { run: { notes: 'given' } } }), stateIn({ picture: 'waiting' })]);

/**
 * Where the operator is, and all that can come between a run and the room. Each interruption is a region of its own,
 * so it changes nothing of what it covers. The games have their own charts.
 */
export const stageChart = setup({
  types: {} as { context: Context; events: StageEvent; tags: 'stopsClock' | 'dark'; meta: { go: GoMeaning } },
  guards: { isOver, isInRun, hasMoreToShow, isAllShown: not(hasMoreToShow), isLeft: not(isInRun) },
}).createMachine({
  id: 'stage',
  type: 'parallel',
  context: { holdCause: null, message: null, card: null, timer: null },
  states: {
    place: {
      initial: 'home',
      on: { goHome: '.home', openArchive: '.archive', setUp: '.setup', enterRun: '.run' },
      states: {
        home: { meta: { go: 'setUp' } },
        archive: { meta: { go: 'nothing' } },
        setup: { meta: { go: 'begin' } },
        run: {
          type: 'parallel',
          entry: assign({ holdCause: 'reopened' }),
          states: {
            play: {
              initial: 'playing',
              states: {
                playing: { meta: { go: 'nextMove' }, on: { end: 'ended' } },
                ended: { on: { playOn: 'playing' }, always: { guard: 'isAllShown', target: 'over' } },
                over: {
                  meta: { go: 'nothing' },
                  on: { playOn: 'playing' },
                  always: { guard: 'hasMoreToShow', target: 'ended' },
                },
              },
            },
            clock: {
              initial: 'held',
              states: {
                running: { on: { hold: { guard: not(isOver), target: 'held' } } },
                held: {
                  tags: 'stopsClock',
                  meta: { go: 'resume' },
                  entry: assign({
                    holdCause: ({ context, event }) =>
                      event.type === 'hold' ? event.cause : (context.holdCause ?? 'pressed'),
                  }),
                  exit: assign({ holdCause: null }),
                  on: { resume: 'running', giveNotes: 'heldAfterNotes' },
                  // A run that is over has no GO to resume with.
                  always: { guard: 'isOver', target: 'running' },
                },
                heldAfterNotes: { on: { hold: 'held', endNotes: 'held' } },
              },
            },
            notes: {
              initial: 'none',
              states: {
                none: { on: { giveNotes: 'given' } },
                given: { tags: 'stopsClock', meta: { go: 'nextNote' }, on: { endNotes: 'none' } },
              },
            },
            film: {
              initial: 'none',
              states: {
                none: { on: { startFilm: 'showing' } },
                showing: { meta: { go: 'endFilm' }, on: { endFilm: 'none' } },
              },
            },
            timer: {
              initial: 'none',
              on: { startTimer: '.counting' },
              states: {
                none: {},
                counting: {
                  entry: assign({ timer: ({ event }) => (event.type === 'startTimer' ? event.timer : null) }),
                  exit: assign({ timer: null }),
                  on: { endTimer: 'none' },
                },
              },
            },
          },
        },
      },
    },
    picture: {
      initial: 'lit',
      states: {
        lit: { on: { blackout: 'blackedOut' } },
        blackedOut: {
          tags: 'dark',
          meta: { go: 'endBlackout' },
          on: { lightsUp: 'lit', sting: { guard: 'isInRun', target: 'waiting' } },
        },
        // After a sting the next item waits, until the lights are up and nothing holds it.
        waiting: {
          tags: 'stopsClock',
          initial: 'inTheDark',
          on: { undoSting: 'lit' },
          states: {
            inTheDark: {
              tags: 'dark',
              meta: { go: 'lightsUp' },
              on: { lightsUp: 'forResume' },
              always: { guard: 'isLeft', target: '#stage.picture.blackedOut' },
            },
            forResume: { on: { blackout: 'inTheDark' }, always: { guard: not(isHeld), target: '#stage.picture.lit' } },
          },
        },
      },
    },
    message: {
      initial: 'none',
      on: { showMessage: '.shown' },
      states: {
        none: {},
        shown: {
          meta: { go: 'takeDownMessage' },
          entry: assign({ message: ({ event }) => (event.type === 'showMessage' ? event.message : null) }),
          exit: assign({ message: null }),
          on: { takeDownMessage: 'none', goHome: 'none', giveNotes: 'none' },
        },
      },
    },
    card: {
      initial: 'none',
      on: { showCard: '.shown' },
      states: {
        none: {},
        shown: {
          meta: { go: 'takeDownCard' },
          entry: assign({ card: ({ event }) => (event.type === 'showCard' ? event.card : null) }),
          exit: assign({ card: null }),
          on: {
            takeDownCard: 'none',
            goHome: 'none',
            giveNotes: 'none',
            enterRun: 'none',
            hold: { guard: and([isInRun, not(isOver)]), target: 'none' },
          },
        },
      },
    },
  },
});

export type StageState = SnapshotFrom<typeof stageChart>;

export function goMeaningIn(state: StageState): GoMeaning {
  const meanings = Object.values(state.getMeta()).map((meta) => meta?.go);
  return GO_MEANINGS.find((meaning) => meanings.includes(meaning)) ?? 'nothing';
}
