import type { Member } from './services.js';

export interface Link {
  id: string;
  title?: string;
  custom: Record<string, unknown>;
}

export interface Course {
  id: string;
  title: string;
  members: Member[];
  links: Link[];
}
