import type { JSX } from 'preact';
import { me } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { openGame } from '../play/game.js';
import { PupilPath } from '../play/path/pupil-path.js';
import { goTo } from './views.js';

/** The link's assignment and nothing else: the course leads to the others. */
export function Pupil(): JSX.Element {
  const { data, refusal } = useLoad(async () => {
    const { items: games } = await must(api.GET('/v1/games'));
    return { games, opening: await openGame(games, me.peek()!.id, false) };
  }, []);
  if (data && data.opening !== 'outside-class' && data.opening.work) {
    const { games, opening } = data;
    return <PupilPath {...opening} work={opening.work!} hasOthers={false} games={games} classes={[]} go={goTo} />;
  }
  return (
    <>
      <h1 class="waiting">{data || refusal ? worded('play.cannot-open') : worded('page.getting-ready')}</h1>
      <Refusal text={data ? worded('launch.visit.gone') : refusal} />
    </>
  );
}
