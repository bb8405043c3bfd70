import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../common/messages.js';
import { readAnswers } from '../../common/reads.js';
import { QueryError } from '../query-error.js';
import { Tally } from './tally.js';

interface Props {
  assignmentId: string;
  questionId: string;
  /** How many have answered. The results stream has this, but not what they wrote. */
  count: number;
}

/** What the class wrote, with no names. It is folded away, and is read only while it is open. */
export function WrittenAnswers({ assignmentId: id, questionId, count }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const readTexts = async (): Promise<string[]> => {
    const answers = await readAnswers(id, { questionId });
    // In the order of their words, since the order in which they came could tell the class who wrote what.
    return answers.map(({ value }) => String(value).trim()).sort();
  };
  const { data: texts = [], error } = useQuery({
    queryKey: ['assignment', id, 'written-answers', { questionId, count }],
    queryFn: readTexts,
    enabled: isOpen,
    placeholderData: keepPreviousData,
  });
  const rows = [...new Set(texts)].map((label) => ({ label, count: texts.filter((text) => text === label).length }));
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('teach.projector.own-words')}</summary>
      <QueryError error={error} />
      <Tally rows={rows} />
    </details>
  );
}
