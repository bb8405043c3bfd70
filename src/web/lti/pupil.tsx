import type { JSX } from 'preact';
import { me } from '../common/account.js';
import { useLoad } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { useGames } from '../common/reads.js';
import { openGame } from '../play/game.js';
import { PupilPath } from '../play/path/pupil-path.js';
import { goTo } from './views.js';

/** The link's assignment and nothing else: the course leads to the others. */
export function Pupil(): JSX.Element {
  const { data: games, refusal: noGames } = useGames();
  const { data, refusal = noGames } = useLoad(async () => games && openGame(games, me.peek()!.id, false), [!games]);
  if (games && data !== 'outside-class' && data?.work) {
    return <PupilPath {...data} work={data.work} hasOthers={false} games={games} classes={[]} go={goTo} />;
  }
  return (
    <>
      <h1 class="waiting">{data || refusal ? worded('play.cannot-open') : worded('page.getting-ready')}</h1>
      <Refusal text={data ? worded('launch.visit.gone') : refusal} />
    </>
  );
}
