import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import { LONGEST_NAME, MOST_PEOPLE } from '../../../shared/limits';
import { patchById } from '../../../shared/lists';
import type { Player } from '../../../shared/roster';
import { newId } from '../../link/link';
import { Section } from '../kit/console';
import { TextField, Toggle } from '../kit/fields';
import { saveDocument, useShelf } from '../kit/library';

const namesIn = (text: string): string[] =>
  text
    .split(/[\n\r,;]+/)
    .map((name) => name.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

function problemWith(names: string[], room: number): string | null {
  const long = names.find((name) => name.length > LONGEST_NAME);
  if (long)
    return `“${long.slice(0, 20)}…” is longer than ${LONGEST_NAME} letters. Shorten it, or put commas between the names.`;
  return names.length > room ? `There is room for ${MOST_PEOPLE} people at most. Leave some out.` : null;
}

/** Names are taken on Enter, on a paste, and on leaving the field, so that none is left behind by GO. */
function NameEntry({ room, onAdd }: { room: number; onAdd(names: string[]): void }): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  function take(typed: string): void {
    const names = namesIn(typed);
    const obstacle = problemWith(names, room);
    setProblem(obstacle);
    setText(obstacle ? names.join(', ') : '');
    if (!obstacle && names.length > 0) onAdd(names);
  }

  return (
    <div className="field">
      <input
        className="input"
        aria-label="Add names"
        placeholder="Type or paste names"
        value={text}
        dir="auto"
        onChange={({ target }) => setText(target.value)}
        onBlur={() => take(text)}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && take(text)}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text');
          if (namesIn(pasted).length < 2) return;
          event.preventDefault();
          take(`${text}\n${pasted}`);
        }}
      />
      <p className={problem ? 'problem' : 'hint'} role="status">
        {problem ?? 'Press Enter after each, or paste a whole list.'}
      </p>
    </div>
  );
}

/** Who is here tonight, for any activity. */
export function Company({ troupeId, standIns }: { troupeId: string; standIns: Player[] }): ReactNode {
  const troupe = useShelf(troupeFormat).find(({ id }) => id === troupeId)?.data ?? { name: 'Our troupe', people: [] };
  const { people } = troupe;
  const save = (changed: Troupe['people']): void =>
    saveDocument(troupeFormat, troupeId, { ...troupe, people: changed });
  return (
    <Section
      title={people.length > 0 ? `Who is here · ${people.filter(({ isHere }) => isHere).length}` : 'Who is here'}
    >
      <NameEntry
        room={MOST_PEOPLE - people.length}
        onAdd={(names) => save([...people, ...names.map((name) => ({ id: newId(), name, isHere: true }))])}
      />
      <ul className="company">
        {people.map(({ id, name, isHere }, index) => (
          <li key={id}>
            <Toggle
              label={`${name} is here`}
              hidesLabel
              value={isHere}
              onChange={(value) => save(patchById(people, id, { isHere: value }))}
            />
            <TextField
              label={`Name ${index + 1}`}
              hidesLabel
              maxLength={LONGEST_NAME}
              value={name}
              onChange={(value) => save(patchById(people, id, { name: value }))}
            />
            <button
              type="button"
              className="button icon-button"
              aria-label={`Remove ${name}`}
              onClick={() => save(people.filter((person) => person.id !== id))}
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
      {people.length === 0 && standIns.length > 0 && (
        <>
          <p className="hint">Until you add names, these stand in:</p>
          <ul className="stand-ins">
            {standIns.map(({ id, name }) => (
              <li key={id}>{name}</li>
            ))}
          </ul>
        </>
      )}
      {people.length === 0 && standIns.length === 0 && (
        <p className="hint">Names are optional. Everything else works without them.</p>
      )}
    </Section>
  );
}
