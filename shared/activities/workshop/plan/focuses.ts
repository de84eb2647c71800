/** The focuses of the ready drills, in the order in which a course would meet them. */
export const FOCUSES = {
  warmUp: 'Warm-up',
  spontaneity: 'Spontaneity',
  ensemble: 'Ensemble',
  listening: 'Listening',
  agreement: 'Agreement',
  story: 'Story',
  character: 'Character',
  physicality: 'Physicality',
  scenes: 'Scenes',
};

export type Focus = keyof typeof FOCUSES;
