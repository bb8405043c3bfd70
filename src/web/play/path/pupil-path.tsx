import type { JSX } from 'preact';
import { Path, type PathProps } from './path.js';
import { useProgress } from './progress.js';

export const PupilPath = (props: PathProps): JSX.Element => <Path {...props} store={useProgress(props.assignment)} />;
