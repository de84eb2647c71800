import { ArrowUp, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LONGEST_CARD, LONGEST_NAME } from '../../../../shared/util/limits';
import { Action, DialogAction } from '../../../operator/kit/action';
import { Form } from '../../../operator/kit/dialog';
import { notify } from '../../../operator/kit/feedback';
import { TextField, Toggle } from '../../../operator/kit/fields/fields';
import { IconAction } from '../../../operator/kit/icon-action';

export interface EditorProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** Parts and cards are each a few words and a sentence. */
export interface Shape<Item> {
  fields: { key: keyof Item & string; label(name: string): string; longest: number; placeholder: string }[];
  pasteHint: string;
  most: number;
  /** The item that a pasted line stands for. */
  read(line: string): Item;
}

type Words = Record<string, unknown>;
type Shaped<Item, Value> = EditorProps<Value> & { shape: Shape<Item> };

export function Fields<Item extends Words>({
  shape,
  name,
  value,
  onChange,
}: Shaped<Item, Item> & { name: string }): ReactNode {
  return shape.fields.map(({ key, label, longest, placeholder }) => (
    <TextField
      key={key}
      label={label(name)}
      hidesLabel
      maxLength={longest}
      placeholder={placeholder}
      value={String(value[key] ?? '')}
      onChange={(text) => onChange({ ...value, [key]: text })}
    />
  ));
}

function PasteForm<Item extends Words>({
  shape,
  value,
  onChange,
  onDone,
}: Shaped<Item, Item[]> & { onDone(): void }): ReactNode {
  const [text, setText] = useState('');
  const [replaces, setReplaces] = useState(false);
  async function take(): Promise<boolean> {
    const lines = text.split('\n').map((line) => line.trim());
    const long = lines.findIndex((line) =>
      shape.fields.some(({ key, longest }) => String(shape.read(line)[key] ?? '').length > longest),
    );
    const items = [...(replaces ? [] : value), ...lines.filter(Boolean).map(shape.read)];
    const obstacle = [
      text.trim() === '' && 'Type or paste the list first.',
      long >= 0 &&
        `Line ${long + 1} is too long. A name can have ${LONGEST_NAME} letters, and a sentence ${LONGEST_CARD}.`,
      items.length > shape.most && `There is room for ${shape.most} at most. Leave some out.`,
    ].find(Boolean);
    if (obstacle) notify(obstacle);
    else onChange(items);
    return !obstacle;
  }
  return (
    <Form submit="Use this list" onSubmit={take} onDone={onDone}>
      <TextField label="The list" hint={shape.pasteHint} rows={9} value={text} onChange={setText} />
      <Toggle label="Replace what is there now" value={replaces} onChange={setReplaces} />
    </Form>
  );
}

type ListProps<Item> = Shaped<Item, Item[]> & {
  noun: string;
  /** What else an item has, after its words. */
  more(item: EditorProps<Item>, name: string): ReactNode;
};

export function List<Item extends Words>({ noun, more, ...list }: ListProps<Item>): ReactNode {
  const { shape, value: items, onChange } = list;
  const [last, setLast] = useState<{ before: Item[]; after: Item[] } | null>(null);
  function undoably(after: Item[]): void {
    setLast({ before: items, after });
    onChange(after);
  }
  const without = (place: number): Item[] => items.filter((_, index) => index !== place);
  return (
    <>
      {items.map((item, place) => {
        const name = `${noun} ${place + 1}`;
        const field = {
          value: item,
          onChange: (changed: Item) => onChange(items.map((one, index) => (index === place ? changed : one))),
        };
        return (
          <div key={name} className="material-row">
            <Fields {...{ shape, name }} {...field} />
            {more(field, name)}
            <IconAction
              icon={ArrowUp}
              label={`Move ${name.toLowerCase()} to the top`}
              isDisabled={place === 0}
              onPress={() => onChange([item, ...without(place)])}
            />
            <IconAction icon={X} label={`Remove ${name.toLowerCase()}`} onPress={() => undoably(without(place))} />
          </div>
        );
      })}
      <div className="row">
        <Action
          label={`Add a ${noun.toLowerCase()}`}
          isDisabled={items.length >= shape.most}
          onPress={() => onChange([...items, shape.read('')])}
        />
        <DialogAction label={`Paste ${noun.toLowerCase()}s`}>
          {(close) => <PasteForm {...list} onChange={undoably} onDone={close} />}
        </DialogAction>
        {last?.after === items && <Action label="Undo that change" onPress={() => onChange(last.before)} />}
      </div>
    </>
  );
}
