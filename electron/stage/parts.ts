import type { Stage } from './stage';

/** What a handler takes of the stage: whole groups from below, and any other parts by name. */
export type Parts<Names extends keyof Stage> = Pick<Stage, Names>;

/** For making a move in the run. */
export type Pressing = 'clients' | 'evening' | 'guard' | 'live' | 'moment' | 'publish';

/** For reading and writing what is stored, of which the run that is on may not all be on the disk yet. */
export type Storing =
  'activities' | 'studio' | 'deleted' | 'library' | 'live' | 'media' | 'navigation' | 'records' | 'store';

/** For carrying one viewer's commands and views. */
export type Linking =
  'clients' | 'clock' | 'clockReading' | 'connect' | 'disconnect' | 'fault' | 'languages' | 'receive';

/** For working out what the screens show. */
export type Showing = 'activities' | 'library' | 'moment' | 'snapshot';
