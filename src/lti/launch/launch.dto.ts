import { NewAssignmentDto } from '../../assignments/assignments.dto.js';
import { Objects, OneOf, Text, Uuid } from '../../platform/http/fields.js';
import { SignedInDto } from '../../players/players.dto.js';

const LONGEST_TOKEN = 1_000_000;
const MOST_LINKS = 20;

export class NewLaunchDto {
  @Text(100) state!: string;
  /** As the platform posted it. */
  @Text(LONGEST_TOKEN) idToken!: string;
  /** What the login's page gave this browser to keep. */
  @Text(100) binding!: string;
}

export class DeepLinkingDto {
  /** For `POST /v1/lti/deep-links`, within twelve hours. */
  ticket!: string;
  /** Whether the platform takes several links at once. */
  acceptsMany!: boolean;
}

export class GuestGameDto {
  game!: string;
  preset!: string;
  rules!: Record<string, unknown>;
}

export class LaunchedDto extends SignedInDto {
  /** Only a teacher or a pupil is in the class. */
  @OneOf(['teacher', 'pupil', 'designer', 'guest']) role!: string;
  /** The platform's, if it said. */
  locale!: string | null;
  /** Set when the teacher is choosing what to add. */
  deepLinking!: DeepLinkingDto | null;
  @Uuid() classId!: string | null;
  @Uuid() assignmentId!: string | null;
  /** For one who is not in the class: the link's game, to play for practice. */
  practice!: GuestGameDto | null;
  /** For a teacher: why the assignment has not followed a change to its link. */
  notice!: string | null;
}

export class NewDeepLinksDto {
  @Text(LONGEST_TOKEN) ticket!: string;
  /** A link is made of each. None cancels. */
  @Objects(NewAssignmentDto, [0, MOST_LINKS]) assignments!: NewAssignmentDto[];
}

export class DeepLinksDto {
  returnUrl!: string;
  /** For the browser to post there, as the form field `JWT`. */
  jwt!: string;
}
