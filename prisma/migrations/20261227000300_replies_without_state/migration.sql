-- The state is played again from the events, in the few cases where it is not the session's own.
ALTER TABLE replies DROP state;
