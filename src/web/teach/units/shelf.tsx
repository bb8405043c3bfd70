import { useQuery } from '@tanstack/preact-query';
import type { ComponentChildren, JSX } from 'preact';
import { Link, useLocation } from 'wouter-preact';
import { api, readAllPages, must, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { Disclosure } from '../../common/disclosure.js';
import { t } from '../../common/messages.js';
import { Refusal, Title } from '../../common/parts.js';
import { QueryError } from '../query-error.js';
import { Notes } from './notes.js';
import { Objectives } from './objectives.js';

interface Props {
  /** The buttons that take a lesson. */
  offer: (unit: Schemas['ReadyUnit']) => ComponentChildren;
  refused?: string;
}

/** The ready-made lessons in teaching order, or the notes of the one whose id is the rest of the path. */
export function UnitShelf({ offer, refused }: Props): JSX.Element {
  const { data: units = [], error } = useQuery({
    queryKey: ['units'],
    queryFn: () =>
      readAllPages((query) => must(api.GET('/v1/units', { params: { query: { ...query, ...getCurrencyQuery() } } }))),
    staleTime: Infinity,
  });
  const [path] = useLocation();
  const reading = units.find(({ id }) => path === `/${id}`);
  if (reading) {
    return (
      <Notes unit={reading}>
        {offer(reading)}
        <Link class="button" href="/">
          {t('teach.units.back')}
        </Link>
        <Refusal text={refused} />
      </Notes>
    );
  }
  return (
    <section class="stack">
      <Title as="h2">{t('teach.units.title')}</Title>
      <QueryError error={error} />
      <Refusal text={refused} />
      {[...new Set(units.map(({ age }) => age))].map((age) => (
        <>
          <p>
            <strong>{t('teach.units.for-age', { age })}</strong>
          </p>
          <div class="columns">
            {units
              .filter((unit) => unit.age === age)
              .map((unit) => (
                <UnitCard key={unit.id} unit={unit} offer={offer} />
              ))}
          </div>
        </>
      ))}
    </section>
  );
}

const UnitCard = ({ unit, offer }: Pick<Props, 'offer'> & { unit: Schemas['ReadyUnit'] }): JSX.Element => (
  <section class="card stack" aria-label={unit.title}>
    <p class="hint">{t('teach.units.place', { place: unit.place })}</p>
    <h3>{unit.title}</h3>
    <p>{unit.summary}</p>
    <Disclosure summary={t('teach.units.objectives')}>
      <Objectives objectives={unit.objectives} />
    </Disclosure>
    <div class="row">
      {offer(unit)}
      <Link class="button" href={`/${unit.id}`}>
        {t('teach.units.notes')}
      </Link>
    </div>
  </section>
);
