import { type ReactNode, useState } from 'react';
import { LONGEST_CARD } from '../../../shared/limits';
import { Action } from '../kit/action';
import { Form } from '../kit/dialog';
import { order } from '../kit/feedback';
import { TextField } from '../kit/fields';

const READY_MESSAGES = ['Louder, please', 'Face the audience', 'Five-minute break'];

export function MessageForm({ showing, onDone }: { showing: string | null; onDone(): void }): ReactNode {
  const [text, setText] = useState(showing ?? '');
  const show = (message: string): Promise<boolean> => order({ type: 'message', text: message });
  return (
    <Form
      submit="Send to the room"
      onSubmit={() => show(text)}
      onDone={onDone}
      extra={showing && <Action label="Take it down" onPress={() => show('').then(onDone)} />}
    >
      <TextField
        label="Message"
        hint="The room sees nothing until you send it. GO takes it down."
        value={text}
        onChange={setText}
        maxLength={LONGEST_CARD}
      />
      <div className="row">
        {READY_MESSAGES.map((message) => (
          <Action key={message} label={message} onPress={() => show(message).then(onDone)} />
        ))}
      </div>
    </Form>
  );
}

export function NoteForm({ onDone }: { onDone(): void }): ReactNode {
  const [text, setText] = useState('');
  return (
    <Form submit="Keep the note" onSubmit={() => order({ type: 'note', text })} onDone={onDone}>
      <TextField
        label="Note"
        hint="It is kept in the Archive with the scene and the time. The room never sees it."
        value={text}
        onChange={setText}
      />
    </Form>
  );
}
