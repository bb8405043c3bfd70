import { useEffect, useRef, useState } from 'preact/hooks';
import { api, describeError, must, type Schemas } from '../../common/api.js';
import { useEvery } from '../../common/hooks.js';
import { currentWords } from '../../common/messages.js';
import { readAnswers, readAssignment } from '../../common/reads.js';
import { lessonSnapshot, useLessonStream } from './lesson-stream.js';
import type { Progress } from './steps.js';

/** Where a path's progress is kept: on the server for a pupil, and in the page for a preview. */
export interface ProgressStore {
  /** Unset until it is known. */
  progress?: Progress;
  refusal?: string;
  answer: (question: Schemas['Question'], value: Schemas['NewAnswer']['value']) => Promise<void>;
  /** Told on arriving, and when a game begins, ends or cannot begin. */
  noteSession: (session?: Schemas['Session']) => void;
}

async function readProgress(id: string): Promise<Progress> {
  const assignment = await readAssignment(id);
  const answers = assignment.answered ? await readAnswers(id) : [];
  return { assignment, answers };
}

export function useProgress(assignment: Schemas['Assignment']): ProgressStore {
  const { id } = assignment;
  const [known, setKnown] = useState<Pick<ProgressStore, 'progress' | 'refusal'>>({
    progress: assignment.answered ? undefined : { assignment, answers: [] },
  });
  const reads = useRef({ begun: 0, shown: 0 });
  async function refreshProgress(): Promise<void> {
    const turn = ++reads.current.begun;
    const found = await readProgress(id).then(
      (progress) => ({ progress, refusal: undefined }),
      (error: unknown) => ({ refusal: describeError(error) }),
    );
    // A slow look must not take back an answer that a later one has seen.
    if (turn < reads.current.shown) return;
    reads.current.shown = turn;
    setKnown((before) => ({ ...before, ...found }));
  }
  useLessonStream(id, () => void refreshProgress());
  const live = lessonSnapshot.value;
  // The teacher may change the assignment, show a solution or clear an answer, and the pupil may have another tab.
  useEffect(() => void (live && refreshProgress()), [live?.progressTag, String(live?.pace.revealed)]);
  useEvery(known.refusal ? 5000 : undefined, () => void refreshProgress());
  const { locale } = currentWords.value;
  const wordedIn = useRef(locale);
  useEffect(() => {
    if (locale !== wordedIn.current) void refreshProgress();
    wordedIn.current = locale;
  }, [locale]);
  const { progress, refusal } = known;
  const fromStream = live && { pace: live.pace, classGameId: live.classGameId };
  return {
    progress: progress && { ...progress, assignment: { ...progress.assignment, ...fromStream } },
    refusal,
    noteSession: () => void refreshProgress(),
    async answer({ id: questionId }, value) {
      const params = { path: { id, questionId } };
      await must(api.PUT('/v1/assignments/{id}/answers/{questionId}', { params, body: { value } })).finally(
        refreshProgress,
      );
    },
  };
}
