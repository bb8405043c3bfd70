import { refs } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import { say } from '../domain/sentence.js';
import { CheckField, type FaultFinder } from '../platform/http/fields/common.js';
import { findTextFault } from '../platform/http/fields/text.js';
import { validateDto } from '../platform/http/validation.js';
import { defineUntaggedUnion } from '../platform/openapi/unions.js';
import { checkBodyPart, invalidField, unwrapVerdict } from '../platform/problem.js';
import { checkStrategy, type GameRules } from './catalogue.js';
import type { GameShapes } from './game-shapes.js';
import { gameShapes } from './games/registry.js';
import { CustomStrategyDto } from './play.dto.js';

const LONGEST_ID = 100;

defineUntaggedUnion(
  CustomStrategyDto,
  Object.values(gameShapes).map(({ strategy }) => strategy),
);

const findStrategyFault: FaultFinder = (value, field) => {
  if (typeof value === 'string') return findTextFault(value, field, LONGEST_ID);
  return isObject(value) ? undefined : say('field.id-or-strategy', { field });
};

/** A built-in strategy's id, or an object. `parseStrategy` checks either against the game and its rules. */
export const IdOrStrategy = ({ strategy }: GameShapes): PropertyDecorator =>
  CheckField(findStrategyFault, {
    anyOf: [{ type: 'string', minLength: 1, maxLength: LONGEST_ID }, ...refs(strategy)],
    description: "One of the game's `strategies`, or a strategy of your own.",
  });

/** Checks a strategy object that came in `field`, and gives it in its stored form. */
export function parseCustomStrategy({ game, rules }: GameRules, given: unknown, field: string): object {
  if (!isObject(given)) throw invalidField(field, say('field.object', { field }));
  return checkBodyPart(field, field, () =>
    unwrapVerdict(game.coach.settleStrategy(rules, validateDto(gameShapes[game.id]!.strategy, given))),
  );
}

/** Checks the `strategy` of an evaluation or a simulation. */
export function parseStrategy(setup: GameRules, given: string | object): string | object {
  if (typeof given !== 'string') return parseCustomStrategy(setup, given, 'strategy');
  checkStrategy(setup.game, given, 'strategy');
  return given;
}
