import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { Refusal } from '../common/parts.js';
import { dollars, listed, scoreIn } from '../common/words.js';

/** A hint lasts until `position` changes. */
export function Hint({ ask, position }: { ask: () => Promise<Schemas['Analysis']>; position: string }): JSX.Element {
  const [hint, setHint] = useState({ position, text: '' });
  const action = useAction(async () => {
    const analysis = await ask();
    setHint({ position, text: analysis.game === 'shut-the-box' ? onTiles(analysis) : onPrizes(analysis) });
  });
  return (
    <div class="advice">
      <button onClick={() => action.run()}>Hint</button>
      <p role="status">{hint.position === position && hint.text}</p>
      <Refusal text={action.refusal} />
    </div>
  );
}

function onTiles({ game, moves }: Schemas['ShutTheBoxAnalysis']): string {
  const { move, hits, expectedScore } = moves[0]!;
  const outlook = `On average the turn will then score ${scoreIn(game, expectedScore)}.`;
  if (move.type === 'shut') return `Shut ${listed(move.tiles)}. ${outlook}`;
  const dice =
    move.type === 'roll' && moves.length > 1 ? `Roll ${move.diceCount === 1 ? 'one die' : 'both dice'}. ` : '';
  return `${dice}${hits!.favourable} of the ${hits!.outOf} rolls can shut a tile. ${outlook}`;
}

function onPrizes({ mean, offer, beatsOffer, playOnValue, best }: Schemas['DealOrNoDealAnalysis']): string {
  const board = `The prizes left average ${dollars(Math.round(mean))}.`;
  if (offer === null || !beatsOffer) return board;
  const odds = `${beatsOffer.favourable} of the ${beatsOffer.outOf} beat the offer of ${dollars(offer)}.`;
  if (playOnValue === null) return `${board} ${odds}`;
  return `${board} ${odds} ${best === 'deal' ? 'The deal is worth more than playing on.' : 'Playing on wins more on average, but only the deal is certain.'}`;
}
