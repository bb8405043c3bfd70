import { OneOf } from './http/fields/common.js';

export class HealthDto {
  @OneOf(['ok']) status!: string;
}
