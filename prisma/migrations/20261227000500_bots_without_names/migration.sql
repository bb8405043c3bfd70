-- A bot's name is worded from its strategy whenever it is shown.
UPDATE seats SET name = NULL WHERE kind = 'bot';
