import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MOST_MEMBERS } from '../../../domain/limits.js';
import { toNameKey } from '../../../domain/names.js';
import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Field, Refusal } from '../../common/parts.js';
import { describeFault, describeRefusal } from '../../common/server-words.js';
import { keepCodes } from './card-codes.js';
import { makeCards } from './cards.js';
import {
  listQuestions,
  LIST_LIMITS,
  buildRows,
  parseSheet,
  swapNameOrder,
  listRowsToAdd,
  type ListQuestion,
  type Row,
} from './class-list.js';
import { useListDraft, useSavePupils } from './list-draft.js';
import { ListFile } from './list-file.js';
import { ListQuestionCard, nameRows } from './list-questions.js';
import { ListTable } from './list-table.js';
import { listPlayerIds, readMembers, readRemoved } from './members.js';
import { RestoreOffer } from './restore-offer.js';
import type { ListDraft } from './saved-list.js';

/** From Add until its answer: who was in the class before, and the keys of the names sent. */
type Unanswered = { before: string[]; names: string[] } | undefined;

interface Props {
  classId: string;
  members: Schemas['Member'][];
  removed: Schemas['RemovedMember'][];
}

const firstLine = (text: string): string | undefined => text.split('\n', 1)[0];

export function PasteList({ classId, members, removed }: Props): JSX.Element {
  const [draft, setDraft] = useListDraft(classId);
  const [unanswered, setUnanswered] = useDraft<Unanswered>(`class-list-sent-${classId}`, undefined);
  const { text, oneEach } = draft;
  const change = (changes: Partial<ListDraft>): void => setDraft({ ...draft, ...changes });
  const sheet = useMemo(() => parseSheet(text, oneEach), [text, oneEach]);
  const uses = sheet.uses.map((use, column) => (draft.uses ? (draft.uses[column] ?? 'unused') : use));
  const rows = useMemo(() => buildRows(sheet, draft, [...members, ...removed]), [sheet, draft, members, removed]);
  const restorable = removed.filter((pupil) => rows.some(({ similar }) => similar.includes(pupil)));
  const pupils = listRowsToAdd(rows);
  const leftOut = rows.filter((row, at) => !pupils.includes(row) && at !== sheet.heading);

  const questions = listQuestions(sheet, rows, draft);
  const answer = ({ kind, rows }: ListQuestion, yes: boolean): void =>
    change({ confirmed: { ...draft.confirmed, [kind]: yes ? rows.map(({ key }) => key) : undefined } });
  const unconfirmed = questions.filter(({ confirmed }) => !confirmed);
  // Until then a name may hold a private note, or a reload would hide that a pupil was left out.
  const isSettled = unconfirmed.every(({ kind }) => kind === 'repeated');
  useSavePupils(classId, isSettled ? pupils : []);

  function read(now: string): void {
    // Columns that were picked for one list must not be taken for another's.
    const afresh = firstLine(now) !== firstLine(text) && { uses: undefined, oneEach: undefined };
    if (now) change({ text: now.slice(0, LIST_LIMITS.characters + 1), confirmed: undefined, ...afresh });
    else clear();
  }
  const [round, setRound] = useState(0);
  function clear(): void {
    setDraft({ text: '' });
    setUnanswered(undefined);
    setRound(round + 1);
  }

  const [sent, setSent] = useState<Row[]>([]);
  const [overtaken, setOvertaken] = useState(false);
  const add = useAction(async () => {
    // A colleague may have just added the same list, or this tab may have before a reload.
    const [now, removedNow] = await Promise.all([readMembers(classId), readRemoved(classId)]);
    const isOvertaken = listRowsToAdd(buildRows(sheet, draft, [...now, ...removedNow])).length !== pupils.length;
    setOvertaken(isOvertaken);
    if (isOvertaken) return;
    setSent(pupils);
    setUnanswered({ before: listPlayerIds(now), names: pupils.map(({ name }) => toNameKey(name)) });
    const body = { pupils: pupils.map(({ name, reference }) => ({ name, reference })) };
    try {
      keepCodes((await must(api.POST('/v1/classes/{id}/members', { params: { path: { id: classId } }, body }))).items);
      clear();
    } catch (error) {
      if (error instanceof OddsboxError && error.status < 500) setUnanswered(undefined);
      throw error;
    }
  });

  const arrived = members.filter(
    ({ playerId, name, madeByClass }) =>
      madeByClass && unanswered?.names.includes(toNameKey(name)) && !unanswered.before.includes(playerId),
  );
  const recover = useAction(() => makeCards(classId, arrived).then(clear));
  // A list is added whole or not at all.
  const lostCards = !add.busy && unanswered && arrived.length >= unanswered.names.length;

  function findFault({ key, name, reference }: Row): string | undefined {
    const at = sent.findIndex((row) => row.key === key && row.name === name && row.reference === reference);
    const fault = add.faults?.find(({ field }) => field.startsWith(`pupils.${at}.`));
    return fault && describeFault(fault);
  }
  const garbled = pupils.some(({ name }) => name.includes('\ufffd'));
  const refusal = add.faults?.some(({ field }) => field.startsWith('pupils.'))
    ? t('teach.list.refused')
    : add.faults?.some(({ field }) => field === 'pupils')
      ? describeRefusal(t('page.refused.long-list', { most: MOST_MEMBERS }))
      : add.refusal;

  return (
    <section class="card stack">
      <h2>{t('teach.list.title')}</h2>
      <div class="columns">
        <Field label={t('teach.list.paste')}>
          <textarea
            rows={4}
            value={text}
            // Or the browser would store the text with its history.
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => read(currentTarget.value)}
          />
        </Field>
        <div class="stack">
          <ListFile key={round} onRead={read} />
        </div>
      </div>
      <p class="hint">{t('teach.list.about')}</p>
      <Refusal text={sheet.over && t(`teach.list.too-many.${sheet.over}`, { most: LIST_LIMITS[sheet.over] })} />
      {lostCards ? (
        <>
          <p role="alert">{t('teach.list.lost-cards', { count: arrived.length })}</p>
          <div class="row">
            <button class="primary" aria-busy={recover.busy} onClick={() => recover.run()}>
              {t('teach.list.make-cards')}
            </button>
            <button onClick={clear}>{t('teach.list.clear')}</button>
          </div>
          <Refusal text={recover.refusal} />
        </>
      ) : (
        rows.length > 0 && (
          <>
            <h3>{t('teach.list.check')}</h3>
            <ListTable
              rows={rows}
              choices={{ ...draft, uses }}
              choose={change}
              findFault={findFault}
              removed={removed}
            />
            {restorable.map((pupil) => (
              <RestoreOffer key={pupil.playerId} classId={classId} pupil={pupil} />
            ))}
            <div class="row">
              <button onClick={() => change({ uses: swapNameOrder(uses) })}>{t('teach.list.swap')}</button>
              {(sheet.oneEach || uses.length > 1) && (
                <label class="check">
                  <input
                    type="checkbox"
                    checked={sheet.oneEach}
                    onChange={() => change({ oneEach: !sheet.oneEach, uses: undefined })}
                  />
                  {t('teach.list.one-each')}
                </label>
              )}
            </div>
            <Refusal text={garbled ? t('teach.list.garbled') : undefined} />
            {questions.map((question) => (
              <ListQuestionCard key={question.kind} question={question} onAnswer={(yes) => answer(question, yes)} />
            ))}
            {leftOut.length > 0 && (
              <p class="who">{t('teach.list.left-out', { count: leftOut.length, names: nameRows(leftOut) })}</p>
            )}
            <div class="row">
              <button
                class="primary"
                aria-busy={add.busy}
                disabled={!pupils.length || garbled || unconfirmed.length > 0}
                onClick={() => add.run()}
              >
                {t('teach.list.add', { count: pupils.length })}
              </button>
              <button onClick={clear}>{t('teach.list.clear')}</button>
            </div>
            <Refusal text={overtaken ? t('teach.list.overtaken') : refusal} />
          </>
        )
      )}
    </section>
  );
}
