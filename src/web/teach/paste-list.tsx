import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Field, Refusal, takeFocus } from '../common/parts.js';
import { listRefusalInWords, nameFaultInWords } from '../common/server-words.js';
import { listed } from '../common/words.js';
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
  function faultAt(index: number): string | undefined {
    const fault = add.faults?.find(({ field }) => field === `names.${sent.indexOf(names[index]!)}`);
    return fault && nameFaultInWords(fault);
  }

  return (
    <section class="card stack">
      <h2>{worded('teach.list.title')}</h2>
      <Field label={worded('teach.list.paste')}>
        <textarea
          rows={5}
          value={text}
          spellcheck={false}
          onInput={({ currentTarget }) => read(currentTarget.value, swapped)}
        />
      </Field>
      <p class="hint">{worded('teach.list.about')}</p>
      <Refusal text={text.length > LONGEST_PASTE ? worded('teach.list.too-long') : undefined} />
      {skipped.length > 0 && (
        <p class="who">
          {worded('teach.list.skipped', {
            lines: listed(
              skipped.map((line) => worded('teach.list.quoted', { line })),
              'comma',
            ),
          })}
        </p>
      )}
      {names.length > 0 && (
        <>
          <h3>{worded('teach.list.check')}</h3>
          <ol class="names">
            {names.map((name, index) => (
              <li>
                <div>
                  <input
                    aria-label={worded('teach.list.name', { number: index + 1 })}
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
                    aria-label={worded('teach.list.leave-out-name', { number: index + 1 })}
                    onClick={({ detail }) => leaveOut(index, detail)}
                  >
                    {worded('teach.list.leave-out')}
                  </button>
                </div>
                {name && (present.includes(name) || names.indexOf(name) < index) && (
                  <p class="hint">{worded('teach.list.namesake')}</p>
                )}
                <Refusal text={faultAt(index)} />
              </li>
            ))}
          </ol>
          <div class="row">
            <button class="primary" aria-busy={add.busy} disabled={!count} onClick={() => add.run()}>
              {worded('teach.list.add', { count })}
            </button>
            <button onClick={() => setList({ ...list, names: [...names, ''] })}>{worded('teach.list.more')}</button>
            {/[\t,;]/.test(text) && <button onClick={() => read(text, !swapped)}>{worded('teach.list.swap')}</button>}
          </div>
          <Refusal
            text={
              add.faults?.some(({ field }) => field.startsWith('names.'))
                ? worded('teach.list.refused')
                : add.refusal && listRefusalInWords(add.refusal)
            }
          />
        </>
      )}
    </section>
  );
}
