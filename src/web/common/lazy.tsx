import type { FunctionComponent, JSX } from 'preact';
import { useLoad } from './hooks.js';

/** A component whose script is fetched when it is first shown. A browser may never retry a failed one, hence the reload. */
export const lazy = <Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> =>
  function Lazy(props): JSX.Element | null {
    const { data: Loaded, refusal } = useLoad(load, []);
    if (Loaded) return <Loaded {...props} />;
    return refusal ? (
      <p class="refusal" role="alert">
        This part of the page could not be loaded. <button onClick={() => location.reload()}>Reload</button>
      </p>
    ) : null;
  };
