import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { worded } from '../../common/messages.js';
import { Field, Refusal } from '../../common/parts.js';
import { MOST } from './class-list.js';

const ENCODINGS = ['utf-8', 'windows-1252', 'windows-1250', 'windows-1251', 'windows-1256'] as const;

/** Reads a chosen file as text. The browser obeys a byte-order mark, as UTF-16 has. For the rest, the teacher says. */
export function ListFile({ onRead }: { onRead: (text: string) => void }): JSX.Element {
  const [chosen, setChosen] = useState<{ file: File; encoding: string }>();
  const [unreadable, setUnreadable] = useState(false);
  function read(file: File | undefined, encoding: string): void {
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => {
      const text = reader.result as string | null;
      // A workbook is no text.
      const isText = text && !text.includes('\0');
      setUnreadable(!isText);
      setChosen(isText ? { file, encoding } : undefined);
      if (isText) onRead(text);
    };
    // Enough bytes to be over the limit in any encoding.
    reader.readAsText(file.slice(0, 4 * MOST.characters + 8), encoding);
  }
  return (
    <>
      <Field label={worded('teach.list.file')}>
        <input
          type="file"
          accept=".csv,.tsv,.txt"
          // Or the same file, saved afresh, could not be chosen again.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ currentTarget }) => read(currentTarget.files?.[0], 'utf-8')}
        />
      </Field>
      <Refusal text={unreadable ? worded('teach.list.unreadable') : undefined} />
      {chosen && (
        <Field label={worded('teach.list.encoding')}>
          <select value={chosen.encoding} onChange={({ currentTarget }) => read(chosen.file, currentTarget.value)}>
            {ENCODINGS.map((encoding) => (
              <option value={encoding}>{worded(`teach.list.encoding.${encoding}`)}</option>
            ))}
          </select>
        </Field>
      )}
    </>
  );
}
