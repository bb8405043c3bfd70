import { OneOf } from './http/fields.js';

export class HealthDto {
  @OneOf(['ok']) status!: string;
}
