import type { Schemas } from '../../common/api.js';

export type PupilStatus = Pick<Schemas['MemberResult'], 'status' | 'excused'>;

/** An excused pupil who plays all the same is shown like any other. Once an assignment has closed, nobody is "playing". */
export function getShownStatus(
  { excused, status }: PupilStatus,
  isClosed: boolean,
): PupilStatus['status'] | 'excused' | 'unfinished' {
  if (excused && status === 'not-started') return 'excused';
  return isClosed && status === 'in-progress' ? 'unfinished' : status;
}

/** A pupil with a later deadline of their own can work on after the class has had to stop. */
export const isClosedFor = (
  { stage, hardClose }: Schemas['Assignment'],
  { allowance }: Schemas['MemberResult'],
): boolean => stage === 'closed' && (hardClose || !allowance?.closesAt || new Date(allowance.closesAt) <= new Date());
