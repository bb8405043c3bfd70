import { applyDecorators } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { ProblemCode } from '../problem.js';

export const REFUSES = 'x-refuses-';

/** The problems that a route can answer with, beyond those that any route can. */
export const Refuses = (...codes: ProblemCode[]): MethodDecorator & ClassDecorator =>
  applyDecorators(...codes.map((code) => ApiExtension(REFUSES + code, true)));
