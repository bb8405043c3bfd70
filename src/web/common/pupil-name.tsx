import type { JSX } from 'preact';
import { t } from './messages.js';

interface Pupil {
  name: string;
  namesake?: number | null;
  reference?: string | null;
}

/** "Sam (2)", where two share a name. Classmates may see this. */
export const numberedName = ({ name, namesake }: Pupil): string =>
  namesake ? t('page.pupil.namesake', { name, namesake }) : name;

/** "Sam (2) · 00417", as text. A reference is for teachers' eyes only. */
export const pupilName = (pupil: Pupil): string =>
  pupil.reference
    ? t('page.pupil.referenced', { name: numberedName(pupil), reference: pupil.reference })
    : numberedName(pupil);

export const PupilName = ({ pupil }: { pupil: Pupil }): JSX.Element => (
  <>
    <bdi>{numberedName(pupil)}</bdi>
    {pupil.reference && (
      <>
        {' '}
        <bdi class="hint">{pupil.reference}</bdi>
      </>
    )}
  </>
);
