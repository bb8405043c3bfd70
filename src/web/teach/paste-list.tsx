import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { Field, Refusal, takeFocus } from '../common/parts.js';
import { counted } from '../common/words.js';
import { keepCodes } from './cards.js';
import { readClassList } from './class-list.js';

const LONGEST_PASTE = 200_000;

interface Props {
  classId: string;
  /** The names in the class already. */
  present: string[];
  onAdded: () => void;
}

export function PasteList({ classId, present, onAdded }: Props): JSX.Element {
  const [list, setList] = useState({ text: '', swapped: false, names: [] as string[], skipped: [] as string[] });
  const { text, swapped, names, skipped } = list;
  const read = (text: string, swapped: boolean): void =>
    setList({ text, swapped, ...readClassList(text.length > LONGEST_PASTE ? '' : text, swapped) });
  const [sent, setSent] = useState(names);
  const add = useAction(async () => {
    const body = { names: names.filter((name) => name.trim()) };
    setSent(body.names);
    keepCodes((await must(api.POST('/v1/classes/{id}/members', { params: { path: { id: classId } }, body }))).items);
    read('', false);
    onAdded();
  });
  function leaveOut(index: number, clicks: number): void {
    // A double click's second half lands on the next name.
    if (clicks < 2) setList({ ...list, names: names.filter((_, at) => at !== index) });
  }
  const count = names.filter((name) => name.trim()).length;
  const faultAt = (index: number): string | undefined =>
    add.faults
      ?.find(({ field }) => field === `names.${sent.indexOf(names[index]!)}`)
      ?.message.replace(/^Entry \d+ of names(.*)/, 'This name$1.');

  return (
    <section class="card stack">
      <h2>Add a class list</h2>
      <Field label="Paste names from a spreadsheet or register">
        <textarea
          rows={5}
          value={text}
          spellcheck={false}
          onInput={({ currentTarget }) => read(currentTarget.value, swapped)}
        />
      </Field>
      <p class="hint">Each pupil gets a sign-in card. Outside the class they are known only by a nickname.</p>
      <Refusal
        text={text.length > LONGEST_PASTE ? 'This is too long for a class list. Paste only the names.' : undefined}
      />
      {skipped.length > 0 && <p class="who">Left out, as not names: {skipped.map((line) => `“${line}”`).join(', ')}</p>}
      {names.length > 0 && (
        <>
          <h3>Check and correct the names</h3>
          <ol class="names">
            {names.map((name, index) => (
              <li>
                <div>
                  <input
                    aria-label={`Name ${index + 1}`}
                    aria-invalid={Boolean(faultAt(index))}
                    value={name}
                    ref={name ? undefined : takeFocus}
                    onInput={({ currentTarget }) =>
                      setList({
                        ...list,
                        names: names.map((other, at) => (at === index ? currentTarget.value : other)),
                      })
                    }
                  />
                  <button
                    class="quiet"
                    aria-label={`Leave out name ${index + 1}`}
                    onClick={({ detail }) => leaveOut(index, detail)}
                  >
                    Leave out
                  </button>
                </div>
                {name && (present.includes(name) || names.indexOf(name) < index) && (
                  <p class="hint">Another pupil has this name. Leave it out if they are the same one.</p>
                )}
                <Refusal text={faultAt(index)} />
              </li>
            ))}
          </ol>
          <div class="row">
            <button class="primary" aria-busy={add.busy} disabled={!count} onClick={() => add.run()}>
              Add {counted(count, 'pupil')}
            </button>
            <button onClick={() => setList({ ...list, names: [...names, ''] })}>One more name</button>
            {/[\t,;]/.test(text) && <button onClick={() => read(text, !swapped)}>Swap first names and surnames</button>}
          </div>
          <Refusal
            text={
              add.faults?.some(({ field }) => field.startsWith('names.'))
                ? 'Nobody was added. Correct the marked names.'
                : add.refusal?.replace(/^names .* to (\d+) entries/, 'A class may have at most $1 pupils')
            }
          />
        </>
      )}
    </section>
  );
}
