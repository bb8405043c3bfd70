import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { worded } from '../../common/messages.js';
import { paragraph, timeInWords } from '../../common/words.js';

/** An assignment's limits and times. */
export const Terms = ({ work }: { work: Schemas['Assignment'] }): JSX.Element => (
  <p>
    {paragraph(
      (work.games !== 1 || work.questions.length > 0) &&
        worded('teach.terms.lesson', { games: work.games, questions: work.questions.length }),
      worded('teach.terms.attempts', { attempts: work.attempts ?? 0 }),
      work.opensAt && worded('teach.terms.opens', { time: timeInWords(work.opensAt) }),
      work.closesAt
        ? worded('teach.terms.closes', { time: timeInWords(work.closesAt) })
        : worded('teach.terms.no-deadline'),
      work.hardClose && worded('teach.terms.hard-close', { final: work.final }),
      work.sameDice && worded('teach.terms.same-dice'),
      work.advice && worded('teach.terms.hints'),
      worded('teach.terms.ranked', { ranked: work.ranked && !work.advice && !work.sameDice }),
    )}
  </p>
);
