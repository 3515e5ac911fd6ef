-- A store as version 1 wrote it. Every later release must open this, so never edit it.
CREATE TABLE bests (player TEXT, event TEXT, value REAL, higher_is_better INTEGER);
CREATE TABLE dailies (player TEXT, game TEXT, day TEXT, PRIMARY KEY (player, game, day));
CREATE TABLE settings (player TEXT, name TEXT, json TEXT, PRIMARY KEY (player, name));
PRAGMA user_version = 1;
INSERT INTO bests VALUES
    ('player one', 'word search 10x10 8 words', 63.0, 0),
    ('player one', 'word search 10x10 8 words', 41.5, 0),
    ('player one', 'typing medium', 52.0, 1),
    ('player one', 'typing medium', 88.0, 1);
INSERT INTO dailies VALUES
    ('player one', 'hangman', '2024-02-29'),
    ('player one', 'hangman', '2024-03-01');
INSERT INTO settings VALUES ('player one', 'sound', 'true');
