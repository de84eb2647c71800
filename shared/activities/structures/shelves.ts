import { toMaterialById } from '../../documents/format';
import type { Shelf } from '../../library/shelf';
import { msg, t } from '../../words/words';
import { READY_STRUCTURES } from './content';
import { type Structure, structureSchema } from './structure';

export const structureShelf: Shelf<Structure> = {
  kind: 'structure',
  noun: msg('game|kind of material'),
  named: (name) => t('The game “{name}”', { name }),
  schema: structureSchema,
  migrations: [toMaterialById],
  ready: READY_STRUCTURES.map(({ id, ...data }) => ({ id, data })),
  idField: 'structureId',
  copyField: 'structure',
  reminders: {
    of: ({ name, beats }) => beats.map(({ title, note }) => ({ about: `${name}, ${title}`, text: note })),
    from: (structure, other) => ({
      ...structure,
      beats: structure.beats.map((beat) => ({
        ...beat,
        note: other?.beats.find(({ id }) => id === beat.id)?.note ?? '',
      })),
    }),
  },
  unshared: ['removed'],
};
