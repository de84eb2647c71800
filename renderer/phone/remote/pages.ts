import type { RemoteView } from '../../../shared/protocol/views';
import type { Choose } from '../questions';

/** What can lie over the remote's main screen. An object is the menu of one group of moves. */
export type Page =
  | 'more'
  | 'people'
  | 'presets'
  | 'timer'
  | 'notebook'
  | 'pages'
  | 'nextTime'
  | 'message'
  | 'leave'
  | 'sounds'
  | 'watch'
  | { group: string };

export interface PageProps {
  view: RemoteView;
  /** Null goes back to the main screen. */
  open(page: Page | null): void;
  choose: Choose;
}

export type PlaceAt<At> = Extract<RemoteView['place'], { at: At }>;
