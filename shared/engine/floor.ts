/** Who has the floor just now. It decides a recording's chapters, and what may be captured. */
export interface Floor {
  /** The ids in `scenes()` of what is being played, the outermost first. Empty between scenes. */
  scenes: string[];
  /** Nobody but the last one's cast will be on. Without it, anyone may step in. */
  isClosed?: boolean;
  /** Nobody is playing, and people speak freely. */
  pause?: 'break' | 'notes' | undefined;
}

export const BETWEEN_SCENES: Floor = { scenes: [] };

/** The latest of these is being played. */
export const lastOn = (scenes: readonly { id: string }[], isClosed = false): Floor => ({
  scenes: scenes.slice(-1).map(({ id }) => id),
  isClosed,
});
