import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { paragraph, timeInWords } from '../../common/words.js';

/** An assignment's limits and times. */
export const Terms = ({ work }: { work: Schemas['Assignment'] }): JSX.Element => (
  <p>
    {paragraph(
      (work.games !== 1 || work.questions.length > 0) &&
        t('teach.terms.lesson', { games: work.games, questions: work.questions.length }),
      t('teach.terms.attempts', { attempts: work.attempts ?? 0 }),
      work.opensAt && t('teach.terms.opens', { time: timeInWords(work.opensAt) }),
      work.closesAt ? t('teach.terms.closes', { time: timeInWords(work.closesAt) }) : t('teach.terms.no-deadline'),
      work.hardClose && t('teach.terms.hard-close', { final: work.final }),
      work.sameDice && t('teach.terms.same-dice'),
      work.advice && t('teach.terms.hints'),
      t('teach.terms.ranked', { ranked: work.ranked && !work.advice && !work.sameDice }),
    )}
  </p>
);
