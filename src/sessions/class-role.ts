/** A caller's part in a class. A site's key is a teacher of all its site's classes. */
export type ClassRole = 'teacher' | 'pupil';
