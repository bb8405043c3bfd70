ALTER TABLE sites ADD currency text NOT NULL DEFAULT 'USD';
ALTER TABLE classes ADD currency text;
ALTER TABLE assignments ADD ready_words json NOT NULL DEFAULT '{}';
