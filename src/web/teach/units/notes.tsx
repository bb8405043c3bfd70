import type { ComponentChildren, JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { Title } from '../../common/parts.js';

const markPage = (notes: HTMLElement | null): void => void document.body.classList.toggle('has-notes', !!notes);

/** When the page is printed, these are all that appears. `children` go beside the button that prints. */
export const Notes = ({ unit, children }: { unit: Schemas['ReadyUnit']; children: ComponentChildren }): JSX.Element => (
  <article class="card stack notes" ref={markPage}>
    <Title as="h2">{unit.title}</Title>
    <div class="row">
      {children}
      <button onClick={() => print()}>{t('teach.units.print')}</button>
    </div>
    <p>{unit.summary}</p>
    {unit.notes.map(({ heading, minutes, paragraphs }) => (
      <section>
        <h3>
          {heading} {minutes !== null && <span class="badge">{t('teach.units.minutes', { minutes })}</span>}
        </h3>
        {paragraphs.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </section>
    ))}
  </article>
);
